#!/usr/bin/env bash
# Draws the figures of the docs again. With --check it only says which are stale.
# It needs hitscope on the path.
set -euo pipefail
cd "$(dirname "$0")"

hitscope render ./*.hitscope --out-dir . "$@"
examples=../../app/examples
hitscope render $examples/figure.hitscope --out-dir . "$@"
hitscope render $examples/duel/duel.tscn --animation thrust --fit all --size 1100x640 -o godot.png "$@"
hitscope render $examples/trace.jsonl --pair fence,arrow --frame 100 --layout window -o recording.png "$@"
hitscope render panels/as-size.hitscope panels/as-max.hitscope -o readings.svg "$@"
hitscope render swing.jsonl --pair sword,slime --frame 5 --layout timeline --size 880x500 --hide grid -o swing.svg "$@"
hitscope render fighter.air --action 200 --versus fighter.air:0 --distance 70 --frame 3 --pair 'attack 0,opponent hurt 0' \
    --fit all --layout view --size 760x520 --hide grid,drops,letters -o fighter.svg "$@"

cd collision
hitscope render ./*.hitscope --out-dir . "$@"
hitscope render panels/line-hit.hitscope panels/line-miss.hitscope -o line.svg "$@"
hitscope render panels/hit.hitscope panels/miss.hitscope -o hit-and-miss.svg "$@"

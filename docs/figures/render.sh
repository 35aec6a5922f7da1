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

cd collision
hitscope render ./*.hitscope --out-dir . "$@"
hitscope render panels/line-hit.hitscope panels/line-miss.hitscope -o line.svg "$@"
hitscope render panels/hit.hitscope panels/miss.hitscope -o hit-and-miss.svg "$@"

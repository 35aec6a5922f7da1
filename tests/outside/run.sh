#!/usr/bin/env bash
# Asks programs that are too heavy for the ordinary tests, and keeps their answers as fixtures in tests/cases.
# Afterwards, run the tests; `git diff` shows whether any answer has changed.
set -euo pipefail
source "$(dirname "$0")/../setup.sh"

need_packages godot3-server
answers=$root/tests/cases/godot_answers
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cp "$root"/tests/outside/godot/* "$project"
mkdir "$project/out"
# Godot keeps its settings under HOME, and goes on running after a script fails to load.
HOME=$project timeout 300 godot3-server --path "$project" --fixed-fps 60 -s ask.gd 2>&1 | tee "$project/log"
if grep -q 'SCRIPT ERROR' "$project/log"; then
    exit 1
fi
rm -rf "$answers"
mv "$project/out" "$answers"
say "Godot's answers are in $answers"

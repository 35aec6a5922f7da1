#!/usr/bin/env bash
# Brings ja.ts, or the copy of it that is named, up to date with the texts in the source.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$here/../../..
lupdate=${LUPDATE:-/usr/lib/qt6/bin/lupdate}
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# Help texts of commands are printed before any language is known, so app/ is left out.
"$lupdate" -silent -extensions cpp,h -I "$root" "$root/core" "$root/ui" -locations none -ts "$work/found.ts" 2>/dev/null
# lupdate and the compiler disagree on the names of classes, so all texts share one context.
sed -i -E 's#<name>.*</name>#<name>Hitscope</name>#' "$work/found.ts"
"$lupdate" -silent "$work/found.ts" -locations none -no-obsolete -source-language en -target-language ja \
    -disable-heuristic similartext -disable-heuristic number -ts "${1:-$here/ja.ts}" 2>/dev/null

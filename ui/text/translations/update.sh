#!/usr/bin/env bash
# Brings ja.ts, or the copy of it that is named, up to date with the texts in the source.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$here/../../..

# Help texts of commands are printed before any language is known, so app/ is left out.
"${LUPDATE:-/usr/lib/qt6/bin/lupdate}" -silent -extensions cpp,h -I "$root" "$root/core" "$root/ui" -locations none \
    -no-obsolete -source-language en -target-language ja -disable-heuristic similartext -disable-heuristic number \
    -ts "${1:-$here/ja.ts}" 2>/dev/null

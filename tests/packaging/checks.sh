# Sourced by the packaging tests, whose argument is the build folder. They work in an empty folder.
set -euo pipefail
export LC_ALL=C.UTF-8 LANGUAGE=en

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "FAIL at line $LINENO: $BASH_COMMAND" >&2' ERR
cd "$work"

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

# Usage: same ACTUAL EXPECTED
same() { [ "$1" = "$2" ] || fail "line ${BASH_LINENO[0]}: got “$1”, expected “$2”"; }

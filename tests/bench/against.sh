#!/usr/bin/env bash
# Usage: against.sh COMMIT
# Times plain boxes with the core of COMMIT and with the core as it is now, in turns.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
commit=$(git -C "$root" rev-parse --short "${1:?Name a commit to compare with}")
work=$root/build-against
mkdir -p "$work/$commit/source"
git -C "$root" archive "$commit" CMakeLists.txt app core | tar -x -C "$work/$commit/source"

# Usage: build SOURCE FOLDER
build() {
    cmake -S "$1" -B "$2" -DHITSCOPE_PROGRAM=OFF -DHITSCOPE_FORMATS=OFF >/dev/null
    cmake --build "$2" --parallel 2 >/dev/null
    "${CXX:-c++}" -std=c++20 -O3 -I "$1" -I "$root" "$root/tests/bench/plain_boxes.cpp" "$2/core/libhitscope_core.a" \
        -o "$2/plain_boxes"
}
build "$work/$commit/source" "$work/$commit"
build "$root" "$work/now"

rounds=31
for _ in $(seq $rounds); do
    echo "$("$work/$commit/plain_boxes") $("$work/now/plain_boxes")"
done >"$work/times"
awk '$4 != $8 { print "The two cores found different hits."; exit 1 }' "$work/times"

median() {
    awk "{ print $1 }" "$work/times" | sort -g | sed -n "$((rounds / 2 + 1))p"
}
echo "scan:  $(median '$1') ms at $commit, $(median '$5') ms now; median ratio $(median '$5 / $1') (bound 1)"
echo "judge: $(median '$2') ms at $commit, $(median '$6') ms now; median ratio $(median '$6 / $2') (bound 1)"
echo "a row: $(median '$3') bytes at $commit, $(median '$7') now"

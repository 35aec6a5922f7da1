#!/usr/bin/env bash
# This system answers as the others did when `tests/outside/run.sh compilers` last asked them. A change to the
# core's arithmetic or evidence needs that to be run again.
source "$(dirname "$0")/../packaging/checks.sh"
kept=$root/tests/cases/system_answers

"$build/portable_answers" >answers
for system in aarch64 libc++ mingw; do
    diff answers "$kept/$system.txt" || fail "$system gave other answers"
done

"$build/platform_check" '剣 é' '' >platform
same "$(grep -c ': yes$' platform)" 6
diff platform "$kept/libc++-platform.txt"
# Wine takes a job's limit on memory and does not enforce it.
diff <(grep -v 'over its limit' platform) <(grep -v 'over its limit' "$kept/mingw-platform.txt")

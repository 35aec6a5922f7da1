#!/usr/bin/env bash
# Usage: run.sh [SECONDS [TARGET...]]
# Fuzzes the targets named, or all, under ASan and UBSan. Each has a core for 600 seconds, unless told.
# Logs, corpora and the inputs that showed a fault stay in build-fuzz/runs.
set -euo pipefail
source "$(dirname "$0")/../setup.sh"

here=$root/tests/fuzz
seconds=${1:-600}
names=("${@:2}")
[ ${#names[@]} -gt 0 ] || mapfile -t names < <(basename -s _fuzz.cpp "$here"/*_fuzz.cpp)

need_packages "${test_packages[@]}" clang-19 libclang-rt-19-dev llvm-19
build=$root/build-fuzz
for name in "${names[@]}"; do
    build_target "${name}_fuzz" "${sanitized_options[@]}" -DHITSCOPE_FUZZ=ON -DCMAKE_CXX_COMPILER=clang++-19 \
        -DCMAKE_CXX_FLAGS="$sanitizer_flags -fsanitize=fuzzer-no-link"
done

fuzz() {
    local run=$build/runs/$1
    mkdir -p "$run/corpus"
    if "$build/tests/fuzz/$1_fuzz" "$run/corpus" -seed_inputs=@"$build/tests/fuzz/$1.seeds" \
        -dict="$here/dictionaries/$1.dict" -max_total_time="$seconds" -max_len=8192 -timeout=30 \
        -artifact_prefix="$run/" >"$run/log" 2>&1; then
        echo "$1: $(grep -a DONE "$run/log")"
    else
        echo "$1: FAULT, see $run/log"
        return 1
    fi
}

export -f fuzz
export build here seconds
printf '%s\n' "${names[@]}" | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c 'fuzz "$1"' fuzz

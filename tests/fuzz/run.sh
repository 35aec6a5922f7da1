#!/usr/bin/env bash
# Usage: run.sh [SECONDS [TARGET...]]
# Fuzzes the targets named, or all, side by side under ASan and UBSan, for 600 seconds unless told.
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
    exec "$build/tests/fuzz/$1_fuzz" "$run/corpus" -seed_inputs=@"$build/tests/fuzz/$1.seeds" \
        -dict="$here/dictionaries/$1.dict" -max_total_time="$seconds" -max_len=8192 -timeout=30 \
        -artifact_prefix="$run/" >"$run/log" 2>&1
}

declare -A processes
trap 'kill $(jobs -p) 2>/dev/null || true' EXIT
for name in "${names[@]}"; do
    fuzz "$name" &
    processes[$name]=$!
done
status=0
for name in "${names[@]}"; do
    if wait "${processes[$name]}"; then
        echo "$name: $(grep -a DONE "$build/runs/$name/log")"
    else
        echo "$name: FAULT, see $build/runs/$name/log"
        status=1
    fi
done
exit $status

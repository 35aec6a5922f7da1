#!/usr/bin/env bash
# Installs what is missing, builds, and runs every test. It needs no display. Arguments go to ctest.
set -euo pipefail
source "$(dirname "$0")/setup.sh"

need_packages "${test_packages[@]}"
build_target all -DHITSCOPE_TESTS=ON ${HITSCOPE_WERROR:+-DHITSCOPE_WERROR=ON}
ctest --test-dir "$build" --output-on-failure --no-tests=error --parallel 2 "$@"

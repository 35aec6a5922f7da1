#!/usr/bin/env bash
# Installs what is missing, builds Hitscope optimised, and starts it with the arguments given.
set -euo pipefail
source "$(dirname "$0")/setup.sh"

# Status 1 is the program's word for a miss, so a failed build must not end with it.
trap 'exit 2' ERR
set -E
need_packages "${product_packages[@]}"
build_target hitscope
exec "$build/hitscope" "$@"

#!/usr/bin/env bash
# Installs what is missing, builds, and leaves the Debian packages in build/packages.
# Their maintainer is DEBFULLNAME <DEBEMAIL>, or else whoever runs this.
set -euo pipefail
source "$(dirname "$0")/../setup.sh"

need_packages "${product_packages[@]}"
# An option makes CMake run again, and so read the maintainer.
build_target hitscope -DHITSCOPE_INSTALL=ON
rm -rf "$build/packages"
umask 022
cpack --config "$build/CPackConfig.cmake" -B "$build/packages" >&2
rm -r "$build/packages/_CPack_Packages"
ls "$build"/packages/*.deb

#!/usr/bin/env bash
# Installs what is missing, builds, and leaves the Debian packages in build/packages.
# Their maintainer is DEBFULLNAME <DEBEMAIL>, or else whoever runs this.
set -euo pipefail
source "$(dirname "$0")/../setup.sh"

need_packages "${product_packages[@]}" dpkg-dev file
build_target man_page
maintainer="${DEBFULLNAME:-$(id -un)} <${DEBEMAIL:-$(id -un)@localhost}>"
rm -rf "$build/packages"
umask 022
cpack --config "$build/CPackConfig.cmake" -B "$build/packages" -D CPACK_DEBIAN_PACKAGE_MAINTAINER="$maintainer" >&2
rm -r "$build/packages/_CPack_Packages"
ls "$build"/packages/*.deb

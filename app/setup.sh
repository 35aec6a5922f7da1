# Sourced by the run scripts: installs what is missing, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build

product_packages=(g++ cmake ninja-build pkgconf dpkg-dev file libboost-dev zlib1g-dev libzstd-dev libcgif-dev libdeflate-dev
                  libmd4c-dev libmd4c-html0-dev libfontconfig-dev
                  qt6-base-dev qt6-3d-dev qt6-declarative-dev libqt6opengl6-dev qt6-l10n-tools qt6-translations-l10n
                  qt6-qpa-plugins qt6-wayland qt6-image-formats-plugins libqt6svg6
                  libgl1-mesa-dri libglx-mesa0 fonts-dejavu-core fonts-noto-cjk)

# Progress goes to standard error, which leaves standard output to the program.
say() { printf '%s\n' "$*" >&2; }

is_debian_12() { (. /etc/os-release && [ "$ID" = debian ] && [ "${VERSION_ID:-}" = 12 ]) 2>/dev/null; }

need_packages() {
    local missing=() package
    for package in "$@"; do
        [ "$(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | head -n 1)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if ! is_debian_12; then
        say "Packages are installed for you on Debian 12 only. If the build fails, install your system's"
        say "equivalents of these (Qt 6.4 or later): ${missing[*]}"
        return 0
    fi
    local as_root=()
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            say "Packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}"
            exit 2
        fi
        as_root=(sudo)
    fi
    say "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq >&2 </dev/null
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# The few source files that differ from the last commit, as a CMake list. Many would take longer alone than in groups.
edited_files() {
    local files
    files=$(git -C "$root" diff --name-only --relative HEAD -- '*.cpp' 2>/dev/null) || return 0
    [ "$(wc -l <<<"$files")" -gt 10 ] || printf '%s' "${files//$'\n'/;}"
}

# Usage: build_target TARGET [CMAKE_OPTION...]
build_target() {
    local target=$1 options=("${@:2}") edited
    edited="HITSCOPE_EDITED:STRING=$(edited_files)"
    grep -qxF "$edited" "$build/CMakeCache.txt" 2>/dev/null || options+=("-D$edited")
    if [ ! -f "$build/CMakeCache.txt" ] && command -v ninja >/dev/null; then
        options+=(-G Ninja)
    fi
    if [ ${#options[@]} -gt 0 ] || { [ ! -f "$build/build.ninja" ] && [ ! -f "$build/Makefile" ]; }; then
        cmake -S "$root" -B "$build" "${options[@]}" >&2 </dev/null
    fi
    cmake --build "$build" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2 </dev/null
}

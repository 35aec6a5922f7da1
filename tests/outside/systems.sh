# Sourced by run.sh: the parts that try other compilers, systems and versions of Qt.
# shellcheck disable=SC2154 # run.sh sets root and work.

# Usage: try_core NAME RUNNER CMAKE_OPTION...
# Builds the core and the checks of tests/portable, and keeps what they print. RUNNER is one word.
try_core() {
    local name=$1 runner=$2 folder=$work/$1 suffix=
    cmake -S "$root/tests/portable" -B "$folder" -G Ninja -DCMAKE_BUILD_TYPE=Release -DHITSCOPE_WERROR=ON \
        -DBoost_DIR="$(echo "$work"/boost/lib/any/cmake/Boost-*)" "${@:3}" >&2
    cmake --build "$folder" >&2
    [ "$runner" != wine ] || suffix=.exe
    "$runner" "$folder/first_release$suffix" || fail "$name: a caller of the first release gets other results"
    "$runner" "$folder/portable_answers$suffix" | tr -d '\r' >"$work/out/$name.txt"
    # qemu-user can neither start a program of its guest's kind nor limit its memory.
    [ "$runner" = qemu-aarch64 ] || "$runner" "$folder/platform_check$suffix" '剣 é' '' >"$work/out/$name-platform.txt"
}

# Usage: parse_program COMPILER [OPTION...]
# There is no Qt here for these compilers to link, but they can read the program with Debian's Qt headers.
parse_program() {
    local qt libraries=$work/boost/include
    qt=$(qmake6 -query QT_INSTALL_HEADERS)
    ln -sf /usr/include/{cgif,libdeflate,md4c,md4c-html,zconf,zlib,zstd,zstd_errors}.h "$libraries"
    local options=(-std=c++20 -fsyntax-only -w -I "$root" -I "$libraries" -I "$qt" -DQT_NO_KEYWORDS -DHITSCOPE_QT3D=1
        -DHITSCOPE_VERSION='""') folder
    for folder in "$qt"/Qt{Core,Gui,Widgets,Concurrent,Qml,3DCore,3DRender} "$root"/build/ui/*_moc; do
        options+=(-I "$folder")
    done
    find "$root"/build/{app,core/CMakeFiles/hitscope_formats.dir,ui} -name 'unity_*.cxx' -print0 |
        xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" "$@" "${options[@]}"
}

ask_compilers() {
    need_packages "${product_packages[@]}" g++-mingw-w64-x86-64-posix wine wine64 g++-aarch64-linux-gnu qemu-user \
        clang-19 libc++-19-dev libc++abi-19-dev libfast-float-dev
    # A cross compiler must see Boost's headers without those of this system's C library, which lie beside them.
    mkdir -p "$work"/{out,boost/include,boost/lib/any/cmake}
    ln -s /usr/include/boost "$work/boost/include"
    cp -r /usr/lib/*/cmake/{Boost,boost_headers}-* "$work/boost/lib/any/cmake"
    local mingw=x86_64-w64-mingw32-g++-posix
    export WINEPREFIX=$work/wine WINEDEBUG=-all LC_ALL=C.UTF-8

    try_core libc++ env -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS=-stdlib=libc++
    try_core mingw wine -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CXX_COMPILER=$mingw -DCMAKE_EXE_LINKER_FLAGS=-static
    try_core aarch64 qemu-aarch64 -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
        -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_EXE_LINKER_FLAGS=-static
    wineserver --wait
    keep "$work/out" system_answers

    # A game includes windows.h first, with its macros such as near and far.
    (echo '#include <windows.h>' && cd "$root" && find core/{geometry,rules,scene} -name '*.h' -printf '#include "%p"\n') |
        $mingw -std=c++20 -fsyntax-only -I "$root" -x c++ -
    build_target hitscope
    parse_program $mingw
    parse_program clang++-19 -stdlib=libc++ -fPIC
    say "The whole program parses for Windows, and with libc++"
}

# The window must open each kind of input under Weston, keep running, and print nothing.
ask_wayland() {
    need_packages "${product_packages[@]}" weston
    build_target hitscope
    mkdir -m 700 "$work/wayland"
    local session=(env -u DISPLAY HOME="$work/wayland" XDG_RUNTIME_DIR="$work/wayland" LC_ALL=C.UTF-8) input status
    "${session[@]}" weston --backend=headless-backend.so --use-pixman --socket=wayland-1 --width=1400 --height=900 \
        >"$work/weston.log" 2>&1 &
    local weston=$! said=
    timeout 20 sh -c "until [ -S '$work/wayland/wayland-1' ]; do sleep 0.1; done"
    for input in --lang=en --lang=ja --lesson=1 --playground "$root"/app/examples/{trace.jsonl,duel/duel.tscn}; do
        status=0
        said+=$("${session[@]}" WAYLAND_DISPLAY=wayland-1 QT_QPA_PLATFORM=wayland \
            timeout 5 "$root/build/hitscope" "$input" 2>&1) || status=$?
        [ $status -eq 124 ] || said+="$input ended with status $status"
    done
    kill $weston
    [ -z "$said" ] || fail "Under Wayland: $said"
    say "The window runs under Wayland with no warning"
}

# Qt3D is no longer packaged beside conda-forge's newest Qt, so this builds with the painter alone.
ask_newest_qt() {
    need_packages "${test_packages[@]}"
    command -v micromamba >/dev/null || fail "conda-forge's Qt is installed with micromamba, which is missing"
    local qt=$root/build-newest-qt/qt
    [ -d "$qt" ] || micromamba create -y -q -p "$qt" -c conda-forge qt6-main
    # That Qt needs the newer libstdc++ that lies beside it.
    build=$root/build-newest-qt build_target all -DHITSCOPE_TESTS=ON -DHITSCOPE_QT3D=OFF -DQt6_DIR="$qt/lib/cmake/Qt6" \
        -DCMAKE_EXE_LINKER_FLAGS="-L$qt/lib -Wl,-rpath,$qt/lib"
    ctest --test-dir "$root/build-newest-qt" --output-on-failure --no-tests=error --parallel 2
}

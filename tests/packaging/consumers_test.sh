#!/usr/bin/env bash
# Another project uses the core, installed or fetched, on a machine with no Qt, zlib or pkg-config.
source "$(dirname "$0")/checks.sh"

without=(-DCMAKE_DISABLE_FIND_PACKAGE_{Qt6,ZLIB,PkgConfig}=ON --no-warn-unused-cli)
if command -v ninja >/dev/null; then
    without+=(-G Ninja)
fi

# Usage: consume FOLDER COMPILER_FLAGS CMAKE_OPTION...
consume() {
    cmake -S "$root/tests/packaging/consumer" -B "$1" "${without[@]}" -DCMAKE_CXX_FLAGS="$2" "${@:3}"
    cmake --build "$1" --parallel 2
    same "$("$1/consumer")" "apart on z"
    same "$(grep '^CMAKE_BUILD_TYPE:' "$1/CMakeCache.txt")" "CMAKE_BUILD_TYPE:STRING="
    same "$(grep '"command".*consumer\.cpp' "$1/compile_commands.json" | grep -oE ' -[DWOf][^ ]*' | xargs)" "$2"
}

cmake --install "$build" --prefix "$work/staged" --component library >/dev/null
mv staged moved
consume installed "" -DCMAKE_PREFIX_PATH="$work/moved" -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON
installed/first_release || fail "a caller of the first release gets other results"
find moved/include/hitscope -name '*.h' -printf '#include "%P"\n' |
    "${CXX:-c++}" -std=c++20 -fsyntax-only -I moved/include/hitscope -x c++ -

# The repository is made from the files as they are, committed or not.
git init -q -b main origin
cp -r "$root"/{CMakeLists.txt,app,core,ui} origin
git -C origin add .
git -C origin -c user.name=test -c user.email= -c commit.gpgsign=false commit -q -m Test
consume fetched "-ffast-math -ffp-contract=fast" -DREPOSITORY="file://$work/origin"
same "$(find fetched -name '*.a' -printf '%f\n')" libhitscope_core.a
same "$(sed -n '/"command".*hitscope_core/s/.*\(fp-contract=[a-z]*\).*/\1/p' fetched/compile_commands.json | sort -u)" \
    fp-contract=off
cmake --install fetched --prefix "$work/game"
[ ! -e game ] || fail "installing the consumer installed Hitscope too"

cmake -S origin -B alone "${without[@]}" -DHITSCOPE_PROGRAM=OFF -DHITSCOPE_FORMATS=OFF

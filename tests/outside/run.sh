#!/usr/bin/env bash
# Asks programs that are too heavy for the ordinary tests, and keeps their answers as fixtures in tests/cases.
# Afterwards, run the tests; `git diff` shows whether any answer has changed.
#
# Usage: tests/outside/run.sh [PART...]
set -euo pipefail
source "$(dirname "$0")/../setup.sh"
source "$(dirname "$0")/systems.sh"
source "$(dirname "$0")/install.sh"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    say "$*"
    exit 1
}

# Usage: godot PROJECT [OPTION...]
# Godot keeps its settings under HOME, and goes on running after a script fails to load.
godot() {
    HOME=$1 timeout 300 godot3-server --path "$1" --fixed-fps 60 "${@:2}" 2>&1 | tee "$1/log"
    if grep -q 'SCRIPT ERROR' "$1/log"; then
        exit 1
    fi
}

# Usage: keep FOLDER NAME
keep() {
    rm -rf "${root:?}/tests/cases/$2"
    mv "$1" "$root/tests/cases/$2"
    say "The answers are in tests/cases/$2"
}

ask_scenes() {
    need_packages godot3-server
    cp -r "$root/tests/outside/godot" "$work/scenes"
    mkdir "$work/scenes/out"
    godot "$work/scenes" -s ask.gd
    keep "$work/scenes/out" godot_answers
}

# Usage: survives TRACE COMMAND...
# The game must play to its end although its recording fails, and must be told so once.
survives() {
    timeout 120 "${@:2}" "$1" long 2>errors || fail "${*:2} did not survive writing to $1: $(tail -n 5 errors)"
    if [ "$(grep -c 'recording has stopped' errors)" -ne 1 ] || ! grep -q 'game over' errors; then
        fail "${*:2} said the wrong thing while writing to $1: $(tail -n 5 errors)"
    fi
}

# Usage: play NAME COMMAND...
play() {
    "${@:2}" "out/$1.jsonl" correct >/dev/null 2>errors || fail "$(cat errors)"
    "${@:2}" - planted 2>errors | cat >"out/$1-planted.jsonl" || fail "$(cat errors)"

    survives - "${@:2}" | head -n 1 >/dev/null
    survives /dev/full "${@:2}" >/dev/null
    survives no/such/folder "${@:2}" >/dev/null
    mkfifo "$1.pipe"
    survives "$1.pipe" "${@:2}" >/dev/null
    # The pipe is open before the game starts, and its one reader leaves after the first byte.
    { head -c 1 <&3 >/dev/null & } 3<>"$1.pipe"
    survives "$1.pipe" "${@:2}" >/dev/null
    wait
    say "$1 survives a closed pipe, a full disk, a bad path and a named pipe with no reader"
}

play_c() {
    mkdir locales
    localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8
    local german=(env LOCPATH="$PWD/locales" LC_ALL=de_DE.UTF-8) checks=(-g -fsanitize=address -fsanitize=undefined)
    gcc -std=c99 "${checks[@]}" game.c -o c-game
    g++ -x c++ "${checks[@]}" game.c -o cpp-game
    play c "${german[@]}" ./c-game
    "${german[@]}" ./cpp-game - correct 2>/dev/null | cmp - out/c.jsonl
}

play_javascript() {
    npm install --silent --ignore-scripts --no-audit --no-fund
    play three node game.mjs
    node -e 'new (require("./hitscope.js").Recorder)("-").log("box", [0, 0, 1, 1])' | grep -c '"box"' >/dev/null
    # In a package of this type the same file is an ES module, which has no require().
    mkdir module
    cp game.mjs hitscope.js module
    echo '{"type": "module"}' >module/package.json
    node module/game.mjs - correct 2>/dev/null | cmp - out/three.jsonl
    node browser.mjs "$(command -v chromium)" node_modules/phaser3/dist/phaser.min.js out/phaser.jsonl
    node browser.mjs "$(command -v chromium)" node_modules/phaser4/dist/phaser.min.js phaser4.jsonl
    cmp out/phaser.jsonl phaser4.jsonl
}

play_csharp() {
    # shellcheck disable=SC2016 # The backquotes are Markdown's.
    sed -n '/^```csharp$/,/^```$/{/```/!p}' "$root/docs/recorders.md" >manual.cs
    sed -i -e '/^ *MANUAL$/{r manual.cs' -e 'd}' Game.cs
    mcs -codepage:utf8 Game.cs
    mono Game.exe
    mv trace.csv out/csharp.csv
}

play_godot() {
    cp hitscope.gd godot
    SCENE=level FRAMES=12 TRACE=$PWD/out/godot-level.jsonl godot "$PWD/godot"
    SCENE=levels FRAMES=14 COUNT=201 TRACE=$PWD/out/godot-levels.jsonl godot "$PWD/godot"
    SCENE=crowd FRAMES=20 COUNT=8 SEED=1 TRACE=$PWD/out/godot-crowd.jsonl godot "$PWD/godot"
    SCENE=solids FRAMES=20 COUNT=8 SEED=2 TRACE=$PWD/out/godot-solids.jsonl godot "$PWD/godot"

    mkfifo godot.pipe
    local trace
    for trace in /dev/full "$PWD/no/such/folder" "$PWD/godot.pipe"; do
        SCENE=level FRAMES=12 TRACE=$trace godot "$PWD/godot" >/dev/null
        grep -q 'recording has stopped' godot/log || fail "Godot said nothing about $trace"
    done
    # A limit on the size of files stands in for a disk that fills during the game.
    (trap '' XFSZ && ulimit -f 8 && SCENE=level FRAMES=99 TRACE=$PWD/cut.jsonl godot "$PWD/godot" >/dev/null)
    say "godot survives a full disk, a bad path and a named pipe"
}

ask_recorders() {
    need_packages gcc g++ locales python3-pygame chromium mono-mcs godot3-server
    command -v npm >/dev/null || fail "The JavaScript recorder's games need Node 20.16 or later, and npm"
    cp -r "$root/tests/outside/recorders" "$work/recorders"
    cp "$root"/app/recorders/hitscope.* "$work/recorders"
    cd "$work/recorders"
    mkdir out
    # Debian's pygame is installed for Debian's Python, which need not be the first on the path.
    play pygame env PYGAME_HIDE_SUPPORT_PROMPT=1 /usr/bin/python3 game.py
    play_c
    play_javascript
    play_csharp
    play_godot
    keep out recorder_answers
}

# Usage: answer RULE KIND COMMAND...
# The command reads pairs of boxes, and for each prints both as the library shows them, and 1 or 0.
answer() {
    /usr/bin/python3 pairs.py "$2" >pairs
    "${@:3}" <pairs >printed
    [ "$(wc -l <printed)" -eq "$(wc -l <pairs)" ] || fail "${*:3} did not answer every pair"
    paste pairs printed >"out/$1.tsv"
}

# SDL and SFML print nothing themselves, so their boxes are taken as gdb shows them.
in_gdb() {
    gdb -nx -q -batch -x show.gdb -ex "run $1 <pairs" ./rects 2>/dev/null | sed -n 's/^shown //p'
}

ask_libraries() {
    need_packages g++ gdb libsdl2-dev libsfml-dev python3-pygame default-jdk-headless mono-mcs libmono-system-drawing4.0-cil
    command -v npm >/dev/null || fail "The JavaScript libraries need Node 20.16 or later, and npm"
    cp -r "$root/tests/outside/libraries" "$work/libraries"
    cp "$root/tests/outside/recorders/package.json" "$work/libraries"
    cd "$work/libraries"
    mkdir out
    npm install --silent --ignore-scripts --no-audit --no-fund
    g++ -g rects.cpp -lSDL2 -o rects
    mcs -r:System.Drawing Rects.cs
    answer sdl2-rect whole in_gdb sdl
    answer sfml-rect tenths in_gdb sfml
    answer awt-rect whole java Rects.java
    answer dotnet-rect whole mono Rects.exe whole
    answer dotnet-rectf tenths mono Rects.exe tenths
    answer pygame-rect tenths env PYGAME_HIDE_SUPPORT_PROMPT=1 /usr/bin/python3 rects.py
    answer phaser-rect tenths node rects.mjs rectangle
    answer phaser-arcade tenths node rects.mjs arcade
    answer three-box3 ends node rects.mjs three
    keep out library_answers
}

ask_figures() {
    need_packages "${product_packages[@]}" chromium
    command -v npm >/dev/null || fail "Driving the browser needs Node 20.16 or later, and npm"
    build_target hitscope
    cp -r "$root/tests/outside/figures" "$work/figures"
    cp "$root/tests/outside/recorders/package.json" "$work/figures"
    cd "$work/figures"
    npm install --silent --ignore-scripts --no-audit --no-fund
    local program=$root/build/hitscope shown=$root/build/browser
    mkdir -p out "$shown"
    "$program" render "$root/tests/cases/web_page.hitscope" -o "$shown/passing.html"
    "$program" render "$root/docs/figures/hit.hitscope" --theme auto --size 880x600 -o "$shown/auto.svg"
    node browser.mjs "$(command -v chromium)" "$shown" >out/chromium.json
    "$program" lessons and -o "$shown/and.html"
    node handout.mjs "$(command -v chromium)" "$shown" >out/handout.json
    keep out browser_answers
    say "The screenshots are in $shown"
}

# Each starter is graded as it comes, with x alone, and again with y added. Both are wanted, so the status is 1.
ask_starters() {
    need_packages "${product_packages[@]}" default-jdk-headless mono-mcs
    build_target hitscope
    mkdir -p "$work"/starters/{out,x,xy}
    cd "$work/starters"
    local program=$root/build/hitscope language
    for language in csharp:cs java:java; do
        "$program" try --starter "${language%:*}" | tee "out/${language%:*}.txt" >"x/Hit.${language#*:}"
        sed 's/a.x + a.w;/a.x + a.w \&\& a.y <= b.y + b.h \&\& b.y <= a.y + a.h;/' "x/Hit.${language#*:}" >"xy/Hit.${language#*:}"
    done
    mcs x/Hit.cs
    mcs xy/Hit.cs
    "$program" try --auto --json --run mono x/Hit.exe xy/Hit.exe >out/csharp.json || [ $? -eq 1 ]
    "$program" try --auto --json --run "java -Xmx256m" x/Hit.java xy/Hit.java >out/java.json || [ $? -eq 1 ]
    keep out starter_answers
}

parts=(scenes recorders libraries figures starters compilers wayland newest-qt install)
[ $# -gt 0 ] || set -- "${parts[@]}"
for part in "$@"; do
    [[ " ${parts[*]} " == *" $part "* ]] || fail "There is no part called $part. The parts are: ${parts[*]}"
    "ask_${part//-/_}"
done

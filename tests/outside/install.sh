# Sourced by run.sh: follows the README and the page on installing in a minimal Debian 12. It needs root, and
# tries the last commit, not the files as they are.
# shellcheck disable=SC2154 # run.sh sets root and work.

# Usage: inside SYSTEM USER <SCRIPT
# The mounts belong to a namespace of their own, and end with the script.
inside() {
    cat >"$1/script.sh"
    # shellcheck disable=SC2016 # The inner shell expands these.
    unshare --mount sh -ec '
        mount -t proc proc "$1/proc"
        mount --rbind /dev "$1/dev"
        exec chroot "$1" su - "$2" -c "LANG=C.UTF-8 bash -euxo pipefail /script.sh"' sh "$1" "$2" </dev/null
}

# Usage: installed_checks PREFIX
installed_checks() {
    cat <<EOF
PATH=$1/bin:\$PATH
examples=$1/share/doc/hitscope/examples
hitscope check --a 5,5,5,5,5,5 --b 7,7,7,5,5,4
hitscope recorder python | cmp - $1/share/hitscope/recorders/hitscope.py
hitscope scan \$examples/trace.jsonl | grep 'Disagreements: 1'
hitscope render \$examples/duel/duel.tscn --animation thrust -o duel.png 2>said
hitscope render \$examples/figure.hitscope --lang ja -o figure.pdf 2>>said
hitscope try --auto \$examples/class/right.js
hitscope lessons 1 -o lesson.html
xvfb-run -a sh -c 'XDG_RUNTIME_DIR=\$(mktemp -d) timeout 5 hitscope 2>>said; [ \$? -eq 124 ]'
xvfb-run -a hitscope render \$examples/figure.hitscope --renderer qt3d -o qt3d.png
! grep . said
EOF
}

ask_install() {
    [ "$(id -u)" -eq 0 ] || fail "debootstrap and chroot need root"
    need_packages debootstrap git
    local builder=$work/builder user=$work/user
    debootstrap --variant=minbase --include=sudo,git bookworm "$builder" >&2
    cp /etc/hosts "$builder/etc"
    inside "$builder" root <<<'useradd -m -s /bin/bash tester; echo "tester ALL=NOPASSWD: ALL" >/etc/sudoers.d/tester'
    cp -a "$builder" "$user"
    git clone -q --bare --no-hardlinks "$root" "$builder/home/tester/origin.git"

    inside "$builder" tester <<EOF
sudo chown -R tester origin.git
git clone -q file://\$PWD/origin.git hitscope
hitscope/app/run.sh --version
(cd hitscope/build && cpack && cp ./*.deb ~)
hitscope/tests/run.sh
cmake --install hitscope/build --prefix ~/.local
rm -rf hitscope origin.git
$(installed_checks /home/tester/.local)
EOF
    cp "$builder"/home/tester/hitscope_*.deb "$user/tmp"
    inside "$user" tester <<EOF
sudo apt-get update -qq
sudo DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends /tmp/hitscope_*.deb xvfb xauth
$(installed_checks /usr)
EOF
    say "The two commands, an install from a clone, and the package all work in a minimal Debian 12"
}

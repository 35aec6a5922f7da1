#!/usr/bin/env bash
# Usage: man_page.sh PROGRAM
# Prints the manual page. Commands and flags come from the program's --help.
set -euo pipefail
export LC_ALL=C.UTF-8 LANGUAGE=en

version=$("$1" --version)
help=$("$1" --help | sed -e 's/\\/\\e/g' -e 's/“/\\(lq/g' -e 's/”/\\(rq/g' -e 's/-/\\-/g')

cat <<END
.TH HITSCOPE 1 "" "$version" "User Commands"
.nh
.ad l
.SH NAME
hitscope \\- show whether two boxes or other shapes hit, and why
.SH SYNOPSIS
$(sed -nE 's/^(hitscope( [a-z]+)?) ?(.*)/\\fB\1\\fR \3\n.br/p' <<<"$help")
.SH DESCRIPTION
END

# A flag's row is indented, with two spaces or more before its help. An empty line ends a block.
awk '
    /^$/ { print ".PP"; next }
    /^hitscope / { print ".SS \"" $0 "\""; next }
    /^[A-Z]+ is / && $1 != section { section = $1; print ".SH " section }
    /^Status / { print ".SH EXIT STATUS" }
    /^  \\-/ {
        split(substr($0, 3), column, /  +/)
        flag = $1
        print ".TP\n\\fB" flag "\\fI" substr(column[1], length(flag) + 1) "\\fR\n\\&" column[2]
        next
    }
    { sub(/^ +/, ""); print "\\&" $0 }
' <<<"$help"

cat <<'END'
.SH FILES
.TP
.I ~/.local/share/hitscope
Unsaved work, and the playground's program.
.SH SEE ALSO
The manual and the examples are in
.I share/doc/hitscope
under the installation's prefix, such as
.IR /usr .
END

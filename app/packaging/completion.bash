# Bash completion for hitscope. It asks the program for its commands, flags and choices.

_hitscope_ask() { LC_ALL=C.UTF-8 LANGUAGE=en "${COMP_WORDS[0]/#\~\//$HOME/}" "$@" 2>/dev/null; }

# Usage: _hitscope_rows COMMAND <HELP. Prints the rows of the flags that the command takes.
_hitscope_rows() {
    awk -v command="$1" '
        /^hitscope / {
            wanted = ($2 ~ /^[a-z]/ ? $2 : "") == command
            if (wanted) takesInput = /INPUT/
        }
        /^INPUT / { wanted = takesInput }
        wanted && /^  -/'
}

_hitscope() {
    local word=${COMP_WORDS[COMP_CWORD]} flag=${COMP_WORDS[COMP_CWORD - 1]}
    # Bash splits --flag=value into three words.
    if [ "$word" = = ]; then
        word=
    elif [ "$flag" = = ]; then
        flag=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    local help commands command='' rows choices=''
    help=$(_hitscope_ask --help)
    commands=$(sed -nE 's/^hitscope ([a-z]+).*/\1/p' <<<"$help")
    if [ "$COMP_CWORD" -gt 1 ] && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
        command=${COMP_WORDS[1]}
    fi
    rows=$(_hitscope_rows "$command" <<<"$help")

    local value='' about=''
    if [[ $flag == -* && $rows$'\n' =~ "  $flag "([^ ]+)" "+([^$'\n']*) ]]; then
        value=${BASH_REMATCH[1]} about=${BASH_REMATCH[2]}
    fi
    local list='(^|: )([a-z0-9-]+((, | or )[a-z0-9-]+)+)($|, or )'
    if [ "$flag" = --rule ]; then
        choices=$(_hitscope_ask rules | awk 'NR > 1 && !NF { exit } NR > 1 { print $1 }')
    elif [[ $value == LESSON || ($command == lessons && -z $value && $word != -*) ]]; then
        choices=$(_hitscope_ask lessons | awk '/^[0-9]/ { print $2 }')
    elif [ "$value" = DIR ]; then
        compopt -o dirnames +o default 2>/dev/null
    elif [[ $value =~ ^[a-z0-9-]+([|,][a-z0-9-]+)+$ ]]; then
        choices=${value//[|,]/ }
    elif [[ $about =~ $list ]]; then
        choices=${BASH_REMATCH[2]// or / }
        choices=${choices//,/}
    elif [[ -z $value && $word == -* ]]; then
        choices="--help --version $(awk '{ print $1 }' <<<"$rows")"
    elif [ "$COMP_CWORD" -eq 1 ]; then
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -W "$commands" -- "$word"; compgen -f -- "$word")
        return
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

# Where nothing is offered, bash offers file names.
complete -o default -F _hitscope hitscope

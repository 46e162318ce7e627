# Completion of ambi in bash. It reads the program's own help, so it never goes stale.
# Where it has nothing to offer, the shell offers files.

_ambi() {
    local program=${COMP_WORDS[0]/#\~/$HOME} word=$2 before=$3 choices

    # bash breaks --format=csr into three words.
    if [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    if ((COMP_CWORD == 1)); then
        choices="$("$program" --help | awk '/^  [a-z]/ { print $1 }') --help --version"
    elif [[ $word == -* ]]; then
        choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null |
            awk '/^  -/ { for (i = 1; $i ~ /^-/; i++) print $i }' | tr -d ,)
    elif [[ $before == --* ]]; then
        choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null |
            awk -v flag="$before" '/^  -/ && $1 == flag && $2 ~ /[|]/ { print $2 }' | tr '|' '\n' | grep -v '[A-Z]')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _ambi ambi

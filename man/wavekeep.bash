# Bash completion for wavekeep. It asks the program itself, so it cannot fall out of date.

_wavekeep_ids() {
    "$1" list "$2" 2>/dev/null | sed -n 's/^\([A-Za-z0-9_]*\): .*/\1/p'
}

_wavekeep() {
    local program=$1 word=$2 before=$3 choices
    case $before in
    --character | --map | --perks | --twist)
        before=${before#--}
        choices=$(_wavekeep_ids "$program" "${before%s}s")
        ;;
    --difficulty) choices=$(_wavekeep_ids "$program" difficulties) ;;
    --trial) choices=$(_wavekeep_ids "$program" trials | sed -n =) ;;
    --mode) choices='arena labyrinth' ;;
    --bot | --picks)
        choices=$("$program" --help | sed -n "s/^  $before [A-Z]* *\(.*: \)\{0,1\}//p" |
            sed 's/,//g; s/ or / /')
        ;;
    list) choices=$("$program" list '' 2>&1 | sed 's/.*: //') ;;
    *)
        if [[ $word == -* ]]; then
            choices=$("$program" --help | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
        elif ((COMP_CWORD == 1)); then
            choices=$("$program" --help | sed -n 's/^  wavekeep \([a-z][a-z]*\).*/\1/p')
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _wavekeep wavekeep

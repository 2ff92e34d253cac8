# Bash completion for sqlexplain. The options come from the binary's own help.

_sqlexplain_options() {
  sqlexplain "$@" --help 2>/dev/null | sed -nE 's/^  (-[^ ]+).*/\1/p' | tr ',' '\n'
}

_sqlexplain() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local commands="check dump schema rules functions settings" command="" word choices=""
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ -z $command && " $commands " == *" $word "* ]] && command=$word
  done

  case $previous in
    --spark | --from | --to) choices="2.4 3.0 3.1 3.2 3.3 3.4 3.5 4.0 4.1 4.2 4.3" ;;
    --platform) choices="apache databricks" ;;
    --steps) choices="all casts none" ;;
    --fail-on) choices="breaks changes error may-fail warning note never" ;;
    --log-level) choices="off error warn info debug trace" ;;
    --format)
      choices="text json"
      [[ -z $command || $command == check ]] && choices+=" html"
      [[ $command == check ]] && choices+=" sarif github"
      ;;
    -f | --file | --at | -i | --init | --exclude | --min-analyzed | --schema | --out | --baseline) ;;
    *)
      if [[ $current == -* ]]; then
        choices=$(_sqlexplain_options && [[ $command ]] && _sqlexplain_options "$command")
      elif [[ -z $command ]]; then
        choices=$commands
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
}

# Where nothing matches, the shell completes paths.
complete -o default -F _sqlexplain sqlexplain

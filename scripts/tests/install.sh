#!/usr/bin/env bash
# Installs a build folder in each way, and uses what each delivers from outside the checkout.
# Usage: scripts/tests/install.sh BUILD_FOLDER [static]
set -euo pipefail
build=$(realpath "$1")
linkage=${2:-}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  echo "$*"
  exit 1
}

completions() {
  COMP_WORDS=(sqlexplain "$@")
  COMP_CWORD=$#
  _sqlexplain
  echo "${COMPREPLY[*]}"
}

check_prefix() {
  local prefix=$1 answer
  answer=$("$prefix/bin/sqlexplain" --spark 2.4 "select '2022-11-12 23:33:55' - INTERVAL 3 YEAR")
  [[ $answer == *ImplicitTypeCasts* ]] || fail "$prefix: the wrong answer: $answer"
  if [[ $linkage == static ]] && ldd "$prefix/bin/sqlexplain" &>/dev/null; then
    fail "$prefix: the binary needs shared libraries"
  fi
  [[ -s $prefix/share/man/man1/sqlexplain.1 ]] || fail "$prefix: no manual page"
  # shellcheck source=completion.bash
  source "$prefix/share/bash-completion/completions/sqlexplain"
  [[ $(completions --spark 3) == "3.0 3.1 3.2 3.3 3.4 3.5" ]] || fail "$prefix: no completion of releases"
}

# Each option in the help must be completed, and be in the manual page.
check_options() {
  local prefix=$1 command option manual
  manual=$(tr -d "\\\\" <"$prefix/share/man/man1/sqlexplain.1")
  for command in "" check dump; do
    for option in $("$prefix/bin/sqlexplain" $command --help | grep -oP '^  (-\w,)?\K--[\w-]+'); do
      [[ $manual == *"$option"* ]] || fail "the manual page lacks $option"
      [[ " $(completions $command --) " == *" $option "* ]] || fail "completion lacks $option"
    done
  done
}

PATH=$scratch/installed/bin:$PATH
cmake --install "$build" --prefix "$scratch/installed" >/dev/null
check_prefix installed
check_options installed

cpack --config "$build/CPackConfig.cmake" -G TGZ -B "$scratch" >/dev/null
tar -xzf sqlexplain-*.tar.gz --strip-components=1 --one-top-level=unpacked
check_prefix unpacked

if command -v dpkg-deb >/dev/null; then
  cpack --config "$build/CPackConfig.cmake" -G DEB -B "$scratch" >/dev/null
  dpkg-deb --extract sqlexplain_*.deb debian
  check_prefix debian/usr
fi

# shellcheck shell=bash
# What the shell scripts share. Everything here writes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
web=$root/lib/report/web

# install_packages JOB... installs what packages.txt lists for the jobs and the machine lacks.
# Elsewhere than on Debian, CMake reports what is missing.
install_packages() {
  command -v apt-get >/dev/null || return 0
  local job packages package missing=() as_root=()
  while read -r job packages; do
    [[ " $* " == *" $job "* ]] || continue
    for package in $packages; do
      [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
        missing+=("$package")
    done
  done <"$root/scripts/packages.txt"
  ((${#missing[@]})) || return 0

  echo "Installing missing packages: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null
} >&2

# The linters and the browser driver of the pages. Other builds of Node bring their own npm, and Debian's
# conflicts with those.
install_web_tools() {
  command -v npm >/dev/null || install_packages node
  [[ $web/node_modules/.package-lock.json -nt $web/package-lock.json ]] ||
    (cd "$web" && npm ci --loglevel=error </dev/null)
} >&2

# configure FOLDER [CMAKE OPTION...] keeps the generator of a folder that plain CMake has set up.
configure() {
  local folder=$root/$1
  shift
  if [[ ! -f $folder/CMakeCache.txt ]]; then
    set -- -G Ninja -DSQLEXPLAIN_PRECOMPILE=ON "$@"
  elif (($# == 0)) && [[ -f $folder/build.ninja || -f $folder/Makefile ]]; then
    return
  fi
  cmake -S "$root" -B "$folder" --log-level=WARNING "$@"
} >&2

# build FOLDER TARGET...
build() {
  cmake --build "$root/$1" --parallel "$(nproc)" --target "${@:2}" </dev/null |
    sed '/^ninja: no work to do/d'
} >&2

#!/usr/bin/env bash
# Installs the last commit with pip in each way, and uses it from outside the checkout.
# It needs a package index, for the build backend.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  echo "$*"
  exit 1
}

# check_install NAME SOURCE. The system's time zones and converters are put out of reach.
check_install() {
  python3 -m venv "$1"
  "$1/bin/pip" install --quiet "$2"
  local answer
  answer=$(printf "SELECT from_utc_timestamp('2024-07-01', 'Asia/Kathmandu') AS \`\xd6\xd0\`" |
    env -i TZDIR=/nowhere GCONV_PATH=/nowhere "$1/bin/sqlexplain" --encoding GBK)
  [[ $answer == *"2024-07-01 05:45:00"* && $answer == *中* ]] || fail "$1: the wrong answer: $answer"
}

python3 -m venv builder
builder/bin/pip wheel --quiet "$root"
files=$(python3 -m zipfile --list sqlexplain-*.whl | grep -vc -e dist-info -e '^File Name')
((files == 1)) || fail "the wheel has $files files, and not just the program"
check_install from-wheel ./sqlexplain-*.whl
check_install from-git "git+file://$root"

git init --quiet work
echo "SELECT oops FROM VALUES (1) t(n)" >work/job.sql
git -C work add job.sql
answer=$(cd work && pre-commit try-repo --ref HEAD "$root" sqlexplain-check 2>&1) || true
[[ $answer == *"there is no column oops"* ]] || fail "the hook did not install itself: $answer"

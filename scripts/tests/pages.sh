#!/usr/bin/env bash
# Drives the HTML pages in Chromium, or in the browser that $CHROMIUM names.
# Usage: scripts/tests/pages.sh BINARY [OPTION OF NODE --test...]
set -euo pipefail
SQLEXPLAIN=$(realpath "$1")
CHROMIUM=${CHROMIUM:-$(command -v chromium || true)}
export SQLEXPLAIN CHROMIUM
cd "$(dirname "$0")/../../lib/report/web"

if [[ -z $CHROMIUM || ! -d node_modules/playwright-core ]]; then
  echo "This needs Chromium, and 'npm ci' in lib/report/web"
  # 77 means skipped, which CI must not take.
  exit "$([[ ${SQLEXPLAIN_NEEDS_BROWSER:-} ]] && echo 1 || echo 77)"
fi
exec node --test "${@:2}" tests/*.test.js

#!/usr/bin/env bash
# Rebuilds what a change touched, without the optimisers, and runs some suites of tests:
#
#   scripts/retest.sh [SUITE...]
#
# A suite is `lib` (the unit tests), a folder of tests/ or a file of tests/browser/, such as `import`,
# `api` or `studio`. With none, it runs the unit tests and the API's.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/setup.sh
[ $# -gt 0 ] || set -- lib api

rust=()
scripts=()
for suite; do
  if [ "$suite" = lib ]; then
    rust+=(--lib)
  elif [ -f "tests/$suite/main.rs" ]; then
    rust+=(--test "$suite")
  elif [ -f "tests/browser/$suite.test.js" ]; then
    scripts+=("tests/browser/$suite.test.js")
  elif compgen -G "tests/$suite/*.test.js" >/dev/null; then
    scripts+=("tests/$suite"/*.test.js)
  else
    echo "There is no suite \"$suite\"; give lib, a folder of tests/ or a file of tests/browser/." >&2
    exit 2
  fi
done

[ ${#rust[@]} = 0 ] || cargo_test "${rust[@]}"
if [ ${#scripts[@]} -gt 0 ]; then
  need_rust_tools
  need_chromium
  node scripts/build.js --quick
  cargo build --locked
  node --test --test-concurrency=1 "${scripts[@]}"
fi

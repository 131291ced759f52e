#!/usr/bin/env bash
# Installs what the tests need, rebuilds what is stale in pkg/, and runs every linter and test.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/setup.sh
need_rust_tools
need_chromium
need_firefox

node scripts/build.js
cargo_test

# The browsers leave much of the processor idle, which the linters use.
nice -n 19 scripts/lint.sh >target/lint.log 2>&1 &
status=0
node --test --test-concurrency=1 tests/api/*.test.js tests/browser/*.test.js || status=1
wait $! || status=1
cat target/lint.log
exit $status

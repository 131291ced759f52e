#!/usr/bin/env bash
# Installs what the tests need, rebuilds what is stale in pkg/, and runs every linter and test.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/setup.sh
need_rust_tools
need_chromium
need_firefox

node scripts/build.js
scripts/lint.sh
cargo_test
node --test --test-concurrency=1 tests/api/*.test.js tests/browser/*.test.js

#!/usr/bin/env bash
# Installs what the tests need, rebuilds pkg/, and runs every linter and test.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/setup.sh

node scripts/build.js

cargo fmt --check
cargo fmt --check --manifest-path .ci/fuzz/Cargo.toml
cargo clippy --locked --all-targets --all-features -- -D warnings
cargo clippy --locked --all-targets -- -D warnings
cargo clippy --manifest-path .ci/fuzz/Cargo.toml --target-dir target -- -D warnings
for features in "" build import lab parallel; do
  cargo clippy --lib --no-default-features --features "$features" -- -D warnings
done
for features in "" build,import,lab; do
  cargo clippy --lib --target wasm32-unknown-unknown --no-default-features --features "$features" -- -D warnings
done
RUSTDOCFLAGS="-D warnings" cargo doc --no-deps
npx biome ci --error-on-warnings
npx tsc

cargo test --locked --features embed
cargo test --locked --test cli
node --test --test-concurrency=1 tests/api/*.test.js tests/browser/*.test.js

#!/usr/bin/env bash
# Runs every formatter's check and linter, with warnings as errors.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/setup.sh
need_rust_tools
need_packages

npx biome ci --error-on-warnings
npx tsc
for package in . .ci/fuzz .ci/bindgen; do
  cargo fmt --check --manifest-path $package/Cargo.toml
  cargo clippy --locked --all-targets --manifest-path $package/Cargo.toml --target-dir target -- -D warnings
done
# Each feature must also stand without the others.
for features in "" build import lab parallel; do
  cargo clippy --lib --no-default-features --features "$features" -- -D warnings
done
for features in "" build,import,lab; do
  cargo clippy --lib --target wasm32-unknown-unknown --no-default-features --features "$features" -- -D warnings
done
RUSTDOCFLAGS="-D warnings" cargo doc --no-deps

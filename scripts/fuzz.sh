#!/usr/bin/env bash
# Fuzzes each reader of outside data for SECONDS (default 600): scripts/fuzz.sh [SECONDS] [TARGET...]
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/setup.sh
need_packages
export PATH="$PWD/target/tools/bin:$PATH"
seconds=${1:-600}
limits=("-max_total_time=$seconds" -timeout=20 -len_control=0 -print_final_stats=1)
targets=("${@:2}")
[ ${#targets[@]} -gt 0 ] || targets=(atlas import requirements som_pak view link)
cargo fuzz --version &>/dev/null || cargo install cargo-fuzz --locked --root target/tools

for target in "${targets[@]}"; do
  corpus=.ci/fuzz/corpus/$target
  # A short input makes few edits to the atlas, so that it gets past the decoder.
  case $target in atlas) longest=48 ;; view) longest=160 ;; *) longest=2048 ;; esac
  mkdir -p "$corpus"
  [ ! -d ".ci/fuzz/seeds/$target" ] || cp ".ci/fuzz/seeds/$target"/* "$corpus"
  if [ "$target" = link ]; then
    npx esbuild www/element/link.ts --outfile=.ci/fuzz/target/link.js
    node .ci/fuzz/link.js "$seconds"
  else
    # The sanitisers need a nightly compiler, and this code is safe Rust.
    cargo fuzz run --fuzz-dir .ci/fuzz --sanitizer none --codegen-units 16 "$target" -- "${limits[@]}" "-max_len=$longest"
  fi
done

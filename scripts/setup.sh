# shellcheck shell=bash
# Sourced from the repository's root. Checks the versions of Rust and Node.js, and gives a function
# for each other thing that a script may need.

has() { command -v "$1" >/dev/null; }

# Usage: require NAME FOUND LEAST ADDRESS
require() {
  if [ -z "$2" ] || ! printf '%s\n' "$3" "$2" | sort -C -t. -k1,1n -k2,2n; then
    echo "This needs $1 $3 or later, and ${2:-none} is installed. Get it from $4." >&2
    exit 1
  fi
}

require Rust "$(rustc --version 2>/dev/null | grep -oE '[0-9]+\.[0-9]+' | head -1)" \
  "$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)" https://rustup.rs
require Node.js "$(node --version 2>/dev/null | grep -oE '[0-9]+' | head -1)" \
  "$(sed -n 's/.*"node": ">=\(.*\)"/\1/p' package.json)" https://nodejs.org

# Installs Debian packages, and fails where that cannot be done without asking.
apt_install() {
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo -n)
  has apt-get && "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "$@"
}

need_rust_tools() {
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] ||
    rustup target add wasm32-unknown-unknown
  cargo clippy --version &>/dev/null || rustup component add clippy
  cargo fmt --version &>/dev/null || rustup component add rustfmt
}

need_packages() {
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

need_chromium() {
  need_packages
  [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome ||
    apt_install chromium || npx playwright-core install chromium
}

need_firefox() {
  has firefox || has firefox-esr || apt_install firefox-esr ||
    echo "Firefox could not be installed, so its test will be skipped." >&2
}

# Runs `cargo test`. Tests on real collections are marked as ignored, and run where those are found.
cargo_test() {
  local ignored=()
  [ ! -d "${HEXATLAS_DATA:-../shared/data}" ] || ignored=(--include-ignored)
  cargo test --locked "$@" -- ${ignored[@]+"${ignored[@]}"}
}

# shellcheck shell=bash
# Sourced from the repository's root: installs whatever building pkg/ and testing it still need.

has() { command -v "$1" >/dev/null; }

# Installs Debian packages, and fails where that cannot be done without asking.
apt_install() {
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo -n)
  has apt-get && "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

if ! has cargo || ! has npm; then
  echo "The tests need Rust (https://rustup.rs) and Node.js 20 or later (https://nodejs.org)." >&2
  exit 1
fi

[ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] ||
  rustup target add wasm32-unknown-unknown
cargo clippy --version &>/dev/null || rustup component add clippy
cargo fmt --version &>/dev/null || rustup component add rustfmt

# The generator of the bindings must match the library's version exactly.
export PATH="$PWD/target/tools/bin:$PATH"
bindgen=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
[ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
  cargo install wasm-bindgen-cli --locked --version "$bindgen" --bin wasm-bindgen --root target/tools

[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund

[ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome ||
  apt_install chromium || npx playwright-core install chromium
has firefox || has firefox-esr || apt_install firefox-esr ||
  echo "Firefox could not be installed, so its test will be skipped." >&2

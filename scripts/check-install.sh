#!/usr/bin/env bash
# Installs the last commit in each of the four ways, outside the checkout, and maps the sample.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/setup.sh
need_chromium
repository=$PWD
sample=$repository/www/sample/catalog.csv
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
git clone -q . "$scratch/clone"
cd "$scratch"
# The two cargo installs share their compiled dependencies.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$scratch/target}

check_binary() {
  "$1/bin/hexatlas" build "$sample" -o "$1/site"
  [ "$("$1/bin/hexatlas" export "$1/site" | wc -l)" -eq 401 ]
  echo "ok: cargo install from $1"
}

check_package() {
  mkdir "$1"
  (
    cd "$1"
    echo '{ "type": "module" }' >package.json
    npm install --no-audit --no-fund "$2"
    cp "$repository/examples/map.js" .
    node map.js ../records.json logic | grep 'Digital Logic is in cell'
    [ -s map.atlas ]
  )
  echo "ok: npm install from $1"
}

# A page that uses both entry points, type-checked, bundled and opened.
check_vite() (
  cd "$1"
  npm install --no-audit --no-fund vite typescript
  cp -r "$repository/examples/vite/." .
  mkdir public && mv map.atlas public
  npx tsc --noEmit --strict --target es2022 --module preserve main.ts
  npx vite build --base ./
  node --input-type=module -e '
    const { launchChromium, serve } = await import(process.argv[1]);
    const [browser, { url }] = [await launchChromium(), await serve("dist")];
    const page = await browser.newPage();
    await page.goto(url);
    await page.locator("output", { hasText: "Digital Logic" }).waitFor();
    await page.locator(".legend").waitFor();
    await browser.close();
  ' "$repository/tests/browser/harness.js"
  echo "ok: Vite"
)

cargo install --locked --git "file://$repository" --root git
check_binary git

(cd clone && cargo package --locked --no-verify)
tar -xzf "$CARGO_TARGET_DIR"/package/hexatlas-*.crate
cargo install --locked --path hexatlas-*/ --root crate
check_binary crate

node -e '
  const lines = require("node:fs").readFileSync(0, "utf8").trim().split("\n").slice(1);
  const record = ([id, title, ...rest]) => ({ id, title, text: rest.join(",") });
  console.log(JSON.stringify(lines.map((line) => record(line.split(",")))));
' <"$sample" >records.json
check_package repository "git+file://$repository"
check_package tarball "$scratch/$(npm pack --silent ./clone)"
check_vite tarball

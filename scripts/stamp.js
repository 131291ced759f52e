// Ties the committed pkg/ to the sources that it was built from. Run alone, it fails if they differ.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "..");
const STAMP = join(ROOT, "pkg/sources.sha256");
const FOLDERS = ["src", "www", ".cargo"];
const FILES = [
  "Cargo.toml",
  "Cargo.lock",
  "package-lock.json",
  "tsconfig.json",
  "scripts/build.js",
];

/** @returns {string} */
function hashOfSources() {
  const nested = FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map(
      (name) => `${folder}/${name.replaceAll("\\", "/")}`,
    ),
  );
  const hash = createHash("sha256");
  for (const name of [...FILES, ...nested].sort()) {
    const path = join(ROOT, name);
    if (statSync(path).isFile()) hash.update(`${name}\0`).update(readFileSync(path));
  }
  return `${hash.digest("hex")}\n`;
}

export function writeStamp() {
  writeFileSync(STAMP, hashOfSources());
}

if (process.argv[1] === import.meta.filename && readFileSync(STAMP, "utf8") !== hashOfSources()) {
  console.error("pkg/ is older than its sources. Run scripts/test.sh, then commit pkg/.");
  process.exit(1);
}

// Ties each part of the committed pkg/ to what went into it. Run alone, it fails if any is stale.
//
// The tools themselves list the files that a part was made from. A file can join that list only
// through a change to one that is on it, so the recorded list is enough to notice any change.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "..");
const STAMP = join(ROOT, "pkg/stamp.json");

/**
 * @typedef {object} Sources What a part was made from, and what it is.
 * @property {string[]} files Its sources and its own files, from the repository's root.
 * @property {string[]} [crates] The arguments for which `cargo tree` lists its libraries.
 * @typedef {Sources & { quick: boolean, hash: string }} Entry
 */

/** @returns {Record<string, Entry>} */
const readStamp = () => (existsSync(STAMP) ? JSON.parse(readFileSync(STAMP, "utf8")) : {});

/** @type {(sources: Sources) => string} */
function hashOf({ files, crates }) {
  const hash = createHash("sha256");
  for (const name of files) {
    const path = join(ROOT, name);
    hash.update(`${name}\0`).update(existsSync(path) ? readFileSync(path) : "absent");
  }
  if (crates) {
    const listing = ["--locked", "--edges=normal", "--prefix=none", "--format={p} {f}"];
    const tree = execFileSync("cargo", ["tree", ...listing, ...crates], { cwd: ROOT });
    // The first line holds the checkout's own path.
    hash.update(tree.toString().replace(/ \(.*\)/, ""));
  }
  return hash.digest("hex");
}

/**
 * Whether a part is current. One that was built without the optimisers counts only if `quick`.
 * @type {(part: string, quick: boolean) => boolean}
 */
export function isCurrent(part, quick) {
  const entry = readStamp()[part];
  return entry !== undefined && (quick || !entry.quick) && entry.hash === hashOf(entry);
}

/** @type {(part: string, sources: Sources, quick: boolean) => void} */
export function record(part, { files, crates }, quick) {
  const sources = { files: [...new Set(files)].sort(), crates };
  const stamp = { ...readStamp(), [part]: { hash: hashOf(sources), quick, ...sources } };
  writeFileSync(STAMP, `${JSON.stringify(stamp, null, 1)}\n`);
}

if (import.meta.main) {
  const parts = Object.keys(readStamp());
  const stale = parts.length > 0 ? parts.filter((part) => !isCurrent(part, false)) : ["all"];
  if (stale.length > 0) {
    console.error(`pkg/ is stale (${stale.join(", ")}). Run node scripts/build.js and commit it.`);
    process.exit(1);
  }
}

// Reads mutated links for some seconds. Whatever is read must survive being written and read again.
// Links are parsed in TypeScript, where cargo-fuzz cannot reach, so this has no coverage to guide it.
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { formatLink, parseLink } from "./target/link.js";

const seed = readFileSync(new URL("seeds/link/link", import.meta.url), "utf8");
const scraps = [..."&=,#%+-.0 \0\ud800é", "%2C", "%ff", "1e99", "NaN", "facet.", "__proto__"];
const below = (count) => Math.floor(Math.random() * count);
const end = Date.now() + 1000 * process.argv[2];

let [text, runs] = [seed, 0];
for (; Date.now() < end; runs++) {
  if (below(30) === 0) text = seed;
  const [at, from] = [below(text.length), below(seed.length)];
  const added = below(2) ? scraps[below(scraps.length)] : seed.slice(from, from + below(20));
  text = text.slice(0, at) + added + text.slice(at + below(5));
  const link = parseLink(text);
  deepStrictEqual(parseLink(formatLink(link)), link, JSON.stringify(text));
}
console.log(`${runs} links read`);

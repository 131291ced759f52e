import assert from "node:assert/strict";
import { copyFileSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { openAtlas } from "hexatlas";
import { ROOT, scratch, serve } from "../browser/harness.js";
import { head, site } from "./sample.js";

async function published() {
  const { url, requests } = await serve(site);
  return { atlas: await openAtlas(url + head), requests };
}

test("the map needs one file, and each later section is fetched once", async () => {
  const { atlas, requests } = await published();
  const { cell, document } = atlas.entry(atlas.find("EE 120"));
  assert.ok(atlas.preview([cell]).documents.includes(document));
  assert.ok(atlas.regionCells(atlas.preview([cell]).regions[0]).includes(cell));
  assert.deepEqual(requests, [head]);
  await Promise.all([atlas.search("logic"), atlas.complete("lo"), atlas.wordMap("logic")]);
  await atlas.search("quantum");
  assert.equal(requests.length, 3);
  assert.ok(requests.every((name) => dirname(name) === dirname(head)));
});

test("a missing or damaged section is an error, and asking again mends it", async () => {
  const { atlas, requests } = await published();
  await atlas.search("logic");
  const file = join(site, requests.at(-1));
  const fresh = (await published()).atlas;
  renameSync(file, `${file}.away`);
  await assert.rejects(fresh.search("logic"), /could not load .*404/);
  writeFileSync(file, readFileSync(`${file}.away`).subarray(0, 100));
  await assert.rejects(fresh.search("logic"), /damaged/);
  renameSync(`${file}.away`, file);
  assert.deepEqual(await fresh.search("logic"), await atlas.search("logic"));
});

test("every job answers in plain values and typed arrays", async () => {
  const { atlas } = await published();
  const [from, to] = ["EE 120", "MA 240"].map((id) => atlas.find(id));
  const { rows, cols } = atlas.overview.lattice;
  const found = await atlas.search("digital log", { limit: 1 });
  assert.ok(found.documents instanceof Uint32Array && found.documents.includes(from));
  assert.deepEqual(found.hits[0].title.at(-1), { text: "Logic", marked: true });
  assert.ok((await atlas.snippet(from, "gates")).some((piece) => piece.marked));
  const { scores } = await atlas.wordMap("logic");
  assert.ok(scores instanceof Float32Array && scores.length === rows * cols);
  assert.equal(await atlas.wordMap("xylophone"), undefined);
  assert.equal((await atlas.gallery({ limit: 5 })).length, 5);
  assert.ok((await atlas.hotAreas("logic", { near: to })).every((area) => area.name));
  const filter = { labels: ["Physics"] };
  assert.equal((await atlas.similar(from, { filter }))[0].entry.label, "Physics");
  assert.ok((await atlas.connections(from)).followUps.length > 0);
  assert.equal((await atlas.route(from, to)).steps.at(-1).entry.id, "MA 240");
  assert.ok((await atlas.summary(new Set([atlas.entry(from).cell]))).keywords.includes("logic"));
  assert.equal((await atlas.suggestions({ starred: [from] }, { limit: 3 })).length, 3);
  assert.match(await atlas.shortlistCsv({ taken: [to] }), /MA 240,.*,taken/);
  assert.equal((await atlas.overlaps({ limit: 4 })).pairs.length, 4);
  assert.equal(await atlas.place("xylophone"), undefined);
});

test("a bad argument throws and leaves the atlas usable", async () => {
  const { atlas } = await published();
  for (const bad of [-1, 0.5, 400, Number.NaN, undefined, "EE 120"]) {
    assert.throws(() => atlas.entry(bad), /no such document/);
    await assert.rejects(atlas.similar(bad), /no such document/);
  }
  assert.throws(() => atlas.preview([1e6]), /no such cell/);
  assert.throws(() => atlas.regionCells(1e6), /no such region/);
  await assert.rejects(atlas.search(320), /expected a string/);
  await assert.rejects(atlas.search("a", { limt: 3 }), /"limt"; choose from filter, limit/);
  await assert.rejects(atlas.search("a", { limit: -1 }), /whole number/);
  await assert.rejects(atlas.search("a", { filter: { label: [] } }), /labels, facets/);
  await assert.rejects(atlas.search("a", { filter: { labels: ["Art"] } }), /choose from .*Physics/);
  await assert.rejects(
    atlas.search("a", { filter: { labels: "Physics" } }),
    /labels must be a list/,
  );
  await assert.rejects(atlas.search("a", { filter: { facets: [{ value: "x" }] } }), /name, values/);
  await assert.rejects(atlas.summary(3), /must be a list/);
  assert.equal((await atlas.search("ee120")).hits[0].entry.id, "EE 120");
});

test("what is no atlas says so, and so does a freed one", async () => {
  await assert.rejects(openAtlas(new TextEncoder().encode("<html>")), /not an atlas/);
  await assert.rejects(openAtlas("no such.atlas"), /could not load .*ENOENT/);
  const { atlas } = await published();
  const pending = atlas.search("logic");
  atlas.free();
  atlas.free();
  await assert.rejects(pending, /freed/);
});

test("errors have stable codes, and carry what was found", async () => {
  const { atlas } = await published();
  await assert.rejects(openAtlas(new Uint8Array(8)), { code: "notAnAtlas" });
  await assert.rejects(openAtlas(join(site, "absent")), { code: "downloadFailed" });
  await assert.rejects(atlas.search("logic", { limit: -1 }), { code: "badArgument" });
  await assert.rejects(atlas.details(400), { code: "noSuchNumber", what: "document", count: 400 });
  atlas.free();
  assert.throws(() => atlas.entry(0), { code: "freed" });
});

test("a program that only opens maps needs no full.wasm", async () => {
  const folder = scratch();
  copyFileSync(join(ROOT, "pkg/index.js"), join(folder, "index.mjs"));
  copyFileSync(join(ROOT, "pkg/reader.wasm"), join(folder, "reader.wasm"));
  const alone = await import(pathToFileURL(join(folder, "index.mjs")));
  const { hits } = await (await alone.openAtlas(join(site, head))).search("ee120");
  assert.equal(hits[0].entry.title, "Digital Logic");
});

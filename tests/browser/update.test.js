// Next term's map in the studio.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openAtlas } from "../../pkg/index.js";
import { hexatlas, ROOT, SAMPLE } from "./harness.js";
import {
  assertAccessible,
  built,
  button,
  choose,
  exported,
  folder,
  makeMap,
  openStudio,
  publish,
  renameFirstRegion,
  save,
  type,
  unfold,
} from "./studio-page.js";

// The first release's studio made the map and the settings from these courses. It left out the
// drafts and the links, and the owner named a faculty and a region.
const [COURSES, RELEASED_MAP, RELEASED_SETTINGS] = [
  "courses.csv",
  "filtered.atlas",
  "settings.toml",
].map((it) => join(ROOT, "tests/fixtures/update", it));

const question = (page, text) =>
  page.getByRole("group", { name: "Question" }).filter({ hasText: text });

async function keepLiveRows(page) {
  await button(page, "Set the filter").click();
  await page.getByLabel("Field", { exact: true }).selectOption("status");
  await type(page, "Value", "live");
}

async function assertKeptChoices(path) {
  const atlas = await openAtlas(path);
  assert.equal(atlas.overview.documentCount, 54);
  assert.equal((await atlas.details(0)).url, "");
  assert.equal(atlas.entry(0).label, "Computing");
  assert.ok(atlas.regions.some((it) => it.name === "Homeland"));
  return atlas;
}

test("an update keeps fields, words and names, and waits for the filter", async (t) => {
  const old = join(folder, "last-term.html");
  hexatlas("build", COURSES, "--settings", RELEASED_SETTINGS, "-o", old);
  const page = await openStudio(t);
  await choose(page, [old, COURSES]);
  await question(page, "kept only some rows").waitFor();
  await page.getByText("6 new, 0 gone, 0 changed, 54 unchanged").waitFor();
  assert.ok(await button(page, "Make the map").isDisabled());
  await assertAccessible(page);
  await keepLiveRows(page);
  await page.getByText("0 new, 0 gone").waitFor();
  await makeMap(page);
  await unfold(page, "Ignore words");
  await button(page, "Remove students").waitFor();
  const updated = await publish(page);
  await page.getByText("Since the earlier map: 0 new, 0 gone, 0 changed").waitFor();
  assert.ok(exported(updated) === built(COURSES, "--from", old, "--where", "status=live"));
  const atlas = await openAtlas(updated);
  assert.deepEqual([(await atlas.details(0)).url, atlas.entry(0).label], ["", "Computing"]);
});

test("a map of the first release asks about each thing that it lacks", async (t) => {
  const page = await openStudio(t);
  await choose(page, [RELEASED_MAP, COURSES]);
  await button(question(page, '"url"'), "Keep it private").click();
  await button(question(page, '"Computing"'), "Keep those names").click();
  await keepLiveRows(page);
  await makeMap(page);
  await assertKeptChoices(await publish(page));
});

test("the owner can say yes to all of them", async (t) => {
  const page = await openStudio(t);
  await choose(page, [RELEASED_MAP, COURSES]);
  for (const yes of ["Publish it", "Use the file's", "Publish these rows"])
    await button(page, yes).click();
  await makeMap(page);
  const expected = built(COURSES, "--from", RELEASED_MAP, "--accept-changes");
  assert.ok(exported(await publish(page)) === expected);
});

test("the first release's settings answer them, and do not bring back last term's year", async (t) => {
  const page = await openStudio(t);
  await choose(page, [RELEASED_MAP, COURSES, RELEASED_SETTINGS]);
  await makeMap(page);
  const { overview } = await assertKeptChoices(await publish(page));
  assert.deepEqual([overview.title, overview.year, overview.lattice.rows], ["Our courses", "", 6]);
});

test("the first release's settings load whole", async (t) => {
  const page = await openStudio(t);
  await choose(page, [COURSES, RELEASED_SETTINGS]);
  await makeMap(page);
  await page.getByText("The year, 2026/27, comes from your settings file").waitFor();
  assert.ok(exported(await publish(page)) === built(COURSES, "--settings", RELEASED_SETTINGS));
  assert.doesNotMatch(readFileSync(await save(page, "Save your settings"), "utf8"), /2026/);
});

test("a region's name stays on its documents when a word is ignored, or the owner is told", async (t) => {
  const page = await openStudio(t);
  await choose(page, SAMPLE);
  await makeMap(page);
  const generated = await renameFirstRegion(page, "Homeland");
  const members = () =>
    page.locator("hex-atlas").evaluate(({ atlas }) => {
      const region = atlas.regions.findIndex((it) => it.name === "Homeland");
      const cells = region < 0 ? [] : [...atlas.regionCells(region)];
      const all = Array.from({ length: 400 }, (_, at) => atlas.entry(at));
      return all.filter((it) => cells.includes(it.cell)).map((it) => it.id);
    });
  const before = await members();
  const shown = await page.locator("hex-atlas").evaluateHandle((it) => it.atlas);
  await unfold(page, "Ignore words");
  await type(page, "Word to ignore", generated);
  await page.waitForFunction((old) => {
    const { atlas } = document.querySelector("hex-atlas");
    return atlas && atlas !== old;
  }, shown);
  const now = await members();
  const shared =
    (2 * now.filter((it) => before.includes(it)).length) / (now.length + before.length);
  assert.ok(now.length === 0 || shared > 0.4, `${shared}`);
  if (shared < 0.65) await page.getByRole("status").filter({ hasText: "Homeland" }).waitFor();
});

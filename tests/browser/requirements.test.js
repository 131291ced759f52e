import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openAtlas } from "../../pkg/index.js";
import {
  about,
  assertAccessible,
  choose,
  makeMap,
  openStudio,
  publish,
  table,
  text,
  type,
  unfold,
} from "./studio-page.js";

test("an owner ties a phrase to courses, and the API gives the tree", async (t) => {
  const page = await openStudio(t);
  const wording = (n) => (n < 15 ? "" : "Calculus (core) and CS 999");
  const row = (n) => `CS ${100 + n},${about(n).replace(",", "")},${wording(n)}`;
  await choose(page, text("courses.csv", table("id,description,prerequisites", row)));
  await unfold(page, "Required codes that are not in the catalog");
  await page.getByText("CS 999, for CS 115, CS 116, CS 117").waitFor();
  await unfold(page, "Phrases to tie to courses");
  await assertAccessible(page);
  await type(page, "Calculus (core) (3 courses)", "CS 100 or 101");
  await page.getByLabel("Calculus (core)", { exact: true }).waitFor();
  await makeMap(page);
  const atlas = await openAtlas(readFileSync(await publish(page)));
  assert.deepEqual((await atlas.rules(15)).requirement, {
    all: [{ any: ["CS 100", "CS 101"] }, { other: "CS 999", unlisted: true }],
  });
  assert.equal((await atlas.rules(0)).requirement, null);
});

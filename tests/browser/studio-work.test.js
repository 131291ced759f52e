// The studio never loses work, and no choice needs an error to reach it.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openAtlas } from "../../pkg/index.js";
import { ROOT, SAMPLE } from "./harness.js";
import {
  about,
  assertAccessible,
  button,
  choose,
  drop,
  exported,
  folder,
  makeMap,
  openStudio,
  publish,
  renameFirstRegion,
  save,
  table,
  text,
  type,
  unfold,
} from "./studio-page.js";

const FIXTURES = join(ROOT, "tests/fixtures/update");
const step = (page, name) => page.getByRole("navigation").getByText(name).click();

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function namedMap(t) {
  const page = await openStudio(t);
  await choose(page, SAMPLE);
  await makeMap(page);
  await type(page, "Title", "Ours");
  await renameFirstRegion(page, "Homeland");
  return page;
}

async function reload(page) {
  await page.locator("main[aria-busy=false]").waitFor();
  // Reading the storage waits for what is still being written to it.
  await page.context().storageState({ indexedDB: true });
  page.once("dialog", (it) => it.accept());
  await page.reload();
}

test("new files replace an unsaved map only if the owner agrees, and its draft stays", async (t) => {
  const page = await namedMap(t);
  const other = file(
    "other.csv",
    table("id,description", (n) => `A${n},"${about(n)}"`),
  );
  await step(page, "Files");
  const asked = page.waitForEvent("dialog").then((it) => it.dismiss());
  await Promise.all([asked, drop(page, [other])]);
  await step(page, "Map");
  await page.getByText("400 courses. Search").waitFor();

  await step(page, "Files");
  page.once("dialog", (it) => it.accept());
  await drop(page, [other]);
  await makeMap(page);
  await page.getByText("18 courses. Search").waitFor();
  await reload(page);
  await button(page.locator(".resume", { hasText: "Ours" }), "Reopen").click();
  await page.getByText("400 courses. Search").waitFor();
});

test("a file that is dropped on Check joins the first, on a key of another name", async (t) => {
  const page = await openStudio(t);
  await choose(
    page,
    text(
      "texts.csv",
      table("Code,description", (n) => `A${n},"${about(n)}"`),
    ),
  );
  await page.getByText("18 records make 18 documents").waitFor();
  await drop(page, [
    file(
      "staff.csv",
      table("Ref,faculty", (n) => `A${n},School ${n % 3}`),
    ),
  ]);
  await button(page, "Remove staff.csv").waitFor();
  await page.getByLabel("Join files on: add a field").selectOption("Code");
  await page.locator(".samples").getByText("School 0").first().waitFor();
  await button(page, "Remove staff.csv").click();
  await page.getByText("texts.csv: 18 records").waitFor();
});

test("the draft has a facet that was added just before a reload", async (t) => {
  const page = await namedMap(t);
  await step(page, "Check");
  await page.getByLabel("Readers can filter by: add a field").selectOption("term");
  await page.locator(".samples").getByText("term:").first().waitFor();
  await reload(page);
  await button(page, "Continue with it").click();
  const { overview, regions } = await openAtlas(await publish(page));
  assert.deepEqual([overview.title, overview.facets[0].name], ["Ours", "term"]);
  assert.ok(regions.some((it) => it.name === "Homeland"));
});

test("a map of some documents keeps the rest and their names, in the draft and the settings", async (t) => {
  const page = await namedMap(t);
  const whole = exported(await publish(page));
  await step(page, "Map");
  await page.locator("hex-atlas input").first().fill("design");
  const remap = button(page, /Map only these \d+ courses/);
  const part = page.getByText(`${(await remap.textContent()).match(/\d+/)[0]} courses. Search`);
  await remap.click();
  await part.waitFor();
  await unfold(page, "Settings file");
  const settings = readFileSync(await save(page, "Save settings"), "utf8");
  assert.match(settings, /Homeland/);
  assert.doesNotMatch(settings, /^only/m);

  await reload(page);
  await button(page, "Continue with it").click();
  await part.waitFor();
  await button(page, "Back to all courses").click();
  await page.getByText("400 courses. Search").waitFor();
  assert.ok(exported(await publish(page)) === whole);
});

test("a draft that the first release stored opens whole", async (t) => {
  const page = await openStudio(t);
  const atlas = join(FIXTURES, "filtered.atlas");
  const stored = [readFileSync(join(FIXTURES, "draft.json"), "utf8"), [...readFileSync(atlas)]];
  await page.evaluate(async ([json, bytes]) => {
    const draft = { ...JSON.parse(json), atlas: new Blob([Uint8Array.from(bytes)]) };
    // JSON has null where the draft has `undefined`.
    for (const key of Object.keys(draft.map)) draft.map[key] ??= undefined;
    const opening = indexedDB.open("hexatlas-studio");
    opening.onupgradeneeded = () => opening.result.createObjectStore("drafts");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const writing = opening.result.transaction("drafts", "readwrite");
    writing.objectStore("drafts").put(draft, "latest");
    await new Promise((resolve) => writing.addEventListener("complete", resolve));
  }, stored);
  await page.reload();
  await button(page, "Continue with it").click();
  await unfold(page, "Ignore words");
  await button(page, "Remove students").waitFor();
  assert.equal(await page.getByLabel("Rows", { exact: true }).inputValue(), "6");
  const saved = await publish(page);
  assert.ok(exported(saved) === exported(atlas));
  assert.ok((await openAtlas(saved)).regions.some((it) => it.name === "Homeland"));
});

test("any column can be filtered, and choices can be cleared after a refusal", async (t) => {
  const page = await openStudio(t);
  const rows = table(
    "id,description,Enrolment <10",
    (n) => `A${n},"${about(n)}",${n % 2 ? "yes" : "no"}`,
  );
  await choose(page, text("a.csv", rows));
  await unfold(page, "Keep only some rows");
  await page.getByLabel("Field", { exact: true }).selectOption("Enrolment <10");
  await type(page, "Value", "no");
  await page.getByText("18 records make 9 documents").waitFor();
  await type(page, "Value", "perhaps");
  await button(page, "Clear my choices").click();
  await page.getByText("18 records make 18 documents").waitFor();
  await makeMap(page);
});

test("the encoding can be chosen", async (t) => {
  const page = await openStudio(t);
  const rows = table("id,title,description", (n) => `A${n},Caf\x8e ${n},"${about(n)}"`);
  await choose(page, file("mac.csv", Buffer.from(rows, "latin1")));
  await unfold(page, "Letters look wrong");
  await page.getByLabel("Encoding").selectOption("Western European (Mac)");
  await page.getByText("Café 0").waitFor();
});

test("the studio asks which sheet is the catalog", async (t) => {
  const page = await openStudio(t);
  await choose(page, join(ROOT, "tests/fixtures/private-sheets.xlsx"));
  await page.getByRole("heading", { name: "Which sheet is the catalog?" }).waitFor();
  await assertAccessible(page);
  await button(page, /^Sheet/).click();
  assert.ok(await page.getByRole("checkbox", { name: "Sheet", exact: true }).isChecked());
  assert.ok(!(await page.getByRole("checkbox", { name: "Proposed" }).isChecked()));
});

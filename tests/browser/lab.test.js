// The lab page, served as a plain clone of the repository would be.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { hexatlas, launchChromium, ROOT, SAMPLE, scratch, serve } from "./harness.js";

const browser = await launchChromium();
const site = await serve(ROOT);
after(() => browser.close());

/** Opens the lab. The test fails on any error in the console, a breach of the policy included. */
async function open(context, query = "", options = {}) {
  const page = await browser.newPage(options);
  const errors = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (it) => it.type() === "error" && errors.push(it.text()));
  context.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(`${site.url}lab.html${query}`);
  return page;
}

const finished = (page) => page.getByText("Done.", { exact: true }).waitFor();
const csv = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

async function saved(page, control) {
  const saving = page.waitForEvent("download");
  await control.click();
  return readFileSync(await (await saving).path());
}

const TOPICS = ["graphs trees paths cycles colours", "light waves lenses mirrors prisms"];
/** A sentence that is like no other, on one of two topics. */
const sentence = (at) => `We study ${TOPICS[at % 2]} and ${"z".repeat(2 + at)}`;
const lines = (header, row) =>
  [header, ...Array.from({ length: 24 }, (_, at) => row(at))].join("\n");

async function violations(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(() => globalThis.axe.run());
  return found.violations.map((it) => `${it.id}: ${it.nodes[0].html}`);
}

test("the sample's numbers are those of the command line, and a cell lists its documents", async (t) => {
  const page = await open(t);
  await finished(page);
  assert.equal(await page.locator(".figures svg").count(), 10);
  assert.equal(await page.locator(".claims li").count(), 7);

  const report = scratch();
  hexatlas("experiment", SAMPLE, "-o", report);
  for (const [name, control] of [
    ["results.csv", page.getByRole("button", { name: "Download results.csv" })],
    ["surface.svg", page.locator("#surface").getByRole("link", { name: "Save SVG" })],
  ]) {
    assert.equal(String(await saved(page, control)), readFileSync(join(report, name), "utf8"));
  }
  const zip = await saved(page, page.getByRole("button", { name: "Download report.zip" }));
  for (const name of readdirSync(report).filter((it) => !it.startsWith("."))) {
    assert.ok(zip.includes(name), name);
  }

  const cell = page.locator(".matrix .wrong").first();
  await cell.press("Enter");
  const listed = await page.getByRole("dialog").getByRole("listitem").count();
  assert.equal(listed, Number(await cell.textContent()));
  assert.deepEqual(await violations(page), []);
  await page.keyboard.press("Escape");
  assert.equal(await page.getByRole("dialog").count(), 0);
});

test("on a dark phone a run can be cancelled and run again on chosen labels", async (t) => {
  const page = await open(t, "", { viewport: { width: 360, height: 740 }, colorScheme: "dark" });
  await page.getByRole("checkbox", { name: "Physics" }).uncheck();
  await finished(page);
  await page.locator("form").evaluate((form) => {
    form.requestSubmit();
    form.requestSubmit();
  });
  await page.getByText("Cancelled.").waitFor();
  await page.getByLabel("Cross-validation").selectOption("2");
  await page.getByRole("button", { name: "Run" }).click();
  await page.getByText("320 documents with 4 labels, 320 of them tested in 2 folds.").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual(await violations(page), []);
});

test("files take the place of the sample, with a test set, and their markup stays text", async (t) => {
  const page = await open(t, "?src=https://example.invalid/map.atlas");
  await page.getByRole("alert").getByText("only atlases on its own site").waitFor();
  const topics = ["graphs trees paths cycles", "light waves lenses mirrors"].map((it) =>
    it.split(" "),
  );
  const row = (at) =>
    `${at},${topics[at % 2][(at >> 1) % 4]} ${"z".repeat(2 + at)},${at % 2 ? "<img src=x>" : "Maths"}`;
  const table = (count) =>
    ["id,text,label", ...Array.from({ length: count }, (_, at) => row(at))].join("\n");
  await page.getByLabel("Choose files").setInputFiles(csv("mine.csv", table(24)));
  await finished(page);
  await page.getByLabel("Choose a test set").setInputFiles(csv("test.csv", table(6)));
  await page.getByText("tested on 6 that were set apart").waitFor();
  await page.getByRole("rowheader", { name: "<img src=x>" }).waitFor();

  await page.getByLabel("Choose files").setInputFiles(csv("empty.csv", ""));
  await page.getByRole("alert").waitFor();
  assert.equal(await page.locator(".figures").count(), 0);
});

test("the lab asks which field is the text, and takes other labels and fewer rows", async (t) => {
  const page = await open(t, "?src=https://example.invalid/");
  const row = (at) =>
    `${sentence(at)},${sentence(at + 30)},${"AB"[at % 2]},${at < 20 ? "yes" : "no"}`;
  await page.getByLabel("Choose files").setInputFiles(csv("odd.csv", lines("aa,bb,cc,dd", row)));
  await page.getByRole("heading", { name: "Which field holds the text?" }).waitFor();
  assert.deepEqual(await violations(page), []);
  await page.getByRole("button", { name: /^aa/ }).click();
  await page.getByRole("alert").getByText("two or more labels").waitFor();
  assert.doesNotMatch(await page.getByRole("alert").textContent(), /--/);
  await page.getByLabel("Labels from").selectOption("cc");
  await page.getByText("24 documents with 2 labels").waitFor();

  await page.getByText("Keep only some rows").click();
  await page.getByLabel("Field", { exact: true }).selectOption("dd");
  await page.getByLabel("Value", { exact: true }).fill("yes");
  await page.getByRole("button", { name: "Add filter" }).click();
  await page.getByText("20 documents with 2 labels").waitFor();
  assert.deepEqual(await violations(page), []);
});

test("a folder's subfolders are the labels", async (t) => {
  const page = await open(t, "?src=https://example.invalid/");
  const folder = join(scratch(), "texts");
  for (let at = 0; at < 24; at++) {
    const label = join(folder, at % 2 ? "optics" : "graphs");
    mkdirSync(label, { recursive: true });
    writeFileSync(join(label, `${at}.txt`), sentence(at));
  }
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await page.getByText("24 documents with 2 labels").waitFor();
  await page.getByRole("rowheader", { name: "optics" }).waitFor();
});

test("a settings file chooses the fields and the language", async (t) => {
  const page = await open(t, "?src=https://example.invalid/");
  const settings = '[input]\nlabel = "level"\n[map]\nlanguage = "de"\n';
  const files = [csv("catalog.csv", readFileSync(SAMPLE)), csv("settings.toml", settings)];
  await page.getByLabel("Choose files").setInputFiles(files);
  await finished(page);
  assert.equal(await page.getByLabel("Labels from").inputValue(), "level");
  const report = scratch();
  hexatlas("experiment", SAMPLE, "--label", "level", "--language", "de", "-o", report);
  const ours = await saved(page, page.getByRole("button", { name: "Download results.csv" }));
  assert.equal(String(ours), readFileSync(join(report, "results.csv"), "utf8"));
});

test("a lattice unfolds until its weights settle, and waits where motion is unwelcome", async (t) => {
  const page = await open(t, "", { reducedMotion: "reduce" });
  const samples = page.locator(".desk dd").first();
  await page.locator(".picture svg").scrollIntoViewIfNeeded();
  await page.getByRole("button", { name: "Clustered" }).click();
  await page.getByRole("button", { name: "One sample" }).click();
  assert.equal(await samples.textContent(), "1");
  const knot = await page.locator(".picture").innerHTML();
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByText("The weights have settled.").waitFor();
  assert.notEqual(await page.locator(".picture").innerHTML(), knot);
});

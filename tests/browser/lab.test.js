// The lab page, served as a plain clone of the repository would be.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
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

  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download results.csv" }).click();
  const report = scratch();
  hexatlas("experiment", SAMPLE, "-o", report);
  const [ours, theirs] = [await (await saving).path(), join(report, "results.csv")];
  assert.equal(readFileSync(ours, "utf8"), readFileSync(theirs, "utf8"));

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

// What the tests of the reader's page share: a site of the sample, and a visitor to it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { hexatlas, launchChromium, SAMPLE, scratch, serve } from "./harness.js";

export const NOTE = "This catalog is fictional and model-written.";
export const PHONE = {
  viewport: { width: 375, height: 720 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

/** Builds a site with the real binary and serves it. `rows` are its export's ids, labels and cells. */
export async function publish(input = SAMPLE, ...options) {
  const folder = join(scratch(), "site");
  const usual = ["--facet", "level", "--facet", "term", "--show", "credits", "--note", NOTE];
  hexatlas("build", input, ...(input === SAMPLE ? usual : []), ...options, "-o", folder);
  const { documents } = JSON.parse(hexatlas("export", folder, "--format", "json"));
  const rows = documents.map(({ id, label, row, col }) => ({ id, label, cell: `${row},${col}` }));
  const cellmates = (id) => {
    const { cell } = rows.find((row) => row.id === id);
    return rows.filter((row) => row.cell === cell).map((row) => row.id);
  };
  return { folder, rows, cellmates, ...(await serve(folder)) };
}

let browser;
after(async () => (await browser)?.close());

/** A page in a new browser context. The test fails if it throws or breaks its security policy. */
export async function newPage(test, options = {}) {
  browser ??= launchChromium();
  const defaults = { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" };
  const context = await (await browser).newContext({ ...defaults, ...options });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on(
    "console",
    (it) => it.text().includes("Content Security Policy") && errors.push(it.text()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

/** A page on which the map at `url` has been drawn. */
export async function visit(test, url, options) {
  const page = await newPage(test, options);
  await page.goto(url);
  await drawn(page);
  return page;
}

/** Waits until nothing is loading and the canvas is current. */
export async function drawn(page) {
  await page.locator(".legend").first().waitFor();
  await page.locator(".loading").first().waitFor({ state: "detached" });
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });
export const heading = (page) => page.locator("h2").textContent();
export const fields = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1));
export const locate = (page, id) =>
  page
    .locator("hex-atlas")
    .first()
    .evaluate((it, id) => it.locate(id), id);

/** The ids in one of the panel's lists, once it has any. */
export async function listed(page, list) {
  const rows = page.locator(`[data-list="${list}"] .row`);
  await rows.first().waitFor();
  return rows.evaluateAll((all) => all.map((row) => row.dataset.id));
}

/** The canvas as it is now. */
export async function picture(page) {
  await drawn(page);
  return page.locator(".map").evaluate((canvas) => canvas.toDataURL());
}

/** The canvas's colour at a document's spot, as "#rrggbb". */
export async function colourAt(page, id) {
  await drawn(page);
  return page.locator(".map").evaluate(
    (canvas, { x, y }) => {
      const { left, top } = canvas.getBoundingClientRect();
      const pixel = [x - left, y - top].map((it) => it * devicePixelRatio);
      const { data } = canvas.getContext("2d").getImageData(...pixel, 1, 1);
      return `#${[...data.slice(0, 3)].map((it) => it.toString(16).padStart(2, "0")).join("")}`;
    },
    await locate(page, id),
  );
}

/** Clicks a button and returns the file that it hands over. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

/** The view saved as SVG. */
export async function savedSvg(page) {
  await drawn(page);
  await page.locator("summary").click();
  const svg = await downloaded(page, "Save as SVG");
  await page.keyboard.press("Escape");
  return svg.toString();
}

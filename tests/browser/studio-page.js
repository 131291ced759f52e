// Drives the studio as an owner would.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { hexatlas, launchChromium, ROOT, scratch, serve } from "./harness.js";

export const browser = await launchChromium();
export const host = await serve(ROOT);
export const folder = scratch();
after(() => browser.close());

/** Opens the studio. The test fails on any script error, policy violation or outside request. */
export async function openStudio(t, options = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(40_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (it) => /Content.Security.Policy/.test(it.text()) && faults.push(it.text()));
  page.on("request", (it) => {
    const isOwn =
      it.method() === "GET" && it.url().replace("blob:", "").startsWith(new URL(host.url).origin);
    if (!isOwn) faults.push(it.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(`${host.url}studio.html`);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name });
export const unfold = (page, name) => page.locator("summary", { hasText: name }).click();
export const choose = (page, files) => page.getByLabel("Choose files").setInputFiles(files);
export const text = (name, content) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(content),
});

export async function type(page, label, value) {
  await page.getByLabel(label, { exact: true }).fill(value);
  await page.keyboard.press("Enter");
}

export async function makeMap(page) {
  await button(page, "Make the map").click();
  await page.locator("hex-atlas canvas").first().waitFor();
}

let saved = 0;

/** Presses a button and returns the path of the file that it saves. */
export async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  saved += 1;
  const path = join(folder, `${saved}-${download.suggestedFilename()}`);
  await download.saveAs(path);
  return path;
}

export async function publish(page, form = "An atlas file") {
  await page.getByRole("navigation", { name: "Steps" }).getByText("Publish").click();
  return save(page, `Save ${form}`);
}

/** A saved map as text: every position, and the picture with its names. */
export const exported = (path) =>
  ["json", "svg"].map((format) => hexatlas("export", path, "--format", format)).join("");

/** The export of what the command line builds. */
export function built(...args) {
  const path = join(folder, "built.atlas");
  hexatlas("build", ...args, "-o", path);
  return exported(path);
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(
    violations.flatMap((it) => it.nodes.map((node) => `${it.id}: ${node.html}`)),
    [],
  );
}

const TOPICS = ["rivers lakes water fish", "stars planets orbit comet", "bread flour yeast oven"];
export const about = (n) =>
  `This is all about ${TOPICS[n % 3]}, and the item${n} of the part${n % 5} in its series.`;
export const table = (header, row) =>
  [header, ...Array.from({ length: 18 }, (_, n) => row(n))].join("\n");

/** Drops files from the disk on the middle of the page, as a file manager does. */
export async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 640, y: 360, data });
  }
}

/** Gives the first region a name, waits for the map to show it, and returns the generated name. */
export async function renameFirstRegion(page, name) {
  await unfold(page, "Rename regions");
  const field = page.locator(".names input").first();
  const generated = await field.getAttribute("placeholder");
  await field.fill(name);
  await field.press("Enter");
  const isShown = (name) =>
    document.querySelector("hex-atlas").atlas?.regions.some((it) => it.name === name);
  await page.waitForFunction(isShown, name);
  return generated;
}

// Retakes the manual's pictures in docs/images, from the sample catalog.
//
//   node scripts/pictures.js [FOLDER]
//
// It shows the pages in pkg/, so build those first. With pngquant on the PATH the files are smaller.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { findProgram, launchChromium, ROOT, SAMPLE, serve } from "../tests/browser/harness.js";

const DESKTOP = { viewport: { width: 1440, height: 860 } };
const PHONE = {
  viewport: { width: 375, height: 720 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
/** Each desktop picture's link. */
const VIEWS = {
  map: "",
  terrain: "view=terrain&cell=CS+102",
  faculties: "view=labels&region=0,CE+101",
  words: "view=words&word=logic",
};
const PHONE_VIEWS = ["", "q=energy", "doc=CS+201"];

const folder = process.argv[2] ?? join(ROOT, "docs/images");
const { url } = await serve(ROOT);
const browser = await launchChromium();
const pngquant = findProgram("pngquant");

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page) => Promise<void>} */
async function drawn(page) {
  await page.locator(".legend").waitFor();
  await page.locator(".loading").first().waitFor({ state: "detached" });
  await page.waitForLoadState("networkidle");
}

/** @type {(address: string, options: import("playwright-core").BrowserContextOptions) => Promise<Page>} */
async function open(address, options) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  await page.goto(address);
  return page;
}

/** @type {(page: Page, name: string) => Promise<void>} */
async function save(page, name) {
  const path = join(folder, `${name}.png`);
  await page.screenshot({ path });
  await page.close();
  if (pngquant) execFileSync(pngquant, ["--force", "--strip", "--nofs", "--output", path, path]);
  console.log(path);
}

for (const [name, link] of Object.entries(VIEWS)) {
  const page = await open(`${url}#${link}`, DESKTOP);
  await drawn(page);
  await save(page, name);
}

const screens = [];
for (const [at, link] of PHONE_VIEWS.entries()) {
  const page = await open(`${url}#${link}`, { ...PHONE, colorScheme: at === 1 ? "dark" : "light" });
  await drawn(page);
  screens.push(`<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`);
  await page.close();
}
const phones = await open("about:blank", { viewport: { width: 1245, height: 768 } });
await phones.setContent(`<style>
  body { display: flex; gap: 36px; margin: 24px; background: #e9e5dc }
  img { width: 375px; border-radius: 18px; box-shadow: 0 0 0 1px #0003 }
</style>${screens.join("")}`);
await save(phones, "phone");

const studio = await open(`${url}studio.html`, DESKTOP);
await studio.getByLabel("Choose files").setInputFiles(SAMPLE);
await studio.getByRole("button", { name: "Make the map" }).click();
await drawn(studio);
await save(studio, "studio");

await browser.close();

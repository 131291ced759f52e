// <hex-atlas> as a guest in someone else's page.
import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { hexatlas, ROOT, SAMPLE, scratch, serve } from "./harness.js";
import { drawn, locate, visit } from "./reader.js";

const folder = scratch();
for (const name of ["hex-atlas.js", "reader.wasm"])
  copyFileSync(join(ROOT, "pkg", name), join(folder, name));
hexatlas("build", SAMPLE, "-o", join(folder, "a.atlas"));
hexatlas(
  "build",
  SAMPLE,
  "--heading",
  "Papers",
  "--noun",
  "paper",
  "--label-noun",
  "field",
  "-o",
  join(folder, "b.atlas"),
);
writeFileSync(
  join(folder, "index.html"),
  `<!doctype html><meta charset="utf-8"><script type="module" src="hex-atlas.js"></script>
  <style>
    body { letter-spacing: 5px } button, h1 { display: none }
    #b { --hex-surface: rgb(1, 2, 3); color-scheme: dark }
  </style>
  <hex-atlas id="a" src="a.atlas"></hex-atlas>
  <hex-atlas id="b" src="b.atlas" link="q=adventure"><a slot="actions" href="#top">Home</a></hex-atlas>`,
);
copyFileSync(join(folder, "a.atlas"), join(folder, "other.atlas"));
const listing = (name) => `<hex-atlas src="${name}.atlas" link="q=adventure"></hex-atlas>`;
writeFileSync(
  join(folder, "three.html"),
  `<!doctype html><script type="module" src="hex-atlas.js"></script>${["a", "a", "other"].map(listing).join("")}`,
);
const { url } = await serve(folder);

test("two maps on a page keep their own views, words and themes, untouched by the host's styles", async (t) => {
  const page = await visit(t, url);
  await page.locator("#b").getByRole("heading", { name: "1 paper found" }).waitFor();
  assert.match(await page.locator("#a h2").textContent(), /400 courses/);
  assert.ok(await page.locator("#b").getByRole("button", { name: "Fields" }).isVisible());
  assert.ok(await page.getByRole("link", { name: "Home" }).isVisible());
  const style = (id) =>
    page
      .locator(`#${id} .panel`)
      .evaluate((it) => [getComputedStyle(it).backgroundColor, getComputedStyle(it).letterSpacing]);
  assert.deepEqual(
    [await style("a"), await style("b")],
    [
      ["rgb(255, 254, 251)", "normal"],
      ["rgb(1, 2, 3)", "normal"],
    ],
  );
});

test("maps of one atlas share a shortlist, and another with the same default heading has its own", async (t) => {
  const page = await visit(t, `${url}three.html`);
  const stars = page.locator(".row .round");
  await stars.nth(2).waitFor();
  await stars.first().click();
  await drawn(page);
  assert.deepEqual(await stars.evaluateAll((all) => all.map((it) => it.ariaPressed)), [
    "true",
    "true",
    "false",
  ]);
});

test("a selection reaches the host as an event, and leaves its address alone", async (t) => {
  const page = await visit(t, `${url}#doc=PH+101`);
  await page.locator("#b .row").waitFor();
  await drawn(page);
  await page.evaluate(() =>
    addEventListener("hexatlas-select", ({ target, detail }) => {
      window.heard = { from: target.id, ...detail };
    }),
  );
  const { x, y } = await locate(page, "CS 102");
  await page.mouse.click(x, y);
  await page.locator('#a [data-id="CS 102"] .open').click();
  const { from, ids, document } = await page.evaluate(() => window.heard);
  assert.deepEqual([from, ids.includes("CS 102"), document], ["a", true, "CS 102"]);
  assert.equal(page.url(), `${url}#doc=PH+101`);
  assert.match(await page.locator("#a").evaluate((it) => it.link), /doc=CS\+102/);
});

test("a plain wheel scrolls the host page, and with Ctrl it zooms the map", async (t) => {
  const page = await visit(t, url);
  const state = () => page.locator("#a").evaluate((it) => [scrollY, it.link.includes("at=")]);
  await page.mouse.move(800, 400);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY === 100);
  assert.deepEqual(await state(), [100, false]);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.waitForFunction(() => document.querySelector("#a").link !== "");
  assert.deepEqual(await state(), [100, true]);
});

test("a new source frees the old atlas and keeps the view, and so does leaving the page", async (t) => {
  const page = await visit(t, url);
  const outcome = await page.locator("#a").evaluate(async (element) => {
    const isFreed = (atlas) =>
      atlas.search("a").then(
        () => false,
        () => true,
      );
    const ready = () =>
      new Promise((resolve) => element.addEventListener("hexatlas-ready", resolve, { once: true }));
    const first = element.atlas;
    element.link = "doc=CS+102";
    await element.updateComplete;
    element.src = URL.createObjectURL(await (await fetch("b.atlas")).blob());
    await ready();
    const second = element.atlas;
    document.body.append(element);
    await element.updateComplete;
    const freed = [await isFreed(first), await isFreed(second)];
    element.remove();
    await element.updateComplete;
    freed.push(await isFreed(second));
    document.body.append(element);
    await ready();
    return [freed, element.atlas.overview.title, element.link];
  });
  assert.deepEqual(outcome, [[true, false, true], "Papers", "doc=CS+102"]);
});

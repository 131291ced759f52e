// The view in the address: its format, its history, and its life after a rebuild.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { ROOT } from "./harness.js";
import { button, drawn, heading, listed, locate, publish, visit } from "./reader.js";

const site = await publish();
const [compiled] = buildSync({
  entryPoints: [join(ROOT, "www/element/link.ts")],
  write: false,
}).outputFiles;
const { formatLink, parseLink } = await import(
  `data:text/javascript,${encodeURIComponent(compiled.text)}`
);

/** Draws from a seeded generator. */
function dice(seed) {
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const pick = (items) => items[below(items.length)];
  const some = (most, make) => Array.from({ length: below(most + 1) }, make);
  return { below, pick, some };
}

const SCRAPS = [
  ..."a,&=#%+ .?/\\\n\0<\"'é",
  "שלום",
  "😀",
  "%2C",
  "%ZZ",
  "__proto__",
  "-1",
  "1e99",
  "NaN",
  "0,",
  "2,",
];
const KEYS =
  "view by tool density captions q word cell empty region doc from to near label facet.level facet. at text star taken state goal swap start load shared constructor".split(
    " ",
  );
const VALUES = [
  "CS 102",
  "PH 101",
  "1,1,CS 102",
  "9999,-9999,9999,MA 101",
  "7,CE 101",
  "words",
  "labels",
  "paste",
  "route",
  "shortlist",
  "plan",
  "next",
  "open",
  "filter",
  "overlaps",
  "logic",
  "Physics",
  "1",
];

function junk({ pick, some }) {
  const value = () => pick([pick(VALUES), pick(VALUES), some(4, () => pick(SCRAPS)).join("")]);
  return some(9, () => `${pick(KEYS)}=${value()}`).join("&");
}

test("any view comes back from its link, through a real URL", () => {
  const { below, pick, some } = dice(1);
  const text = () => pick(SCRAPS) + some(3, () => pick(SCRAPS)).join("");
  const texts = (most) => [...new Set(some(most, text))];
  const anchor = () => ({ id: text(), dx: (below(900) - 450) / 100, dy: (below(900) - 450) / 100 });
  for (let round = 0; round < 2000; round++) {
    const link = {
      view: pick(["subjects", "terrain", "labels", "words"]),
      tool: pick(["", "filter", "paste", "route", "shortlist", "overlaps", "about", "plan"]),
      shared: below(2) === 1,
      density: below(2) === 1,
      captions: below(2) === 1,
      ...Object.fromEntries(
        ["by", "q", "doc", "from", "to", "near", "text", "start", "load"].map((it) => [
          it,
          pick(["", text()]),
        ]),
      ),
      ...Object.fromEntries(
        ["word", "cell", "label", "star", "taken", "state", "goal", "swap"].map((it) => [
          it,
          texts(3),
        ]),
      ),
      empty: some(2, anchor),
      facet: some(2, () => [text(), text()]),
      ...pick([{}, { region: { level: below(4), id: text() } }]),
      ...pick([{}, { at: { ...anchor(), zoom: (100 + below(3000)) / 100 } }]),
    };
    assert.deepEqual(parseLink(new URL(`#${formatLink(link)}`, site.url).hash), link);
  }
});

test("junk reads as some view, which then comes back unchanged", () => {
  const random = dice(2);
  for (let round = 0; round < 5000; round++) {
    const link = parseLink(junk(random));
    assert.deepEqual(parseLink(formatLink(link)), link);
  }
});

test("junk in the address never breaks the page", async (t) => {
  const page = await visit(t, site.url);
  const random = dice(3);
  for (let round = 0; round < 120; round++) {
    const hash = junk(random);
    await page.evaluate((hash) => Object.assign(location, { hash }) && undefined, hash);
    await drawn(page);
    assert.equal(await page.getByText("Part of the map is missing").count(), 0, hash);
    assert.ok(Number.isFinite((await locate(page, "CS 102")).x), hash);
  }
});

test("every link of the first release opens", async (t) => {
  const page = await visit(t, site.url);
  for (const { link, shows, lists, selects } of JSON.parse(
    readFileSync(join(ROOT, "tests/fixtures/links.json")),
  )) {
    await page.goto(`${site.url}#${link}`);
    await page.getByText(shows).first().waitFor();
    if (lists) await page.locator(`[data-id="${lists}"]`).first().waitFor();
    if (selects)
      assert.ok((await page.locator("hex-atlas").evaluate((it) => it.selection)).includes(selects));
    assert.equal(await page.getByRole("alert").count(), 0, link);
  }
});

test("Back and Forward retrace steps, and a typed search is one step", async (t) => {
  const page = await visit(t, site.url);
  const home = await heading(page);
  await page.getByRole("searchbox").pressSequentially("adventure");
  await page.locator(".row .open").click();
  const headings = [];
  for (const move of ["goBack", "goBack", "goForward", "goForward"]) {
    await page[move]();
    await drawn(page);
    headings.push(await heading(page));
  }
  assert.deepEqual(headings, [
    "1 course found",
    home,
    "1 course found",
    "Introduction to Programming",
  ]);
});

test("after a rebuild that moves everything, a link opens the same subject", async (t) => {
  const rebuilt = await publish(undefined, "--seed", "7", "--rows", "7", "--cols", "9");
  const page = await visit(t, `${rebuilt.url}#cell=CS+102&at=3,0,0,CS+102`);
  assert.deepEqual(await listed(page, "cell"), rebuilt.cellmates("CS 102"));
  const [{ x }, box] = [await locate(page, "CS 102"), await page.locator(".map").boundingBox()];
  assert.ok(Math.abs(x - box.x - box.width / 2) < 2);
});

test("a link to something that is gone says so and opens the rest", async (t) => {
  const page = await visit(t, `${site.url}#doc=XX+999&label=Alchemy&cell=CS+102`);
  assert.match(await page.getByRole("alert").innerText(), /XX 999.*Alchemy.*no longer/);
  assert.deepEqual(await listed(page, "cell"), site.cellmates("CS 102"));
});

test("Back returns to where a panel was scrolled", async (t) => {
  const page = await visit(t, `${site.url}#doc=CS+102`, { viewport: { width: 900, height: 500 } });
  const [last, scroll] = [
    page.locator('[data-list="similar"] .open').last(),
    page.locator(".scroll"),
  ];
  const depth = () => scroll.evaluate((it) => it.scrollTop);
  await last.scrollIntoViewIfNeeded();
  const before = await depth();
  await last.click();
  await drawn(page);
  assert.deepEqual([before > 0, await depth()], [true, 0]);
  await page.goBack();
  await drawn(page);
  assert.equal(await depth(), before);
});

test("a search that is typed over another is a step of its own", async (t) => {
  const page = await visit(t, site.url);
  const box = page.getByRole("searchbox");
  await box.pressSequentially("energy");
  await box.selectText();
  await box.pressSequentially("entropy");
  await page.goBack();
  assert.equal(await box.inputValue(), "energy");
});

test("Escape and Back return to the row that a course was opened from", async (t) => {
  const page = await visit(t, `${site.url}#q=students`);
  const rows = page.locator('[data-list="results"] .open');
  const focused = () => page.locator(".row:has(:focus-visible)").getAttribute("data-id");
  await button(page, /^Show more/).focus();
  await page.keyboard.press("Enter");
  await rows.nth(25).waitFor();
  const ids = await listed(page, "results");
  assert.equal(await focused(), ids[20]);

  for (const leave of [() => page.keyboard.press("Escape"), () => page.goBack()]) {
    await rows.nth(25).focus();
    const { y } = await rows.nth(25).boundingBox();
    await page.keyboard.press("Enter");
    await page.locator(".text").waitFor();
    const outline = await page
      .locator("h2:focus")
      .evaluate((it) => getComputedStyle(it).outlineWidth);
    assert.equal(outline, "2px");
    await leave();
    await drawn(page);
    assert.deepEqual([await listed(page, "results"), await focused()], [ids, ids[25]]);
    assert.ok(Math.abs((await rows.nth(25).boundingBox()).y - y) < 2);
  }
});

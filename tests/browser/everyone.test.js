// Screen readers, keyboards, phones, right-to-left scripts, dark screens and Firefox.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import puppeteer from "puppeteer-core";
import { findProgram, ROOT, scratch } from "./harness.js";
import {
  button,
  drawn,
  fields,
  heading,
  listed,
  locate,
  PHONE,
  picture,
  publish,
  savedSvg,
  visit,
} from "./reader.js";

const site = await publish();
const links = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/links.json"))).map(
  (it) => it.link,
);

for (const [name, options] of [
  ["a light desktop", {}],
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
]) {
  test(`axe-core finds no violation in any view on ${name}`, async (t) => {
    const page = await visit(t, site.url, options);
    await page.evaluate(axe.source);
    const audit = async (view) => {
      await drawn(page);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map((it) => [view, it.id, it.nodes[0].html, it.nodes[0].failureSummary]),
        [],
      );
    };
    for (const link of [...links, "view=words", "view=labels&by=level", "doc=gone"]) {
      await page.goto(`${site.url}#${link}`);
      await audit(link);
    }
    await page.locator("summary").click();
    await audit("options");
  });
}

test("the keyboard alone moves between cells, which are announced, and opens a course", async (t) => {
  const page = await visit(t, site.url);
  const focused = (selector) => page.locator(`${selector}:focus`).count();
  const tabTo = async (selector) => {
    for (let presses = 0; !(await focused(selector)); presses++) {
      assert.ok(presses < 30, `Tab reaches ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo(".map");
  const heard = [];
  while (heard.length < 3 || !/\d+ course/.test(heard.at(-1))) {
    assert.ok(heard.length < 7);
    await page.keyboard.press("ArrowLeft");
    heard.push(await page.locator("[aria-live]").textContent());
  }
  assert.ok(new Set(heard).size > 1);
  await page.keyboard.press("Enter");
  await tabTo(".row .open");
  await page.keyboard.press("Enter");
  assert.ok(heard.at(-1).includes(await heading(page)));
  assert.equal(await focused("h2"), 1);
  await page.keyboard.press("Escape");
  assert.match(await heading(page), /in this cell/);
  await page.keyboard.press("/");
  assert.equal(await focused(".search input"), 1);
});

test("on a phone the map turns, and touch alone picks, pinches and reads", async (t) => {
  const [wide, page] = [await visit(t, site.url), await visit(t, site.url, PHONE)];
  const isUpright = async (it) => {
    const spots = await it
      .locator("hex-atlas")
      .evaluate((map, rows) => rows.map(({ id }) => map.locate(id)), site.rows);
    const extent = (axis) =>
      Math.max(...spots.map((at) => at[axis])) - Math.min(...spots.map((at) => at[axis]));
    return extent("y") > extent("x");
  };
  assert.deepEqual([await isUpright(wide), await isUpright(page)], [false, true]);
  assert.deepEqual(
    await page.locator(".map").evaluate((it) => [it.width, document.documentElement.scrollWidth]),
    [750, 375],
  );

  const { x, y } = await locate(page, "CS 102");
  await page.touchscreen.tap(x, y);
  assert.deepEqual(await listed(page, "cell"), site.cellmates("CS 102"));
  await page.locator('[data-id="CS 102"] .open').tap();
  const panel = async () => (await page.locator(".panel").boundingBox()).y;
  assert.ok(
    (await locate(page, "CS 102")).y < (await panel()),
    "the sheet does not hide the course",
  );
  await button(page, "Raise the panel").tap();
  assert.ok((await panel()) < 120);
  await button(page, "Lower the panel").tap();
  assert.ok((await panel()) > 560);

  const session = await page.context().newCDPSession(page);
  for (const [type, y] of [
    ["touchStart", 680],
    ["touchMove", 640],
    ["touchMove", 560],
    ["touchEnd"],
  ]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 150, y }] : [] });
  }
  await page.locator(".panel.half").waitFor();
  const zoom = () => Number.parseFloat(fields(page).get("at") ?? "1");
  const [before, address] = [zoom(), page.url()];
  for (const [type, gap] of [
    ["touchStart", 20],
    ["touchMove", 50],
    ["touchMove", 80],
    ["touchEnd"],
  ]) {
    const touchPoints = gap ? [-gap, gap].map((offset) => ({ x: 180 + offset, y: 250 })) : [];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await page.waitForURL((it) => it.href !== address);
  assert.ok(zoom() > 2 * before, `${before} to ${zoom()}`);
});

test("on a phone, results stay above the keyboard while they are typed", async (t) => {
  const page = await visit(t, site.url, PHONE);
  await page.getByRole("searchbox").fill("adventure");
  await listed(page, "results");
  assert.ok((await page.locator(".row").boundingBox()).y < 300);
  await page.locator(".row .open").tap();
  await page.locator(".panel.half").waitFor();
});

test("on a phone the tools are a tap away, and the map makes way for their sheet", async (t) => {
  const page = await visit(t, site.url, { ...PHONE, viewport: { width: 375, height: 667 } });
  await button(page, "Tools").tap();
  await drawn(page);
  const spots = await page
    .locator("hex-atlas")
    .evaluate((map, rows) => rows.map(({ id }) => map.locate(id).y), site.rows);
  assert.ok(Math.max(...spots) < (await page.locator(".panel").boundingBox()).y);
  await button(page, /^Find a route/).tap();
  assert.equal(await heading(page), "Find a route");
});

test("a tap on cells too small to hit zooms in", async (t) => {
  const fine = await publish(undefined, "--rows", "20", "--cols", "30");
  const page = await visit(t, fine.url, PHONE);
  await page.touchscreen.tap(180, 330);
  await page.waitForURL(/at=/);
  assert.equal(fields(page).has("cell") || fields(page).has("empty"), false);
});

test("Hebrew runs from the right, and can be searched", async (t) => {
  const subjects = ["אלגברה מטריצות וקטורים", "מכניקה כוחות תנועה", "תכנות אלגוריתמים מחשבים"];
  const topics = ["מבוא", "מעבדה", "סמינר", "פרויקט"];
  const rows = subjects.flatMap((words, s) =>
    topics.map(
      (topic, at) =>
        `${s}0${at},${topic} ${words.split(" ")[0]},${topic} של ${words} עם ${topics[(at + s + 1) % 4]}.`,
    ),
  );
  const input = join(scratch(), "hebrew.csv");
  writeFileSync(input, ["id,title,text", ...rows].join("\n"));
  const page = await visit(t, (await publish(input, "--language", "he")).url);
  await page.getByRole("searchbox").fill("מטריצות");
  assert.equal((await listed(page, "results")).length, 4);
  const direction = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((it) => getComputedStyle(it).direction);
  assert.deepEqual([await direction(".row"), await direction(".search input")], ["rtl", "rtl"]);
  await page.locator(".row .open").first().click();
  assert.equal(await direction(".text"), "rtl");
});

test("the map follows the system into dark and back", async (t) => {
  const page = await visit(t, `${site.url}#view=terrain`);
  const light = await picture(page);
  const ramp = (colour) => page.locator(`.ramp .swatch[style*="${colour}"]`).waitFor();
  await page.emulateMedia({ colorScheme: "dark" });
  await ramp("rgb(20, 40, 62)");
  assert.notEqual(await picture(page), light);
  assert.match(await savedSvg(page), /<rect[^>]*#11161c/);
  await page.emulateMedia({ colorScheme: "light" });
  await ramp("rgb(205, 233, 240)");
});

test("the camera glides, unless the reader asks for less motion", async (t) => {
  const jumps = async (reducedMotion) => {
    const page = await visit(t, site.url, { reducedMotion });
    const atOnce = await button(page, "Zoom in").evaluate(
      (it) => it.click() ?? location.hash !== "",
    );
    await page.waitForURL(/at=2,/);
    return atOnce;
  };
  assert.deepEqual([await jumps("no-preference"), await jumps("reduce")], [false, true]);
});

test("the main path works in Firefox", async (t) => {
  const executablePath = process.env.FIREFOX ?? findProgram("firefox-esr", "firefox");
  if (!executablePath) return t.skip("Firefox is not installed");
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  // Puppeteer's own waiting does not see changes inside a shadow root.
  const inside = (selector) =>
    page.evaluateHandle(async (selector) => {
      const find = () => document.querySelector("hex-atlas").shadowRoot?.querySelector(selector);
      while (!find()) await new Promise(requestAnimationFrame);
      return find();
    }, selector);
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(site.url);
  await inside(".ramp");
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  const { x, y } = await page.$eval("hex-atlas", (it) => it.locate("CS 102"));
  await page.mouse.click(Math.round(x), Math.round(y));
  await (await inside('[data-id="CS 102"] .open')).click();
  await inside(".text");
  await page.reload();
  assert.match(await (await inside(".text")).evaluate((it) => it.textContent), /^How to organize/);
  await (await inside(".search input")).type("adventure");
  await inside('[data-list="results"] [data-id="CS 101"]');
  const painted = await (await inside(".map")).evaluate(
    (it) => it.getContext("2d").getImageData(it.width / 2, it.height / 2, 1, 1).data[3],
  );
  assert.equal(painted, 255);
});

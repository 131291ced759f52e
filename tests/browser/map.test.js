// The map itself: cells, views, zoom, selection and pictures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { hexatlas, isQuickBuild, ROOT } from "./harness.js";
import {
  button,
  downloaded,
  drawn,
  fields,
  heading,
  listed,
  locate,
  NOTE,
  picture,
  publish,
  savedSvg,
  visit,
} from "./reader.js";

const site = await publish();
const names = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map((match) => match[1]);

async function click(page, id) {
  const { x, y } = await locate(page, id);
  await page.mouse.click(x, y);
}

test("a hexagon lists what the export puts in it, and its link opens in a fresh browser", async (t) => {
  const page = await visit(t, site.url);
  for (const id of ["MA 101", "EE 101", "CS 102"]) {
    await click(page, id);
    assert.deepEqual(await listed(page, "cell"), site.cellmates(id));
  }
  await page.locator('[data-id="CS 102"] .open').click();
  await page.getByText("How to organize a program too large").waitFor();

  const other = await visit(t, page.url());
  assert.equal(await heading(other), "Object-Oriented Programming");
  await button(other, "Close").click();
  assert.deepEqual(await listed(other, "cell"), site.cellmates("CS 102"));
});

test("the map is drawn before texts, search data and the code for queries are fetched", async (t) => {
  site.requests.length = 0;
  await visit(t, site.url);
  const kinds = site.requests.map((name) => name.replace(/\.[0-9a-f]{16}/, "")).sort();
  assert.deepEqual(kinds, ["hexatlas/head.bin", "hexatlas/reader.js", "index.html"]);
});

test("the code before the map is at most 250 kB with gzip", { skip: isQuickBuild() }, () => {
  const size = gzipSync(readFileSync(join(ROOT, "pkg/hex-atlas.js"))).length;
  assert.ok(size <= 250_000, `${size}`);
});

test("hovering previews a cell", async (t) => {
  const page = await visit(t, site.url);
  const { x, y } = await locate(page, "PH 101");
  await page.mouse.move(x, y);
  assert.match(
    await page.locator(".tooltip").innerText(),
    new RegExp(`${site.cellmates("PH 101").length} course`),
  );
});

test("an empty cell says so, offers its neighbours and has a link", async (t) => {
  const page = await visit(t, site.url);
  await page.locator(".map").focus();
  const sweep = ["Left", "Left", "Left", "Left", "Up", "Right", "Right", "Right", "Right", "Up"];
  for (let step = 0; !/Empty/.test(await page.locator(".announcer").textContent()); step++) {
    assert.ok(step < 200, "the sample has empty cells");
    await page.keyboard.press(
      `Arrow${sweep[step % 10].replace("Up", step % 100 < 30 ? "Up" : "Down")}`,
    );
  }
  await page.keyboard.press("Enter");
  const other = await visit(t, page.url());
  assert.equal(await heading(other), "An empty cell");
  await other.locator(".option").first().click();
  assert.ok((await listed(other, "cell")).length > 0);
});

test("each view has its own picture and legend, and density combines with any", async (t) => {
  const page = await visit(t, site.url);
  const legend = page.locator(".legend");
  const pictures = [await picture(page)];
  assert.match(await legend.innerText(), /related subjects\s+One course/);
  await button(page, "Terrain").click();
  pictures.push(await picture(page));
  assert.match(await legend.innerText(), /Similar\s+Different/);
  assert.equal(fields(page).get("view"), "terrain");
  await button(page, "Faculties").click();
  pictures.push(await picture(page));
  assert.match(await legend.innerText(), /Physics.*Mixed/s);
  await page.locator("summary").click();
  await page.getByLabel("Size hexagons").check();
  pictures.push(await picture(page));
  await button(page, "Terrain").click();
  pictures.push(await picture(page));
  assert.match(await legend.innerText(), /Larger hexagons hold more courses/);
  assert.equal(new Set(pictures).size, 5);
});

test("a facet colours the map, on a scale if it is of numbers, and its link opens", async (t) => {
  const { url } = await publish(undefined, "--facet", "credits");
  const page = await visit(t, url);
  const pictures = [await picture(page)];
  const legend = (it) => it.locator(".legend").innerText();
  await page.locator("summary").click();
  await page.getByLabel("Colour by").selectOption("Credits");
  pictures.push(await picture(page));
  const steps = (await page.locator(".scale bdi").allTextContents()).map(Number);
  assert.ok(
    steps.length > 1 && steps.every((it, at) => at === 0 || it > steps[at - 1]),
    `${steps}`,
  );
  assert.equal(await legend(await visit(t, page.url())), await legend(page));

  await page.keyboard.press("Escape");
  await button(page, "Level").click();
  pictures.push(await picture(page));
  assert.match(await legend(page), /^Level.*Introductory/s);
  assert.equal(new Set(pictures).size, 3);

  await page.goto(`${url}#view=labels&by=mood`);
  assert.match(await page.getByRole("alert").innerText(), /mood/);
  assert.equal(await picture(page), pictures[0]);
});

test("a label that is a number reads as a name", async (t) => {
  const { url } = await publish(undefined, "--label", "credits", "--label-noun", "group");
  const page = await visit(t, `${url}#view=labels`);
  const { x, y } = await locate(page, "PH 101");
  await page.mouse.move(x, y);
  assert.match(await page.locator(".tooltip").innerText(), /courses? · (\w+ from )?Group \d/);
  assert.match(await page.locator(".option").first().innerText(), /^Group \d/);
  assert.ok(names(await savedSvg(page)).every((it) => !/^\d+$/.test(it)));
});

test("the pressed view is the one that the map shows", async (t) => {
  const page = await visit(t, `${site.url}#view=words&word=logic&doc=CS+102`);
  const pressed = () => page.locator('.views [aria-pressed="true"]').allInnerTexts();
  assert.deepEqual(await pressed(), ["Words"]);
  await button(page, "Route from here").click();
  assert.deepEqual(await pressed(), ["Subjects"]);
});

test("a link keeps a map that was moved without zooming", async (t) => {
  const page = await visit(t, site.url);
  await page.mouse.move(800, 400);
  await page.mouse.down();
  await page.mouse.move(950, 450, { steps: 3 });
  await page.mouse.up();
  await page.waitForURL(/at=1,/);
  const [here, there] = [
    await locate(page, "CS 102"),
    await locate(await visit(t, page.url()), "CS 102"),
  ];
  assert.ok(Math.hypot(here.x - there.x, here.y - there.y) < 3);
});

test("regions can show their main faculty", async (t) => {
  const count = async (url) =>
    names(await savedSvg(await visit(t, url))).filter((it) => it === "Civil Engineering").length;
  assert.ok((await count(`${site.url}#captions=1`)) > (await count(site.url)));
});

test("wheel, drag and buttons move the camera, which a link restores", async (t) => {
  const page = await visit(t, site.url);
  const start = await locate(page, "CS 102");
  await page.mouse.move(start.x, start.y);
  await page.mouse.wheel(0, -200);
  await page.waitForURL(/at=/);
  await page.mouse.down();
  await page.mouse.move(start.x + 90, start.y - 40, { steps: 3 });
  await page.mouse.up();
  const near = (a, b) => assert.ok(Math.hypot(a.x - b.x, a.y - b.y) < 6, JSON.stringify([a, b]));
  near(await locate(page, "CS 102"), { x: start.x + 90, y: start.y - 40 });
  assert.equal(fields(page).has("cell"), false, "a drag is no click");

  await button(page, "Zoom in").click();
  near(await locate(await visit(t, page.url()), "CS 102"), await locate(page, "CS 102"));
  await button(page, "Show the whole map").click();
  near(await locate(page, "CS 102"), start);
  assert.equal(new URL(page.url()).hash, "");
});

test("zooming in ends at single courses, with titles that do not overlap", async (t) => {
  const page = await visit(t, `${site.url}#at=3,0,0,CS+102`);
  const svg = await savedSvg(page);
  assert.ok(names(svg).length > 40);
  await click(page, "CS 102");
  assert.equal(await heading(page), "Object-Oriented Programming");

  await page.goto("about:blank");
  await page.setContent(svg);
  const boxes = await page.locator("text").evaluateAll((all) =>
    all.map((text) => {
      const [{ x, width }, y, size] = [
        text.getBBox(),
        text.y.baseVal[0].value,
        text.getAttribute("font-size"),
      ];
      return {
        text: text.textContent,
        left: x,
        right: x + width,
        top: y - 0.8 * size,
        bottom: y + 0.2 * size,
      };
    }),
  );
  const meet = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  assert.deepEqual(
    boxes.filter((a) => boxes.some((b) => meet(a, b))),
    [],
  );
});

test("shift-click and a drag select several cells, which are summed up", async (t) => {
  const page = await visit(t, site.url);
  const selection = () => page.locator("hex-atlas").evaluate((it) => it.selection.sort());
  await click(page, "CS 102");
  await page.keyboard.down("Shift");
  await click(page, "PH 101");
  assert.deepEqual(
    await selection(),
    [...site.cellmates("CS 102"), ...site.cellmates("PH 101")].sort(),
  );
  await click(page, "PH 101");
  assert.deepEqual(await selection(), site.cellmates("CS 102").sort());

  const { x, y } = await locate(page, "CE 101");
  await page.mouse.move(x - 70, y - 70);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 60, { steps: 3 });
  await page.mouse.up();
  await drawn(page);
  const swept = await selection();
  assert.ok(swept.includes("CE 101") && swept.includes("CS 102"));
  assert.ok(swept.includes((await listed(page, "typical"))[0]));
  assert.match(await page.locator(".bars").innerText(), /Civil Engineering/);
  assert.ok((await page.locator(".chip").count()) > 2);
});

test("the regions are a plain list that covers the catalog, and each opens", async (t) => {
  const page = await visit(t, site.url);
  const counts = await page.locator(".regions .muted").allTextContents();
  assert.equal(
    counts.reduce((sum, it) => sum + Number(it), 0),
    site.rows.length,
  );
  const name = await page.locator(".regions bdi").first().textContent();
  await page.locator(".regions button").first().click();
  const other = await visit(t, page.url());
  assert.equal(await heading(other), name);
  assert.equal(
    await other.locator("hex-atlas").evaluate((it) => it.selection.length),
    Number(counts[0]),
  );
});

test("the view is saved as SVG and PNG, and the command line draws the same regions", async (t) => {
  const page = await visit(t, site.url);
  const exported = hexatlas("export", site.folder, "--format", "svg");
  const fills = (svg) => [...svg.matchAll(/Z" fill="(#\w+)"\/>/g)].map((match) => match[1]);
  assert.deepEqual(fills(await savedSvg(page)), fills(exported));
  assert.ok(fills(exported).length >= 10 && names(exported).length > 10);

  await page.locator("summary").click();
  const png = await downloaded(page, "Save as PNG");
  const { width } = await page.locator(".map").boundingBox();
  assert.equal(png.toString("latin1", 1, 4), "PNG");
  assert.equal(png.readUInt32BE(16), 2 * Math.round(width));
  assert.ok(png.length > 100_000, "not blank");
});

test("the owner's note greets a visitor, and the method is under About", async (t) => {
  const page = await visit(t, site.url);
  assert.ok(await page.getByText(NOTE).isVisible());
  await button(page, "About this map").click();
  assert.match(
    await page.locator(".panel").innerText(),
    /smoothed vectors.*Quantization error\s+\d\.\d+/s,
  );
});

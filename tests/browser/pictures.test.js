// Saved pictures: their captions, keys and file names, and that another program can draw them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { findProgram, hexatlas } from "./harness.js";
import { button, drawn, listed, publish, visit } from "./reader.js";

const site = await publish(
  undefined,
  "--facet",
  "credits",
  "--heading",
  "Lake/Side",
  "--year",
  "2030",
);
const texts = (svg) =>
  [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map((match) => match[1].replaceAll("&amp;", "&"));

/** Opens a link and saves its picture. */
async function save(page, link) {
  await page.goto(`${site.url}#${link}`);
  await drawn(page);
  await page.locator("summary").click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save as SVG").click(),
  ]);
  await page.keyboard.press("Escape");
  const svg = readFileSync(await file.path(), "utf8");
  return { name: file.suggestedFilename(), svg, text: texts(svg).join(" ") };
}

test("a picture names what it shows, has every key of the screen, and a name that fits", async (t) => {
  const page = await visit(t, site.url);
  for (const [link, name, caption] of [
    ["", "subjects", /400 courses by subject/],
    ["view=terrain", "terrain", /the terrain of 400 courses/],
    ["view=labels&by=credits", "credits", /coloured by credits/],
    ["q=energy", "energy", /Search for “energy”: \d+ courses found/],
    ["view=words&word=logic", "logic", /Word map of “logic”.* 1 “.* 2 “/],
    ["label=Physics", "Physics", /Filtered to “Physics”: 80 of 400 courses/],
    ["doc=CS+102", "CS 102", /“Object-Oriented Programming” \(CS 102\)/],
    ["tool=route&from=CS+101&to=CS+201", "route CS 101 to CS 201", /Route from “Intro.* to “/],
  ]) {
    const saved = await save(page, link);
    assert.equal(saved.name, `Lake Side 2030 - ${name}.svg`);
    assert.ok(saved.text.includes("Lake/Side 2030"));
    assert.match(saved.text, caption);
    const keys = (await page.locator(".legend").innerText()).split("\n").filter(Boolean);
    assert.deepEqual(
      keys.filter((key) => !texts(saved.svg).includes(key)),
      [],
      link,
    );
  }
});

test("the best of many hits are titled on the map", async (t) => {
  const page = await visit(t, site.url);
  const { text } = await save(page, "q=energy");
  assert.ok((await listed(page, "results")).length > 8);
  for (const title of (await page.locator(".row .title").allTextContents()).slice(0, 3))
    assert.ok(text.includes(title.slice(0, 20)), title);
});

test("each of a word's areas has its number and its name on the map, as in the list", async (t) => {
  const page = await visit(t, site.url);
  const { svg } = await save(page, "view=words&word=logic");
  const onMap = texts(svg.slice(0, svg.indexOf("</svg>")));
  const numbers = await page.locator(".area .number").allTextContents();
  assert.ok(numbers.length > 1 && numbers.every((it) => onMap.includes(it)));
  for (const name of await page.locator(".area h4 button").allTextContents())
    assert.ok(onMap.join(" ").includes(name.slice(0, 12)), name);
});

test("librsvg draws what the page and the command line save", async (t) => {
  const program = findProgram("rsvg-convert");
  if (!program) return t.skip("rsvg-convert is not installed");
  const page = await visit(t, site.url);
  const saved = await save(page, "view=terrain&q=energy");
  for (const input of [saved.svg, hexatlas("export", site.folder, "--format", "svg")]) {
    const png = execFileSync(program, { input, maxBuffer: 1 << 26 });
    assert.equal(png.readUInt32BE(16), Number(input.match(/width="(\d+)"/)[1]));
    assert.ok(png.length > 100_000, "not blank");
  }
});

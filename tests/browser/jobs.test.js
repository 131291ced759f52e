// What a student or a committee comes to do.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SAMPLE, scratch } from "./harness.js";
import {
  button,
  colourAt,
  downloaded,
  drawn,
  fields,
  heading,
  listed,
  picture,
  publish,
  visit,
} from "./reader.js";

const site = await publish();
const FOUND = "#173f8a";
const ACCENT = "#a3153f";
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const labelOf = (id) => site.rows.find((row) => row.id === id).label;

async function copied(page, name) {
  await button(page, name).click();
  await page.getByText("Link copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("search finds a rare word, a title and a code as they are typed, and marks the map", async (t) => {
  const page = await visit(t, site.url);
  const box = page.getByRole("searchbox");
  await box.pressSequentially("adventu");
  assert.deepEqual(await listed(page, "results"), ["CS 101"]);
  assert.equal(await page.locator(".note mark").textContent(), "adventure");
  assert.equal(await colourAt(page, "CS 101"), FOUND);
  for (const typed of ["object-oriented programming", "cs102"]) {
    await box.fill(typed);
    assert.equal((await listed(page, "results"))[0], "CS 102");
  }
  await box.fill("zzzqqq");
  assert.equal(await heading(page), "Nothing found");
});

test("a word is completed and lit, and its hot areas are listed with the nearest course", async (t) => {
  const page = await visit(t, site.url);
  await button(page, "Words").click();
  await page.getByLabel("Type a word").fill("logi");
  await button(page, /^logic \d+$/).click();
  const [first] = await listed(page, "containing");
  assert.equal(await colourAt(page, first), FOUND);
  await page.locator(".area").nth(1).waitFor();
  assert.match(await page.locator(".area").first().innerText(), /Borders \w/);

  await page.getByLabel("Find the nearest").fill("CS 102");
  await button(page, /^Object-Oriented Programming/).click();
  assert.equal((await listed(page, "nearest")).length, await page.locator(".area").count());
});

test("two words show where they meet, and an unknown one says so", async (t) => {
  const page = await visit(t, `${site.url}#view=words&word=logic`);
  const selection = () => page.locator("hex-atlas").evaluate((it) => it.selection);
  const one = await selection();
  await page.getByLabel("Add another word").fill("circuits");
  await page.keyboard.press("Enter");
  await page.getByText("Outlined where they meet").waitFor();
  const both = await selection();
  assert.ok(both.length > 0 && both.length < one.length && both.every((id) => one.includes(id)));
  await page.getByLabel("Add another word").fill("zzzqqq");
  await page.keyboard.press("Enter");
  await page.getByText("No course has the word").waitFor();
});

test("the gallery has a different small map for each word, and opens them", async (t) => {
  const page = await visit(t, `${site.url}#view=words`);
  const maps = await page
    .locator(".gallery canvas")
    .evaluateAll((all) => all.map((it) => it.toDataURL()));
  assert.equal(new Set(maps).size, 12);
  const word = await page.locator(".gallery bdi").first().textContent();
  await page.locator(".gallery button").first().click();
  assert.equal(fields(page).get("word"), word);
});

test("a course shows its facts, what comes before and after it, and similar courses", async (t) => {
  const page = await visit(t, `${site.url}#doc=CS+102`);
  assert.deepEqual(await listed(page, "prerequisites"), ["CS 101"]);
  assert.equal(await page.locator(".wording").textContent(), "CS 101");
  assert.ok((await listed(page, "follow-ups")).includes("CS 201"));
  assert.match(await page.locator("dl").innerText(), /Credits\s+4/);
  assert.equal(await colourAt(page, "CS 102"), ACCENT);
  assert.equal((await listed(page, "similar")).length, 6);
  assert.match(await page.locator(".shared").first().textContent(), /\w/);
  await page.locator('[data-list="prerequisites"] .open').click();
  assert.equal(await heading(page), "Introduction to Programming");
});

test("a pasted text lands by its like, and enters a link only on request", async (t) => {
  const page = await visit(t, site.url, CLIPBOARD);
  const terrain = await picture(page);
  await button(page, /^Match your interests/).click();
  await page.locator("textarea").fill("Design of reinforced concrete beams, slabs and columns");
  const nearest = await listed(page, "nearest");
  assert.equal(labelOf(nearest[0]), "Civil Engineering");
  assert.notEqual(await picture(page), terrain);
  assert.match(
    await page.locator(".bars li").first().innerText(),
    /^Civil Engineering\s.*\d+%.*concrete/s,
  );
  await page.getByText(/first choice was right for\s+\d+%/).waitFor();
  assert.doesNotMatch(await copied(page, "Copy link"), /concrete/);
  await page.getByText("Link copied").waitFor({ state: "detached" });
  assert.deepEqual(
    await listed(await visit(t, await copied(page, "Copy a link with this text")), "nearest"),
    nearest,
  );

  await page.locator("textarea").fill("zzzqqq xyzzy");
  await page.getByText("knows none of these words").waitFor();
});

test("a course with no faculty gets a suggested one, marked as such", async (t) => {
  const input = join(scratch(), "unlabelled.csv");
  const course = "Object-Oriented Programming,";
  writeFileSync(input, readFileSync(SAMPLE, "utf8").replace(`${course}Computer Science`, course));
  const page = await visit(t, `${(await publish(input)).url}#doc=CS+102`);
  await page.getByText("CS 102 · Computer Science (suggested)").waitFor();
});

test("a route leads from one course to another through others", async (t) => {
  const page = await visit(t, `${site.url}#doc=CS+102`);
  await button(page, "Route from here").click();
  await page.getByLabel("To which course?").fill("CE 101");
  await page.keyboard.press("Enter");
  const steps = await listed(page, "steps");
  assert.deepEqual([steps[0], steps.at(-1)], ["CS 102", "CE 101"]);
  assert.ok(steps.length > 3);
  assert.equal(await colourAt(page, "CE 101"), ACCENT);
  assert.deepEqual(await listed(await visit(t, page.url()), "steps"), steps);
});

test("a shortlist lasts, suggests, downloads, and is never replaced by a link", async (t) => {
  const page = await visit(t, `${site.url}#doc=CS+102`, CLIPBOARD);
  await button(page, "Star").click();
  await page.goto(`${site.url}#doc=CS+101`);
  await button(page, "Taken").click();
  await page.goto(`${site.url}#tool=shortlist`);
  await page.reload();
  assert.deepEqual(
    [await listed(page, "starred"), await listed(page, "taken")],
    [["CS 102"], ["CS 101"]],
  );
  const suggested = await listed(page, "suggested");
  const expected = await page
    .locator("hex-atlas")
    .evaluate(({ atlas }) =>
      atlas.suggestions({ starred: [atlas.find("CS 102")], taken: [atlas.find("CS 101")] }),
    );
  assert.deepEqual(
    suggested,
    expected.map((match) => match.entry.id),
  );
  assert.ok(!suggested.includes("CS 101") && !suggested.includes("CS 102"));
  assert.match(
    (await downloaded(page, "Download CSV")).toString(),
    /CS 102,Object-Oriented Programming/,
  );
  assert.doesNotMatch(page.url(), /CS/);
  assert.match(await copied(page, "Copy a link to it"), /star=CS\+102&taken=CS\+101/);

  await page.goto(`${site.url}#tool=shortlist&star=PH+101&star=CS+101`);
  assert.deepEqual(
    [await listed(page, "shared"), await listed(page, "starred")],
    [["PH 101", "CS 101"], ["CS 102"]],
  );
  await button(page, "Add these to mine").click();
  assert.deepEqual(
    [await listed(page, "starred"), await listed(page, "taken")],
    [["CS 102", "PH 101"], ["CS 101"]],
  );
});

test("filters by faculty and facet narrow the map and the search", async (t) => {
  const page = await visit(t, site.url);
  const whole = await picture(page);
  await button(page, "Filter").click();
  await page.getByLabel("Physics").check();
  await page.getByText("80 of 400 courses").waitFor();
  assert.notEqual(await picture(page), whole);
  await page.getByRole("searchbox", { name: "Search courses" }).fill("energy");
  const physics = await listed(page, "results");
  assert.deepEqual([...new Set(physics.map(labelOf))], ["Physics"]);

  await button(page, /^Filter/).click();
  await page.getByLabel("Introductory").check();
  await button(page, "Close").click();
  const narrowed = await listed(await visit(t, page.url()), "results");
  assert.ok(narrowed.length < physics.length && narrowed.every((id) => id.startsWith("PH 1")));
});

test("closing the filters returns to what was open", async (t) => {
  const page = await visit(t, `${site.url}#tool=route&from=CS+101&to=PH+101`);
  await button(page, "Filter").click();
  await page.getByLabel("Physics").check();
  await button(page, "Close").click();
  const steps = await listed(page, "steps");
  assert.deepEqual([...new Set(steps.slice(1).map(labelOf))], ["Physics"]);
  await page.getByText("only at courses that pass your filters").waitFor();
});

test("words that no course has together offer the closest matches", async (t) => {
  const page = await visit(t, `${site.url}#view=words&word=qubit&word=concrete`);
  await page.getByText("No course has both words.").waitFor();
  assert.ok((await listed(page, "closest")).length > 1);
});

test("a starred course that has left the catalog can be taken off the list", async (t) => {
  const page = await visit(t, `${site.url}#tool=shortlist`);
  await page.evaluate(() =>
    localStorage.setItem(
      `hexatlas:shortlist:${location.pathname}`,
      '[["XX 1","star"],["CS 101","star"]]',
    ),
  );
  await page.reload();
  await button(page, "Remove from the list").click();
  await button(page, "Open the shortlist of 1").waitFor();
  assert.deepEqual(await listed(page, "starred"), ["CS 101"]);
});

test("slash reaches the search box before anything has the focus", async (t) => {
  const page = await visit(t, site.url);
  await page.keyboard.press("/");
  await page.keyboard.type("adventure");
  assert.deepEqual(await listed(page, "results"), ["CS 101"]);
});

test("a committee sees overlapping pairs from different faculties, the most alike first", async (t) => {
  const page = await visit(t, site.url);
  await button(page, "Overlaps between faculties").click();
  await drawn(page);
  const labels = (await listed(page, "pairs")).map(labelOf);
  assert.ok(labels.every((label, at) => label !== labels[at ^ 1]));
  const scores = (await page.locator(".badge").allTextContents()).map((it) =>
    Number.parseInt(it, 10),
  );
  assert.deepEqual(
    scores,
    scores.toSorted((a, b) => b - a),
  );
});

test("a mistyped search is respelt, and a short list of results gets related courses", async (t) => {
  const page = await visit(t, site.url);
  await page.getByRole("searchbox").fill("machne lerning");
  await button(page, "machine learning").click();
  const [results, related] = [await listed(page, "results"), await listed(page, "related")];
  assert.match(await page.locator('[data-list="related"]').innerText(), /Deep Learning/);
  assert.ok(!related.some((id) => results.includes(id)));
});

test("a filter shows in every panel and is removed there, and a star opens the shortlist", async (t) => {
  const page = await visit(t, `${site.url}#q=adventure&label=${labelOf("MA 101")}`);
  assert.equal(await heading(page), "Nothing found");
  await button(page, /^Remove the filter/).click();
  assert.deepEqual(await listed(page, "results"), ["CS 101"]);
  await page.locator('[data-id="CS 101"] .round').click();
  await button(page, "Open the shortlist of 1").click();
  assert.deepEqual(await listed(page, "starred"), ["CS 101"]);
});

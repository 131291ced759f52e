// A student's own map: the transcript, what is open, plans and the shortlist.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { SAMPLE, scratch } from "./harness.js";
import {
  button,
  downloaded,
  drawn,
  heading,
  listed,
  PHONE,
  picture,
  publish,
  visit,
} from "./reader.js";

/** The sample, and courses with the kinds of rule that it lacks. */
function catalog() {
  const [header, ...rows] = readFileSync(SAMPLE, "utf8").trim().split("\n");
  const course = (id, title, prerequisites, corequisites, exclusions) =>
    `${id},${title},Computer Science,Advanced,3,Autumn,${prerequisites},${title} for programmers.,${corequisites},${exclusions}`;
  const file = join(scratch(), "catalog.csv");
  const lines = [
    `${header},corequisites,exclusions`,
    ...rows.map((row) => `${row},,`),
    course("CS 601", "Scripting", "", "", "CS 101"),
    course("CS 602", "Game Engines", "CS 101 and permission of the instructor", "", ""),
    course("CS 603", "Robot Software", "CS 101 and (CS 102 or CS 999)", "CS 110", "CS 601"),
    course("CS 604", "Text Editors", "CS 101 or CS 110 and CS 105 or CS 102", "", ""),
  ];
  writeFileSync(file, lines.join("\n"));
  return file;
}

const site = await publish(catalog(), "--facet", "term", "--facet", "level");
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const stored = (page) =>
  page.evaluate(() => localStorage.getItem(`hexatlas:shortlist:${location.pathname}`));
const rowOf = (page, id) => page.locator(`.row[data-id="${id}"]`).first();

/** A page whose browser has this shortlist stored. */
async function returning(t, shortlist, fragment, options) {
  const page = await visit(t, site.url, options);
  await page.evaluate(
    (it) => localStorage.setItem(`hexatlas:shortlist:${location.pathname}`, it),
    shortlist,
  );
  await page.goto(`${site.url}#${fragment}`);
  await page.reload();
  await drawn(page);
  return page;
}

async function copied(page) {
  await button(page, "Copy a link to it").click();
  await page.getByText("Link copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The plan's terms, each as its heading and its ids. */
async function terms(page) {
  await listed(page, "plan");
  return page
    .locator('[data-list="plan"] h3')
    .evaluateAll((all) =>
      all.map((it) => [
        it.textContent,
        ...[...it.nextElementSibling.querySelectorAll(".row")].map((row) => row.dataset.id).sort(),
      ]),
    );
}

test("on a phone, a pasted transcript is confirmed, shows what is next, and is never sent", async (t) => {
  const page = await visit(t, site.url, PHONE);
  const sent = [];
  page.on("request", (it) => sent.push(`${it.url()} ${it.postData()}`));
  await button(page, "Tools").tap();
  await button(page, "See what you can take next").tap();
  await page
    .locator("textarea")
    .fill("CS101 Programming 4.0 A-\nMA 101 Calculus 4.0 W\nph 101 B\nCS 777 Magic A");
  await page.getByText("Your text says “W”").waitFor();
  await page.getByText("Not in this catalog: CS 777").waitFor();
  await page.locator('.choice[data-id="PH 101"]').tap();
  await button(page, "Mark 1 course as taken").tap();

  assert.ok((await listed(page, "open")).includes("CS 102"));
  assert.ok((await listed(page, "conditional")).includes("CS 602"));
  assert.deepEqual(await listed(page, "excluded"), ["CS 601"]);
  assert.match(await rowOf(page, "CS 602").innerText(), /permission of the instructor/);
  assert.equal(await stored(page), '[["CS 101","taken"]]');
  assert.doesNotMatch(`${sent} ${page.url()}`, /CS.?101|Magic/);
  await button(page, "Undo").tap();
  assert.equal(await stored(page), "[]");
});

test("states show on the map and in a search, and Open to me narrows both", async (t) => {
  const page = await returning(t, '[["CS 101","taken"]]', "q=programming");
  await page.locator(".legend").getByText("Opened by your courses").waitFor();
  assert.match(await rowOf(page, "CS 101").innerText(), /Taken/);
  assert.match(await rowOf(page, "CS 102").innerText(), /Open/);
  const [all, before] = [await listed(page, "results"), await picture(page)];
  await button(page, "Filter").click();
  await page.getByLabel("Open to me").check();
  await button(page, "Close").click();
  const open = await listed(page, "results");
  assert.ok(open.includes("CS 102") && !open.includes("CS 101") && open.length < all.length);
  const states = await page.locator('[data-list="results"] .state').allInnerTexts();
  assert.deepEqual(new Set(states.map((it) => it.trim())), new Set(["Open"]));
  assert.notEqual(await picture(page), before);
  await button(page, "Remove the filter Open to me").click();
  assert.deepEqual(await listed(page, "results"), all);
});

test("a course shows its facets, and its requirement as an outline under the wording", async (t) => {
  const page = await visit(t, `${site.url}#doc=CS+603`);
  assert.deepEqual(await listed(page, "prerequisites"), ["CS 101", "CS 102"]);
  assert.match(
    await page.locator('[data-list="prerequisites"]').innerText(),
    /Both of.*CS 101.*One of.*CS 102.*CS 999\s+Not in this catalog/s,
  );
  assert.equal(
    await page.locator(".wording").first().textContent(),
    "CS 101 and (CS 102 or CS 999)",
  );
  assert.deepEqual(await listed(page, "corequisites"), ["CS 110"]);
  assert.deepEqual(await listed(page, "exclusions"), ["CS 601"]);
  assert.match(await page.locator("dl").innerText(), /Term\s+Autumn\s+Level\s+Advanced/);
  await page.locator('[data-list="corequisites"] .open').click();
  assert.equal(await heading(page), "How Computers Work");

  await page.goto(`${site.url}#doc=CS+604`);
  await page.getByText("can be read in more than one way").waitFor();
  await page.goto(`${site.url}#doc=CS+375`);
  assert.ok((await listed(page, "chain")).includes("MA 120"));
});

test("a plan keeps to the terms, takes a swap, downloads, and opens the same from its link", async (t) => {
  const page = await returning(t, '[["CS 101","taken"]]', "doc=CS+215&q=logic", {
    ...PHONE,
    ...CLIPBOARD,
  });
  await button(page, "Plan").tap();
  assert.deepEqual(await terms(page), [
    ["Autumn, year 1", "CS 110"],
    ["Spring, year 1", "CS 215"],
  ]);
  await page.getByText("The catalog has the last word").waitFor();
  await page.getByLabel("CS 215 by way of").selectOption({ index: 1 });
  await rowOf(page, "EE 120").waitFor();
  await page.getByLabel("Add a course to reach").fill("CS 601");
  await page.keyboard.press("Enter");
  await page.getByText("It is not open after CS 101, which you have taken.").waitFor();
  await page.getByLabel("Start in").selectOption("Spring");
  const planned = await terms(page);
  assert.equal(planned[0][0], "Spring, year 1");
  assert.ok(!planned.flat().includes("CS 110"));
  assert.match((await downloaded(page, "Download CSV")).toString(), /EE 120,Digital Logic,CS 215/);

  const link = await copied(page);
  assert.doesNotMatch(link, /logic|at=/);
  const friend = await returning(t, '[["EE 120","taken"]]', new URL(link).hash.slice(1));
  assert.deepEqual(await terms(friend), planned);
  assert.equal(await stored(friend), '[["EE 120","taken"]]');
  await button(friend, "Start from mine").click();
  assert.ok(!(await terms(friend)).flat().includes("EE 120"));
});

test("a shortlist of the first release opens whole, loses nothing to a slip, and keeps still", async (t) => {
  const released = '[["CS 201","star"],["CS 101","taken"],["PH 101","star"],["MA 240","star"]]';
  const page = await returning(t, released, "tool=shortlist&q=logic&label=Physics", CLIPBOARD);
  assert.deepEqual(await listed(page, "starred"), ["CS 201", "PH 101", "MA 240"]);
  assert.deepEqual(await listed(page, "taken"), ["CS 101"]);
  const [suggested] = await listed(page, "suggested");
  assert.match(await rowOf(page, suggested).innerText(), /Like |Builds on |Leads to /);
  assert.equal(
    new URL(await copied(page)).hash,
    "#tool=shortlist&star=CS+201&star=PH+101&star=MA+240&taken=CS+101",
  );

  const layout = () =>
    page.locator(".row").evaluateAll((all) => all.map((it) => [it.dataset.id, it.offsetTop]));
  const before = await layout();
  const press = (id, name) => rowOf(page, id).getByRole("button", { name }).click();
  await rowOf(page, "CS 201").getByRole("button", { name: /^Star/ }).dblclick();
  await press("CS 101", /^Star/);
  await press("PH 101", /^Star/);
  await press("MA 240", /^Taken/);
  await press(suggested, /^Star/);
  await drawn(page);
  assert.deepEqual(await layout(), before);
  assert.match(await stored(page), /"CS 101","taken".*"CS 201","star"/);
  for (let changes = 0; changes < 6; changes++) await button(page, "Undo").click();
  assert.equal(await stored(page), released);
  assert.ok(await button(page, "Undo").isDisabled());
});

test("a shortlist's link of the first release opens, and its ticks are kept only on request", async (t) => {
  const page = await visit(t, `${site.url}#tool=shortlist&star=PH+101&taken=MA+101`);
  assert.deepEqual(await listed(page, "shared"), ["PH 101", "MA 101"]);
  assert.equal(await stored(page), null);
  await button(page, "I took these too").click();
  assert.equal(await stored(page), '[["PH 101","star"],["MA 101","taken"]]');
});

test("a collection with no requirements shows no planning, whatever its link says", async (t) => {
  const file = join(scratch(), "plain.csv");
  const rows = readFileSync(SAMPLE, "utf8").split("\n");
  writeFileSync(file, rows.map((row) => row.split(",").toSpliced(6, 1).join(",")).join("\n"));
  const page = await visit(t, `${(await publish(file)).url}#tool=plan&goal=CS+102&state=open`);
  assert.equal(await heading(page), "400 courses, by subject");
  assert.equal(await button(page, "See what you can take next").count(), 0);
  await button(page, "Your shortlist").click();
  assert.equal(await button(page, /Plan|transcript/).count(), 0);
});

for (const [name, options] of [
  ["a light desktop", {}],
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
]) {
  test(`axe-core finds no violation in a student's panels on ${name}`, async (t) => {
    const page = await returning(t, '[["CS 101","taken"],["CS 370","star"]]', "", options);
    await page.evaluate(axe.source);
    const views = ["tool=next", "tool=shortlist", "tool=filter", "doc=CS+603", "tool=transcript"];
    for (const view of [...views, "tool=plan&goal=CS+370&goal=CS+601&goal=CS+602"]) {
      await page.goto(`${site.url}#${view}`);
      if (view === "tool=transcript") await page.locator("textarea").fill("CS 102 F, MA 101");
      await drawn(page);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map((it) => [view, it.id, it.nodes[0].html, it.nodes[0].failureSummary]),
        [],
      );
    }
  });
}

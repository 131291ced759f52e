import assert from "node:assert/strict";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { openAtlas } from "../../pkg/index.js";
import { hexatlas, ROOT, SAMPLE } from "./harness.js";
import {
  about,
  assertAccessible,
  built,
  button,
  choose,
  drop,
  exported,
  folder,
  makeMap,
  openStudio,
  publish,
  save,
  table,
  text,
  type,
  unfold,
} from "./studio-page.js";

const DATA = resolve(ROOT, process.env.HEXATLAS_DATA ?? "../shared/data");

async function sampleMap(t, options) {
  const page = await openStudio(t, options);
  await choose(page, SAMPLE);
  await makeMap(page);
  return page;
}

test("every form holds the command line's map, and the page works from a file", async (t) => {
  const page = await sampleMap(t);
  const expected = built(SAMPLE);
  for (const form of ["An atlas file", "A zipped site"]) {
    assert.ok(exported(await publish(page, form)) === expected, form);
  }
  const file = await publish(page, "One HTML file");
  assert.ok(exported(file) === expected);
  await page.getByText("Stays private: level, credits, term").waitFor();
  const reader = await page.context().newPage();
  reader.on("request", (it) => assert.match(it.url(), /^(file|data):/));
  await reader.goto(pathToFileURL(file).href);
  await reader.getByRole("heading", { name: "Map of courses" }).waitFor();
});

test("saved settings give the same map on the command line, and load again", async (t) => {
  const page = await openStudio(t);
  await choose(page, SAMPLE);
  await page.getByLabel("Readers can filter by: add a field").selectOption("term");
  await unfold(page, "Keep only some rows");
  await page.getByLabel("Field", { exact: true }).selectOption("faculty");
  await page.getByLabel("Test").selectOption("is not");
  await type(page, "Value", "Computer Science");
  await page.locator("summary", { hasText: "Left out" }).waitFor();
  assert.match(
    readFileSync(await save(page, "Download the full list"), "utf8"),
    /Left out.*line 2/,
  );
  await makeMap(page);
  await type(page, "Title", "Ours <b>&");
  await unfold(page, "Rename regions");
  await page.locator(".names input").first().fill("Homeland");
  await unfold(page, "Ignore words");
  await type(page, "Word to ignore", "design");
  await unfold(page, "Size, language and method");
  await type(page, "Rows", "9");
  await unfold(page, "Settings file");
  const settings = await save(page, "Save settings");
  const saved = await publish(page);
  const result = exported(saved);
  assert.ok(result === built(SAMPLE, "--settings", settings));
  assert.ok(result.includes("Ours <b>&") && !result.includes('"CS 101"'));
  // On the new layout the named region may be a finer one, which the picture does not show.
  for (const path of [saved, join(folder, "built.atlas")]) {
    assert.ok((await openAtlas(path)).regions.some((it) => it.name === "Homeland"));
  }
  assert.ok(built(SAMPLE, "--settings", settings, "--heading", "Flagged").includes("Flagged"));
  assert.match(await page.getByLabel("Code to paste").inputValue(), /title="Ours .*&amp;"/);

  const again = await openStudio(t);
  await choose(again, [SAMPLE, settings]);
  await makeMap(again);
  assert.ok(exported(await publish(again)) === result);
});

test("a search's results get a map of their own", async (t) => {
  const page = await sampleMap(t);
  await page.locator("hex-atlas input").first().fill("design");
  const remap = button(page, /Map only these \d+ courses/);
  const count = (await remap.textContent()).match(/\d+/)[0];
  await remap.click();
  await page.getByText(`${count} courses. Search`).waitFor();
  await button(page, "Back to all courses").click();
  assert.ok(exported(await publish(page)) === built(SAMPLE));
});

test("a saved map reopens, and with a new export keeps its geography", async (t) => {
  const old = join(folder, "old.html");
  hexatlas("build", SAMPLE, "--seed", "7", "-o", old);
  const page = await openStudio(t);
  await choose(page, old);
  await page.locator("hex-atlas canvas").first().waitFor();
  assert.ok(exported(await publish(page)) === exported(old));
  await button(page, "Files").click();
  await choose(page, [old, SAMPLE]);
  await makeMap(page);
  assert.ok(exported(await publish(page)) === built(SAMPLE, "--from", old));
});

test("a reload warns and offers the map again, and storage holds nothing private", async (t) => {
  const page = await openStudio(t);
  await unfold(page, "Or paste a table");
  const rows = table("id\tdescription\tsalary", (n) => `A${n}\t${about(n)}\tsecret${n % 2}`);
  await page.getByLabel("Cells copied").fill(rows);
  await button(page, "Use this table").click();
  await page.getByLabel("Faculty or group").selectOption("None");
  await unfold(page, "Keep only some rows");
  await page.getByLabel("Field", { exact: true }).selectOption("salary");
  await type(page, "Value", "secret1");
  await makeMap(page);
  const [dialog] = await Promise.all([
    page.waitForEvent("dialog").then(async (it) => it.accept().then(() => it.type())),
    page.reload(),
  ]);
  assert.equal(dialog, "beforeunload");
  await button(page, "Continue with it").click();
  await page.getByText("9 courses. Search").waitFor();
  const stored = JSON.stringify(await page.context().storageState({ indexedDB: true }));
  assert.match(stored, /Map of courses/);
  assert.doesNotMatch(stored + exported(await publish(page)), /secret|salary/);
});

test("a toss-up of text fields is asked", async (t) => {
  const page = await openStudio(t);
  await choose(
    page,
    text(
      "a.csv",
      table("id;alpha;beta", (n) => `A${n};${about(n)};${about(n + 19)}`),
    ),
  );
  await page.getByRole("heading", { name: "Which field holds the text?" }).waitFor();
  await assertAccessible(page);
  await button(page, /^beta/).click();
  await button(page, "Remove beta").waitFor();
});

test("a file that crashes the worker is listed, and the rest of its folder is mapped", async (t) => {
  const texts = join(folder, "texts");
  mkdirSync(texts);
  for (let n = 0; n < 18; n += 1) writeFileSync(join(texts, `${n}.txt`), about(n));
  writeFileSync(join(texts, "cut.pdf"), "%PDF-1.4 and no more");
  const page = await openStudio(t);
  // No file is known to trap the module, so the worker is made to trap while it reads one.
  const trap = `const has = Set.prototype.has; Set.prototype.has = function (it) {
    if (it === "texts/7.txt" && !has.call(this, it)) throw new WebAssembly.RuntimeError("unreachable");
    return has.call(this, it); };`;
  const body = trap + readFileSync(join(ROOT, "pkg/studio-worker.js"), "utf8");
  await page.route("**/studio-worker.js", (it) =>
    it.fulfill({ body, contentType: "text/javascript" }),
  );
  await page.getByLabel("Choose a folder").setInputFiles(texts);
  await unfold(page, "Left out");
  await page.getByText("texts/7.txt: the file is damaged").waitFor();
  await page.getByText("texts/cut.pdf: the PDF is cut off").waitFor();
  await makeMap(page);
  await page.getByText("17 documents. Search").waitFor();
});

test("a worker that fails to load can be tried again, and bad files are refused", async (t) => {
  const page = await openStudio(t);
  await page.route("**/studio-worker.js", (route) => route.abort(), { times: 1 });
  const huge = join(folder, "huge.csv");
  writeFileSync(huge, "");
  truncateSync(huge, 5e9);
  await choose(page, huge);
  await page.getByRole("alert").getByText("could not start").waitFor();
  await button(page, "Try again").click();
  await page.getByRole("alert").getByText("huge.csv: it is larger than the limit").waitFor();
  await choose(page, [text("a.toml", "[map]\nsead = 1"), text("a.csv", "a")]);
  await page
    .getByRole("alert")
    .getByText(/a.toml: line 2: .*`seed`/)
    .waitFor();
  await choose(page, text("cut.json", '[{"id": 1, "text": "abc'));
  await page
    .getByRole("alert")
    .getByText(/cut.json: .*line 1/)
    .waitFor();
});

test("cancelling a build keeps the map that was there", async (t) => {
  const page = await sampleMap(t);
  await unfold(page, "Size, language and method");
  await type(page, "Rows", "9");
  await page.waitForFunction(
    () => document.querySelector("hex-atlas").atlas?.overview.lattice.rows === 9,
  );
  await type(page, "Columns", "2000");
  await button(page, "Cancel").dispatchEvent("click");
  assert.ok(exported(await publish(page)) === built(SAMPLE, "--rows", "9"));
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 375],
]) {
  test(`the keyboard alone publishes, and axe finds nothing: ${colorScheme}, ${width} px`, async (t) => {
    const page = await openStudio(t, { colorScheme, viewport: { width, height: 800 } });
    const press = async (control) => {
      await control.waitFor();
      await page.evaluate(() => {
        for (const it of document.querySelectorAll("details")) it.open = true;
      });
      await assertAccessible(page);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      for (let tabs = 0; !(await control.evaluate((it) => it.matches(":focus"))); tabs += 1) {
        assert.ok(tabs < 20, `${control} is out of reach`);
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
    };
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      press(page.getByLabel("Choose files")),
    ]);
    await chooser.setFiles(SAMPLE);
    await page.getByRole("heading", { name: "Preview" }).waitFor();
    await press(button(page, "Make the map"));
    await page.locator("hex-atlas canvas").first().waitFor();
    await press(button(page, "Publish…"));
    await Promise.all([page.waitForEvent("download"), press(button(page, "Save One HTML file"))]);
  });
}

const skip = !existsSync(DATA) && `no collections in ${DATA}`;
test("real collections give the same map as on the command line", { skip }, async (t) => {
  for (const name of readdirSync(DATA).filter((it) => !["README.md", "broken"].includes(it))) {
    await t.test(name, async (t) => {
      const [page, path] = [await openStudio(t), join(DATA, name)];
      page.setDefaultTimeout(300_000);
      const label = statSync(path).isDirectory() ? "Choose a folder" : "Choose files";
      await page.getByLabel(label).setInputFiles(path);
      await makeMap(page);
      assert.ok(exported(await publish(page)) === built(path));
    });
  }
});

test("a file that is dropped on the sample's page opens in the studio", async (t) => {
  const page = await openStudio(t);
  await page.goto(page.url().replace("studio.html", ""));
  await page.locator(".legend").waitFor();
  await drop(page, [SAMPLE]);
  await makeMap(page);
  assert.match(page.url(), /studio\.html$/);
  assert.ok(exported(await publish(page)) === built(SAMPLE));
});

test("an export that is dropped on a reopened map updates it, with its wording", async (t) => {
  const old = join(folder, "ours.atlas");
  hexatlas("build", SAMPLE, "--seed", "7", "--heading", "Ours", "--facet", "term", "-o", old);
  const page = await openStudio(t);
  await drop(page, [old]);
  await page.locator("hex-atlas canvas").first().waitFor();
  await drop(page, [SAMPLE]);
  await page.getByText("This updates ours.atlas").waitFor();
  await button(page, "Remove term").waitFor();
  await makeMap(page);
  const updated = exported(await publish(page));
  assert.match(updated, /"title": ?"Ours"/);
  assert.ok(updated === built(SAMPLE, "--seed", "7", "--from", old));
});

test("a filter that is typed and not added still keeps its rows out", async (t) => {
  const page = await openStudio(t);
  const rows = table(
    "id,description,status",
    (n) => `A${n},"${about(n)}",${n % 2 ? "live" : "draft"}`,
  );
  await choose(page, text("a.csv", rows));
  await unfold(page, "Keep only some rows");
  await page.getByLabel("Field", { exact: true }).selectOption("status");
  await page.getByLabel("Value").fill("live");
  await makeMap(page);
  await page.getByText("9 courses. Search").waitFor();
});

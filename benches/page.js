// Measures what a reader downloads and waits for, in Chromium, at full speed and four times slower.
//
//   node benches/page.js SITE_FOLDER
//
// Each time runs from the input event until the page is laid out and the canvas has its pixels, on
// a 1440 × 900 window. But for the first search, downloads are finished by then.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium, serve } from "../tests/browser/harness.js";

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error("usage: node benches/page.js SITE_FOLDER");
  process.exit(2);
}

/** Holds animation frames back, so that their work can be run inside a measurement. */
function holdFrames() {
  const waiting = new Map();
  let count = 0;
  window.nextFrame = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => waiting.set(++count, callback) && count;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.runFrames = () => {
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(performance.now());
  };
}

/** Runs in the page, and returns the milliseconds that each action of each job took. */
async function measure() {
  const element = document.querySelector("hex-atlas");
  const { atlas, shadowRoot: root } = element;
  const canvas = root.querySelector(".map");
  const time = async (action) => {
    await new Promise((resolve) => nextFrame(() => setTimeout(resolve)));
    const start = performance.now();
    action();
    await scheduler.postTask(() => {}, { priority: "user-blocking" });
    runFrames();
    root.querySelector(".scroll").scrollHeight;
    // A canvas only records what is drawn until its pixels are asked for.
    (await createImageBitmap(canvas, 0, 0, 1, 1)).close();
    return performance.now() - start;
  };
  const each = async (items, action) => {
    const times = [];
    for (const item of items) times.push(await time(() => action(item)));
    return times;
  };
  const show = (link) => time(() => Object.assign(element, { link }));
  const type = (selector, value) =>
    Object.assign(root.querySelector(selector), { value }).dispatchEvent(new InputEvent("input"));

  const start = performance.now();
  await atlas.search("a");
  const times = { "first search, with its download": [performance.now() - start] };

  const { documentCount } = atlas.overview;
  const chosen = Array.from({ length: 40 }, (_, at) => Math.floor((at * documentCount) / 40));
  const texts = await Promise.all(chosen.map(async (it) => (await atlas.details(it)).text));
  const typed = chosen.slice(0, 12).flatMap((it) => {
    const title = atlas.entry(it).title.slice(0, 12);
    return [...title].map((_, at) => title.slice(0, at + 1));
  });
  for (let it = 0; it < documentCount; it += 64) await atlas.details(it);
  await atlas.place(texts.join(" "));
  const words = await atlas.gallery({ limit: 40 });

  await show("");
  const box = canvas.getBoundingClientRect();
  const at = (x) => ({
    clientX: box.x + box.width / 2 + x,
    clientY: box.y + box.height / 2,
    view: window,
  });
  const frames = [];
  for (const deltaY of [-30, -30, -30, -30, 60, 60]) {
    const wheel = () => canvas.dispatchEvent(new WheelEvent("wheel", { ...at(0), deltaY }));
    frames.push(...(await each(Array(10), wheel)));
    canvas.dispatchEvent(new MouseEvent("mousedown", at(0)));
    const drag = (step) =>
      dispatchEvent(new MouseEvent("mousemove", at(250 * Math.sin(step / 4.6))));
    frames.push(...(await each(Array(30).keys(), drag)));
    dispatchEvent(new MouseEvent("mouseup", at(0)));
  }

  await show("");
  times["frame, panning and zooming"] = frames;
  times["new word map"] = await each(words, (word) => {
    element.link = `view=words&word=${encodeURIComponent(word)}`;
  });
  await show("");
  times["search keystroke"] = await each(typed, (text) => type(".search input", text));
  await show("tool=paste");
  times["placing a text"] = await each(texts, (text) => type("textarea", text));
  if (!atlas.overview.hasRequirements) return times;

  // Students aim at the courses with the longest chains, and have taken the start of another's plan.
  const query = async (name, ask) => {
    const start = performance.now();
    const answer = await ask();
    times[name] = [...(times[name] ?? []), performance.now() - start];
    return answer;
  };
  await query("first states, with their download", () => atlas.standings());
  const chains = [];
  for (let it = 0; it < documentCount; it++) chains.push((await atlas.outline(it)).chain.length);
  const hardest = [...chains.keys()].sort((a, b) => chains[b] - chains[a]).slice(0, 200);
  const students = [];
  for (let at = 0; at < 40; at++) {
    const targets = hardest.filter((_, rank) => rank % 40 === at);
    const taken = students.at(-1)?.planned.slice(0, 10) ?? [];
    const { terms } = await query("what is open and a plan for 5 targets, as queries", async () => {
      await atlas.standings({ taken });
      return atlas.plan({ targets, taken });
    });
    students.push({
      targets,
      taken,
      planned: terms.flatMap((it) => it.steps.map((it) => it.course)),
    });
  }
  const ids = (documents) => documents.map((it) => atlas.entry(it).id);
  times["what is open and that plan, on the page"] = await each(students, ({ targets, taken }) => {
    const ticks = JSON.stringify(ids(taken).map((id) => [id, "taken"]));
    localStorage.setItem(`hexatlas:shortlist:${location.pathname}`, ticks);
    element.link = `tool=plan&${new URLSearchParams(ids(targets).map((id) => ["goal", id]))}`;
  });
  return times;
}

const percentile = (times, share) =>
  Number(times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(1));

const { url, requests } = await serve(folder);
const browser = await launchChromium();

for (const rate of [1, 4]) {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    reducedMotion: "reduce",
  });
  await page.addInitScript(holdFrames);
  await page.goto(url);
  await page.locator(".legend").waitFor({ state: "attached" });
  if (rate === 1) {
    const kilobytes = (names) =>
      Math.round(
        names.reduce((sum, it) => sum + gzipSync(readFileSync(join(folder, it))).length, 0) / 1000,
      );
    const code = requests.filter((name) => /\.(js|wasm)$/.test(name));
    console.log(
      `Until the map is drawn, with gzip: ${kilobytes(code)} kB of code, ${kilobytes(requests)} kB in all`,
    );
  }
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  const jobs = Object.entries(await page.evaluate(measure));
  const row = ([job, times]) => [
    job,
    { "median ms": percentile(times, 0.5), "95th percentile ms": percentile(times, 0.95) },
  ];
  console.log(rate === 1 ? "At full speed:" : `With the processor ${rate} times slower:`);
  console.table(Object.fromEntries(jobs.map(row)));
  await page.close();
}
await browser.close();

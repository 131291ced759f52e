// Runs one job of the JavaScript API in Chromium, served with no special headers, and prints JSON.
//
//   node benches/chromium.js build|features|som INPUT.json [RUNS]
//
// `features` also reads INPUT.csv, with the same records.
// Each run has a fresh browser, so its WebAssembly is loaded but not warmed up.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium, ROOT, scratch, serve } from "../tests/browser/harness.js";

/** Runs in the page. */
async function perform(job) {
  const api = await import("./index.js");
  const input = await (await fetch("input.json")).json();
  await api.init();
  const time = async (runs, work) => {
    const times = [];
    for (let run = 0; run < runs; run++) {
      const start = performance.now();
      await work(run);
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b)[runs >> 1];
  };

  let result;
  if (job === "som") {
    const [{ starts, columns, values }, options] = input;
    const matrix = {
      starts: Uint32Array.from(starts),
      columns: Uint32Array.from(columns),
      values: Float32Array.from(values),
    };
    const spent = await time(1, async () => {
      result = await api.trainBatchSom(matrix, options);
    });
    return { seconds: spent / 1000, cells: result.cells };
  }
  if (job === "build") {
    const spent = await time(1, async () => (await api.buildAtlas(input)).save());
    return { seconds: spent / 1000, megabytes: globalThis.wasmMemory.buffer.byteLength / 1e6 };
  }
  // Files are read, and the stages of a build are told, only in the studio's worker.
  const worker = new Worker("studio-worker.js", { type: "module" });
  let naming = 0;
  const ask = (action, ...values) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => {
        if (data.news?.stage === "naming") naming = performance.now();
        else if (data.failure) reject(new Error(data.failure.message));
        else if (!data.news) resolve(data.result);
      };
      worker.postMessage([action, values]);
    });
  const files = [{ name: "input.csv", blob: await (await fetch("input.csv")).blob() }];
  const imported = await time(5, async () => {
    await ask("open", files, []);
    await ask("read", { label: "none" });
  });
  const regions = [];
  for (const seed of [0, 1, 2]) {
    await ask("make", { map: { seed } }, false, { width: 800, height: 600, dark: false });
    regions.push(performance.now() - naming);
  }
  const atlas = await api.buildAtlas(input);
  const [saved, words] = [await atlas.save(), await atlas.gallery({ limit: 21 })];
  const record = (run) => input[(run * 7919) % input.length];
  const document = (run) => atlas.find(record(run).id);
  const word = (run) => words[run % words.length];
  const first = (ask) =>
    time(5, async (run) => {
      const opened = await api.openAtlas(saved);
      await ask(opened, run);
      opened.free();
    });
  return {
    import: imported,
    "regions and save": regions.sort((a, b) => a - b)[1],
    "open and first search": await first((it, run) => it.search(word(run))),
    "open and first place": await first((it, run) => it.place(record(run).text)),
    "build with classifier": await time(3, async () => (await api.buildAtlas(input)).free()),
    save: await time(5, () => atlas.save()),
    open: await time(5, async () => (await api.openAtlas(saved)).free()),
    search: await time(21, (run) => atlas.search(word(run))),
    "word map": await time(21, (run) => atlas.wordMap(word(run))),
    "hot areas": await time(21, (run) => atlas.hotAreas(word(run))),
    gallery: await time(5, () => atlas.gallery({ limit: 21 })),
    place: await time(21, (run) => atlas.place(record(run).text)),
    classify: await time(21, (run) => atlas.classify(record(run).text)),
    similar: await time(21, (run) => atlas.similar(document(run))),
    route: await time(21, (run) => atlas.route(document(run), document(run + 1))),
    overlaps: await time(5, () => atlas.overlaps()),
  };
}

/** Runs in the page: keeps hold of the module's memory, which only ever grows. */
function watchMemory() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const made = await instantiate(...args);
    globalThis.wasmMemory = (made.instance ?? made).exports.memory;
    return made;
  };
}

const [job, input, runs = 1] = process.argv.slice(2);
const folder = scratch();
for (const name of ["index.js", "studio-worker.js", "full.wasm"])
  copyFileSync(join(ROOT, "pkg", name), join(folder, name));
copyFileSync(input, join(folder, "input.json"));
if (job === "features") copyFileSync(input.replace(/json$/, "csv"), join(folder, "input.csv"));
writeFileSync(join(folder, "index.html"), "<!doctype html><title>Benchmark</title>");
const { url } = await serve(folder);
for (let run = 0; run < runs; run++) {
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.addInitScript(watchMemory);
  await page.goto(url, { waitUntil: "networkidle" });
  console.log(JSON.stringify(await page.evaluate(perform, job)));
  await browser.close();
}

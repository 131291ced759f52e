// Times every query through the shipped JavaScript and WebAssembly.
//
//   node benches/queries.js ATLAS...
//
// Each query runs on 100 documents spread over the atlas, with their titles, words and texts for
// input. "first" is the first call, which also fills the caches that later ones use.
import { openAtlas } from "hexatlas";

const RUNS = 100;

/** What a reader might ask about one document. */
async function subjectOf(atlas, document) {
  const { title, cell = 0 } = atlas.entry(document);
  const { text } = await atlas.details(document);
  const word = `${title} ${text}`.match(/\p{L}{5,}/u)?.[0] ?? title;
  const typed = title.slice(0, 1 + (document % (title.length || 1)));
  const region = atlas.regionCells(atlas.preview([cell]).regions.at(-1));
  return { document, cell, region, text, word, typed };
}

const JOBS = {
  search: (atlas, { typed }) => atlas.search(typed),
  complete: (atlas, { word }) => atlas.complete(word.slice(0, 2)),
  "word map": (atlas, { word }) => atlas.wordMap(word),
  "hot areas": (atlas, { word }) => atlas.hotAreas(word),
  place: (atlas, { text }) => atlas.place(text),
  similar: (atlas, { document }) => atlas.similar(document),
  connections: (atlas, { document }) => atlas.connections(document),
  route: (atlas, { document }) => atlas.route(0, document),
  preview: (atlas, { cell }) => atlas.preview([cell]),
  "region summary": (atlas, { region }) => atlas.summary(region),
  suggestions: (atlas, { document }) => atlas.suggestions({ starred: [0, document] }),
  gallery: (atlas) => atlas.gallery(),
  overlaps: (atlas) => atlas.overlaps(),
};

for (const file of process.argv.slice(2)) {
  const atlas = await openAtlas(file);
  const count = atlas.overview.documentCount;
  const spread = Array.from({ length: RUNS }, (_, at) => Math.floor((at * count) / RUNS));
  const subjects = await Promise.all(spread.map((document) => subjectOf(atlas, document)));
  const table = {};
  for (const [name, job] of Object.entries(JOBS)) {
    const times = [];
    // A job that takes no input needs few runs.
    for (const subject of job.length > 1 ? subjects : subjects.slice(0, 5)) {
      const start = performance.now();
      await job(atlas, subject);
      times.push(Number((performance.now() - start).toFixed(1)));
    }
    const at = (share) => times.toSorted((a, b) => a - b)[Math.floor(share * times.length)];
    table[name] = { first: times[0], median: at(0.5), p95: at(0.95) };
  }
  console.log(`${file}: ${count} documents, milliseconds`);
  console.table(table);
  atlas.free();
}

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { buildAtlas, openAtlas, trainSom } from "hexatlas";
import { head, records, site } from "./sample.js";

const entries = (atlas) => records.map((_, document) => atlas.entry(document));

test("records become the map that the command line makes, and it survives saving", async () => {
  const built = await buildAtlas(records, { input: { facet: "level" } });
  assert.deepEqual(built.report.fields.text, ["description"]);
  const native = await openAtlas(join(site, head));
  for (const atlas of [built, await openAtlas(await built.save())]) {
    assert.deepEqual(entries(atlas), entries(native));
    assert.deepEqual(atlas.regions, native.regions);
  }
  assert.equal(
    (await built.classify("bridges of reinforced concrete")).labels[0].name,
    "Civil Engineering",
  );
});

test("a bad option names itself and the choices", async () => {
  const refuses = (recipe, message) => assert.rejects(buildAtlas(records, recipe), message);
  await refuses({ seed: 1 }, /"seed"; choose from input, map, from/);
  await refuses({ map: { sead: 1 } }, /sead.*`seed`/);
  await refuses({ input: { lable: "faculty" } }, /lable.*`label`/);
  await refuses({ input: { text: "syllabus" } }, /syllabus.*description/s);
  await refuses({ map: { language: "klingon" } }, /choose one of .*en, /);
  await refuses({ map: { rows: 1000, cols: 1000 } }, /20,?000/);
  for (const rows of [-1, 2.5, Number.NaN, "ten"])
    await refuses({ map: { rows } }, /"rows".*whole number/);
  await assert.rejects(buildAtlas(records.slice(0, 2)), /too few/);
});

test("the next map keeps the owner's region names", async () => {
  const [{ name }] = (await buildAtlas(records)).regions;
  const from = await buildAtlas(records, { map: { regionNames: { [name]: "Home" } } });
  const next = await buildAtlas(records.slice(0, -5), { from });
  assert.ok(next.regions.some((region) => region.name === "Home"));
});

test("the next map keeps the owner's choices, or throws what it needs", async () => {
  const map = { labelNames: { Physics: "Nature", Fysics: "Nature" } };
  const from = await buildAtlas(records, {
    input: { facet: "level", where: "level!=Advanced" },
    map,
  });
  assert.match(from.report.warnings.at(-1).reason, /label "Fysics"/);
  await assert.rejects(buildAtlas(records, { from }), (error) => {
    assert.deepEqual([error.code, error.questions[0].option], ["unconfirmed", "where"]);
    return /acceptChanges/.test(error.message);
  });
  const next = await buildAtlas(records, { from, acceptChanges: true });
  const advanced = records.filter((it) => it.level === "Advanced").map((it) => [it.id, it.title]);
  assert.deepEqual([next.changes.new, next.changes.gone], [advanced, []]);
  assert.deepEqual(next.report.fields.facet, ["level"]);
  assert.ok(entries(next).some((it) => it.label === "Nature"));
});

test("a build tells its progress and can be cancelled", async () => {
  const [stages, control] = [new Set(), new AbortController()];
  const onProgress = (stage) => {
    stages.add(stage);
    if (stage === "training") control.abort();
  };
  const { signal } = control;
  await assert.rejects(buildAtlas(records, { onProgress, signal }), { name: "AbortError" });
  assert.deepEqual([...stages].slice(0, 2), ["reading", "training"]);
});

test("embeddings in a field lay the map out", async () => {
  const faculties = [...new Set(records.map((it) => it.faculty))];
  const embedded = records.map((record, at) => ({
    ...record,
    vector: Float32Array.from(faculties, (it, axis) =>
      it === record.faculty ? 9 : Math.sin(at * (axis + 1)),
    ),
  }));
  const atlas = await buildAtlas(embedded, { input: { vectors: "vector" } });
  assert.equal(atlas.overview.method, "embeddings");
  const pure = entries(atlas).filter(({ cell }) => atlas.preview([cell]).labels.length === 1);
  assert.ok(pure.length > 0.8 * records.length);
});

test("a plain SOM orders numbers along a line", async () => {
  const vectors = Array.from({ length: 100 }, (_, at) => [at, 2 * at]);
  const { cells, weights, umatrix } = await trainSom(vectors, { rows: 1, cols: 10 });
  assert.deepEqual([weights.length, umatrix.length, new Set(cells).size], [20, 19, 10]);
  const direction = Math.sign(cells[99] - cells[0]);
  assert.deepEqual(
    cells,
    cells.toSorted((a, b) => direction * (a - b)),
  );
  await assert.rejects(trainSom(vectors, { topology: "round" }), /hexagonal.*square/);
  await assert.rejects(trainSom([[1, 2], [3]]), /vector 1 must hold 2 numbers/);
});

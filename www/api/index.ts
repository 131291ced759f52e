// The npm package. Everything here loads the WebAssembly module by itself.
import type {
  BatchOptions,
  BatchSom,
  BuildOptions,
  ImportOptions,
  ImportReport,
  SomOptions,
  TrainedSom,
} from "#wasm";
import { RawRecords, rawBatchSom, trainPlainSom } from "#wasm";
import { Atlas as Reader } from "./atlas.ts";
import type { Source } from "./download.ts";
import { checkKeys, toJson } from "./options.ts";
import { loadWasm } from "./wasm.ts";

export type * from "#wasm";
export type { Shortlist } from "./atlas.ts";
export type { Source } from "./download.ts";
export type { QueryOptions } from "./options.ts";

/** How records become an atlas. */
export interface Recipe {
  /** Which fields and records to use. A role that is not named is worked out. */
  input?: ImportOptions;
  /** The size, seed and wording of the map. */
  map?: BuildOptions;
  /** An earlier map, whose geography and region names are kept. */
  from?: Atlas;
}

/** A map of a collection. */
export class Atlas extends Reader {
  /** For an atlas from `buildAtlas`: the fields that were used, and the records that were not. */
  report?: ImportReport;

  /** The whole atlas as the bytes of an `.atlas` file. */
  save(): Promise<Uint8Array> {
    return this.ask((raw) => raw.save());
  }
}

/** Loads the WebAssembly module. Call it first only to load it from a place of your own. */
export function init(source: Source = new URL("./full.wasm", import.meta.url)): Promise<void> {
  return loadWasm(source);
}

/** Opens an `.atlas` file by its address, path or bytes. */
export function openAtlas(source: Source): Promise<Atlas> {
  return Atlas.open(source, init());
}

/** Maps records: objects with any field names, or bare texts. */
export async function buildAtlas(
  records: readonly (object | string)[],
  recipe: Recipe = {},
): Promise<Atlas> {
  checkKeys(recipe, ["input", "map", "from"]);
  if (!Array.isArray(records)) throw new TypeError("records must be an array");
  const { input = {}, map = {}, from } = recipe;
  if (from && !from.raw) throw new TypeError("from must be an atlas; open it with openAtlas");
  await init();
  const documents = new RawRecords(toJson(records), toJson(input));
  try {
    const raw = from ? documents.rebuild(toJson(map), from.raw) : documents.build(toJson(map));
    return Object.assign(new Atlas(raw), { report: documents.report() });
  } finally {
    documents.free();
  }
}

/** Trains a classic self-organizing map on vectors of one length. NaN marks a missing value. */
export async function trainSom(
  vectors: readonly ArrayLike<number>[],
  options: SomOptions = {},
): Promise<TrainedSom> {
  const width = vectors[0]?.length ?? 0;
  const values = new Float32Array(vectors.length * width);
  for (const [at, vector] of vectors.entries()) {
    if (vector.length !== width || Array.from(vector).some((it) => typeof it !== "number")) {
      throw new TypeError(`vector ${at} must hold ${width} numbers, as many as the first`);
    }
    values.set(vector, at * width);
  }
  await init();
  return trainPlainSom(values, vectors.length, toJson(options));
}

/** Vectors as the three arrays of a compressed sparse row matrix. */
export interface SparseRows {
  starts: Uint32Array;
  columns: Uint32Array;
  values: Float32Array;
}

/** Trains a batch SOM with cosine winners on sparse vectors. */
export async function trainBatchSom(
  rows: SparseRows,
  options: BatchOptions = {},
): Promise<BatchSom> {
  await init();
  return rawBatchSom(rows.starts, rows.columns, rows.values, toJson(options));
}

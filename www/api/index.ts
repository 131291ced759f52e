// The npm package. Everything here loads the WebAssembly module by itself.

import type {
  BatchOptions,
  BatchSom,
  BuildOptions,
  ImportOptions,
  SomOptions,
  TrainedSom,
} from "#wasm";
import { mapRecords, RawAtlas, rawBatchSom, trainPlainSom } from "#wasm";
import { Atlas } from "./atlas.ts";
import type { Source } from "./download.ts";
import { badArgument } from "./errors.ts";
import { checkKeys, toJson } from "./options.ts";
import { loadReader } from "./reader.ts";
import { loadWasm } from "./wasm.ts";

export type {
  Alternative,
  BatchOptions,
  BatchSom,
  BuildOptions,
  CellId,
  Changes,
  Classification,
  Completion,
  Connections,
  CourseState,
  Details,
  DocId,
  Entry,
  FacetValues,
  FieldPreview,
  Fields,
  Filter,
  FoundCourse,
  Hit,
  HotArea,
  ImportNote,
  ImportOptions,
  ImportReport,
  LabelCount,
  LabelId,
  LabelSuggestion,
  Lattice,
  LeftOut,
  LikelyLabel,
  Match,
  Method,
  Neighbourhood,
  Outline,
  OutlineLine,
  Overlap,
  Overlaps,
  Overview,
  Piece,
  Placement,
  Plan,
  PlanOptions,
  PlanStep,
  PlanTerm,
  Point,
  Preset,
  Preview,
  Quality,
  Recurring,
  Region,
  RegionDocuments,
  RegionId,
  Requirement,
  RequirementFindings,
  Route,
  Rules,
  SearchResults,
  SomOptions,
  Standings,
  Suggested,
  Summary,
  Topology,
  TrainedSom,
  Transcript,
  Validation,
  WordMap,
} from "#wasm";
export { Atlas, type PlanRequest, type Shortlist, type Student } from "./atlas.ts";
export type { Source } from "./download.ts";
export type { QueryOptions } from "./options.ts";

/** How records become an atlas. */
export interface Recipe {
  /** Which fields and records to use. A role that is not named is worked out. */
  input?: ImportOptions;
  /** The size, seed and wording of the map. */
  map?: BuildOptions;
  /** An earlier map, whose geography, choices and names are kept. */
  from?: Atlas;
  /** Updates the earlier map although that publishes fields or records which it left out. */
  acceptChanges?: boolean;
  /** Is told the stage (`reading`, `training` or `naming`) and the share that is done. */
  onProgress?: (stage: string, done: number) => void;
  /** Once aborted, stops the build at the end of its stage. */
  signal?: AbortSignal;
}

/** The whole module, once something has asked for it. */
let whole: Promise<void> | undefined;

/** Loads the whole WebAssembly module. Call it first only to load it from a place of your own. */
export function init(source: Source = new URL("./full.wasm", import.meta.url)): Promise<void> {
  whole = loadWasm(source);
  return whole;
}

/** Opens an `.atlas` file by its address, path or bytes. Alone, it loads only the reader's module. */
export function openAtlas(source: Source): Promise<Atlas> {
  return Atlas.open(
    source,
    whole?.then(
      () => RawAtlas,
      () => loadReader(),
    ) ?? loadReader(),
  );
}

/** Maps records: objects with any field names, or bare texts. */
export async function buildAtlas(
  records: readonly (object | string)[],
  recipe: Recipe = {},
): Promise<Atlas> {
  checkKeys(recipe, ["input", "map", "from", "acceptChanges", "onProgress", "signal"]);
  if (!Array.isArray(records)) throw badArgument("records must be an array");
  const { input = {}, map = {}, from, acceptChanges, onProgress, signal } = recipe;
  if (from && !from.raw) throw badArgument("from must be an atlas; open it with openAtlas");
  await init();
  // The earlier map may be open in the reader's module.
  const earlier = await from?.save();
  let failure: { cause: unknown } | undefined;
  const stops = (stage: string, done: number): boolean => {
    try {
      onProgress?.(stage, done);
      signal?.throwIfAborted();
    } catch (cause) {
      failure ??= { cause };
    }
    return Boolean(failure);
  };
  const json = [toJson(records), toJson(input), toJson(map)] as const;
  try {
    const [raw, report, changes] = mapRecords(...json, earlier, acceptChanges === true, stops);
    return Object.assign(new Atlas(raw), { report, changes: changes ?? undefined });
  } catch (error) {
    throw failure ? failure.cause : error;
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
      throw badArgument(`vector ${at} must hold ${width} numbers, as many as the first`);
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

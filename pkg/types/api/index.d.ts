import type { BatchOptions, BatchSom, BuildOptions, ImportOptions, ImportReport, SomOptions, TrainedSom } from "#wasm";
import { Atlas as Reader } from "./atlas.ts";
import type { Source } from "./download.ts";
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
export declare class Atlas extends Reader {
    /** For an atlas from `buildAtlas`: the fields that were used, and the records that were not. */
    report?: ImportReport;
    /** The whole atlas as the bytes of an `.atlas` file. */
    save(): Promise<Uint8Array>;
}
/** Loads the WebAssembly module. Call it first only to load it from a place of your own. */
export declare function init(source?: Source): Promise<void>;
/** Opens an `.atlas` file by its address, path or bytes. */
export declare function openAtlas(source: Source): Promise<Atlas>;
/** Maps records: objects with any field names, or bare texts. */
export declare function buildAtlas(records: readonly (object | string)[], recipe?: Recipe): Promise<Atlas>;
/** Trains a classic self-organizing map on vectors of one length. NaN marks a missing value. */
export declare function trainSom(vectors: readonly ArrayLike<number>[], options?: SomOptions): Promise<TrainedSom>;
/** Vectors as the three arrays of a compressed sparse row matrix. */
export interface SparseRows {
    starts: Uint32Array;
    columns: Uint32Array;
    values: Float32Array;
}
/** Trains a batch SOM with cosine winners on sparse vectors. */
export declare function trainBatchSom(rows: SparseRows, options?: BatchOptions): Promise<BatchSom>;

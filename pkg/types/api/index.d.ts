import type { BatchOptions, BatchSom, BuildOptions, ImportOptions, SomOptions, TrainedSom } from "#wasm";
import { Atlas } from "./atlas.ts";
import type { Source } from "./download.ts";
export type { Alternative, BatchOptions, BatchSom, BuildOptions, CellId, Changes, Classification, Completion, Connections, CourseState, Details, DocId, Entry, FacetValues, FieldPreview, Fields, Filter, FoundCourse, Hit, HotArea, ImportNote, ImportOptions, ImportReport, LabelCount, LabelId, LabelSuggestion, Lattice, LeftOut, LikelyLabel, Match, Method, Neighbourhood, Outline, OutlineLine, Overlap, Overlaps, Overview, Piece, Placement, Plan, PlanOptions, PlanStep, PlanTerm, Point, Preset, Preview, Quality, Recurring, Region, RegionDocuments, RegionId, Requirement, RequirementFindings, Route, Rules, SearchResults, SomOptions, Standings, Suggested, Summary, Topology, TrainedSom, Transcript, Validation, WordMap, } from "#wasm";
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
/** Loads the whole WebAssembly module. Call it first only to load it from a place of your own. */
export declare function init(source?: Source): Promise<void>;
/** Opens an `.atlas` file by its address, path or bytes. Alone, it loads only the reader's module. */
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

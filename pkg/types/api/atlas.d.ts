import type * as Wasm from "#wasm";
import { RawAtlas } from "#wasm";
import { type Source } from "./download.ts";
import { type QueryOptions } from "./options.ts";
type Filtered = Pick<QueryOptions, "filter">;
type Limited = Pick<QueryOptions, "limit">;
/** The documents that a reader has picked. */
export interface Shortlist {
    starred?: Iterable<Wasm.DocId>;
    taken?: Iterable<Wasm.DocId>;
}
/**
 * A map of a collection. Methods that return at once use only what draws the map. The others may
 * first fetch a section of a published site; if that fails they reject, and can be called again.
 */
export declare class Atlas {
    #private;
    /** What the atlas is of, its size, labels and facets. */
    readonly overview: Wasm.Overview;
    /** Every region, indexed by `RegionId`, the coarsest first. */
    readonly regions: Wasm.Region[];
    /** Takes over `raw`. Sections that it lacks are fetched from beside `url`. */
    constructor(raw: RawAtlas, url?: URL);
    /** Opens an atlas file. The WebAssembly module must be loaded, or `ready` must load it. */
    static open<T>(this: new (raw: RawAtlas, url?: URL) => T, source: Source, ready?: Promise<void>): Promise<T>;
    /** The binding underneath, for drawing. */
    get raw(): RawAtlas;
    /** Runs `query`, first fetching each section that it turns out to need. */
    ask<T>(query: (raw: RawAtlas) => T): Promise<T>;
    /** Gives its memory back. The atlas cannot be used afterwards. */
    free(): void;
    /** The document with this id. */
    find(id: string): Wasm.DocId | undefined;
    /** A document's id, title, label and place. */
    entry(document: Wasm.DocId): Wasm.Entry;
    /** The cells of a region. */
    regionCells(region: Wasm.RegionId): Wasm.CellId[];
    /** For each document, 1 if `filter` allows it and 0 if not. */
    allowed(filter: Wasm.Filter): Uint8Array;
    /** The documents, labels and regions of some cells. */
    preview(cells: Iterable<Wasm.CellId>, options?: Filtered): Wasm.Preview;
    /** The keywords, mix of labels and most typical documents of some cells. */
    summary(cells: Iterable<Wasm.CellId>, options?: Filtered): Promise<Wasm.Summary>;
    /** A document's full text, address and prerequisites in the catalog's own words. */
    details(document: Wasm.DocId): Promise<Wasm.Details>;
    /** Searches by word, title or id. The last word may be unfinished. */
    search(query: string, options?: QueryOptions): Promise<Wasm.SearchResults>;
    /** A line or two of a document's text, from where it matches `query` most. */
    snippet(document: Wasm.DocId, query: string): Promise<Wasm.Piece[]>;
    /** `text` cut into the pieces that match `query` and those between them. */
    highlight(text: string, query: string): Promise<Wasm.Piece[]>;
    /** The words that begin with `prefix`, the commonest first. */
    complete(prefix: string, options?: Limited): Promise<Wasm.Completion[]>;
    /** A word's weight in each cell and the documents that contain it, unless none does. */
    wordMap(word: string, options?: Filtered): Promise<Wasm.WordMap | undefined>;
    /** The words whose maps say most about the collection. */
    gallery(options?: Limited): Promise<string[]>;
    /** A word's separate hot areas, each with its document nearest to `near`. */
    hotAreas(word: string, options?: Filtered & {
        near?: Wasm.DocId;
    }): Promise<Wasm.HotArea[]>;
    /** The documents most like one, with the words that they share. */
    similar(document: Wasm.DocId, options?: QueryOptions): Promise<Wasm.Match[]>;
    /** A document's prerequisites, follow-ups and cross-listed copies. */
    connections(document: Wasm.DocId): Promise<Wasm.Connections>;
    /** Where a text lands and its nearest documents, unless the map knows none of its words. */
    place(text: string, options?: QueryOptions): Promise<Wasm.Placement | undefined>;
    /** Whether the atlas has a classifier: it has if it has labels, and enough documents for them. */
    canClassify(): boolean;
    /** A text's likely labels, which are none without evidence; undefined with no classifier. */
    classify(text: string): Promise<Wasm.Classification | undefined>;
    /** A likely label for each document that has none. */
    suggestedLabels(): Promise<Wasm.LabelSuggestion[]>;
    /** A way between two documents that avoids the ridges, unless either has no place. */
    route(from: Wasm.DocId, to: Wasm.DocId, options?: Filtered): Promise<Wasm.Route | undefined>;
    /** Documents that go with a shortlist and are not on it. */
    suggestions(shortlist: Shortlist, options?: QueryOptions): Promise<Wasm.Match[]>;
    /** A shortlist as CSV that is safe to open in a spreadsheet. */
    shortlistCsv(shortlist: Shortlist): Promise<string>;
    /** The most alike pairs across labels, with cross-listed copies apart. */
    overlaps(options?: QueryOptions): Promise<Wasm.Overlaps>;
}
export {};

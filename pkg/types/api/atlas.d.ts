import type * as Wasm from "#wasm";
import { type QueryOptions } from "./options.ts";
type Filtered = Pick<QueryOptions, "filter">;
type Limited = Pick<QueryOptions, "limit">;
/** The documents that a reader has picked. */
export interface Shortlist {
    starred?: Iterable<Wasm.DocId>;
    taken?: Iterable<Wasm.DocId>;
}
/** What a student has behind them. */
export type Student = Pick<Shortlist, "taken">;
/** Where a student stands and wants to go. */
export interface PlanRequest extends Student, Wasm.PlanOptions {
    targets: Iterable<Wasm.DocId>;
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
    /** For an atlas from `buildAtlas`: the fields that were used, and the records that were not. */
    report?: Wasm.ImportReport;
    /** For an atlas that `buildAtlas` made from an earlier one: the documents that differ. */
    changes?: Wasm.Changes;
    /** The whole atlas as the bytes of an `.atlas` file. */
    save(): Promise<Uint8Array>;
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
    /** What a course requires and excludes, as trees of ids. */
    rules(document: Wasm.DocId): Promise<Wasm.Rules>;
    /** Where a text lands and its nearest documents, unless the map knows none of its words. */
    place(text: string, options?: QueryOptions): Promise<Wasm.Placement | undefined>;
    /** Whether the atlas has a classifier: it has if it has labels, and enough documents for them. */
    canClassify(): boolean;
    /** A text's likely labels, which are none without evidence; undefined with no classifier. */
    classify(text: string): Promise<Wasm.Classification | undefined>;
    /** A likely label for each document that has none. */
    suggestedLabels(): Promise<Wasm.LabelSuggestion[]>;
    /** A way between two documents by small steps of topic, unless either has no place. */
    route(from: Wasm.DocId, to: Wasm.DocId, options?: Filtered): Promise<Wasm.Route | undefined>;
    /** Documents that lead onward from a shortlist, each with its reason. */
    suggestions(shortlist: Shortlist, options?: QueryOptions): Promise<Wasm.Suggested[]>;
    /** A shortlist as CSV that is safe to open in a spreadsheet. */
    shortlistCsv(shortlist: Shortlist): Promise<string>;
    /** A document's values for each facet. */
    facets(document: Wasm.DocId): Promise<Wasm.FacetValues[]>;
    /** The courses that a transcript, or any text with codes in it, names. */
    transcript(text: string): Promise<Wasm.Transcript>;
    /** What a course requires, as an outline and a chain; undefined without requirements. */
    outline(course: Wasm.DocId, student?: Student): Promise<Wasm.Outline | undefined>;
    /** Which courses are open to a student, and what the others need; undefined without requirements. */
    standings(student?: Student): Promise<Wasm.Standings | undefined>;
    /** The smallest plan that reaches some courses, term by term; undefined without requirements. */
    plan(request: PlanRequest): Promise<Wasm.Plan | undefined>;
    /** The same plan as CSV that is safe to open in a spreadsheet. */
    planCsv(request: PlanRequest): Promise<string | undefined>;
    /** The most alike pairs across labels, with cross-listed copies apart. */
    overlaps(options?: QueryOptions): Promise<Wasm.Overlaps>;
}
export {};

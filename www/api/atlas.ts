import type * as Wasm from "#wasm";
import { RawAtlas } from "#wasm";
import { download, isAddress, locate, type Source } from "./download.ts";
import { badArgument, coded } from "./errors.ts";
import { checkKeys, filterOf, limitOf, listOf, type QueryOptions, textOf } from "./options.ts";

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

/** The class that opens an atlas in one of the WebAssembly modules, once that has loaded. */
type Module = Promise<typeof RawAtlas>;

const ids = (numbers: Iterable<number> = []) =>
  Float64Array.from(listOf(numbers, "cells or documents"));

/**
 * A map of a collection. Methods that return at once use only what draws the map. The others may
 * first fetch a section of a published site; if that fails they reject, and can be called again.
 */
export class Atlas {
  /** What the atlas is of, its size, labels and facets. */
  readonly overview: Wasm.Overview;
  /** Every region, indexed by `RegionId`, the coarsest first. */
  readonly regions: Wasm.Region[];
  /** For an atlas from `buildAtlas`: the fields that were used, and the records that were not. */
  report?: Wasm.ImportReport;
  /** For an atlas that `buildAtlas` made from an earlier one: the documents that differ. */
  changes?: Wasm.Changes;
  #raw: RawAtlas | undefined;
  readonly #url: URL | undefined;
  readonly #sections = new Map<string, Promise<void>>();
  /** Opens the same file in a module that has every query, where `#raw`'s only draws. */
  #reopen: (() => Promise<RawAtlas>) | undefined;
  #reopening: Promise<void> | undefined;
  #reopened: RawAtlas | undefined;

  /**
   * Takes over `raw`. Sections that it lacks are fetched from beside `url`.
   * @internal
   */
  constructor(raw: RawAtlas, url?: URL, reopen?: () => Promise<RawAtlas>) {
    this.#raw = raw;
    this.#url = url;
    this.#reopen = reopen;
    this.overview = raw.overview();
    this.regions = raw.regions();
  }

  /**
   * Opens an atlas file in `module`. If that only draws, `reader` loads the one that answers.
   * @internal
   */
  static async open(
    source: Source,
    module: Module = Promise.resolve(RawAtlas),
    reader?: () => Module,
  ): Promise<Atlas> {
    const url = isAddress(source) ? locate(source) : undefined;
    // The file keeps its name from build to build, so a cached copy must be checked.
    const file = url ? download(url, { cache: "no-cache" }) : new Uint8Array(source as ArrayBuffer);
    const [bytes, Raw] = await Promise.all([file, module]);
    return new Atlas(new Raw(bytes), url, reader && (async () => new (await reader())(bytes)));
  }

  /**
   * The binding underneath, for drawing and for what is answered at once.
   * @internal
   */
  get raw(): RawAtlas {
    if (!this.#raw) throw coded("freed", new Error("this atlas has been freed"));
    return this.#raw;
  }

  /**
   * Runs `query`, first loading the code and each section that it turns out to need.
   * @internal
   */
  async ask<T>(query: (raw: RawAtlas) => T): Promise<T> {
    if (this.#reopen) await this.#loadReader(this.#reopen);
    for (;;) {
      try {
        return query(this.#reopened ?? this.raw);
      } catch (error) {
        const { code, file } = error as { code?: string; file: string };
        if (code !== "notLoaded" || !this.#url) throw error;
        await this.#load(file, this.#url);
      }
    }
  }

  #loadReader(reopen: () => Promise<RawAtlas>): Promise<void> {
    this.#reopening ??= reopen()
      .then((raw) => {
        this.#reopen = undefined;
        if (this.#raw) this.#reopened = raw;
        else raw.free();
      })
      .finally(() => {
        this.#reopening = undefined;
      });
    return this.#reopening;
  }

  #load(file: string, base: URL): Promise<void> {
    const loading =
      this.#sections.get(file) ??
      download(new URL(file, base))
        .then((bytes) => (this.#reopened ?? this.raw).addSection(file, bytes))
        .finally(() => this.#sections.delete(file));
    this.#sections.set(file, loading);
    return loading;
  }

  /** The whole atlas as the bytes of an `.atlas` file. */
  save(): Promise<Uint8Array> {
    return this.ask((raw) => raw.save());
  }

  /** Gives its memory back. The atlas cannot be used afterwards. */
  free(): void {
    this.#raw?.free();
    this.#reopened?.free();
    this.#raw = this.#reopened = this.#reopen = undefined;
  }

  /** The document with this id. */
  find(id: string): Wasm.DocId | undefined {
    return this.raw.find(textOf(id));
  }

  /** A document's id, title, label and place. */
  entry(document: Wasm.DocId): Wasm.Entry {
    return this.raw.entry(document);
  }

  /** The cells of a region. */
  regionCells(region: Wasm.RegionId): Wasm.CellId[] {
    return [...this.raw.regionCells(region)];
  }

  /** For each document, 1 if `filter` allows it and 0 if not. */
  allowed(filter: Wasm.Filter): Uint8Array {
    return this.raw.allowed(filterOf({ filter }));
  }

  /** The documents, labels and regions of some cells. */
  preview(cells: Iterable<Wasm.CellId>, options: Filtered = {}): Wasm.Preview {
    return this.raw.preview(ids(cells), filterOf(options));
  }

  /** The keywords, mix of labels and most typical documents of some cells. */
  async summary(cells: Iterable<Wasm.CellId>, options: Filtered = {}): Promise<Wasm.Summary> {
    const chosen = ids(cells);
    return this.ask((raw) => raw.summary(chosen, filterOf(options)));
  }

  /** A document's full text, address and prerequisites in the catalog's own words. */
  details(document: Wasm.DocId): Promise<Wasm.Details> {
    return this.ask((raw) => raw.details(document));
  }

  /** Searches by word, title or id. The last word may be unfinished. */
  search(query: string, options: QueryOptions = {}): Promise<Wasm.SearchResults> {
    return this.ask((raw) =>
      raw.search(textOf(query), filterOf(options, "limit"), limitOf(options, 20)),
    );
  }

  /** A line or two of a document's text, from where it matches `query` most. */
  snippet(document: Wasm.DocId, query: string): Promise<Wasm.Piece[]> {
    return this.ask((raw) => raw.snippet(document, textOf(query)));
  }

  /** `text` cut into the pieces that match `query` and those between them. */
  highlight(text: string, query: string): Promise<Wasm.Piece[]> {
    return this.ask((raw) => raw.highlight(textOf(text), textOf(query)));
  }

  /** The words that begin with `prefix`, the commonest first. */
  async complete(prefix: string, options: Limited = {}): Promise<Wasm.Completion[]> {
    checkKeys(options, ["limit"]);
    return this.ask((raw) => raw.complete(textOf(prefix), limitOf(options, 8)));
  }

  /** A word's weight in each cell and the documents that contain it, unless none does. */
  wordMap(word: string, options: Filtered = {}): Promise<Wasm.WordMap | undefined> {
    return this.ask((raw) => raw.wordMap(textOf(word), filterOf(options)));
  }

  /** The words whose maps say most about the collection. */
  async gallery(options: Limited = {}): Promise<string[]> {
    checkKeys(options, ["limit"]);
    return this.ask((raw) => raw.gallery(limitOf(options, 12)));
  }

  /** A word's separate hot areas, each with its document nearest to `near`. */
  hotAreas(word: string, options: Filtered & { near?: Wasm.DocId } = {}): Promise<Wasm.HotArea[]> {
    return this.ask((raw) => raw.hotAreas(textOf(word), filterOf(options, "near"), options.near));
  }

  /** The documents most like one, with the words that they share. */
  similar(document: Wasm.DocId, options: QueryOptions = {}): Promise<Wasm.Match[]> {
    return this.ask((raw) =>
      raw.similar(document, filterOf(options, "limit"), limitOf(options, 8)),
    );
  }

  /** A document's prerequisites, follow-ups and cross-listed copies. */
  connections(document: Wasm.DocId): Promise<Wasm.Connections> {
    return this.ask((raw) => raw.connections(document));
  }

  /** What a course requires and excludes, as trees of ids. */
  rules(document: Wasm.DocId): Promise<Wasm.Rules> {
    return this.ask((raw) => raw.rules(document));
  }

  /** Where a text lands and its nearest documents, unless the map knows none of its words. */
  place(text: string, options: QueryOptions = {}): Promise<Wasm.Placement | undefined> {
    return this.ask((raw) =>
      raw.place(textOf(text), filterOf(options, "limit"), limitOf(options, 8)),
    );
  }

  /** Whether the atlas has a classifier: it has if it has labels, and enough documents for them. */
  canClassify(): boolean {
    return this.raw.canClassify();
  }

  /** A text's likely labels, which are none without evidence; undefined with no classifier. */
  classify(text: string): Promise<Wasm.Classification | undefined> {
    return this.ask((raw) => raw.classify(textOf(text)));
  }

  /** A likely label for each document that has none. */
  suggestedLabels(): Promise<Wasm.LabelSuggestion[]> {
    return this.ask((raw) => raw.suggestedLabels());
  }

  /** A way between two documents by small steps of topic, unless either has no place. */
  route(from: Wasm.DocId, to: Wasm.DocId, options: Filtered = {}): Promise<Wasm.Route | undefined> {
    return this.ask((raw) => raw.route(from, to, filterOf(options)));
  }

  /** Documents that lead onward from a shortlist, each with its reason. */
  async suggestions(shortlist: Shortlist, options: QueryOptions = {}): Promise<Wasm.Suggested[]> {
    const picks = picksOf(shortlist);
    return this.ask((raw) =>
      raw.suggestions(...picks, filterOf(options, "limit"), limitOf(options, 8)),
    );
  }

  /** A shortlist as CSV that is safe to open in a spreadsheet. */
  async shortlistCsv(shortlist: Shortlist): Promise<string> {
    const picks = picksOf(shortlist);
    return this.ask((raw) => raw.shortlistCsv(...picks));
  }

  /** A document's values for each facet. */
  facets(document: Wasm.DocId): Promise<Wasm.FacetValues[]> {
    return this.ask((raw) => raw.facets(document));
  }

  /** The courses that a transcript, or any text with codes in it, names. */
  transcript(text: string): Promise<Wasm.Transcript> {
    return this.ask((raw) => raw.transcript(textOf(text)));
  }

  /** What a course requires, as an outline and a chain; undefined without requirements. */
  async outline(course: Wasm.DocId, student: Student = {}): Promise<Wasm.Outline | undefined> {
    const taken = takenOf(student);
    return this.ask((raw) => raw.outline(course, taken));
  }

  /** Which courses are open to a student, and what the others need; undefined without requirements. */
  async standings(student: Student = {}): Promise<Wasm.Standings | undefined> {
    const taken = takenOf(student);
    return this.ask((raw) => raw.standings(taken));
  }

  /** The smallest plan that reaches some courses, term by term; undefined without requirements. */
  async plan(request: PlanRequest): Promise<Wasm.Plan | undefined> {
    const parts = partsOf(request);
    return this.ask((raw) => raw.plan(...parts));
  }

  /** The same plan as CSV that is safe to open in a spreadsheet. */
  async planCsv(request: PlanRequest): Promise<string | undefined> {
    const parts = partsOf(request);
    return this.ask((raw) => raw.planCsv(...parts));
  }

  /** The most alike pairs across labels, with cross-listed copies apart. */
  overlaps(options: QueryOptions = {}): Promise<Wasm.Overlaps> {
    return this.ask((raw) => raw.overlaps(filterOf(options, "limit"), limitOf(options, 50)));
  }
}

function picksOf(shortlist: Shortlist): [Float64Array, Float64Array] {
  checkKeys(shortlist, ["starred", "taken"], "list");
  return [ids(shortlist.starred), ids(shortlist.taken)];
}

function takenOf(student: Student, ...others: string[]): Float64Array {
  checkKeys(student, ["taken", ...others]);
  return ids(student.taken);
}

function partsOf(request: PlanRequest): [Float64Array, Float64Array, Wasm.PlanOptions] {
  const taken = takenOf(request, "targets", "swaps", "start", "perTerm");
  const { targets, swaps = [], start, perTerm } = request;
  if (perTerm !== undefined && !(Number.isInteger(perTerm) && perTerm >= 1 && perTerm < 2 ** 32)) {
    throw badArgument(`perTerm is ${perTerm}; give a whole number from 1 up`, RangeError);
  }
  const options = { swaps: listOf(swaps, "swaps").map(textOf), start, perTerm };
  return [ids(listOf(targets, "targets")), taken, options];
}

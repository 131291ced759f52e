// One reader's visit to one atlas: the link that says what is shown, and the ways to change it.
import type { CellId, Entry, Filter, RegionId, Target } from "#wasm";
import type { Atlas } from "../api/atlas.ts";
import { Answers } from "./answers.ts";
import { formatLink, type Link, MOST_WORDS, parseLink, type Tool } from "./link.ts";
import { Places } from "./places.ts";
import { Shortlist } from "./shortlist.ts";
import { Student } from "./student.ts";
import { Tooltip } from "./tooltip.ts";
import { Viewport } from "./viewport.ts";

export interface Host {
  fullpage: boolean;
  /** How many other atlases come before this one on the page. */
  rank: number;
  requestUpdate(): void;
  /** The link has changed. `step` says whether Back should undo that. */
  navigated(fragment: string, step: boolean): void;
}

/** How much of a phone's screen the panel takes. */
export type SheetHeight = "peek" | "half" | "full";

export const NO_SELECTION = { cell: [], empty: [], region: undefined } satisfies Partial<Link>;
/** Closes what lies over a search, a tool or a word map. */
export const UNCOVER = { ...NO_SELECTION, doc: "" } satisfies Partial<Link>;

/** After this many milliseconds without a keystroke, the reader has seen what a search found. */
const PAUSE = 1500;

export class Explorer {
  readonly atlas: Atlas;
  readonly host: Host;
  readonly answers: Answers;
  readonly viewport: Viewport;
  readonly places: Places;
  readonly shortlist: Shortlist;
  readonly student = new Student();
  readonly tooltip: Tooltip = new Tooltip(this);
  link = parseLink("");
  /** The pasted text. It is in the link only if it came with it. */
  text = "";
  /** What is typed in the panel's fields, and how far its lists are unfolded, by name. */
  readonly drafts = new Map<string, string>();
  readonly lengths = new Map<string, number>();
  /** Whether the reader has asked for theses and other shells among the overlaps. */
  overlapsHaveShells = false;
  sheet: SheetHeight = "peek";
  selecting = false;
  /** What a received link named and this atlas does not have. */
  gone: string[] = [];
  /** A short message over the map. */
  toast = "";
  /** A link that the browser would not put on the clipboard. */
  uncopied = "";
  /** What the camera has still to do: go where the link says, or show what the panel is about. */
  cameraMove?: "follow" | "reveal" | "approach";
  /** The panel's detail that the camera knows of, as JSON. */
  framed?: string;
  /** What was open before the filters were, and comes back when they close. */
  beforeFilters: Partial<Link> = {};
  #toastTimer = 0;
  #typedAt = Number.NEGATIVE_INFINITY;

  constructor(atlas: Atlas, host: Host) {
    this.atlas = atlas;
    this.host = host;
    this.answers = new Answers(() => this.update());
    const page = location.pathname.replace(/index\.html$/, "");
    const { title, noun } = atlas.overview;
    // Atlases that were given no heading all have the same one.
    const name = host.rank > 0 && title === `Map of ${noun[1]}` ? `${title}:${host.rank}` : title;
    this.shortlist = new Shortlist(host.fullpage ? page : `${page}:${name}`);
    this.viewport = new Viewport(atlas, {
      ownsPage: () => host.fullpage,
      isSelecting: () => this.selecting,
      picked: (target, adding) => this.#pick(target, adding),
      swept: (cells) => this.select([...new Set([...this.cells, ...cells])]),
      hovered: (target, pixel, byKey) => this.tooltip.show(target, pixel, byKey),
      settled: (byHand) => this.#keepCamera(byHand),
      changed: () => this.update(),
    });
    this.places = new Places(atlas, this.viewport.painter);
  }

  free(): void {
    clearTimeout(this.#toastTimer);
    this.viewport.free();
    this.atlas.free();
  }

  update(change: Partial<Pick<Explorer, "sheet" | "selecting" | "gone" | "uncopied">> = {}): void {
    Object.assign(this, change);
    this.host.requestUpdate();
  }

  /** Shows a link that came from outside: the address bar, the history or the host page. */
  receive(fragment: string): void {
    const { link, gone } = this.places.sift(parseLink(fragment));
    this.link = link;
    this.beforeFilters = {};
    this.text = link.text || this.text;
    this.cameraMove = "follow";
    this.update({ gone });
  }

  /** Changes what is shown. `step` is false for a change that Back should skip, such as a keystroke. */
  go(change: Partial<Link>, step = true): void {
    const before = formatLink(this.link);
    this.link = { ...this.link, ...change };
    this.cameraMove = "reveal";
    this.viewport.point();
    const fragment = formatLink(this.link);
    if (fragment !== before) this.host.navigated(fragment, step);
    this.update({ gone: [] });
  }

  /** Writes the camera into the link, unless the link would open the same picture without it. */
  #keepCamera(byHand: boolean): void {
    if (this.cameraMove === "follow") return;
    const { zoom, isWhole } = this.viewport.lens;
    const matters = isWhole ? this.framed !== undefined : zoom > 1.01 || byHand || this.link.at;
    const at = matters
      ? { ...this.places.anchor(this.viewport.middle), zoom: Math.max(zoom, 1) }
      : undefined;
    const before = formatLink(this.link);
    this.link = { ...this.link, at };
    if (formatLink(this.link) !== before) this.host.navigated(formatLink(this.link), false);
  }

  get filter(): Filter {
    const facets = this.atlas.overview.facets.map(({ name }) => ({
      name,
      values: this.link.facet.filter((it) => it[0] === name).map((it) => it[1]),
    }));
    return {
      labels: this.link.label,
      facets: facets.filter((it) => it.values.length > 0),
      except: this.student.filteredOut,
    };
  }

  get filterCount(): number {
    return this.link.label.length + this.link.facet.length + this.link.state.length;
  }

  /** The documents that pass the filters, if there are any filters. */
  get kept(): number[] | undefined {
    return this.answers.remember("kept", this.filter, () => {
      if (this.filterCount === 0) return undefined;
      const allowed = this.atlas.allowed(this.filter);
      return [...allowed.keys()].filter((document) => allowed[document]);
    });
  }

  /** The selected cells. */
  get cells(): CellId[] {
    const { cell, empty, region } = this.link;
    return this.answers.remember("cells", [cell, empty, region], () =>
      this.places.cells(this.link),
    );
  }

  /** Asks the atlas, under the reader's filters. Undefined means that the answer is on its way. */
  ask<T>(name: string, inputs: unknown, question: (filter: Filter) => Promise<T>): T | undefined {
    const { filter } = this;
    return this.answers.await(name, [inputs, filter], () => question(filter));
  }

  #pick({ cell, document }: Target, adding: boolean): void {
    if (document !== undefined && !adding) this.open(this.atlas.entry(document), NO_SELECTION);
    else if (cell === undefined) this.go(UNCOVER);
    else if (!adding) this.select([cell]);
    else if (this.cells.includes(cell)) this.select(this.cells.filter((it) => it !== cell));
    else this.select([...this.cells, cell]);
  }

  select(cells: CellId[]): void {
    this.go({ ...UNCOVER, ...this.places.nameCells(cells) });
  }

  visit(region: RegionId): void {
    this.go({ ...UNCOVER, region: this.places.nameRegion(region) });
    this.cameraMove = "approach";
  }

  open(entry: Entry, more: Partial<Link> = {}): void {
    this.go({ ...more, doc: entry.id });
    this.viewport.cursor = entry.cell;
  }

  use(tool: Tool, more: Partial<Link> = {}): void {
    this.go({ ...UNCOVER, ...more, tool });
  }

  toggleFilters(): void {
    const { tool, cell, empty, region, doc } = this.link;
    if (tool === "filter") this.use(this.beforeFilters.tool ?? "", this.beforeFilters);
    else {
      this.beforeFilters = { tool, cell, empty, region, doc };
      this.use("filter");
    }
  }

  /** Shows the map of these words. Of too many, the earliest go. */
  mapWords(words: string[]): void {
    this.drafts.delete("word");
    this.sheet = "half";
    this.use("", { view: "words", by: "", q: "", word: [...new Set(words)].slice(-MOST_WORDS) });
  }

  /** "1 course", "2,048 courses". */
  count(count: number, nouns = this.atlas.overview.noun): string {
    return `${count.toLocaleString("en")} ${nouns[count === 1 ? 0 : 1]}`;
  }

  /** A label as a name. A bare number would read as a count, so "15" becomes "Course 15". */
  labelName(label: string): string {
    return this.viewport.painter.asName(this.atlas.overview.labelNoun[0], label);
  }

  /**
   * Takes a change to the search box. Typing on and mending a slip stay one step of the history,
   * while a search that is typed over another, or changed after a pause, is a new one.
   */
  typeSearch(typed: string, isComposing: boolean): void {
    const { q, doc } = this.link;
    const paused = performance.now() - this.#typedAt > PAUSE;
    const mends =
      !paused && (isComposing || Math.abs(typed.length - q.length) === 1) && typed[0] === q[0];
    this.#typedAt = performance.now();
    this.go(
      { ...UNCOVER, tool: "", q: typed },
      q === "" || doc !== "" || !(typed.startsWith(q) || mends),
    );
  }

  say(message: string): void {
    clearTimeout(this.#toastTimer);
    this.toast = message;
    if (message) this.#toastTimer = setTimeout(() => this.say(""), 2500);
    this.update();
  }

  /** Copies the address of what is shown, with `more` added to it. */
  async copyLink(more: Partial<Link> = {}): Promise<void> {
    const address = new URL(location.href);
    address.hash = formatLink({ ...this.link, ...more });
    try {
      await navigator.clipboard.writeText(address.href);
      this.say("Link copied");
    } catch {
      this.update({ uncopied: address.href, sheet: "half" });
    }
  }
}

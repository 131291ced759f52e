/** A place on the map, given as an offset in lattice units from a document, so that it outlives a rebuild. */
export interface Anchor {
    id: string;
    dx: number;
    dy: number;
}
declare const VIEWS: readonly ["subjects", "terrain", "labels", "words"];
/** The tools that only a catalog with requirements has. */
export declare const STUDENT_TOOLS: readonly ["transcript", "next", "plan"];
declare const TOOLS: readonly ["", "filter", "paste", "route", "shortlist", "overlaps", "about", "transcript", "next", "plan"];
export type ViewName = (typeof VIEWS)[number];
export type Tool = (typeof TOOLS)[number];
export declare const MOST_WORDS = 3;
/** What a reader sees. Documents are named by their ids, and an empty string means none. */
export interface Link {
    view: ViewName;
    /** The facet that the `labels` view shows in place of the labels. */
    by: string;
    tool: Tool;
    density: boolean;
    captions: boolean;
    q: string;
    word: string[];
    /** Selected cells, each named by a document in it. */
    cell: string[];
    /** Selected cells that hold no document. */
    empty: Anchor[];
    /** The selected region: the one at this level that holds a document. */
    region?: {
        level: number;
        id: string;
    };
    doc: string;
    from: string;
    to: string;
    near: string;
    label: string[];
    /** Pairs of a facet's name and one value that passes. */
    facet: [string, string][];
    /** The middle of the picture, and the zoom as a multiple of that which shows the whole map. */
    at?: Anchor & {
        zoom: number;
    };
    text: string;
    star: string[];
    taken: string[];
    /** The states, for this reader, of the courses that pass. */
    state: string[];
    /** A plan's targets, its swaps, its first term and the most courses in a term. */
    goal: string[];
    swap: string[];
    start: string;
    load: string;
    /** Whether the plan starts from `taken` and not from the reader's own courses. */
    shared: boolean;
}
/** Reads a fragment, with or without its "#". Whatever makes no sense is left out. */
export declare function parseLink(fragment: string): Link;
/** Writes a fragment without its "#". The opening view is the empty string. */
export declare function formatLink(link: Link): string;
export {};

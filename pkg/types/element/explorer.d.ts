import type { CellId, Entry, Filter, RegionId } from "#wasm";
import type { Atlas } from "../api/atlas.ts";
import { Answers } from "./answers.ts";
import { type Link, type Tool } from "./link.ts";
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
export declare const NO_SELECTION: {
    cell: never[];
    empty: never[];
    region: undefined;
};
/** Closes what lies over a search, a tool or a word map. */
export declare const UNCOVER: {
    cell: never[];
    empty: never[];
    region: undefined;
    doc: string;
};
export declare class Explorer {
    #private;
    readonly atlas: Atlas;
    readonly host: Host;
    readonly answers: Answers;
    readonly viewport: Viewport;
    readonly places: Places;
    readonly shortlist: Shortlist;
    readonly student: Student;
    readonly tooltip: Tooltip;
    link: Link;
    /** The pasted text. It is in the link only if it came with it. */
    text: string;
    /** What is typed in the panel's fields, and how far its lists are unfolded, by name. */
    readonly drafts: Map<string, string>;
    readonly lengths: Map<string, number>;
    /** Whether the reader has asked for theses and other shells among the overlaps. */
    overlapsHaveShells: boolean;
    sheet: SheetHeight;
    selecting: boolean;
    /** What a received link named and this atlas does not have. */
    gone: string[];
    /** A short message over the map. */
    toast: string;
    /** A link that the browser would not put on the clipboard. */
    uncopied: string;
    /** What the camera has still to do: go where the link says, or show what the panel is about. */
    cameraMove?: "follow" | "reveal" | "approach";
    /** The panel's detail that the camera knows of, as JSON. */
    framed?: string;
    /** What was open before the filters were, and comes back when they close. */
    beforeFilters: Partial<Link>;
    constructor(atlas: Atlas, host: Host);
    free(): void;
    update(change?: Partial<Pick<Explorer, "sheet" | "selecting" | "gone" | "uncopied">>): void;
    /** Shows a link that came from outside: the address bar, the history or the host page. */
    receive(fragment: string): void;
    /** Changes what is shown. `step` is false for a change that Back should skip, such as a keystroke. */
    go(change: Partial<Link>, step?: boolean): void;
    get filter(): Filter;
    get filterCount(): number;
    /** The documents that pass the filters, if there are any filters. */
    get kept(): number[] | undefined;
    /** The selected cells. */
    get cells(): CellId[];
    /** Asks the atlas, under the reader's filters. Undefined means that the answer is on its way. */
    ask<T>(name: string, inputs: unknown, question: (filter: Filter) => Promise<T>): T | undefined;
    select(cells: CellId[]): void;
    visit(region: RegionId): void;
    open(entry: Entry, more?: Partial<Link>): void;
    use(tool: Tool, more?: Partial<Link>): void;
    toggleFilters(): void;
    /** Shows the map of these words. Of too many, the earliest go. */
    mapWords(words: string[]): void;
    /** "1 course", "2,048 courses". */
    count(count: number, nouns?: [string, string]): string;
    /** A label as a name. A bare number would read as a count, so "15" becomes "Course 15". */
    labelName(label: string): string;
    /**
     * Takes a change to the search box. Typing on and mending a slip stay one step of the history,
     * while a search that is typed over another, or changed after a pause, is a new one.
     */
    typeSearch(typed: string, isComposing: boolean): void;
    say(message: string): void;
    /** Copies the address of what is shown, with `more` added to it. */
    copyLink(more?: Partial<Link>): Promise<void>;
}

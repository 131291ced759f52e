import { nothing, type TemplateResult } from "lit";
import type { DocId, Entry, Key, LabelCount, Match, Piece, Point, Sign } from "#wasm";
import type { Explorer } from "../explorer.ts";
export type Content = TemplateResult | string | undefined | typeof nothing | Content[];
export declare const WAITING: TemplateResult<1>;
export declare const percent: (share: number) => string;
export declare const spots: (entries: Entry[]) => Point[];
export declare const documentsOf: (entries: Entry[]) => DocId[];
export declare const swatch: (colour: string) => TemplateResult;
/** An entry of the legend for one kind of mark. */
export declare const markKey: (sign: Sign, text: string) => Key;
/** A kind of mark, drawn as the map draws it. */
export declare function sign(explorer: Explorer, kind: Sign): TemplateResult;
export declare const marked: (pieces: Piece[]) => Content;
/** A heading with its content, unless there is nothing to list. */
export declare function section(title: string, items: {
    length: number;
}, content: () => Content): Content;
/** A document's label, to follow its id. One that has none gets the classifier's, marked as such. */
export declare function labelOf(explorer: Explorer, { id, label, document }: Entry): Content;
export interface RowParts {
    title?: Content;
    id?: Content;
    note?: Content;
    /** What stands in place of the course's state. */
    state?: Content;
    /** Whether it has a button for Taken beside its star. */
    tick?: boolean;
}
/** Where a course stands for the student, as one line. */
export declare function stateOf(explorer: Explorer, course: DocId): Content;
/** A document in a list. Pointing at it rings it on the map. */
export declare function row(explorer: Explorer, entry: Entry, parts?: RowParts): TemplateResult;
/** The direction in which the atlas's language is written. */
export declare function direction(explorer: Explorer): "rtl" | "ltr";
/** How many items of a list to show, and the button that shows more of `total`. */
export declare function paging(explorer: Explorer, name: string, first: number): {
    length: number;
    more: (total: number) => Content;
};
export declare function list(explorer: Explorer, name: string, documents: DocId[], first?: number): TemplateResult;
export declare const sharing: (words: string[]) => Content;
/** Documents that resemble something, each with the words that they share. */
export declare function matchList(explorer: Explorer, name: string, matches: Match[]): TemplateResult;
/** Words, each of which opens its own map. */
export declare function wordChips(explorer: Explorer, words: string[]): TemplateResult;
/** A named share, with the text that stands beside it. */
export interface Bar {
    name: string;
    share: number;
    text: string;
    note?: Content;
}
export declare function bars(items: Bar[]): TemplateResult;
export declare function labelMix(explorer: Explorer, labels: LabelCount[]): TemplateResult;
/** A search field whose text is kept under `name`. */
export declare function draftField(explorer: Explorer, name: string, label: string, enter?: () => void): TemplateResult;
/** A field in which the reader finds the document for one part of the link. */
export declare function picker(explorer: Explorer, name: "from" | "to" | "near", label: string): TemplateResult;
/** A field in which the reader finds a document, whose id goes to `found`. */
export declare function finder(explorer: Explorer, name: string, label: string, found: (id: string) => void): TemplateResult;

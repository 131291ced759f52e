import type { TemplateResult } from "lit";
import type { Colouring, DocId, Key, Marks, Point } from "#wasm";
import type { Link } from "../link.ts";
/** One job's part of the page: what it shows beside the map, and what it puts on the map. */
export interface Panel {
    name: string;
    /** Tells one subject of this panel from the next, which starts scrolled to the top. */
    key?: string;
    title: string;
    body: TemplateResult;
    /** The change to the link that closes it. */
    close?: Partial<Link>;
    /** Whether an answer that it needs is still on its way. */
    waiting?: boolean;
    colouring?: Colouring;
    marks?: Marks;
    /** The legend's entries for those marks. */
    keys?: Key[];
    /** What a saved picture says of those marks, as a sentence with no full stop. By default, the title. */
    caption?: string;
    /** A few words for that picture's file name. By default, the title. */
    subject?: string;
    /** Points in lattice units that should be in sight. */
    focus?: Point[];
    /** Points that are too close together to read on the whole map, and should then fill the picture. */
    detail?: Point[];
    /** What it has selected or found, for the host page. */
    documents?: DocId[];
}

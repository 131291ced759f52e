import { LitElement, type PropertyValues, type TemplateResult } from "lit";
import { Atlas } from "../api/atlas.ts";
/** What a `hexatlas-select` event carries. */
export interface Selection {
    /** The ids of the documents in the selected cells or, with none selected, of those that were found. */
    ids: string[];
    /** The id of the open document. */
    document?: string;
}
/** A map of an atlas. docs/element.md describes its attributes, properties and events. */
export declare class HexAtlas extends LitElement {
    #private;
    static styles: import("lit").CSSResult[];
    static properties: {
        src: {};
        wasm: {};
        link: {};
        fullpage: {
            type: BooleanConstructor;
            reflect: boolean;
        };
    };
    /** The address of the atlas. */
    src: string;
    /** The address of the WebAssembly module, if it is not `reader.wasm` beside the script. */
    wasm: string;
    /** Whether the map fills the window and keeps its view in the address. */
    fullpage: boolean;
    /** The view, written as in the fragment of a link. */
    get link(): string;
    set link(fragment: string);
    /** The open atlas, for queries. It is freed when `src` changes or the element leaves the page. */
    get atlas(): Atlas | undefined;
    /** The ids of the documents in the selected cells or, with none selected, of those that were found. */
    get selection(): string[];
    /** Where a document's spot is in the window, in the units of a mouse event. */
    locate(id: string): {
        x: number;
        y: number;
    } | undefined;
    connectedCallback(): void;
    disconnectedCallback(): void;
    protected shouldUpdate(changed: PropertyValues): boolean;
    protected render(): TemplateResult;
    protected updated(): void;
}

import type { CellId, Legend, Marks, Point, Target, View } from "#wasm";
import { Painter } from "#wasm";
import type { Atlas } from "../api/atlas.ts";
import { Lens } from "./lens.ts";
export interface ViewportOwner {
    ownsPage(): boolean;
    /** Whether a plain drag or tap adds to the selection. */
    isSelecting(): boolean;
    picked(target: Target, adding: boolean): void;
    swept(cells: CellId[]): void;
    /** The pointer or the keyboard's cursor is on something else. `pixel` is unset when it has left. */
    hovered(target: Target, pixel?: Point, byKey?: boolean): void;
    settled(byHand: boolean): void;
    /** The size or the colour scheme has changed. */
    changed(): void;
}
export declare class Viewport {
    #private;
    readonly canvas: HTMLCanvasElement;
    /** The rectangle that a selecting drag draws. */
    readonly band: HTMLDivElement;
    readonly painter: Painter;
    readonly lens: Lens;
    legend?: Legend;
    turned: boolean;
    /** The cell that the arrow keys move from. */
    cursor?: CellId;
    constructor(atlas: Atlas, owner: ViewportOwner);
    /** Whether the canvas has been laid out, so that the lens knows its size. */
    get isSized(): boolean;
    /** Whether the picture is as narrow as a phone's. */
    get isCramped(): boolean;
    /** The style sheet makes the canvas's `color` white in a dark colour scheme. */
    get isDark(): boolean;
    free(): void;
    /** Changes the view, unless each of its fields is the very same object or value as before. */
    show(asked: View): void;
    mark(marks: Marks): void;
    /** Outlines a cell or rings a document, or with no argument stops doing so. */
    point(target?: Target): void;
    /** Where a point in lattice units lies in map space. */
    place({ x, y }: Point): Point;
    /** The pixel of a point in lattice units. */
    pixel(point: Point): Point;
    /** The point in the middle of the picture, in lattice units. */
    get middle(): Point;
}

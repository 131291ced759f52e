import "d3-transition";
import type { Camera, Point } from "#wasm";
export interface LensOwner {
    /** Whether the page is the map's own, so that a plain wheel or one finger may move it. */
    ownsPage(): boolean;
    /** Whether a gesture that starts with this event selects instead. */
    selects(event: MouseEvent): boolean;
    moved(): void;
    /** `byHand` says that a gesture moved the camera, and not the page. */
    settled(byHand: boolean): void;
}
/** Room for the toolbar above the map and the legend below it, in pixels. */
export interface Insets {
    top: number;
    bottom: number;
    side: number;
}
export declare class Lens {
    #private;
    constructor(canvas: HTMLCanvasElement, owner: LensOwner);
    get camera(): Camera;
    /** The scale as a multiple of that which shows the whole map. */
    get zoom(): number;
    /** Whether the camera is where `showAll` puts it. */
    get isWhole(): boolean;
    /** The point of map space in the middle of what is in sight. */
    get middle(): Point;
    /** Says how many pixels at the bottom a sheet lies over. */
    cover(pixels: number): void;
    /** Takes a new size of picture or map. `closest` is the largest scale that is of any use. */
    resize(width: number, height: number, insets: Insets, size: Point, closest: number): void;
    lookAt(middle: Point, zoom: number, animated?: boolean): void;
    showAll(animated?: boolean): void;
    zoomBy(factor: number, pixel?: [number, number]): void;
    /** Brings points of map space into sight: with `closely` they fill it, else it moves only if it must. */
    reveal(points: Point[], closely?: boolean): void;
}

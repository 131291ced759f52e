import type { Filter, Point, Target } from "#wasm";
import type { Atlas } from "../api/atlas.ts";
import type { Viewport } from "./viewport.ts";
export interface TooltipOwner {
    readonly atlas: Atlas;
    readonly viewport: Viewport;
    readonly filter: Filter;
    count(count: number): string;
    labelName(label: string): string;
}
export declare class Tooltip {
    #private;
    readonly box: HTMLDivElement;
    readonly announcer: HTMLDivElement;
    constructor(owner: TooltipOwner);
    show(target: Target, pixel?: Point, byKey?: boolean): void;
}

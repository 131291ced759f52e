import type { Point, Target } from "#wasm";
import type { Explorer } from "./explorer.ts";
export declare class Tooltip {
    #private;
    readonly box: HTMLDivElement;
    readonly announcer: HTMLDivElement;
    constructor(explorer: Explorer);
    show(target: Target, pixel?: Point, byKey?: boolean): void;
}

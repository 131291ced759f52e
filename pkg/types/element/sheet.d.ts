import { type TemplateResult } from "lit";
import type { Explorer } from "./explorer.ts";
declare const HEIGHTS: readonly ["peek", "half", "full"];
/** How much of the screen the sheet takes. */
export type SheetHeight = (typeof HEIGHTS)[number];
/** The grip, on which a tap steps through the heights. */
export declare function grip(explorer: Explorer): TemplateResult;
/** Lets the sheet follow a finger that comes down on a part of it that does not scroll. */
export declare function dragSheet(explorer: Explorer, down: PointerEvent): void;
export {};

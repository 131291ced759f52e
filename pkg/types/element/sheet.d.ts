import { type TemplateResult } from "lit";
import type { Explorer } from "./explorer.ts";
/** The grip, on which a tap steps through the heights. */
export declare function grip(explorer: Explorer): TemplateResult;
/** Lets the sheet follow a finger that comes down on a part of it that does not scroll. */
export declare function dragSheet(explorer: Explorer, down: PointerEvent): void;

import { type TemplateResult } from "lit";
import { type Explorer } from "./explorer.ts";
/** `keys` explain the marks that are on the map. */
export declare function stage(explorer: Explorer, keys: TemplateResult[]): TemplateResult;

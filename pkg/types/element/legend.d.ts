import { type TemplateResult } from "lit";
import type { Key, Legend } from "#wasm";
import type { Explorer } from "./explorer.ts";
/** `marks` are the keys of the marks that the open panels put on the map. */
export declare function legend(explorer: Explorer, colours: Legend, marks: Key[]): TemplateResult;

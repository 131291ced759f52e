import type { Outline } from "#wasm";
import type { Explorer } from "../explorer.ts";
import { type Content } from "./parts.ts";
export declare const wording: (text: string) => Content;
/** `prerequisites` is their wording. */
export declare function requirement(explorer: Explorer, outline: Outline, prerequisites: string): Content;

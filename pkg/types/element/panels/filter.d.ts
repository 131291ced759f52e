import type { Explorer } from "../explorer.ts";
import type { Panel } from "./panel.ts";
import { type Content } from "./parts.ts";
export declare function filter(explorer: Explorer): Panel;
/** The filters that are in force, in words: the labels, the facets' values and the states. */
export declare function filterNames(explorer: Explorer): string[];
/** The filters that are in force, each of which a press removes. */
export declare function filterChips(explorer: Explorer): Content;

import type { RegionId } from "#wasm";
import { type Explorer } from "../explorer.ts";
import type { Panel } from "./panel.ts";
import { type Content } from "./parts.ts";
export declare function selection(explorer: Explorer): Panel;
/** The regions around something, from the coarsest in. */
export declare function trail(explorer: Explorer, regions: RegionId[], count?: string): Content;

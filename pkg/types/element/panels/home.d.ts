import { type TemplateResult } from "lit";
import type { RegionId } from "#wasm";
import type { Explorer } from "../explorer.ts";
import type { Panel } from "./panel.ts";
export declare function home(explorer: Explorer): Panel;
/** The regions that `parent` splits into, or the coarsest. */
export declare function partsOf(explorer: Explorer, parent: RegionId | undefined): RegionId[];
export declare function regionList(explorer: Explorer, regions: RegionId[]): TemplateResult;

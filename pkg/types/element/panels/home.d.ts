import { type TemplateResult } from "lit";
import type { RegionId } from "#wasm";
import type { Explorer } from "../explorer.ts";
import type { Panel } from "./panel.ts";
export declare function home(explorer: Explorer): Panel;
/** What the `labels` view can show: each value of the link's `by`, with its name. */
export declare function colourings(explorer: Explorer): [string, string][];
/** The regions that `parent` splits into, or the coarsest. */
export declare function partsOf(explorer: Explorer, parent: RegionId | undefined): RegionId[];
export declare function regionList(explorer: Explorer, regions: RegionId[]): TemplateResult;

import type { Explorer } from "../explorer.ts";
import type { Panel } from "./panel.ts";
/** The panels that the link opens, from the bottom up. All mark the map, and the last is shown. */
export declare function openPanels(explorer: Explorer): Panel[];

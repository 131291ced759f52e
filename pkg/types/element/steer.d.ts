import type { Explorer } from "./explorer.ts";
import type { Panel } from "./panels/panel.ts";
/** Runs the explorer's errand, in the part of the map that `sheet`, the panel's box, leaves in sight. */
export declare function steer(explorer: Explorer, panel: Panel, sheet: HTMLElement): void;

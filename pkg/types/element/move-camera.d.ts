import type { Explorer } from "./explorer.ts";
import type { Panel } from "./panels/panel.ts";
/** Makes the move that is due, in the part of the map that `sheet`, the panel's box, leaves in sight. */
export declare function moveCamera(explorer: Explorer, panel: Panel, sheet: HTMLElement): void;

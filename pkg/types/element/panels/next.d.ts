import type { Explorer } from "../explorer.ts";
import type { Panel } from "./panel.ts";
export declare function next(explorer: Explorer): Panel;

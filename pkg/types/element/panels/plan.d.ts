import type { Explorer } from "../explorer.ts";
import type { Panel } from "./panel.ts";
export declare function plan(explorer: Explorer): Panel;

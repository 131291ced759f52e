import type { Entry } from "#wasm";
import type { Explorer } from "../explorer.ts";
import type { Panel } from "./panel.ts";
export declare function documentPanel(explorer: Explorer, entry: Entry): Panel;

import { type TemplateResult } from "lit";
import type { Explorer } from "./explorer.ts";
import type { Panel } from "./panels/panel.ts";
export declare function header(explorer: Explorer, enter: () => void): TemplateResult;
export declare function sidePanel(explorer: Explorer, panel: Panel): TemplateResult;

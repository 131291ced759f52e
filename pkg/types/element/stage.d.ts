import { type TemplateResult } from "lit";
import { type Explorer } from "./explorer.ts";
import type { Panel } from "./panels/panel.ts";
export declare function stage(explorer: Explorer, panels: Panel[]): TemplateResult;

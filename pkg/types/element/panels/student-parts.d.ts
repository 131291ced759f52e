import { type TemplateResult } from "lit";
import type { Explorer } from "../explorer.ts";
import { type Link } from "../link.ts";
import type { Panel } from "./panel.ts";
import { type Content } from "./parts.ts";
/** Closes any of these panels, with all that they put in the link. */
export declare const LEAVE: {
    tool: "";
    star: never[];
    taken: never[];
    goal: never[];
    swap: never[];
    start: string;
    load: string;
    shared: false;
};
export declare const LAST_WORD: TemplateResult<1>;
/** Opens the plan, for the starred courses unless it has targets, and with `id` as one more. */
export declare function openPlan(explorer: Explorer, id?: string): void;
/** The way between the three panels, and the button that takes back a change to the shortlist. */
export declare function tabs(explorer: Explorer): TemplateResult;
/** The buttons that download a table and copy a link which holds `fields` and nothing else. */
export declare function handOver(explorer: Explorer, name: string, csv: () => Promise<string | undefined>, fields: Partial<Link>): Content;
/**
 * Adds the student's states to what the bottom panel marks, unless a panel draws a way across the
 * map. Thousands of courses need nothing, so only those that the taken ones bear on are marked.
 */
export declare function withStates(explorer: Explorer, panels: Panel[]): Panel[];

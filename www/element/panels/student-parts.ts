// What the panels of a student's own courses share.
import { html, nothing, type TemplateResult } from "lit";
import type { Marks } from "#wasm";
import { download } from "../download.ts";
import type { Explorer } from "../explorer.ts";
import { icon } from "../icons.ts";
import { type Link, parseLink, type Tool } from "../link.ts";
import { MARKED, STATES } from "../student.ts";
import type { Panel } from "./panel.ts";
import { type Content, markKey } from "./parts.ts";

/** Closes any of these panels, with all that they put in the link. */
export const LEAVE = {
  tool: "",
  star: [],
  taken: [],
  goal: [],
  swap: [],
  start: "",
  load: "",
  shared: false,
} satisfies Partial<Link>;

export const LAST_WORD = html`<p class="fine muted">This is read from the catalog’s wording by a program, and can be wrong. The catalog has the last word.</p>`;

/** Opens the plan, for the starred courses unless it has targets, and with `id` as one more. */
export function openPlan(explorer: Explorer, id?: string): void {
  const { link, places, shortlist } = explorer;
  const starred = shortlist.with("star").filter((it) => !shortlist.with("taken").includes(it));
  const goal = id || link.goal.length > 0 ? link.goal : starred.filter((it) => places.entry(it));
  // A star keeps the target for the next visit.
  if (id) shortlist.add({ star: [id] });
  explorer.use("plan", { goal: [...new Set(id ? [...goal, id] : goal)] });
}

/** The way between the three panels, and the button that takes back a change to the shortlist. */
export function tabs(explorer: Explorer): TemplateResult {
  const { atlas, link, shortlist } = explorer;
  const tab = (tool: Tool, name: string, open = () => explorer.use(tool)) =>
    html`<button aria-current=${link.tool === tool} @click=${open}>${name}</button>`;
  return html`<div class="tabs">
    ${atlas.overview.hasRequirements ? [tab("shortlist", "Shortlist"), tab("next", "Next"), tab("plan", "Plan", () => openPlan(explorer))] : nothing}
    <button class="link undo" ?hidden=${link.tool === "plan"} ?disabled=${!shortlist.canUndo} @click=${() => shortlist.undo()}>Undo</button>
  </div>`;
}

/** The buttons that download a table and copy a link which holds `fields` and nothing else. */
export function handOver(
  explorer: Explorer,
  name: string,
  csv: () => Promise<string | undefined>,
  fields: Partial<Link>,
): Content {
  const file = `${explorer.atlas.overview.title} ${name}.csv`;
  const save = (): Promise<void> =>
    csv().then(
      (text = "") => download(file, new Blob([text], { type: "text/csv" })),
      (error: Error) => explorer.say(`The ${name} was not saved: ${error.message}`),
    );
  const copy = () =>
    explorer.copyLink({ ...parseLink(""), region: undefined, at: undefined, ...fields });
  const { fullpage } = explorer.host;
  return html`<div class="actions">
      <button class="button" @click=${save}>${icon("download")}Download CSV</button>
      ${fullpage ? html`<button class="button" @click=${copy}>${icon("link")}Copy a link to it</button>` : nothing}
    </div>
    ${fullpage && fields.taken?.length ? html`<p class="fine muted">The link shows what you have taken to anyone who gets it.</p>` : nothing}`;
}

/**
 * Adds the student's states to what the bottom panel marks, unless a panel draws a way across the
 * map. Thousands of courses need nothing, so only those that the taken ones bear on are marked.
 */
export function withStates(explorer: Explorer, panels: Panel[]): Panel[] {
  const { student, link, kept } = explorer;
  const [bottom, ...rest] = panels;
  const isBusy = panels.some(({ marks }) => marks?.chain?.length || marks?.route);
  if (!bottom || !student.standings || isBusy) return panels;
  const [marks, keys, passes] = [{} as Marks, [...(bottom.keys ?? [])], kept && new Set(kept)];
  for (const state of MARKED) {
    const courses = student.coursesIn(state, state === "open" || !link.state.includes(state));
    marks[state] = passes ? courses.filter((it) => passes.has(it)) : courses;
    if (marks[state].length > 0)
      keys.push(markKey(state, state === "open" ? "Opened by your courses" : STATES[state]));
  }
  return [{ ...bottom, marks: { ...marks, ...bottom.marks }, keys }, ...rest];
}

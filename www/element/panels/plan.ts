// The way to the courses that a student wants, term by term.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Alternative, DocId, Plan, PlanStep } from "#wasm";
import type { Explorer } from "../explorer.ts";
import { icon } from "../icons.ts";
import type { Panel } from "./panel.ts";
import { documentsOf, finder, markKey, row, section, spots, WAITING } from "./parts.ts";
import { handOver, LAST_WORD, LEAVE, openPlan, tabs } from "./student-parts.ts";

const LOADS = ["1", "2", "3", "4", "5", "6", "7", "8"];

export function plan(explorer: Explorer): Panel {
  const { atlas, answers, link, places, student } = explorer;
  const { noun } = atlas.overview;
  const goals = places.entries(link.goal);
  const taken = link.shared ? documentsOf(places.entries(link.taken)) : student.picks.taken;
  const perTerm = LOADS.includes(link.load) ? Number(link.load) : undefined;
  const asked = { targets: documentsOf(goals), taken, swaps: link.swap, perTerm };
  const { made, request } =
    answers.await("plan", [asked, link.start], async () => {
      // A link may name a term that the catalog no longer has.
      const year = link.start ? (await atlas.plan({ targets: [] }))?.year : [];
      const request = { ...asked, start: year?.find((it) => it === link.start) };
      return { made: await atlas.plan(request), request };
    }) ?? {};
  const steps = made?.terms.flatMap((it) => it.steps) ?? [];
  const chain = steps.flatMap((it) => it.buildsOn.map((from): [DocId, DocId] => [from, it.course]));
  const courses = steps.map((it) => it.course);
  // An arrow marks both its ends.
  const alone = courses.filter((it) => !chain.flat().includes(it));
  const points = spots([...courses, ...chain.flat()].map((it) => atlas.entry(it)));
  const target = ({ id, title }: (typeof goals)[number]) =>
    html`<button class="chip chosen" title=${title} aria-label="Remove the target ${id}" @click=${() => explorer.go({ goal: link.goal.filter((it) => it !== id) })}><bdi>${id}</bdi>${icon("close")}</button>`;
  const { goal, swap, start, load } = link;
  const takenIds = taken.map((it) => atlas.entry(it).id);
  return {
    name: "plan",
    title: link.shared ? "A shared plan" : "Your plan",
    close: LEAVE,
    caption: `The way to ${link.goal.join(", ")}`,
    waiting: !made && !answers.failure,
    marks: { chain, found: alone, ...(link.shared ? { taken } : {}) },
    keys: [
      ...(chain.length > 0 ? [markKey("before", "Needed for")] : []),
      ...(alone.length > 0 ? [markKey("found", "Needs no other")] : []),
    ],
    documents: courses,
    focus: points,
    detail: points.length > 1 ? points : undefined,
    body: html`
      ${tabs(explorer)}
      ${link.shared ? html`<p class="notice">This plan starts from the ${explorer.count(taken.length)} that its sender has taken. <button class="link" @click=${() => explorer.go({ shared: false, taken: [] })}>Start from mine</button></p>` : nothing}
      ${goals.length > 0 ? html`<div class="chips">${goals.map(target)}</div>` : html`<p class="muted">Name the ${noun[1]} that you want to reach, and get the fewest that lead there.</p>`}
      ${finder(explorer, "goal", `Add a ${noun[0]} to reach`, (id) => openPlan(explorer, id))}
      ${made ? terms(explorer, made, steps.length) : WAITING}
      ${swap.length > 0 ? html`<p><button class="link" @click=${() => explorer.go({ swap: [] })}>Take back my swaps</button></p>` : nothing}
      ${request && steps.length > 0 ? [LAST_WORD, handOver(explorer, "plan", () => atlas.planCsv(request), { tool: "plan", goal, swap, start, load, shared: true, taken: takenIds })] : nothing}`,
  };
}

/** A list to choose from, in which `chosen` is selected. */
function select(label: string, names: string[], chosen: string, choose: (at: number) => void) {
  const change = (event: Event) => choose((event.target as HTMLSelectElement).selectedIndex);
  return html`<label class="select"><span class="muted">${label}</span><select class="field" @change=${change}>
    ${names.map((it) => html`<option .selected=${live(it === chosen)}>${it}</option>`)}
  </select></label>`;
}

function terms(explorer: Explorer, made: Plan, count: number): TemplateResult {
  const { atlas, link } = explorer;
  const { year, leftOut } = made;
  const size = `${explorer.count(count)} over ${explorer.count(made.terms.length, ["term", "terms"])}.`;
  const settings = html`<div class="settings">
    ${year.length > 0 ? select("Start in", year, link.start, (at) => explorer.go({ start: year[at] })) : nothing}
    ${select("Courses a term", LOADS, `${made.perTerm}`, (at) => explorer.go({ load: LOADS[at] }))}
  </div>`;
  return html`
    <p role="status">${count > 0 ? html`<b>${size}</b> ${made.isSmallest ? "" : "There were too many ways to try, so a smaller plan may exist."}` : nothing}</p>
    ${count > 0 ? settings : nothing}
    ${section("Not in the plan", leftOut, () => html`<ul class="list plan" data-list="left-out">${leftOut.map((it) => row(explorer, atlas.entry(it.course), { state: "", note: it.reason }))}</ul>`)}
    <div class="plan" data-list="plan">${made.terms.map(
      ({ name, steps }) =>
        html`<h3>${name}</h3>${steps.length > 0 ? html`<ul class="list">${steps.map((it) => step(explorer, it))}</ul>` : html`<p class="muted">Nothing that comes next is offered then.</p>`}`,
    )}</div>`;
}

function step(explorer: Explorer, it: PlanStep): TemplateResult {
  const { atlas, link } = explorer;
  const entry = atlas.entry(it.course);
  const later = it.neededFor.map((course) => atlas.entry(course).id).join(", ");
  const purpose = [link.goal.includes(entry.id) && "Your target", later && `Needed for ${later}`];
  const checks = [...it.conditions.map((words) => `Condition: ${words}`), ...it.cautions];
  const name = ({ text, course }: Alternative) =>
    course === undefined ? text : `${text} · ${atlas.entry(course).title}`;
  const choice = (ways: Alternative[]) =>
    html`<li class="swap">${select(`${entry.id} by way of`, ways.map(name), name(ways[0] as Alternative), (at) => explorer.go({ swap: ways[at]?.swaps }))}</li>`;
  const state = checks.map((words) => html`<span class="state caution" dir="auto">${words}</span>`);
  return html`${row(explorer, entry, { state, note: purpose.filter(Boolean).join(" · ") })}${it.choices.map(choice)}`;
}

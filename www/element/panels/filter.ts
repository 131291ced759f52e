// Narrowing the map to some labels, facet values and states.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { capital } from "../../theme/words.ts";
import type { Explorer } from "../explorer.ts";
import { icon } from "../icons.ts";
import type { Link } from "../link.ts";
import { MARKED, type MarkedState, STATES } from "../student.ts";
import type { Panel } from "./panel.ts";
import { type Content, draftField, paging, section } from "./parts.ts";

interface Choice {
  name: string;
  /** How it is shown, if not by its name. */
  text?: string;
  count?: number;
}

/** A list that is longer than this is folded, and can be searched. */
const SHORT = 8;

export function filter(explorer: Explorer): Panel {
  const { labels, facets, labelNoun, documentCount, hasRequirements } = explorer.atlas.overview;
  const { link, kept, student } = explorer;
  const state = (name: MarkedState) => ({
    name,
    text: STATES[name],
    count: student.standings && student.coursesIn(name, false).length,
  });
  const states = hasRequirements ? MARKED.map(state) : [];
  const facet = ({ name, values }: (typeof facets)[number]) => {
    const chosen = link.facet.filter((it) => it[0] === name).map((it) => it[1]);
    const others = link.facet.filter((it) => it[0] !== name);
    const choose = (picked: string[]) =>
      explorer.go({ facet: [...others, ...picked.map((it): [string, string] => [name, it])] });
    return group(
      explorer,
      name,
      values.map((value) => ({ name: value })),
      chosen,
      choose,
    );
  };
  return {
    name: "filter",
    title: "Filter",
    close: { tool: "", ...explorer.beforeFilters },
    body: html`
      <p class="trail muted">
        <span role="status">${kept ? `${kept.length.toLocaleString("en")} of` : "All"} ${explorer.count(documentCount)}</span>
        ${kept && html` · <button class="link" @click=${() => explorer.go({ label: [], facet: [], state: [] })}>Clear filters</button>`}
      </p>
      ${group(explorer, "for you", states, link.state, (state) => explorer.go({ state }))}
      ${group(
        explorer,
        labelNoun[0],
        labels.map((it) => ({ ...it, text: explorer.labelName(it.name) })),
        link.label,
        (label) => explorer.go({ label }),
      )}
      ${facets.map(facet)}`,
  };
}

/** The filters that are in force, in words: the labels, the facets' values and the states. */
export function filterNames(explorer: Explorer): string[] {
  const { label, facet, state } = explorer.link;
  const values = facet.map(([name, value]) => `${capital(name)}: ${value}`);
  return [
    ...label.map((it) => explorer.labelName(it)),
    ...values,
    ...state.map((it) => STATES[it as MarkedState]),
  ];
}

/** The filters that are in force, each of which a press removes. */
export function filterChips(explorer: Explorer): Content {
  const { label, facet, state } = explorer.link;
  const chip = (name: string, rest: Partial<Link>) =>
    html`<button class="chip chosen" aria-label="Remove the filter ${name}" @click=${() => explorer.go(rest)}><bdi>${name}</bdi>${icon("close")}</button>`;
  if (explorer.filterCount === 0) return nothing;
  const rests = [
    ...label.map((name) => ({ label: label.filter((it) => it !== name) })),
    ...facet.map((pair) => ({ facet: facet.filter((it) => it !== pair) })),
    ...state.map((name) => ({ state: state.filter((it) => it !== name) })),
  ];
  return html`<div class="chips">${filterNames(explorer).map((name, at) => chip(name, rests[at] ?? {}))}</div>`;
}

function group(
  explorer: Explorer,
  title: string,
  choices: Choice[],
  chosen: string[],
  choose: (names: string[]) => void,
): Content {
  const key = `filter ${title}`;
  const typed = explorer.drafts.get(key)?.trim().toLowerCase() ?? "";
  const { length, more } = paging(explorer, key, SHORT);
  const matching = choices.filter((it) => (it.text ?? it.name).toLowerCase().includes(typed));
  const shown = matching.filter((it, at) => at < length || chosen.includes(it.name));
  const box = ({ name, text = name, count }: Choice): TemplateResult => {
    const isChosen = chosen.includes(name);
    const toggle = () => choose(isChosen ? chosen.filter((it) => it !== name) : [...chosen, name]);
    return html`<label class="choice"><input type="checkbox" .checked=${live(isChosen)} @change=${toggle} /><bdi>${text}</bdi><span class="muted">${count}</span></label>`;
  };
  return section(
    capital(title),
    choices,
    () => html`<div role="group" aria-label=${title}>
    ${choices.length > SHORT ? html`<div class="picker">${draftField(explorer, key, `Find among ${choices.length}`)}</div>` : nothing}
    ${shown.map(box)}${more(matching.length)}
  </div>`,
  );
}

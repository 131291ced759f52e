// What a first visitor reads: what the picture means, what can be done, and the regions as a list.

import { html, nothing, type TemplateResult } from "lit";
import type { RegionId } from "#wasm";
import { capital } from "../../theme/words.ts";
import type { Explorer } from "../explorer.ts";
import { type IconName, icon } from "../icons.ts";
import type { Link, Tool } from "../link.ts";
import type { Panel } from "./panel.ts";
import { paging, section, swatch } from "./parts.ts";

export function home(explorer: Explorer): Panel {
  const { noun, labelNoun, note, labels, documentCount } = explorer.atlas.overview;
  const { size } = explorer.shortlist.read();
  const job = (tool: (Tool & IconName) | "shortlist", title: string) =>
    html`<li><button class="job" @click=${() => explorer.use(tool)}>${icon(tool === "shortlist" ? "star" : tool)}${title}</button></li>`;
  const regions = partsOf(explorer, undefined);
  return {
    name: "home",
    title: explorer.kept
      ? `${explorer.kept.length.toLocaleString("en")} of ${explorer.count(documentCount)}`
      : `${explorer.count(documentCount)}, by subject`,
    body: html`
      <p class="lead">Similar ${noun[1]} lie close together. ${meaning(explorer)} Pick a hexagon to see what is in it.</p>
      ${note && html`<p class="notice" dir="auto">${note}</p>`}
      <ul>
        ${explorer.atlas.overview.hasRequirements ? html`<li><button class="job" @click=${() => explorer.use(explorer.student.picks.taken.length > 0 ? "next" : "transcript")}>${icon("plan")}See what you can take next</button></li>` : nothing}
        ${job("paste", "Match your interests, or any text")}
        ${job("route", `Find a route between two ${noun[1]}`)}
        ${job("shortlist", `Your shortlist${size ? ` (${size})` : ""}`)}
      </ul>
      ${explorer.link.view === "labels" ? valueList(explorer) : nothing}
      ${section("Regions", regions, () => regionList(explorer, regions))}
      <h3>More</h3>
      <ul>
        ${job("overlaps", labels.length > 1 ? `Overlaps between ${labelNoun[1]}` : `Overlapping ${noun[1]}`)}
        ${job("about", "About this map")}
      </ul>`,
  };
}

/** What the colours of the present view mean. */
function meaning(explorer: Explorer): string {
  const { view, by, density } = explorer.link;
  const { noun, labelNoun } = explorer.atlas.overview;
  if (view === "terrain")
    return "Cool valleys gather related subjects, and warm ridges divide them.";
  if (view !== "labels")
    return `${density ? "" : `Each dot is one ${noun[0]}. `}Zoom in for finer subjects.`;
  return explorer.viewport.legend?.scale.length
    ? `Each hexagon’s colour shows the mean ${by} of its ${noun[1]}.`
    : `Each hexagon has the colour of its main ${by || labelNoun[0]}, fainter where several mix.`;
}

/** What the map can be coloured by, and the present choice's values. Picking one shows it alone. */
function valueList(explorer: Explorer): TemplateResult {
  const { labels, labelNoun, facets } = explorer.atlas.overview;
  const { by, label, facet } = explorer.link;
  const { length, more } = paging(explorer, "labels", 12);
  const item = (at: number, text: string, count: string, chosen: boolean, only: Partial<Link>) =>
    html`<li><button class="option" aria-pressed=${chosen} @click=${() => explorer.go(only)}>
      ${swatch(explorer.viewport.legend?.colours[at] ?? "none")}<bdi>${text}</bdi><span class="muted">${count}</span>
    </button></li>`;
  const others = facet.filter((it) => it[0] !== by);
  const values = facets.find((it) => it.name === by)?.values;
  const items =
    values?.slice(0, length).map((value, at) => {
      const chosen = facet.some((it) => it[0] === by && it[1] === value);
      const text = explorer.viewport.painter.asName(by, value);
      return item(at, text, "", chosen, { facet: chosen ? others : [...others, [by, value]] });
    }) ??
    labels.slice(0, length).map(({ id, name, count }) => {
      const chosen = label.includes(name);
      const only = { label: chosen ? [] : [name] };
      return item(id, explorer.labelName(name), count.toLocaleString("en"), chosen, only);
    });
  const choices = colourings(explorer);
  const chip = ([name, text]: [string, string]) =>
    html`<button class="chip" dir="auto" aria-pressed=${name === by} @click=${() => explorer.go({ by: name })}>${text}</button>`;
  return html`<h3>${choices.length > 1 ? "Colour by" : capital(by || labelNoun[1])}</h3>
    ${choices.length > 1 ? html`<div class="chips colourings">${choices.map(chip)}</div>` : nothing}
    <ul>${items}</ul>${more((values ?? labels).length)}`;
}

/** What the `labels` view can show: each value of the link's `by`, with its name. */
export function colourings(explorer: Explorer): [string, string][] {
  const { labels, labelNoun, facets } = explorer.atlas.overview;
  const named = facets.map(({ name }): [string, string] => [name, capital(name)]);
  return labels.length > 0 ? [["", capital(labelNoun[0])], ...named] : named;
}

/** The regions that `parent` splits into, or the coarsest. */
export function partsOf(explorer: Explorer, parent: RegionId | undefined): RegionId[] {
  const { regions } = explorer.atlas;
  return [...regions.keys()].filter((it) => regions[it]?.parent === parent);
}

export function regionList(explorer: Explorer, regions: RegionId[]): TemplateResult {
  const { atlas, filter } = explorer;
  const counted = explorer.answers.remember("regions", [regions, filter], () =>
    regions
      .map((id) => ({
        id,
        count: atlas.preview(atlas.regionCells(id), { filter }).documents.length,
      }))
      .sort((a, b) => b.count - a.count),
  );
  const colours = (explorer.link.view === "subjects" && explorer.viewport.legend?.colours) || [];
  return html`<ul class="regions">
    ${counted.map(({ id, count }) =>
      count === 0
        ? nothing
        : html`<li><button class="option" @click=${() => explorer.visit(id)}>
          ${colours[id] ? swatch(colours[id]) : nothing}          <bdi>${atlas.regions[id]?.name || "Unnamed region"}</bdi><span class="muted">${count.toLocaleString("en")}</span>
        </button></li>`,
    )}
  </ul>`;
}

// What a first visitor reads: what the picture means, what can be done, and the regions as a list.

import { html, nothing, type TemplateResult } from "lit";
import type { LabelCount, RegionId } from "#wasm";
import { capital } from "../../theme/words.ts";
import type { Explorer } from "../explorer.ts";
import { type IconName, icon } from "../icons.ts";
import type { Tool } from "../link.ts";
import type { Panel } from "./panel.ts";
import { paging, section, swatch } from "./parts.ts";

export function home(explorer: Explorer): Panel {
  const { noun, labelNoun, note, labels, documentCount } = explorer.atlas.overview;
  const { size } = explorer.shortlist.read();
  const job = (tool: (Tool & IconName) | "shortlist", title: string) =>
    html`<li><button class="job" @click=${() => explorer.use(tool)}>${icon(tool === "shortlist" ? "star" : tool)}${title}</button></li>`;
  const meaning =
    explorer.link.view === "labels"
      ? `Each hexagon has the colour of its main ${labelNoun[0]}, fainter where several mix.`
      : "Cool valleys gather related subjects, and warm ridges divide them.";
  const regions = partsOf(explorer, undefined);
  return {
    name: "home",
    title: explorer.kept
      ? `${explorer.kept.length.toLocaleString("en")} of ${explorer.count(documentCount)}`
      : `${explorer.count(documentCount)}, by subject`,
    body: html`
      <p class="lead">Similar ${noun[1]} lie close together. ${meaning} Pick a hexagon to see what is in it.</p>
      ${note && html`<p class="notice" dir="auto">${note}</p>`}
      <ul>
        ${job("paste", "Match your interests, or any text")}
        ${job("route", `Find a route between two ${noun[1]}`)}
        ${job("shortlist", `Your shortlist${size ? ` (${size})` : ""}`)}
      </ul>
      ${explorer.link.view === "labels" ? labelList(explorer) : nothing}
      ${section("Regions", regions, () => regionList(explorer, regions))}
      <h3>More</h3>
      <ul>
        ${job("overlaps", labels.length > 1 ? `Overlaps between ${labelNoun[1]}` : `Overlapping ${noun[1]}`)}
        ${job("about", "About this map")}
      </ul>`,
  };
}

/** The labels in their colours. Picking one shows it alone. */
function labelList(explorer: Explorer): TemplateResult {
  const { labels, labelNoun } = explorer.atlas.overview;
  const { length, more } = paging(explorer, "labels", 12);
  const item = ({ id, name, count }: LabelCount) => {
    const chosen = explorer.link.label.includes(name);
    return html`<li><button class="option" aria-pressed=${chosen} @click=${() => explorer.go({ label: chosen ? [] : [name] })}>
      ${swatch(explorer.viewport.legend?.labels[id] ?? "none")}<bdi>${name}</bdi><span class="muted">${count.toLocaleString("en")}</span>
    </button></li>`;
  };
  return html`<h3>${capital(labelNoun[1])}</h3><ul>${labels.slice(0, length).map(item)}</ul>${more(labels.length)}`;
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
  return html`<ul class="regions">
    ${counted.map(({ id, count }) =>
      count === 0
        ? nothing
        : html`<li><button class="option" @click=${() => explorer.visit(id)}>
          <bdi>${atlas.regions[id]?.name || "Unnamed region"}</bdi><span class="muted">${count.toLocaleString("en")}</span>
        </button></li>`,
    )}
  </ul>`;
}

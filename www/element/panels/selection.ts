// One cell, several, or a region: what is in them.

import { html, nothing, type TemplateResult } from "lit";
import type { CellId, Preview, RegionId } from "#wasm";
import { capital, quoted } from "../../theme/words.ts";
import { type Explorer, NO_SELECTION } from "../explorer.ts";
import { partsOf, regionList } from "./home.ts";
import type { Panel } from "./panel.ts";
import { type Content, labelMix, list, row, section, wordChips } from "./parts.ts";

export function selection(explorer: Explorer): Panel {
  const { atlas, cells, filter } = explorer;
  const preview = explorer.answers.remember("preview", [cells, filter], () =>
    atlas.preview(cells, { filter }),
  );
  const region = explorer.places.region(explorer.link);
  const single = cells.length === 1 && region === undefined;
  const { documents } = preview;
  const count = explorer.count(documents.length);
  const around = preview.regions.filter((it) => region === undefined || it < region);
  const title =
    region !== undefined
      ? atlas.regions[region]?.name || "Unnamed region"
      : !single
        ? `${count} in ${cells.length} cells`
        : documents.length > 0
          ? `${count} in this cell`
          : "An empty cell";
  return {
    name: "selection",
    key: `${single ? cells : region}`,
    title,
    close: NO_SELECTION,
    marks: { cells },
    caption: `Outlined: ${region === undefined ? `${count} in ${explorer.count(cells.length, ["cell", "cells"])}` : `the region ${quoted(title)}, with ${count}`}`,
    subject: region === undefined ? "selection" : title,
    documents,
    focus: (region === undefined ? cells.slice(-1) : cells).map((it) =>
      explorer.viewport.painter.centre(it),
    ),
    body: html`
      ${trail(explorer, around, region === undefined ? undefined : count)}
      ${documents.length === 0 ? vacancy(explorer, preview.nearby) : single ? list(explorer, "cell", documents) : summary(explorer, preview, region)}`,
  };
}

/** The regions around something, from the coarsest in. */
export function trail(explorer: Explorer, regions: RegionId[], count?: string): Content {
  const named = regions.filter((it) => explorer.atlas.regions[it]?.name).reverse();
  const step = (id: RegionId, at: number) =>
    html`${at > 0 ? " › " : ""}<button class="link" dir="auto" @click=${() => explorer.visit(id)}>${explorer.atlas.regions[id]?.name}</button>`;
  if (named.length === 0) return count && html`<p class="trail muted">${count}</p>`;
  return html`<p class="trail muted">${count ? `${count} in` : "In"} ${named.map(step)}</p>`;
}

function vacancy(explorer: Explorer, nearby: CellId[]): TemplateResult {
  const { atlas, filter } = explorer;
  const offer = (cell: CellId) => {
    const { documents } = atlas.preview([cell], { filter });
    const [first] = documents;
    if (first === undefined) return nothing;
    const rest = documents.length > 1 ? `and ${documents.length - 1} more` : "";
    return html`<li><button class="option" @click=${() => explorer.select([cell])}
      @pointerenter=${() => explorer.viewport.point({ cell })} @pointerleave=${() => explorer.viewport.point()}>
      <bdi>${atlas.entry(first).title}</bdi><span class="muted">${rest}</span>
    </button></li>`;
  };
  const why = explorer.filterCount > 0 ? "here passes your filters" : "landed here";
  return html`<p>No ${atlas.overview.noun[0]} ${why}.</p>
    ${section("Cells nearby", nearby, () => html`<ul class="regions">${nearby.map(offer)}</ul>`)}`;
}

function summary(explorer: Explorer, preview: Preview, region?: RegionId): TemplateResult {
  const { atlas, cells } = explorer;
  const { noun, labelNoun } = atlas.overview;
  const found = explorer.ask("summary", cells, (filter) => atlas.summary(cells, { filter }));
  const { keywords = [], typical, documents = preview.documents } = found ?? {};
  const parts = region === undefined ? [] : partsOf(explorer, region);
  return html`
    ${section("Keywords", keywords, () => wordChips(explorer, keywords))}
    ${section(capital(labelNoun[1]), preview.labels, () => labelMix(explorer, preview.labels))}
    ${typical && html`<h3>Most typical ${noun[0]}</h3><ul class="list" data-list="typical">${row(explorer, typical)}</ul>`}
    ${section("Parts", parts, () => regionList(explorer, parts))}
    <h3>All ${noun[1]}</h3>
    ${list(explorer, "cell", documents)}`;
}

// One document: its text, what comes before and after it, and what resembles it.

import { html, nothing, type TemplateResult } from "lit";
import type { Details, Entry, FacetValues } from "#wasm";
import { capital, quoted } from "../../theme/words.ts";
import type { Explorer } from "../explorer.ts";
import { icon } from "../icons.ts";
import type { Standing } from "../shortlist.ts";
import type { Panel } from "./panel.ts";
import {
  documentsOf,
  labelOf,
  list,
  marked,
  markKey,
  matchList,
  section,
  spots,
  stateOf,
  WAITING,
} from "./parts.ts";
import { requirement, wording } from "./requirement.ts";
import { trail } from "./selection.ts";
import { openPlan } from "./student-parts.ts";

export function documentPanel(explorer: Explorer, entry: Entry): Panel {
  const { atlas, answers, link, student } = explorer;
  const { document, cell } = entry;
  const { noun, language, hasRequirements } = atlas.overview;
  const query = link.q || (link.view === "words" ? link.word.join(" ") : "");
  const details = explorer.ask("details", document, () => atlas.details(document));
  const text =
    details && query
      ? explorer.ask("text", [document, query], () => atlas.highlight(details.text, query))
      : undefined;
  const connections = explorer.ask("connections", document, () => atlas.connections(document));
  const similar = explorer.ask("similar", document, (filter) =>
    atlas.similar(document, { filter, limit: 6 }),
  );
  const { prerequisites = [], followUps = [], copies = [] } = connections ?? {};
  const entries = (name: string, some: Entry[]) => list(explorer, name, documentsOf(some), 8);
  const { taken } = student.picks;
  const facets = answers.await("facets", document, () => atlas.facets(document));
  const outline = hasRequirements
    ? answers.await("outline", [document, taken], () => atlas.outline(document, { taken }))
    : undefined;
  const { chain = [] } = outline ?? {};
  const worded = details?.prerequisites ?? "";
  const earlier = [...prerequisites, ...chain.map(([from]) => atlas.entry(from))];
  const [around, { isCramped }] = [[...earlier, ...followUps], explorer.viewport];
  return {
    name: "document",
    key: entry.id,
    title: entry.title || entry.id,
    close: { doc: "" },
    caption: `Marked: ${quoted(entry.title)} (${entry.id})`,
    subject: entry.id,
    marks: {
      document,
      prerequisites: documentsOf(prerequisites),
      followUps: documentsOf(followUps),
      chain,
    },
    keys: [
      ...(earlier.length > 0 ? [markKey("before", "Prerequisite")] : []),
      ...(followUps.length > 0 ? [markKey("after", "Leads to")] : []),
    ],
    waiting:
      isCramped && !(connections && (outline || !hasRequirements)) && !explorer.answers.failure,
    focus: spots([entry]),
    detail: isCramped && around.length > 0 ? spots([entry, ...around]) : undefined,
    body: html`
      <p class="trail muted"><bdi>${entry.id}</bdi>${labelOf(explorer, entry)}</p>
      ${actions(explorer, entry)}
      ${student.standings && !taken.includes(document) ? html`<p class="standing">${stateOf(explorer, document)}</p>` : nothing}
      ${
        details
          ? html`<p class="text" dir="auto" lang=${language === "und" ? nothing : language}>${text ? marked(text) : details.text}</p>
            ${facts(explorer, details, facets ?? [])}`
          : WAITING
      }
      ${
        cell === undefined
          ? html`<p class="notice">This ${noun[0]} has no word that relates it to others, so it has no place on the map.</p>`
          : trail(explorer, atlas.preview([cell]).regions)
      }
      ${
        hasRequirements
          ? outline && details && requirement(explorer, outline, worded)
          : section("Prerequisites", worded || prerequisites, () => [
              wording(worded),
              entries("prerequisites", prerequisites),
            ])
      }
      ${section("Leads to", followUps, () => entries("follow-ups", followUps))}
      ${section("Also listed as", copies, () => entries("copies", copies))}
      ${similar && section(`Similar ${noun[1]}, and the words they share`, similar, () => matchList(explorer, "similar", similar))}`,
  };
}

function actions(explorer: Explorer, entry: Entry): TemplateResult {
  const { shortlist, link } = explorer;
  const toggle = (standing: Standing, text: string) => {
    const action = () => shortlist.toggle(entry.id, standing);
    return html`<button class="button" aria-pressed=${shortlist.with(standing).includes(entry.id)} @click=${action}>${icon(standing)}${text}</button>`;
  };
  const arrives = link.from !== "" && link.from !== entry.id && link.to === "";
  const route = () =>
    explorer.use("route", arrives ? { to: entry.id } : { from: entry.id, to: "" });
  return html`<div class="actions">
    ${toggle("star", "Star")}${toggle("taken", "Taken")}
    ${explorer.atlas.overview.hasRequirements ? html`<button class="button" ?disabled=${shortlist.with("taken").includes(entry.id)} @click=${() => openPlan(explorer, entry.id)}>${icon("plan")}Plan</button>` : nothing}
    ${entry.point && html`<button class="button" @click=${route}>${icon("route")}Route ${arrives ? "to" : "from"} here</button>`}
  </div>`;
}

function facts(explorer: Explorer, { shown, url }: Details, facets: FacetValues[]): TemplateResult {
  const names = explorer.atlas.overview.shown;
  // A field that is both shown and a facet is printed once, as the catalog wrote it.
  const values = new Map(facets.map(({ name, values }) => [name, values.join(", ")]));
  for (const [at, name] of names.entries()) values.set(name, shown[at] ?? "");
  const rows = [...values].flatMap(([name, value]) =>
    value ? html`<dt dir="auto">${capital(name)}</dt><dd dir="auto">${value}</dd>` : [],
  );
  return html`${rows.length > 0 ? html`<dl>${rows}</dl>` : nothing}
    ${url && html`<p><a href=${url} target="_blank" rel="noopener noreferrer">Open this ${explorer.atlas.overview.noun[0]}’s own page</a></p>`}`;
}

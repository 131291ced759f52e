// One document: its text, what comes before and after it, and what resembles it.

import { html, nothing, type TemplateResult } from "lit";
import type { Details, Entry } from "#wasm";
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
  WAITING,
} from "./parts.ts";
import { trail } from "./selection.ts";

export function documentPanel(explorer: Explorer, entry: Entry): Panel {
  const { atlas, link } = explorer;
  const { document, cell } = entry;
  const { noun, language } = atlas.overview;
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
  const wording = details?.prerequisites ?? "";
  const [around, { isCramped }] = [[...prerequisites, ...followUps], explorer.viewport];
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
    },
    keys: [
      ...(prerequisites.length > 0 ? [markKey("before", "Prerequisite")] : []),
      ...(followUps.length > 0 ? [markKey("after", "Leads to")] : []),
    ],
    waiting: isCramped && !connections && !explorer.answers.failure,
    focus: spots([entry]),
    detail: isCramped && around.length > 0 ? spots([entry, ...around]) : undefined,
    body: html`
      <p class="trail muted"><bdi>${entry.id}</bdi>${labelOf(explorer, entry)}</p>
      ${actions(explorer, entry)}
      ${
        details
          ? html`<p class="text" dir="auto" lang=${language === "und" ? nothing : language}>${text ? marked(text) : details.text}</p>
            ${facts(explorer, details)}`
          : WAITING
      }
      ${
        cell === undefined
          ? html`<p class="notice">This ${noun[0]} has no word that relates it to others, so it has no place on the map.</p>`
          : trail(explorer, atlas.preview([cell]).regions)
      }
      ${section("Prerequisites", wording || prerequisites, () => [
        wording && html`<p class="wording" dir="auto">${wording}</p>`,
        entries("prerequisites", prerequisites),
      ])}
      ${section("Leads to", followUps, () => entries("follow-ups", followUps))}
      ${section("Also listed as", copies, () => entries("copies", copies))}
      ${similar && section(`Similar ${noun[1]}, and the words they share`, similar, () => matchList(explorer, "similar", similar))}`,
  };
}

function actions(explorer: Explorer, entry: Entry): TemplateResult {
  const { shortlist, link } = explorer;
  const toggle = (standing: Standing, text: string) => {
    const action = () => shortlist.toggle(entry.id, standing);
    return html`<button class="button" aria-pressed=${shortlist.read().get(entry.id) === standing} @click=${action}>${icon(standing)}${text}</button>`;
  };
  const arrives = link.from !== "" && link.from !== entry.id && link.to === "";
  const route = () =>
    explorer.use("route", arrives ? { to: entry.id } : { from: entry.id, to: "" });
  return html`<div class="actions">
    ${toggle("star", "Star")}${toggle("taken", "Taken")}
    ${entry.point && html`<button class="button" @click=${route}>${icon("route")}Route ${arrives ? "to" : "from"} here</button>`}
  </div>`;
}

function facts(explorer: Explorer, { shown, url }: Details): TemplateResult {
  const names = explorer.atlas.overview.shown;
  const fact = (value: string, at: number) =>
    value && html`<dt dir="auto">${capital(names[at] ?? "")}</dt><dd dir="auto">${value}</dd>`;
  return html`${shown.some(Boolean) ? html`<dl>${shown.map(fact)}</dl>` : nothing}
    ${url && html`<p><a href=${url} target="_blank" rel="noopener noreferrer">Open this ${explorer.atlas.overview.noun[0]}’s own page</a></p>`}`;
}

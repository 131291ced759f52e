// The reader's starred and taken documents, a list that someone shared, and suggestions.
import { html, nothing, type TemplateResult } from "lit";
import type { DocId, Suggested } from "#wasm";
import type { Explorer } from "../explorer.ts";
import { icon } from "../icons.ts";
import type { Panel } from "./panel.ts";
import { documentsOf, markKey, paging, row, section, spots } from "./parts.ts";
import { handOver, LEAVE, tabs } from "./student-parts.ts";

export function shortlist(explorer: Explorer): Panel {
  const { atlas, places, link } = explorer;
  const { picks, settled } = explorer.student;
  const { noun, hasRequirements } = atlas.overview;
  const ids = { star: explorer.shortlist.with("star"), taken: explorer.shortlist.with("taken") };
  const mine = [...new Set([...settled.starred, ...settled.taken])].map((it) => atlas.entry(it));
  const lost = [...explorer.shortlist.read()].filter((id) => !places.entry(id));
  const shared = places.entries([...new Set([...link.star, ...link.taken])]);
  const suggested =
    (mine.length > 0 &&
      explorer.ask("suggestions", settled, (filter) => atlas.suggestions(settled, { filter }))) ||
    [];
  const found = shared.length > 0 ? shared : suggested.map((it) => it.entry);
  const own = (name: "starred" | "taken", documents: DocId[]) => {
    // A whole transcript would bury the suggestions, and its rows need not each say "Taken".
    const [first, state] = name === "taken" ? [6, ""] : [30, undefined];
    const { length, more } = paging(explorer, name, first);
    const rows = documents
      .slice(0, length)
      .map((it) => row(explorer, atlas.entry(it), { tick: true, state }));
    return html`<ul class="list" data-list=${name}>${rows}</ul>${more(documents.length)}`;
  };
  const starred = settled.starred.filter((it) => !settled.taken.includes(it));
  const suggestion = ({ entry, reason, words }: Suggested) => {
    const sharing =
      words.length > 0 && html`: <span class="shared">${words.slice(0, 3).join(", ")}</span>`;
    return row(explorer, entry, { note: html`${reason}${sharing || nothing}` });
  };
  return {
    name: "shortlist",
    title: "Your shortlist",
    close: LEAVE,
    marks: { found: documentsOf(found) },
    keys:
      found.length > 0
        ? [markKey("found", shared.length > 0 ? "Shared with you" : "Suggested")]
        : [],
    documents: [...new Set([...picks.starred, ...picks.taken])],
    focus: spots([...mine, ...shared]),
    body: html`
      ${tabs(explorer)}
      ${mine.length > 0 ? nothing : html`<p class="muted">Star ${noun[1]} that interest you and mark those you have taken, to get suggestions. The list stays in this browser.</p>`}
      ${explorer.shortlist.isUnsaved ? html`<p class="notice">This browser does not let the list be stored. Download it before you leave.</p>` : nothing}
      ${section("Shared with you", shared, () => [
        html`<ul class="list" data-list="shared">${shared.map((it) => row(explorer, it, { note: link.taken.includes(it.id) ? "Taken by the sender" : undefined }))}</ul>`,
        adopt(explorer),
      ])}
      ${section("Starred", starred, () => own("starred", starred))}
      ${section("Taken", settled.taken, () => own("taken", settled.taken))}
      ${hasRequirements ? html`<div class="actions"><button class="button" @click=${() => explorer.use("transcript")}>${icon("paste")}Add from a transcript</button></div>` : nothing}
      ${lost.length > 0 ? html`<p class="muted">No longer on this map: ${lost.join(", ")}. <button class="link" @click=${() => explorer.shortlist.remove(lost)}>Remove from the list</button></p>` : nothing}
      ${mine.length > 0 ? handOver(explorer, "shortlist", () => atlas.shortlistCsv(picks), { tool: "shortlist", ...ids }) : nothing}
      ${section("You might also like", suggested, () => html`<ul class="list" data-list="suggested">${suggested.map(suggestion)}</ul>`)}`,
  };
}

function adopt(explorer: Explorer): TemplateResult {
  const { link, shortlist } = explorer;
  const add = (isOwn: boolean): void => {
    // What the sender has taken, the reader has not, unless they sent the list themselves.
    const star = [...link.star, ...link.taken].filter((id) => !shortlist.read().has(id));
    shortlist.add(isOwn ? link : { star });
    explorer.go({ star: [], taken: [], shared: false });
  };
  return html`<div class="actions">
    <button class="button" @click=${() => add(false)}>${icon("star")}Add these to mine</button>
    ${link.taken.length > 0 ? html`<button class="button" @click=${() => add(true)}>${icon("taken")}I took these too</button>` : nothing}
  </div>`;
}

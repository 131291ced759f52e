// The reader's starred and taken documents, a list that someone shared, and suggestions.
import { html, nothing, type TemplateResult } from "lit";
import { download } from "../download.ts";
import type { Explorer } from "../explorer.ts";
import { icon } from "../icons.ts";
import type { Panel } from "./panel.ts";
import { documentsOf, list, markKey, matchList, section, spots } from "./parts.ts";

export function shortlist(explorer: Explorer): Panel {
  const { atlas, places, link } = explorer;
  const { noun, title } = atlas.overview;
  const ids = { star: explorer.shortlist.with("star"), taken: explorer.shortlist.with("taken") };
  const picks = {
    starred: documentsOf(places.entries(ids.star)),
    taken: documentsOf(places.entries(ids.taken)),
  };
  const mine = places.entries([...ids.star, ...ids.taken]);
  const lost = [...ids.star, ...ids.taken].filter((id) => !places.entry(id));
  const shared = places.entries([...link.star, ...link.taken]);
  const suggested =
    (mine.length > 0 &&
      explorer.ask("suggestions", picks, (filter) => atlas.suggestions(picks, { filter }))) ||
    [];
  const found = shared.length > 0 ? shared : suggested.map((match) => match.entry);
  const forget = () => explorer.shortlist.remove(lost);
  const save = (): Promise<void> =>
    atlas.shortlistCsv(picks).then(
      (csv) => download(`${title} shortlist.csv`, new Blob([csv], { type: "text/csv" })),
      (error: Error) => explorer.say(`The list was not saved: ${error.message}`),
    );
  return {
    name: "shortlist",
    title: "Your shortlist",
    close: { tool: "", star: [], taken: [] },
    marks: { found: documentsOf(found) },
    keys:
      found.length > 0
        ? [markKey("found", shared.length > 0 ? "Shared with you" : "Suggested")]
        : [],
    documents: documentsOf(mine),
    focus: spots([...mine, ...shared]),
    body: html`
      <p class="muted">Star ${noun[1]} that interest you and mark those you have taken, to get suggestions near them. The list stays in this browser.</p>
      ${explorer.shortlist.isUnsaved ? html`<p class="notice">This browser does not let the list be stored. Download it before you leave.</p>` : nothing}
      ${section("Shared with you", shared, () => [list(explorer, "shared", documentsOf(shared)), adopt(explorer)])}
      ${section("Starred", picks.starred, () => list(explorer, "starred", picks.starred))}
      ${section("Taken", picks.taken, () => list(explorer, "taken", picks.taken))}
      ${lost.length > 0 ? html`<p class="muted">No longer on this map: ${lost.join(", ")}. <button class="link" @click=${forget}>Remove from the list</button></p>` : nothing}
      ${
        mine.length > 0
          ? html`<div class="actions">
            <button class="button" @click=${save}>${icon("download")}Download CSV</button>
            ${explorer.host.fullpage ? html`<button class="button" @click=${() => explorer.copyLink(ids)}>${icon("link")}Copy a link to it</button>` : nothing}
          </div>`
          : nothing
      }
      ${section("You might also like", suggested, () => matchList(explorer, "suggested", suggested))}`,
  };
}

function adopt(explorer: Explorer): TemplateResult {
  const add = (): void => {
    // What the sender has taken, the reader has not.
    explorer.shortlist.add([...explorer.link.star, ...explorer.link.taken], "star");
    explorer.go({ star: [], taken: [] });
  };
  return html`<div class="actions"><button class="button" @click=${add}>${icon("star")}Add these to mine</button></div>`;
}

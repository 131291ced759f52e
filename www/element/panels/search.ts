// The results of the search box.
import { html, nothing } from "lit";
import type { Hit } from "#wasm";
import { quoted } from "../../theme/words.ts";
import type { Explorer } from "../explorer.ts";
import type { Panel } from "./panel.ts";
import {
  marked,
  markKey,
  matchList,
  paging,
  row,
  section,
  spots,
  WAITING,
  wordChips,
} from "./parts.ts";

/** Texts come in files of their own, so only the best results get a line of theirs. */
const SNIPPETS = 6;
const FEW = 6;

export function search(explorer: Explorer): Panel {
  const { atlas } = explorer;
  const { q } = explorer.link;
  const { length: limit, more } = paging(explorer, "results", 20);
  const found = explorer.ask("search", [q, limit], async (filter) => {
    const results = await atlas.search(q, { filter, limit });
    const completions = await atlas.complete(q.trim().split(/\s+/).at(-1) ?? "", { limit: 3 });
    // A few results leave room for those that are on the subject without the words.
    const isFew = results.hits.length > 0 && results.hits.length < FEW && !results.partial;
    return {
      isFew,
      ...results,
      documents: [...results.documents],
      words: completions.map((it) => it.word),
    };
  });
  const { hits = [], documents = [], words = [], partial, suggestion, isFew } = found ?? {};
  const nearest = isFew && explorer.ask("related", q, (filter) => atlas.place(q, { filter }));
  const related =
    (nearest || undefined)?.nearest.filter((it) => !documents.includes(it.entry.document)) ?? [];
  const best = hits.slice(0, SNIPPETS).map((hit) => hit.entry.document);
  const snippets = explorer.ask("snippets", [q, best], () =>
    Promise.all(best.map((it) => atlas.snippet(it, q))),
  );
  const result = ({ entry, id, title }: Hit, at: number) => {
    const snippet = snippets?.[at];
    const note = snippet?.some((piece) => piece.marked) ? marked(snippet) : undefined;
    return row(explorer, entry, { id: marked(id), title: marked(title), note });
  };
  const title = !found
    ? "Searching"
    : documents.length > 0
      ? `${explorer.count(documents.length)} found`
      : "Nothing found";
  const advice =
    explorer.filterCount > 0
      ? "Your filters may hide what you are looking for."
      : "Check the spelling, or try a shorter word.";
  return {
    name: "search",
    key: q,
    title,
    close: { q: "" },
    waiting: !found,
    marks: {
      found: [...new Set([...hits.map((hit) => hit.entry.document), ...documents])],
      callouts: [],
    },
    keys: documents.length > 0 ? [markKey("found", "Found")] : [],
    caption: `Search for ${quoted(q.trim())}: ${explorer.count(documents.length)} found`,
    subject: q,
    documents,
    focus: spots(hits.map((hit) => hit.entry)),
    body: html`
      <span class="unseen" role="status">${found && title}</span>
      ${found ? nothing : WAITING}
      ${
        suggestion
          ? html`<p>Did you mean <button class="link" dir="auto" @click=${() => explorer.go({ q: suggestion })}>${suggestion}</button>?</p>`
          : found && hits.length === 0
            ? html`<p>${advice}</p>`
            : nothing
      }
      ${partial && hits.length > 0 ? html`<p class="muted">None has all your words; these have the most.</p>` : nothing}
      ${words.length > 0 ? html`<div class="offer"><span class="muted">Word map:</span>${wordChips(explorer, words)}</div>` : nothing}
      <ul class="list" data-list="results">${hits.map(result)}</ul>
      ${more(documents.length)}
      ${section(`Related ${atlas.overview.noun[1]}`, related, () => matchList(explorer, "related", related))}`,
  };
}

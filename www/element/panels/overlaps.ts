// For curriculum committees: the pairs that are most alike across labels.
import { html, nothing } from "lit";
import type { Overlap } from "#wasm";
import type { Explorer } from "../explorer.ts";
import type { Panel } from "./panel.ts";
import { type Content, markKey, paging, percent, row, section, WAITING } from "./parts.ts";

export function overlaps(explorer: Explorer): Panel {
  const { atlas } = explorer;
  const { noun, labelNoun, labels, shellCount } = atlas.overview;
  const shells = explorer.overlapsHaveShells;
  const found = explorer.ask("overlaps", [shells], (filter) =>
    atlas.overlaps({ filter: { ...filter, shells }, limit: 200 }),
  );
  const toggle = (): void => {
    explorer.overlapsHaveShells = !shells;
    explorer.update();
  };
  const { pairs = [], crossListed = [] } = found ?? {};
  const shown = pairs.slice(0, paging(explorer, "pairs", 12).length);
  const documents = [...new Set(shown.flatMap((it) => [it.first.document, it.second.document]))];
  const listing = (name: string, all: Overlap[], describe: (pair: Overlap) => Content): Content => {
    const { length, more } = paging(explorer, name, 12);
    const pair = (it: Overlap) =>
      html`<div class="pair" data-list=${name}>${describe(it)}<ul class="list">${row(explorer, it.first)}${row(explorer, it.second)}</ul></div>`;
    return [all.slice(0, length).map(pair), more(all.length)];
  };
  const likeness = ({ score, words }: Overlap) =>
    html`<p><span class="badge">${percent(score)} alike</span> <bdi class="shared">${words.join(", ")}</bdi></p>`;
  return {
    name: "overlaps",
    title: "Overlaps",
    close: { tool: "" },
    waiting: !found,
    marks: { found: documents },
    keys: [markKey("found", "In a listed pair")],
    caption: `The ${explorer.count(shown.length, ["pair", "pairs"])} of ${noun[1]} whose texts are most alike`,
    subject: "overlaps",
    documents,
    body: html`
      <p class="muted">Pairs of ${noun[1]}${labels.length > 1 ? ` from different ${labelNoun[1]}` : ""} whose texts are most alike.</p>
      ${shellCount > 0 ? html`<label class="choice"><input type="checkbox" .checked=${shells} @change=${toggle} /><span>Include theses, internships and the like</span></label>` : nothing}
      ${!found ? WAITING : pairs.length === 0 ? html`<p>None overlap.</p>` : nothing}
      ${listing("pairs", pairs, likeness)}
      ${section("Cross-listed: one text, listed twice", crossListed, () => listing("cross-listed", crossListed, () => nothing))}`,
  };
}

// What a course requires: the catalog's wording, and under it the outline that was read from that.
import { html, nothing } from "lit";
import type { Outline, OutlineLine } from "#wasm";
import type { Explorer } from "../explorer.ts";
import { type Content, list, paging, row, section } from "./parts.ts";

/** A group of more lines than this is folded. */
const SHORT = 6;

export const wording = (text: string): Content =>
  text && html`<p class="wording" dir="auto">${text}</p>`;

/** `prerequisites` is their wording. */
export function requirement(explorer: Explorer, outline: Outline, prerequisites: string): Content {
  const { exclusions, exclusionWording, chain } = outline;
  const direct = chain.flatMap(([from, to]) => (to === chain[0]?.[1] ? [from, to] : []));
  const further = [...new Set(chain.map(([from]) => from))].filter((it) => !direct.includes(it));
  const part = (title: string, text: string, all: OutlineLine[]) =>
    section(title, text || all, () => [
      wording(text),
      // Words alone would only repeat the wording.
      text && all.every((it) => it.kind === "words")
        ? nothing
        : html`<div class="outline" data-list=${title.toLowerCase()}>
          ${all.length > 1 ? html`<p class="fine muted">${all.length === 2 ? "Both of" : "All of"}</p>` : nothing}${lines(explorer, title, all)}
        </div>`,
    ]);
  return [
    part("Prerequisites", prerequisites, outline.prerequisites),
    part("Corequisites", outline.corequisiteWording, outline.corequisites),
    outline.ambiguous
      ? html`<p class="notice">The wording can be read in more than one way, and this outline is one reading. Ask the department if it matters to you.</p>`
      : nothing,
    section("Restrictions", exclusionWording || exclusions, () => [
      wording(exclusionWording),
      exclusions.length > 0
        ? html`<div class="outline"><p class="fine muted">Not open after any of</p>${list(explorer, "exclusions", exclusions, SHORT)}</div>`
        : nothing,
    ]),
    section("Further back", further, () => list(explorer, "chain", further, 3)),
  ];
}

function lines(explorer: Explorer, name: string, all: OutlineLine[]): Content {
  const { length, more } = paging(explorer, name, SHORT);
  const line = (it: OutlineLine, at: number): Content => {
    if (it.kind === "course") return row(explorer, explorer.atlas.entry(it.course));
    if (it.kind === "group")
      return html`<li class="outline"><p class="fine muted">${it.text}</p>${lines(explorer, `${name} ${at}`, it.lines)}</li>`;
    return html`<li class="words" dir="auto">${it.text}${it.kind === "unlisted" ? html` <span class="badge">Not in this catalog</span>` : nothing}</li>`;
  };
  return html`<ul>${all.slice(0, length).map(line)}</ul>${more(all.length)}`;
}

// What the panels are made of.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import type { DocId, Entry, Key, LabelCount, Match, Piece, Point, Sign } from "#wasm";
import { capital } from "../../theme/words.ts";
import type { Explorer } from "../explorer.ts";
import { icon } from "../icons.ts";
import type { Standing } from "../shortlist.ts";

export type Content = TemplateResult | string | undefined | typeof nothing | Content[];

export const WAITING = html`<p class="muted loading">Loading…</p>`;

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
export const spots = (entries: Entry[]): Point[] => entries.flatMap((entry) => entry.point ?? []);
export const documentsOf = (entries: Entry[]): DocId[] => entries.map((entry) => entry.document);

// A strict policy forbids style attributes, and allows the same through the style property.
export const swatch = (colour: string): TemplateResult =>
  html`<i class="swatch" .style=${`background:${colour}`}></i>`;

/** An entry of the legend for one kind of mark. */
export const markKey = (sign: Sign, text: string): Key => ({ sign, text });

/** A kind of mark, drawn as the map draws it. */
export function sign(explorer: Explorer, kind: Sign): TemplateResult {
  const paint = (canvas?: Element): void => {
    const context = (canvas as HTMLCanvasElement | undefined)?.getContext("2d");
    if (context) explorer.viewport.painter.paintSign(context, kind);
  };
  return html`<canvas class="sign" width="60" height="48" aria-hidden="true" ${ref(paint)}></canvas>`;
}

export const marked = (pieces: Piece[]): Content =>
  pieces.map(({ text, marked }) => (marked ? html`<mark>${text}</mark>` : text));

/** A heading with its content, unless there is nothing to list. */
export function section(title: string, items: { length: number }, content: () => Content): Content {
  return items.length > 0 ? html`<h3>${title}</h3>${content()}` : nothing;
}

/** A document's label, to follow its id. One that has none gets the classifier's, marked as such. */
export function labelOf(explorer: Explorer, { id, label, document }: Entry): Content {
  // "6.100" and "CS 101" say their "6" and "CS" already.
  if (label && id.split(/[ .-]/)[0] === label) return nothing;
  if (label) return html` · <bdi>${explorer.labelName(label)}</bdi>`;
  const { atlas, answers } = explorer;
  if (!atlas.canClassify()) return nothing;
  const suggested = answers.await("suggested labels", [], async () => {
    const all = await atlas.suggestedLabels();
    return new Map(all.map((it) => [it.document, atlas.overview.labels[it.label]?.name]));
  });
  const name = suggested?.get(document);
  return name && html` · <i><bdi>${explorer.labelName(name)}</bdi> (suggested)</i>`;
}

export interface RowParts {
  title?: Content;
  id?: Content;
  note?: Content;
  /** What stands in place of the course's state. */
  state?: Content;
  /** Whether it has a button for Taken beside its star. */
  tick?: boolean;
}

/** Where a course stands for the student, as one line. */
export function stateOf(explorer: Explorer, course: DocId): Content {
  const { standings, picks } = explorer.student;
  const state = picks.taken.includes(course) ? "taken" : standings?.states[course];
  if (!state) return nothing;
  const obstacle = html`<bdi>${standings?.obstacles[course]}</bdi>`;
  const text = {
    taken: "Taken",
    open: "Open",
    conditional: html`On a condition: ${obstacle}`,
    oneAway: html`One away: ${obstacle}`,
    later: html`Needs ${obstacle}`,
    excluded: html`Excluded by ${obstacle}`,
  }[state];
  return html`<span class="state" data-state=${state}>${state === "later" ? nothing : sign(explorer, state)}${text}</span>`;
}

/** A document in a list. Pointing at it rings it on the map. */
export function row(explorer: Explorer, entry: Entry, parts: RowParts = {}): TemplateResult {
  const { viewport, shortlist, student } = explorer;
  const isTaken = student.picks.taken.includes(entry.document);
  const isStarred = student.picks.starred.includes(entry.document);
  const hasState = student.standings ? student.showsStates : isTaken && !parts.tick;
  const [point, leave] = [
    () => viewport.point({ document: entry.document }),
    () => viewport.point(),
  ];
  const toggle = (standing: Standing, name: string, isOn: boolean) =>
    html`<button class="round" aria-pressed=${isOn} aria-label="${name} ${entry.title}" @click=${() => shortlist.toggle(entry.id, standing)}>${icon(standing)}</button>`;
  return html`<li class="row" data-id=${entry.id} dir=${direction(explorer)} @pointerenter=${point} @pointerleave=${leave}>
    <button class="open" @click=${() => explorer.open(entry)} @focus=${point} @blur=${leave}>
      <bdi class="title">${entry.title ? (parts.title ?? entry.title) : entry.id}</bdi>
      <span class="muted"><bdi>${parts.id ?? entry.id}</bdi>${labelOf(explorer, entry)}</span>
      ${parts.note && html`<span class="note" dir="auto">${parts.note}</span>`}
      ${parts.state ?? (hasState ? stateOf(explorer, entry.document) : nothing)}
    </button>
    ${parts.tick ? toggle("taken", "Taken:", isTaken) : nothing}${toggle("star", "Star", isStarred)}
  </li>`;
}

/** The direction in which the atlas's language is written. */
export function direction(explorer: Explorer): "rtl" | "ltr" {
  return ["ar", "he"].includes(explorer.atlas.overview.language) ? "rtl" : "ltr";
}

/** How many items of a list to show, and the button that shows more of `total`. */
export function paging(explorer: Explorer, name: string, first: number) {
  const length = explorer.lengths.get(name) ?? first;
  const unfold = (): void => {
    explorer.lengths.set(name, length + Math.max(length, 30));
    explorer.update();
  };
  const more = (total: number): Content =>
    total > length
      ? html`<button class="link more" @click=${unfold}>Show more (${(total - length).toLocaleString("en")} left)</button>`
      : nothing;
  return { length, more };
}

export function list(
  explorer: Explorer,
  name: string,
  documents: DocId[],
  first = 30,
): TemplateResult {
  const { length, more } = paging(explorer, name, first);
  const rows = documents.slice(0, length).map((it) => row(explorer, explorer.atlas.entry(it)));
  return html`<ul class="list" data-list=${name}>${rows}</ul>${more(documents.length)}`;
}

export const sharing = (words: string[]): Content =>
  words.length > 0 ? html`<span class="shared" dir="auto">${words.join(", ")}</span>` : undefined;

/** Documents that resemble something, each with the words that they share. */
export function matchList(explorer: Explorer, name: string, matches: Match[]): TemplateResult {
  const rows = matches.map((it) => row(explorer, it.entry, { note: sharing(it.words) }));
  return html`<ul class="list" data-list=${name}>${rows}</ul>`;
}

/** Words, each of which opens its own map. */
export function wordChips(explorer: Explorer, words: string[]): TemplateResult {
  const chip = (word: string) =>
    html`<button class="chip" dir="auto" @click=${() => explorer.mapWords([word])}>${word}</button>`;
  return html`<div class="chips">${words.map(chip)}</div>`;
}

/** A named share, with the text that stands beside it. */
export interface Bar {
  name: string;
  share: number;
  text: string;
  note?: Content;
}

export function bars(items: Bar[]): TemplateResult {
  const bar = ({ name, share, text, note }: Bar) =>
    html`<li><bdi>${name}</bdi><span class="muted">${text}</span><i .style=${`--share:${percent(share)}`}></i>${note}</li>`;
  return html`<ul class="bars">${items.map(bar)}</ul>`;
}

export function labelMix(explorer: Explorer, labels: LabelCount[]): TemplateResult {
  const sum = (some: LabelCount[]): number => some.reduce((total, it) => total + it.count, 0);
  const rest = labels.length > 5 ? labels.slice(4) : [];
  const others = rest.length > 0 ? [{ name: `${rest.length} others`, count: sum(rest) }] : [];
  const named = labels.map(({ name, count }) => ({ name: explorer.labelName(name), count }));
  const shown = [...named.slice(0, labels.length - rest.length), ...others];
  return bars(
    shown.map(({ name, count }) => ({ name, share: count / sum(labels), text: `${count}` })),
  );
}

/** A search field whose text is kept under `name`. */
export function draftField(
  explorer: Explorer,
  name: string,
  label: string,
  enter?: () => void,
): TemplateResult {
  const type = (event: InputEvent): void => {
    explorer.drafts.set(name, (event.target as HTMLInputElement).value);
    explorer.update();
  };
  return html`<input class="field" type="search" dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false"
    aria-label=${label} placeholder=${label} .value=${live(explorer.drafts.get(name) ?? "")} @input=${type}
    @focus=${() => explorer.update({ sheet: "full" })}
    @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && enter?.()} />`;
}

/** A field in which the reader finds the document for one part of the link. */
export function picker(
  explorer: Explorer,
  name: "from" | "to" | "near",
  label: string,
): TemplateResult {
  const chosen = explorer.places.entry(explorer.link[name]);
  const choose = (id: string): void => explorer.go({ [name]: id });
  if (chosen) {
    return html`<div class="picker chosen field">
      <span><span class="muted">${capital(name)}</span> <bdi>${chosen.title || chosen.id}</bdi></span>
      <button class="round" aria-label="Change: ${label}" @click=${() => choose("")}>${icon("close")}</button>
    </div>`;
  }
  return finder(explorer, name, label, choose);
}

/** A field in which the reader finds a document, whose id goes to `found`. */
export function finder(
  explorer: Explorer,
  name: string,
  label: string,
  found: (id: string) => void,
): TemplateResult {
  const choose = (id: string): void => {
    explorer.drafts.delete(name);
    explorer.sheet = "half";
    found(id);
  };
  const typed = explorer.drafts.get(name)?.trim() ?? "";
  const hits = typed
    ? explorer.ask(name, typed, () => explorer.atlas.search(typed, { limit: 5 }))?.hits
    : undefined;
  // Enter may come before the list does. The list reports any failure.
  const enter = async (): Promise<void> => {
    const latest = explorer.drafts.get(name) ?? "";
    const best = await explorer.atlas.search(latest, { limit: 1 }).catch(() => undefined);
    if (best?.hits[0]) choose(best.hits[0].entry.id);
  };
  return html`<div class="picker">
    ${draftField(explorer, name, label, enter)}
    ${hits?.length === 0 ? html`<p class="muted">Nothing matches.</p>` : nothing}
    ${hits?.map(
      ({ entry, title }) => html`<button class="option" @click=${() => choose(entry.id)}>
        <bdi>${marked(title)}</bdi><bdi class="muted">${entry.id}</bdi>
      </button>`,
    )}
  </div>`;
}

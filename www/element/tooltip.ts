// The preview of a cell or a document under the pointer, and the same in words for a screen reader.
import { html, render } from "lit";
import type { Point, Target } from "#wasm";
import type { Explorer } from "./explorer.ts";
import { byline } from "./panels/parts.ts";

const TITLES = 4;

export class Tooltip {
  readonly box = document.createElement("div");
  readonly announcer = document.createElement("div");
  readonly #explorer: Explorer;
  #shown = "";

  constructor(explorer: Explorer) {
    this.#explorer = explorer;
    this.box.className = "tooltip";
    this.box.hidden = true;
    this.box.setAttribute("aria-hidden", "true");
    this.announcer.className = "unseen announcer";
    this.announcer.setAttribute("aria-live", "polite");
  }

  show(target: Target, pixel?: Point, byKey = false): void {
    const { box } = this;
    const key =
      pixel && (target.cell ?? target.document) !== undefined ? JSON.stringify(target) : "";
    const changed = key !== this.#shown;
    this.#shown = key;
    box.hidden = !key;
    if (!key || !pixel) return;
    if (changed) {
      const [heading, note, titles] = this.#describe(target);
      render(
        html`<strong dir="auto">${heading}</strong><span class="muted">${note}</span>
          ${titles.map((title) => html`<p dir="auto">${title}</p>`)}`,
        box,
      );
      if (byKey) this.announcer.textContent = [heading, note, ...titles].join(". ");
    }
    const { width, height } = this.#explorer.viewport.lens.camera;
    const beside = (at: number, size: number, room: number): number =>
      Math.max(4, at + 18 + size < room ? at + 18 : at - 18 - size);
    const [x, y] = [
      beside(pixel.x, box.offsetWidth, width),
      beside(pixel.y, box.offsetHeight, height),
    ];
    box.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  }

  #describe({ cell = 0, document }: Target): [string, string, string[]] {
    const { atlas, filter } = this.#explorer;
    if (document !== undefined) {
      const entry = atlas.entry(document);
      return [entry.title || entry.id, byline(entry), []];
    }
    const { documents, labels, regions } = atlas.preview([cell], { filter });
    const name = regions.map((it) => atlas.regions[it]?.name).find(Boolean) ?? "Cell";
    const titles = documents.slice(0, TITLES).map((it) => atlas.entry(it).title);
    if (documents.length > TITLES) titles.push(`and ${documents.length - TITLES} more`);
    const label = labels[0] ? ` · ${labels.length > 1 ? "most from " : ""}${labels[0].name}` : "";
    return [
      name,
      documents.length > 0 ? this.#explorer.count(documents.length) + label : "Empty",
      titles,
    ];
  }
}

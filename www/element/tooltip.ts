// The preview of a cell or a document under the pointer, and the same in words for a screen reader.
import { html, render } from "lit";
import type { Filter, Point, Target } from "#wasm";
import type { Atlas } from "../api/atlas.ts";
import type { Viewport } from "./viewport.ts";

export interface TooltipOwner {
  readonly atlas: Atlas;
  readonly viewport: Viewport;
  readonly filter: Filter;
  count(count: number): string;
  labelName(label: string): string;
}

const TITLES = 4;

export class Tooltip {
  readonly box = document.createElement("div");
  readonly announcer = document.createElement("div");
  readonly #owner: TooltipOwner;
  #shown = "";

  constructor(owner: TooltipOwner) {
    this.#owner = owner;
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
    const { width, height } = this.#owner.viewport.lens.camera;
    const beside = (at: number, size: number, room: number): number =>
      Math.max(4, at + 18 + size < room ? at + 18 : at - 18 - size);
    const [x, y] = [
      beside(pixel.x, box.offsetWidth, width),
      beside(pixel.y, box.offsetHeight, height),
    ];
    box.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  }

  #describe({ cell = 0, document }: Target): [string, string, string[]] {
    const { atlas, filter } = this.#owner;
    if (document !== undefined) {
      const entry = atlas.entry(document);
      const label = entry.label && ` · ${this.#owner.labelName(entry.label)}`;
      return [entry.title || entry.id, entry.id + label, []];
    }
    const { documents, labels, regions } = atlas.preview([cell], { filter });
    const name = regions.map((it) => atlas.regions[it]?.name).find(Boolean) ?? "Cell";
    const titles = documents.slice(0, TITLES).map((it) => atlas.entry(it).title);
    if (documents.length > TITLES) titles.push(`and ${documents.length - TITLES} more`);
    const [{ name: main = "", count = 0 } = {}] = labels;
    const share =
      count === documents.length
        ? ""
        : 2 * count > documents.length
          ? "most from "
          : `${count} from `;
    const label = main && ` · ${share}${this.#owner.labelName(main)}`;
    return [
      name,
      documents.length > 0 ? this.#owner.count(documents.length) + label : "Empty",
      titles,
    ];
  }
}

// The element: it loads an atlas, keeps the panel, the map and the address in step, and tells the host.

import {
  html,
  LitElement,
  nothing,
  type PropertyValues,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import type { Colouring, Marks } from "#wasm";
import { Atlas } from "../api/atlas.ts";
import { loadReader } from "../api/reader.ts";
import controls from "../theme/controls.css";
import tokens from "../theme/tokens.css";
import { capital } from "../theme/words.ts";
import { loadDrawing } from "./drawing-module.ts";
import { Explorer } from "./explorer.ts";
import { formatLink } from "./link.ts";
import { moveCamera } from "./move-camera.ts";
import type { Panel } from "./panels/panel.ts";
import { openPanels } from "./panels/stack.ts";
import { ReadingPlace } from "./reading-place.ts";
import { header, sidePanel } from "./shell.ts";
import { STORED } from "./shortlist.ts";
import { stage } from "./stage.ts";
import layout from "./styles/layout.css";
import lists from "./styles/lists.css";
import parts from "./styles/panels.css";
import planning from "./styles/planning.css";
import overlays from "./styles/stage.css";

/** What a `hexatlas-select` event carries. */
export interface Selection {
  /** The ids of the documents in the selected cells or, with none selected, of those that were found. */
  ids: string[];
  /** The id of the open document. */
  document?: string;
}

/** A map of an atlas. docs/element.md describes its attributes, properties and events. */
export class HexAtlas extends LitElement {
  static override styles = [tokens, controls, layout, overlays, parts, lists, planning].map((it) =>
    unsafeCSS(it),
  );
  static override properties = {
    src: {},
    wasm: {},
    link: {},
    fullpage: { type: Boolean, reflect: true },
  };

  /** The address of the atlas. */
  src = "";
  /** The address of the WebAssembly module, if it is not `reader.wasm` beside the script. */
  wasm = "";
  /** Whether the map fills the window and keeps its view in the address. */
  fullpage = false;

  #explorer?: Explorer;
  #loaded = "";
  #failure = "";
  /** The view to show once an atlas is open. */
  #wanted = "";
  /** Counts loads, so that one that has been overtaken can tell. */
  #loads = 0;
  #panels: Panel[] = [];
  #shown = { panel: "", selection: "[[],null]" };
  #place?: ReadingPlace;
  #connection?: AbortController;

  /** The view, written as in the fragment of a link. */
  get link(): string {
    return this.#explorer ? formatLink(this.#explorer.link) : this.#wanted;
  }

  set link(fragment: string) {
    this.#wanted = fragment ?? "";
    // A new `src` that is set in the same breath takes the link as it was given.
    if (this.#loaded === this.src) this.#explorer?.receive(this.#wanted);
    else this.#close(this.#wanted);
  }

  /** The open atlas, for queries. It is freed when `src` changes or the element leaves the page. */
  get atlas(): Atlas | undefined {
    return this.#explorer?.atlas;
  }

  /** The ids of the documents in the selected cells or, with none selected, of those that were found. */
  get selection(): string[] {
    const { atlas } = this;
    return atlas ? this.#selected().map((document) => atlas.entry(document).id) : [];
  }

  /** Where a document's spot is in the window, in the units of a mouse event. */
  locate(id: string): { x: number; y: number } | undefined {
    const point = this.#explorer?.places.entry(id)?.point;
    if (!this.#explorer || !point) return undefined;
    const { viewport } = this.#explorer;
    const [box, { x, y }] = [viewport.canvas.getBoundingClientRect(), viewport.pixel(point)];
    return { x: box.left + x, y: box.top + y };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const options = { signal: this.#connection.signal };
    addEventListener(
      "popstate",
      () => this.fullpage && this.#explorer?.receive(location.hash),
      options,
    );
    for (const type of ["storage", STORED])
      addEventListener(type, () => this.requestUpdate(), options);
    const unfocused = (event: KeyboardEvent) =>
      this.fullpage && event.target === document.body && this.#press(event);
    addEventListener("keydown", unfocused, options);
    // A reader who touches the map is about to ask something. A failure shows when they do.
    for (const type of ["pointerdown", "focusin"])
      this.addEventListener(type, () => this.atlas?.ask(() => {}).catch(() => {}), options);
    if (this.hasUpdated && !this.#explorer) this.#load();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    // An element that is only being moved is back in the page by then.
    queueMicrotask(() => this.isConnected || this.#close());
  }

  #close(view = this.link): void {
    const explorer = this.#explorer;
    this.#wanted = view;
    this.#explorer = undefined;
    this.#panels = [];
    this.#place = undefined;
    this.#loads += 1;
    explorer?.free();
    this.requestUpdate();
  }

  /** `carried` says that the view is that of an earlier atlas, so what this one lacks is no news. */
  async #load(carried = false): Promise<void> {
    this.#close();
    this.#loaded = this.src;
    this.#failure = "";
    if (!this.src || !this.isConnected) return;
    const load = this.#loads;
    try {
      const atlas = await Atlas.open(this.src, loadDrawing(), () => loadReader(this.wasm));
      if (load !== this.#loads) return atlas.free();
      const element = this;
      const peers = document.querySelectorAll<HexAtlas>(this.localName);
      this.#explorer = new Explorer(atlas, {
        get fullpage() {
          return element.fullpage;
        },
        rank: [...new Set([...peers].map((it) => it.src))].indexOf(this.src),
        requestUpdate: () => this.requestUpdate(),
        navigated: (fragment, step) => this.#navigated(fragment, step),
      });
      this.#explorer.receive(this.fullpage ? location.hash : this.#wanted);
      if (carried) this.#explorer.gone = [];
      this.#shown.panel = "";
    } catch (error) {
      if (load !== this.#loads) return;
      this.#failure = (error as Error).message.replace(/data:\S{40,}/, "the embedded file:");
      this.#tell("error", { message: this.#failure });
    }
    this.requestUpdate();
  }

  #tell(name: string, detail: object): void {
    this.dispatchEvent(
      new CustomEvent(`hexatlas-${name}`, { detail, bubbles: true, composed: true }),
    );
  }

  #navigated(link: string, step: boolean): void {
    if (this.fullpage) {
      const address = location.href.replace(/#.*/s, "") + (link && `#${link}`);
      try {
        history[step ? "pushState" : "replaceState"](null, "", address);
      } catch {
        // Safari refuses more than a hundred changes in ten seconds; the next one catches up.
      }
    }
    this.#tell("navigate", { link });
  }

  #selected(): number[] {
    return this.#panels.findLast((panel) => panel.documents)?.documents ?? [];
  }

  protected override shouldUpdate(changed: PropertyValues): boolean {
    if (changed.has("src")) {
      const carried = Boolean(changed.get("src")) && !changed.has("link");
      this.#load(carried);
    }
    const explorer = this.#explorer;
    if (!explorer) return true;
    explorer.answers.begin();
    const panels = openPanels(explorer);
    if (explorer.answers.imminent) return false;
    this.#panels = panels;
    this.#prepare(explorer);
    return true;
  }

  /** Hands what the panels ask for to the map and the sheet. */
  #prepare(explorer: Explorer): void {
    this.#place ??= new ReadingPlace(this.renderRoot as ShadowRoot);
    const stack = this.#panels.map(({ name, key = "" }) => name + key);
    const moved = this.#place.leave(stack, explorer.lengths, explorer.cameraMove === "follow");

    const { density, captions, view, by } = explorer.link;
    const colouring = this.#panels.findLast((panel) => panel.colouring)?.colouring;
    const plain = explorer.answers.remember<Colouring>("colouring", [view, by], () =>
      view === "words" ? "subjects" : view === "labels" && by ? { facet: by } : view,
    );
    const { legend } = explorer.viewport;
    explorer.viewport.show({
      colouring: colouring ?? plain,
      density,
      captions,
      kept: explorer.kept,
    });
    // Panels depend on how far their lists are unfolded, and borrow the legend's colours.
    if (moved || explorer.viewport.legend !== legend) this.#panels = openPanels(explorer);

    const marks: Marks = { ...explorer.student.picks };
    explorer.viewport.mark(Object.assign(marks, ...this.#panels.map((panel) => panel.marks)));

    const { name, key } = this.#panels.at(-1) as Panel;
    if (this.#shown.panel !== name + key) {
      if (explorer.gone.length > 0) explorer.sheet = "half";
      else if (name === "home" || explorer.selecting) explorer.sheet = "peek";
      // A phone's keyboard would hide a lower sheet.
      else if (this.#find(".search input:focus")) explorer.sheet = "full";
      else if (explorer.sheet === "peek" || !this.#shown.panel.startsWith(name))
        explorer.sheet = "half";
    }
  }

  protected override render(): TemplateResult {
    const [explorer, panel] = [this.#explorer, this.#panels.at(-1)];
    const role = this.fullpage ? "main" : "region";
    if (!explorer || !panel) {
      return html`<div class="themed waiting" role=${role} aria-label="Map">
        ${
          this.#failure
            ? html`<div role="alert">
              <h1>The map cannot be shown</h1>
              <p>${capital(this.#failure)}.</p>
              <button class="button primary" @click=${() => this.#load()}>Try again</button>
            </div>`
            : this.src
              ? html`<p class="muted loading" role="status">Loading the map…</p>`
              : nothing
        }
      </div>`;
    }
    const leaveSearch = (): void => {
      this.#find("h2")?.focus();
      explorer.cameraMove = "reveal";
      explorer.update({ sheet: "half" });
    };
    return html`<div class="themed atlas" role=${role} aria-label=${explorer.atlas.overview.title}
      @keydown=${this.#press} @pointerdown=${this.#closeMenu} @focusin=${this.#closeMenu}>
      ${header(explorer, leaveSearch)}${stage(explorer, this.#panels)}${sidePanel(explorer, panel)}
    </div>`;
  }

  #find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector(selector);
  }

  #closeMenu(event: Event): void {
    const menu = this.#find(".menu");
    if (menu && !event.composedPath().includes(menu)) menu.removeAttribute("open");
  }

  #press(event: KeyboardEvent): void {
    // In a search field Escape is the browser's, to clear it.
    const fields = event.key === "Escape" ? "input[type=search]" : "textarea, input[type=search]";
    const typing = event.isComposing || (event.target as Element).matches(fields);
    const [menu, close] = [this.#find(".menu[open]"), this.#panels.at(-1)?.close];
    if (typing) return;
    if (event.key === "/") this.#find(".search input")?.focus();
    else if (event.key !== "Escape") return;
    else if (menu) {
      menu.removeAttribute("open");
      menu.querySelector("summary")?.focus();
    } else if (close) this.#explorer?.go(close);
    else return;
    event.preventDefault();
  }

  protected override updated(): void {
    const [explorer, panel] = [this.#explorer, this.#panels.at(-1)];
    if (!explorer?.viewport.isSized || !panel) return;
    const first = this.#shown.panel === "";
    if (this.#shown.panel !== panel.name + panel.key) {
      this.#shown.panel = panel.name + panel.key;
      this.#find(".menu")?.removeAttribute("open");
      const fromMap = this.#find(".map:focus-visible");
      if (fromMap) explorer.tooltip.announcer.textContent = `Open in the panel: ${panel.title}.`;
    }
    this.#place?.restore(!panel.waiting && !explorer.answers.imminent);
    moveCamera(explorer, panel, this.#find(".panel") as HTMLElement);
    if (first) this.#tell("ready", {});

    const document = explorer.link.doc || undefined;
    const selection = JSON.stringify([this.#selected(), document]);
    if (selection !== this.#shown.selection && !panel.waiting) {
      this.#shown.selection = selection;
      const ids = () => this.selection;
      // Naming a hundred thousand documents takes a while, and most hosts never ask.
      this.#tell("select", {
        document,
        get ids() {
          return ids();
        },
      } satisfies Selection);
    }
  }
}

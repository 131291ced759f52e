// The map with what floats over it: the view switch, the options, the zoom buttons and the legend.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Key } from "#wasm";
import { capital } from "../theme/words.ts";
import { type Explorer, UNCOVER } from "./explorer.ts";
import { type IconName, icon } from "./icons.ts";
import { legend } from "./legend.ts";
import type { ViewName } from "./link.ts";
import { colourings } from "./panels/home.ts";
import type { Panel } from "./panels/panel.ts";
import { markKey } from "./panels/parts.ts";
import { savePicture } from "./picture.ts";
import type { Standing } from "./shortlist.ts";

/** The keys to the marks of the open panels and of the shortlist. Of two for one sign, the later counts. */
function markKeys(explorer: Explorer, panels: Panel[]): Key[] {
  const has = (standing: Standing) =>
    explorer.shortlist.with(standing).some((id) => explorer.places.entry(id));
  const all = [
    ...(has("star") ? [markKey("starred", "Starred")] : []),
    ...(has("taken") ? [markKey("taken", "Taken")] : []),
    ...panels.flatMap((it) => it.keys ?? []),
  ];
  return [...new Map(all.map((key) => [key.sign, key])).values()];
}

export function stage(explorer: Explorer, panels: Panel[]): TemplateResult {
  const keys = markKeys(explorer, panels);
  const { viewport, tooltip, selecting, filterCount } = explorer;
  const { labels, facets } = explorer.atlas.overview;
  const control = (name: IconName, label: string, action: () => void, pressed?: boolean) =>
    html`<button aria-label=${label} title=${label} aria-pressed=${pressed ?? nothing} @click=${action}>${icon(name)}</button>`;
  return html`<div class="stage ${selecting ? "selecting" : ""}">
    <div class="toolbar">
      ${viewSwitch(explorer, panels)}
      <div class="group">
        ${
          labels.length + facets.length > 0 || explorer.atlas.overview.hasRequirements
            ? html`<button class=${filterCount ? "active" : ""} @click=${() => explorer.toggleFilters()}>
              ${icon("filter")}<span class="wordy">Filter</span>${filterCount || nothing}
            </button>`
            : nothing
        }
        ${options(explorer, panels, keys)}
        ${
          explorer.host.fullpage
            ? html`<button @click=${() => explorer.copyLink()}>${icon("link")}<span class="wordy">Copy link</span></button>`
            : nothing
        }
      </div>
    </div>
    <div class="controls">
      <div class="group">
        ${control("select", "Select several cells", () => explorer.update({ selecting: !selecting }), selecting)}
      </div>
      <div class="group">
        ${control("plus", "Zoom in", () => viewport.lens.zoomBy(2))}
        ${control("minus", "Zoom out", () => viewport.lens.zoomBy(0.5))}
        ${control("fit", "Show the whole map", () => viewport.lens.showAll())}
      </div>
    </div>
    ${viewport.legend && legend(explorer, viewport.legend, keys)}
    ${viewport.canvas}${viewport.band}${tooltip.box}${tooltip.announcer}
    <div class="toast" role="status">${explorer.toast || (selecting ? "Drag across cells, or pick them one by one" : nothing)}</div>
  </div>`;
}

function viewSwitch(explorer: Explorer, panels: Panel[]): TemplateResult {
  const { labelNoun } = explorer.atlas.overview;
  const { tool, view, by } = explorer.link;
  // A tool can put a word map aside, or colour the map itself.
  const plain = view === "words" ? "subjects" : view;
  const own = panels.some((it) => it.colouring) ? undefined : plain;
  const shown = panels.some((it) => it.name === "words") ? "words" : own;
  const choice = (view: ViewName, name: string, by = "") => {
    // Each of these would hide what the view is about.
    const cleared = view === "words" ? { ...UNCOVER, q: "" } : {};
    const choose = () =>
      explorer.go({ ...cleared, view, by, tool: view === "words" || tool === "paste" ? "" : tool });
    return html`<button class=${view} aria-pressed=${shown === view} @click=${choose}><bdi>${name}</bdi></button>`;
  };
  const field = by || colourings(explorer)[0]?.[0];
  // A catalog may call its labels "subjects", and two buttons must not have one name.
  const ownName = capital(field || labelNoun[1]);
  const fieldName = ["Subjects", "Terrain", "Words"].includes(ownName) ? "Labels" : ownName;
  return html`<div class="group views" role="group" aria-label="View">
    ${choice("subjects", "Subjects")}${choice("terrain", "Terrain")}
    ${field === undefined ? nothing : choice("labels", fieldName, field)}
    ${choice("words", "Words")}
  </div>`;
}

function options(explorer: Explorer, panels: Panel[], keys: Key[]): TemplateResult {
  const { noun, labelNoun, labels, facets } = explorer.atlas.overview;
  const { link } = explorer;
  const flag = (name: "density" | "captions", text: string) =>
    html`<label class="choice">
      <input type="checkbox" .checked=${link[name]} @change=${() => explorer.go({ [name]: !link[name] })} />${text}
    </label>`;
  const save = (format: "PNG" | "SVG") =>
    html`<button class="choice" @click=${() => savePicture(explorer, panels, keys, format)}>${icon("download")}Save as ${format}</button>`;
  const fields = colourings(explorer);
  const colour = ({ target }: Event): void => {
    const by = fields[(target as HTMLSelectElement).selectedIndex - 1]?.[0];
    explorer.go({ view: by === undefined ? "subjects" : "labels", by: by ?? "" });
  };
  const option = (text: string, chosen: boolean) =>
    html`<option .selected=${live(chosen)}>${text}</option>`;
  return html`<details class="menu">
    <summary>${icon("layers")}<span class="wordy">Options</span></summary>
    <div>
      ${
        facets.length > 0
          ? html`<label class="choice">Colour by<select class="field" @change=${colour}>
            ${option("Region", link.view !== "labels")}
            ${fields.map(([by, text]) => option(text, link.view === "labels" && link.by === by))}
          </select></label>`
          : nothing
      }
      ${flag("density", `Size hexagons by number of ${noun[1]}`)}
      ${labels.length > 0 ? flag("captions", `Show each region’s main ${labelNoun[0]}`) : nothing}
      <hr />
      ${save("PNG")}${save("SVG")}
    </div>
  </details>`;
}

// The map with what floats over it: the view switch, the options, the zoom buttons and the legend.

import { html, nothing, type TemplateResult } from "lit";
import type { Legend } from "#wasm";
import { capital } from "../theme/words.ts";
import { download, rasterize } from "./download.ts";
import { type Explorer, UNCOVER } from "./explorer.ts";
import { type IconName, icon } from "./icons.ts";
import type { ViewName } from "./link.ts";
import { swatch } from "./panels/parts.ts";

/** `keys` explain the marks that are on the map. */
export function stage(explorer: Explorer, keys: TemplateResult[]): TemplateResult {
  const { viewport, tooltip, selecting, filterCount } = explorer;
  const { labels, facets } = explorer.atlas.overview;
  const control = (name: IconName, label: string, action: () => void, pressed?: boolean) =>
    html`<button aria-label=${label} title=${label} aria-pressed=${pressed ?? nothing} @click=${action}>${icon(name)}</button>`;
  return html`<div class="stage ${selecting ? "selecting" : ""}">
    <div class="toolbar">
      ${viewSwitch(explorer)}
      <div class="group">
        ${
          labels.length + facets.length > 0
            ? html`<button class=${filterCount ? "active" : ""} @click=${() => explorer.toggleFilters()}>
              ${icon("filter")}<span class="wordy">Filter</span>${filterCount || nothing}
            </button>`
            : nothing
        }
        ${options(explorer)}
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
    ${viewport.legend && legend(viewport.legend, keys)}
    ${viewport.canvas}${viewport.band}${tooltip.box}${tooltip.announcer}
    <div class="toast" role="status">${explorer.toast || (selecting ? "Drag across cells, or pick them one by one" : nothing)}</div>
  </div>`;
}

function viewSwitch(explorer: Explorer): TemplateResult {
  const { labels, labelNoun } = explorer.atlas.overview;
  const { tool } = explorer.link;
  const choice = (view: ViewName, name: string) => {
    // Each of these would hide what the view is about.
    const cleared = view === "words" ? { ...UNCOVER, q: "" } : {};
    const choose = () =>
      explorer.go({ ...cleared, view, tool: view === "words" || tool === "paste" ? "" : tool });
    return html`<button aria-pressed=${explorer.link.view === view} @click=${choose}>${name}</button>`;
  };
  return html`<div class="group views" role="group" aria-label="View">
    ${choice("terrain", "Terrain")}
    ${labels.length > 0 ? choice("labels", capital(labelNoun[1])) : nothing}
    ${choice("words", "Words")}
  </div>`;
}

function options(explorer: Explorer): TemplateResult {
  const { noun, labelNoun, labels, title } = explorer.atlas.overview;
  const flag = (name: "density" | "captions", text: string) =>
    html`<label class="choice">
      <input type="checkbox" .checked=${explorer.link[name]} @change=${() => explorer.go({ [name]: !explorer.link[name] })} />${text}
    </label>`;
  const save = (format: "PNG" | "SVG") => {
    const action = async () => {
      const text = explorer.viewport.painter.svg(explorer.atlas.raw) ?? "";
      const svg = new Blob([text], { type: "image/svg+xml" });
      try {
        download(`${title}.${format.toLowerCase()}`, format === "PNG" ? await rasterize(svg) : svg);
      } catch {
        explorer.say("This browser could not make a PNG; save as SVG instead");
      }
    };
    return html`<button class="choice" @click=${action}>${icon("download")}Save as ${format}</button>`;
  };
  return html`<details class="menu">
    <summary>${icon("layers")}<span class="wordy">Options</span></summary>
    <div>
      ${flag("density", `Size hexagons by number of ${noun[1]}`)}
      ${labels.length > 0 ? flag("captions", `Show each region’s main ${labelNoun[0]}`) : nothing}
      <hr />
      ${save("PNG")}${save("SVG")}
    </div>
  </details>`;
}

function legend({ keys, ramp, notes, labels }: Legend, marks: TemplateResult[]): TemplateResult {
  return html`<div class="legend" role="group" aria-label="Legend">
    ${keys.map((key) => html`<span class=${labels.length > 0 ? "named" : ""}>${swatch(key.colour)}<bdi>${key.text}</bdi></span>`)}
    ${ramp && html`<span>${ramp.low}<span class="ramp">${ramp.colours.map(swatch)}</span><bdi>${ramp.high}</bdi></span>`}
    ${marks}${notes.map((note) => html`<span class="muted">${note}</span>`)}
  </div>`;
}

// The legend: what the colours and the marks on the map mean.
import { html, nothing, type TemplateResult } from "lit";
import type { Key, Legend, Swatch } from "#wasm";
import type { Explorer } from "./explorer.ts";
import { sign, swatch } from "./panels/parts.ts";

/** `marks` are the keys of the marks that the open panels put on the map. */
export function legend(explorer: Explorer, colours: Legend, marks: Key[]): TemplateResult {
  const { title, swatches, named, scale, ramp, keys, notes } = colours;
  const key = (it: Key) => html`<span>${sign(explorer, it.sign)}<bdi>${it.text}</bdi></span>`;
  const step = ({ colour, text }: Swatch) => html`<span>${swatch(colour)}<bdi>${text}</bdi></span>`;
  return html`<div class="legend" role="group" aria-label="Legend">
    ${title && html`<strong dir="auto">${title}</strong>`}
    ${scale.length > 0 ? html`<span class="scale">${scale.map(step)}</span>` : nothing}
    ${swatches.map((it) => html`<span class=${named ? "spare" : ""}>${swatch(it.colour)}<bdi>${it.text}</bdi></span>`)}
    ${ramp && html`<span class=${keys.length > 0 ? "spare" : ""}>${ramp.low}<span class="ramp">${ramp.colours.map(swatch)}</span><bdi>${ramp.high}</bdi></span>`}
    <span class="keys ${marks.length > 0 ? "spare" : ""}">${keys.map(key)}</span>
    ${marks.map(key)}${notes.map((note) => html`<span class="muted ${scale.length > 0 ? "spare" : ""}">${note}</span>`)}
  </div>`;
}

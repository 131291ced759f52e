// Parts that more than one step shows.
import { html, nothing, type TemplateResult } from "lit";
import type { ImportReport } from "#wasm";
import { picker } from "../../intake/controls.ts";
import type { Project } from "../project.ts";

/** More private fields than these are folded away. */
const LISTED = 8;

export function privateFields({
  fields,
  available,
}: ImportReport): TemplateResult | typeof nothing {
  const used = Object.values(fields).flat();
  const others = available.map((it) => it.name).filter((it) => !used.includes(it));
  if (others.length === 0) return nothing;
  const names = html`<span class="muted">${others.join(", ")}</span>`;
  if (others.length <= LISTED) return html`<p><strong>Stays private:</strong> ${names}</p>`;
  return html`<details><summary>Fields that stay private <span class="count">${others.length}</span></summary>
    <p>${names}</p>
  </details>`;
}

export function settingsFile(project: Project): TemplateResult {
  const options = { accept: ".toml", multiple: false };
  return html`<details><summary>Settings file</summary>
    <p class="muted">Keep your choices for next time. The command line takes the same file.</p>
    <div class="row">
      <button class="button" @click=${() => project.saveSettings()}>Save settings</button>
      ${picker("Load settings", ([file]) => file && project.loadSettings(file), options)}
    </div>
  </details>`;
}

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

/** What the owner should know of the map, each with a way to settle it where there is one. */
export function notices(project: Project): TemplateResult[] {
  const { made, outdated, loaded, settings } = project;
  const { regionNames = {}, labelNames = {}, year } = settings.map;
  const notice = (text: string, answer?: string, act?: () => void): TemplateResult =>
    html`<div class="notice remark"><p role="status">${text}.</p>
      ${answer ? html`<button class="button" @click=${act}>${answer}</button>` : nothing}</div>`;
  const all = (made?.naming.notices ?? []).map(({ message, about: { code, name, label } }) => {
    const key = Object.keys(regionNames).find((it) => regionNames[it] === name);
    if (key && name && code === "regionNamed")
      return notice(message, "The name fits", () => project.nameRegion(key, name));
    if (key && code === "regionNameLost")
      return notice(message, "Forget the name", () => project.nameRegion(key, ""));
    if (label === undefined) return notice(message);
    const { [label]: _, ...others } = labelNames;
    return notice(message, "Forget the name", () => project.setMap({ labelNames: others }));
  });
  if (year && year === loaded?.map?.year)
    all.push(
      notice(`The year, ${year}, comes from your settings file. Change it if it has passed`),
    );
  if (outdated)
    all.push(
      notice(
        "This map lacks your last choice of fields or rows. Drop your files here to make that choice again",
      ),
    );
  return all;
}

// The studio's own parts of the choice of fields and rows.
import { html, nothing, type TemplateResult } from "lit";
import type { FieldPreview } from "#wasm";
import { chips, picker, several } from "../../intake/controls.ts";
import { list } from "../../intake/fields.ts";
import { topName } from "../../intake/files.ts";
import type { Project, Step } from "../project.ts";

/** More files than these are not offered for removal one by one. */
const LISTED = 12;

/** Goes to a step. A filter that is typed and not yet added would otherwise let its rows through. */
export function leave(project: Project, step: Step): void {
  const value = document.querySelector<HTMLInputElement>(".condition [name=value]");
  if (value?.value.trim()) value.form?.requestSubmit();
  project.go(step);
}

export function moreFiles(project: Project, available: FieldPreview[]): TemplateResult {
  const names = available.map((it) => it.name);
  const given = [...new Set(project.files.map(topName))];
  const keep = (kept: string[]): void =>
    project.keep(project.files.filter((it) => kept.includes(topName(it))));
  const tables = given.filter((it) => it !== project.earlier?.name);
  const isFew = tables.length > 1 && tables.length <= LISTED;
  return html`<details ?open=${isFew}><summary>Several files</summary>
    <p class="muted">Files with the same fields are appended. To add one file's fields to the rows of
      another, choose the field that they share. It may have another name in the other file.</p>
    <div class="chips">
      ${isFew ? chips(tables, (rest) => keep([...rest, project.earlier?.name ?? ""])) : nothing}
      ${picker("Add files", (files) => project.add(files))}
    </div>
    ${several("Join files on", list(project.settings.input.join), names, (join) => project.setInput({ join }))}
  </details>`;
}

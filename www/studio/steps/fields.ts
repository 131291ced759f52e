// The studio's own parts of the choice of fields and rows.
import { html, type TemplateResult } from "lit";
import type { FieldPreview } from "#wasm";
import { picker, several } from "../../intake/controls.ts";
import { list } from "../../intake/fields.ts";
import type { Project, Step } from "../project.ts";

/** Goes to a step. A filter that is typed and not yet added would otherwise let its rows through. */
export function leave(project: Project, step: Step): void {
  const value = document.querySelector<HTMLInputElement>(".condition [name=value]");
  if (value?.value.trim()) value.form?.requestSubmit();
  project.go(step);
}

export function moreFiles(project: Project, available: FieldPreview[]): TemplateResult {
  const names = available.map((it) => it.name);
  return html`<details><summary>Several files</summary>
    <p class="muted">Files with the same fields are appended. To add one file's fields to the rows of
      another, name the field that they share.</p>
    ${picker("Add files", (files) => project.open(files, { added: true }))}
    ${several("Join files on", list(project.settings.input.join), names, (join) => project.setInput({ join }))}
  </details>`;
}

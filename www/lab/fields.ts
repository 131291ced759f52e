// The choice of fields for the experiments, with the studio's controls.
import { html, nothing, type TemplateResult } from "lit";
import { several } from "../intake/controls.ts";
import {
  type Chooser,
  encoding,
  fieldOfRole,
  fieldsOfRole,
  list,
  rows,
  sheets,
  tossUp,
  whichSheet,
} from "../intake/fields.ts";

/** The question that the files raise, or else the fields that they were read with. */
export function fields(chooser: Chooser): TemplateResult | typeof nothing {
  const { review, refusal, settings } = chooser;
  const question = (text: string, answers: TemplateResult) =>
    html`<section class="question"><h2>${text}</h2>${answers}</section>`;
  if (refusal?.candidates) {
    return question("Which field holds the text?", tossUp(chooser, refusal.candidates));
  }
  if (refusal?.sheets) {
    return question("Which sheet holds the documents?", whichSheet(chooser, refusal.sheets));
  }
  const available = (refusal ?? review?.report)?.available;
  if (!available) return nothing;
  if (available.length === 0) return html`<div class="roles">${encoding(chooser)}</div>`;
  const names = available.map((it) => it.name);
  return html`<section aria-label="Fields">
    <div class="roles">
      ${fieldsOfRole(chooser, available, "text", "Text")}
      ${fieldsOfRole(chooser, available, "title", "Title")}
      ${fieldOfRole(chooser, available, "label", "Labels from")}
    </div>
    ${rows(chooser, available)}
    <details><summary>How the files are read</summary>
      <div class="roles">
        ${fieldsOfRole(chooser, available, "id", "Id or code")}
        ${several("Join files on", list(settings.input.join), names, (join) => chooser.setInput({ join }))}
        ${encoding(chooser)}${sheets(chooser)}
      </div>
    </details>
  </section>`;
}

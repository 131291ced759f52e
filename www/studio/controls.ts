// The form controls and phrases that the steps share.
import { html, nothing, type TemplateResult } from "lit";
import type { Listing } from "#wasm";
import { number } from "../intake/controls.ts";

export const typed = (event: Event): string => (event.target as HTMLInputElement).value.trim();

/** A line of text. Cleared, it gives `undefined`, and `usual` stands in for it. */
export function textField(
  label: string,
  value: string | number | undefined,
  usual: string | number,
  change: (value: string | undefined) => void,
  type: "text" | "number" = "text",
): TemplateResult {
  const commit = (event: Event): void => {
    if ((event.target as HTMLInputElement).reportValidity()) change(typed(event) || undefined);
  };
  const isNumber = type === "number";
  return html`<label class="labelled"><span dir="auto">${label}</span>
    <input class="field" type=${type} dir="auto" placeholder=${usual} .value=${String(value ?? "")}
      min=${isNumber ? 0 : nothing} max=${isNumber ? 2 ** 32 - 1 : nothing} @change=${commit}>
  </label>`;
}

/** One heading of an account, folded. `rest` says where the entries are that it does not show. */
export function listing(
  { outcome, count, first }: Listing,
  rest = ", in the full list",
): TemplateResult {
  return html`<details class="listing"><summary>${outcome} <span class="count">${number(count)}</span></summary>
    <ul tabindex="0" aria-label=${outcome}>
      ${first.map((it) => html`<li><bdi>${it.place}</bdi>: <span class="muted">${it.reason}</span></li>`)}
      ${count > first.length ? html`<li>and ${number(count - first.length)} more${rest}</li>` : nothing}
    </ul>
  </details>`;
}

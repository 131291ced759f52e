// The form controls that the studio and the lab share. They need controls.css.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { icon } from "../element/icons.ts";
import { type Picked, picked } from "./files.ts";

export const number = (value: number): string => value.toLocaleString("en");
export const counted = (count: number, [one, many]: readonly [string, string]): string =>
  `${number(count)} ${count === 1 ? one : many}`;

/** One of several `choices`, each a value and its wording. */
export function choice(
  label: string,
  value: string,
  choices: (readonly [string, string])[],
  change: (value: string) => void,
): TemplateResult {
  const pick = (event: Event): void => change((event.target as HTMLSelectElement).value);
  return html`<label class="labelled"><span>${label}</span>
    <select class="field" @change=${pick}>
      ${choices.map(([it, text]) => html`<option value=${it} .selected=${live(it === value)}>${text}</option>`)}
    </select>
  </label>`;
}

/** Values that can each be removed. The focus then moves to the control that follows them. */
export function chips(values: string[], change: (values: string[]) => void): TemplateResult[] {
  const remove = (event: Event, value: string): void => {
    const group = (event.target as Element).closest(".chips");
    group?.querySelector<HTMLElement>("select, input")?.focus();
    change(values.filter((it) => it !== value));
  };
  return values.map(
    (value) => html`<button type="button" class="chip" aria-label="Remove ${value}"
      @click=${(event: Event) => remove(event, value)}><bdi>${value}</bdi>${icon("close")}</button>`,
  );
}

/** Any number of `choices`, in order. */
export function several(
  label: string,
  values: string[],
  choices: string[],
  change: (values: string[]) => void,
): TemplateResult {
  const add = ({ target }: Event): void => {
    const select = target as HTMLSelectElement;
    change([...values, select.value]);
    select.selectedIndex = 0;
  };
  return html`<div class="labelled" role="group" aria-label=${label}><span>${label}</span>
    <div class="chips field">${chips(values, change)}
      <select aria-label="${label}: add a field" @change=${add}>
        <option value="" hidden>Add…</option>
        ${choices.filter((it) => !values.includes(it)).map((it) => html`<option value=${it}>${it}</option>`)}
      </select>
    </div>
  </div>`;
}

/** A button that opens the browser's picker. */
export function picker(
  label: string,
  take: (files: Picked[]) => void,
  { folder = false, multiple = true, accept = "", primary = false } = {},
): TemplateResult {
  const choose = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const files = picked(input.files ?? []);
    input.value = "";
    if (files.length > 0) take(files);
  };
  return html`<label class="button ${primary ? "primary" : ""}">${label}
    <input class="unseen" type="file" ?multiple=${multiple} ?webkitdirectory=${folder}
      accept=${accept || nothing} @change=${choose}>
  </label>`;
}

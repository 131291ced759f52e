// The choice of fields and rows.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { FieldPreview } from "#wasm";
import { chips, choice, picker, several } from "../controls.ts";
import type { Project, Step } from "../project.ts";

const NONE = "none";
const AUTOMATIC = "";
const ID_PREFIX = "id prefix";
const OPERATORS = [
  ["=", "is"],
  ["!=", "is not"],
  ["~", "contains"],
  ["!~", "does not contain"],
  [">=", "is at least"],
  ["<=", "is at most"],
];

const list = (value: string | string[] | undefined): string[] => [value ?? []].flat();

/** Each role with its fields: the owner's where there are any, and else the importer's choice. */
export function roles(project: Project, available: FieldPreview[]): TemplateResult {
  const { input } = project.settings;
  const names = available.map((it) => it.name);
  const chosen = project.review?.report.fields;
  const many = (
    role: "text" | "title" | "id" | "facet" | "show",
    label: string,
  ): TemplateResult => {
    const given = list(input[role]);
    const values = (given.length > 0 ? given : list(chosen?.[role])).filter((it) => it !== NONE);
    return several(label, values, names, (it) =>
      project.setInput({ [role]: it.length > 0 ? it : [NONE] }),
    );
  };
  const one = (
    role: "label" | "url" | "prerequisites",
    label: string,
    ...more: [string, string][]
  ) => {
    // Prerequisites that have no field of their own are picked out of the text.
    const unset = role === "prerequisites" && !input[role] ? AUTOMATIC : NONE;
    const value = project.refusal ? (input[role] ?? chosen?.[role]) : chosen?.[role];
    const fields = names.filter((it) => it !== ID_PREFIX).map((it) => [it, it] as const);
    return choice(label, value ?? unset, [[NONE, "None"], ...fields, ...more], (it) =>
      project.setInput({ [role]: it || undefined }),
    );
  };
  return html`<h2>Fields</h2>
    ${many("text", "Text to map")}${many("title", "Title")}${many("id", "Id or code")}
    ${one("label", "Faculty or group", [ID_PREFIX, "The start of the id"])}
    <div class="pair">${one("url", "Link")}${one("prerequisites", "Prerequisites", [AUTOMATIC, "Find them"])}</div>
    ${many("facet", "Readers can filter by")}${many("show", "Shown beside the text")}`;
}

export function rows(project: Project, available: FieldPreview[]): TemplateResult {
  const conditions = list(project.settings.input.where);
  const add = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    project.setInput({ where: [...conditions, [...new FormData(form).values()].join("")] });
    form.reset();
  };
  const suggest = ({ currentTarget }: Event): void => {
    const form = currentTarget as HTMLFormElement;
    const at = available.findIndex((it) => it.name === new FormData(form).get("field"));
    form.querySelector("input")?.setAttribute("list", `values-${at}`);
  };
  return html`<details ?open=${conditions.length > 0}><summary>Keep only some rows</summary>
    <form class="chips condition" @submit=${add} @focusin=${suggest}>
      <div class="chips">${chips(conditions, (where) => project.setInput({ where }))}</div>
      <select class="field" name="field" aria-label="Field">
        ${available.map((it) => html`<option value=${it.name}>${it.name}</option>`)}
      </select>
      <select class="field" name="operator" aria-label="Test">
        ${OPERATORS.map(([sign, text]) => html`<option value=${sign}>${text}</option>`)}
      </select>
      <input class="field" name="value" aria-label="Value" placeholder="Value" dir="auto" autocomplete="off">
      <button class="button">Add filter</button>
      ${available.map(
        ({ values }, at) =>
          html`<datalist id="values-${at}">${values.map((it) => html`<option value=${it}></option>`)}</datalist>`,
      )}
    </form>
  </details>`;
}

/** Goes to a step. A filter that is typed and not yet added would otherwise let its rows through. */
export function leave(project: Project, step: Step): void {
  const value = document.querySelector<HTMLInputElement>(".condition [name=value]");
  if (value?.value.trim()) value.form?.requestSubmit();
  project.go(step);
}

/** A tick for each sheet, where there are several. */
export function sheets(project: Project): TemplateResult | typeof nothing {
  const { sheets = [], otherSheets = [] } = project.review?.report ?? {};
  const names = [...new Set([...sheets, ...otherSheets])].sort();
  const given = list(project.settings.input.sheet);
  const chosen = [...new Set(given.length > 0 ? given : sheets)];
  const tick = (name: string): TemplateResult => {
    const isChosen = chosen.includes(name);
    const sheet = isChosen ? chosen.filter((it) => it !== name) : [...chosen, name];
    return html`<label class="tick"><input type="checkbox" .checked=${live(isChosen)}
      ?disabled=${sheet.length === 0} @change=${() => project.setInput({ sheet })}><bdi>${name}</bdi></label>`;
  };
  if (names.length < 2) return nothing;
  return html`<div class="labelled" role="group" aria-label="Sheets to read"><span>Sheets to read</span>
    <div>${names.map(tick)}</div>
  </div>`;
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

// The choice of fields and rows, in the studio and the lab.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { FieldPreview, ImportError, ImportOptions, ImportReport, SheetPreview } from "#wasm";
import { chips, choice, counted, several } from "./controls.ts";

/** What the owner has chosen, how the files were last read, and the way to choose otherwise. */
export interface Chooser {
  settings: { input: ImportOptions };
  review?: { report: ImportReport };
  refusal?: ImportError;
  setInput(change: ImportOptions): void;
}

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

const ENCODINGS: [string, string][] = [
  [AUTOMATIC, "Detect it"],
  ["utf-8", "Unicode (UTF-8)"],
  ["utf-16le", "Unicode (UTF-16)"],
  ["windows-1252", "Western European (Windows)"],
  ["macintosh", "Western European (Mac)"],
  ["windows-1250", "Central European (Windows)"],
  ["iso-8859-2", "Central European (ISO)"],
  ["windows-1257", "Baltic"],
  ["windows-1251", "Cyrillic (Windows)"],
  ["koi8-r", "Cyrillic (KOI8-R)"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["windows-1255", "Hebrew"],
  ["windows-1256", "Arabic"],
  ["windows-874", "Thai"],
  ["windows-1258", "Vietnamese"],
  ["gb18030", "Chinese, simplified"],
  ["big5", "Chinese, traditional"],
  ["shift_jis", "Japanese (Shift JIS)"],
  ["euc-jp", "Japanese (EUC)"],
  ["euc-kr", "Korean"],
];

export const list = (value: string | string[] | undefined): string[] => [value ?? []].flat();

/** A role that takes any number of fields: the owner's if there are any, and else the importer's. */
export function fieldsOfRole(
  chooser: Chooser,
  available: FieldPreview[],
  role: "text" | "title" | "id" | "facet" | "show",
  label: string,
): TemplateResult {
  const given = list(chooser.settings.input[role]);
  const values = given.length > 0 ? given : list(chooser.review?.report.fields[role]);
  return several(
    label,
    values.filter((it) => it !== NONE),
    available.map((it) => it.name),
    (it) => chooser.setInput({ [role]: it.length > 0 ? it : [NONE] }),
  );
}

/** A role that takes one field. */
export function fieldOfRole(
  chooser: Chooser,
  available: FieldPreview[],
  role: "label" | "url" | "prerequisites" | "corequisites" | "exclusions" | "formerIds",
  label: string,
): TemplateResult {
  const [given, chosen] = [chooser.settings.input[role], chooser.review?.report.fields[role]];
  const names = available.map((it) => it.name).filter((it) => it !== ID_PREFIX);
  const choices = names.map((it): [string, string] => [it, it]);
  // Requirements that have no field of their own are picked out of the text.
  const isFound = role !== "label" && role !== "url";
  if (isFound) choices.push([AUTOMATIC, "Find them"]);
  if (role === "label") choices.push([ID_PREFIX, "The start of the id"]);
  const value = (chooser.refusal && given) || chosen || (isFound && !given ? AUTOMATIC : NONE);
  return choice(label, value, [[NONE, "None"], ...choices], (it) =>
    chooser.setInput({ [role]: it || undefined }),
  );
}

/** Every role that a map has. */
export function roles(chooser: Chooser, available: FieldPreview[]): TemplateResult {
  const many = fieldsOfRole.bind(null, chooser, available);
  const one = fieldOfRole.bind(null, chooser, available);
  return html`<h2>Fields</h2>
    ${many("text", "Text to map")}${many("title", "Title")}${many("id", "Id or code")}
    ${one("label", "Faculty or group")}
    <div class="pair">${one("url", "Link")}${one("prerequisites", "Prerequisites")}</div>
    ${many("facet", "Readers can filter by")}${many("show", "Shown beside the text")}
    <details><summary>More about requirements</summary>
      <div class="pair">${one("corequisites", "Corequisites")}${one("exclusions", "Exclusions")}</div>
      ${one("formerIds", "Former codes")}
    </details>`;
}

export function rows(chooser: Chooser, available: FieldPreview[]): TemplateResult {
  const conditions = list(chooser.settings.input.where);
  const add = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    chooser.setInput({ where: [...conditions, [...new FormData(form).values()].join("")] });
    form.reset();
  };
  const suggest = ({ currentTarget }: Event): void => {
    const form = currentTarget as HTMLFormElement;
    const at = available.findIndex((it) => it.name === new FormData(form).get("field"));
    form.querySelector("input")?.setAttribute("list", `values-${at}`);
  };
  return html`<details ?open=${conditions.length > 0}><summary>Keep only some rows</summary>
    <form class="chips condition" @submit=${add} @focusin=${suggest}>
      <div class="chips">${chips(conditions, (where) => chooser.setInput({ where }))}</div>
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

/** A tick for each sheet, where there are several. */
export function sheets(chooser: Chooser): TemplateResult | typeof nothing {
  const { sheets = [], otherSheets = [] } = chooser.review?.report ?? {};
  const names = [...new Set([...sheets, ...otherSheets])].sort();
  const given = list(chooser.settings.input.sheet);
  const chosen = [...new Set(given.length > 0 ? given : sheets)];
  const tick = (name: string): TemplateResult => {
    const isChosen = chosen.includes(name);
    const sheet = isChosen ? chosen.filter((it) => it !== name) : [...chosen, name];
    return html`<label class="tick"><input type="checkbox" .checked=${live(isChosen)}
      ?disabled=${sheet.length === 0} @change=${() => chooser.setInput({ sheet })}><bdi>${name}</bdi></label>`;
  };
  if (names.length < 2) return nothing;
  return html`<div class="labelled" role="group" aria-label="Sheets to read"><span>Sheets to read</span>
    <div>${names.map(tick)}</div>
  </div>`;
}

/** The fields that could equally be the text, to choose from. */
export function tossUp(chooser: Chooser, candidates: FieldPreview[]): TemplateResult {
  const use = (text: string[]) => () => chooser.setInput({ text });
  const several = candidates.length > 1;
  return html`<p>${several ? "More than one field could be the description." : "No field is plainly a description."}
      The one that you choose shapes the map, and is published.</p>
    <div class="cards">${candidates.map(
      ({ name, example, filled }) => html`<button class="card option" @click=${use([name])}>
        <strong><bdi>${name}</bdi></strong><span dir="auto">${example}</span>
        <span class="muted">Filled in ${counted(filled, ["record", "records"])}</span>
      </button>`,
    )}</div>
    <div class="row">
      ${several ? html`<button class="button" @click=${use(candidates.map((it) => it.name))}>Use them together</button>` : nothing}
      <button class="button" @click=${use(["none"])}>Map the titles alone</button>
    </div>`;
}

/** The sheets that could equally be the catalog, to choose from. */
export function whichSheet(chooser: Chooser, sheets: SheetPreview[]): TemplateResult {
  const use = (sheet: string[]) => () => chooser.setInput({ sheet });
  return html`<p>More than one sheet could be the catalog. Only those that you choose are read, and
      you can tick more afterwards.</p>
    <div class="cards">${sheets.map(
      ({ name, example, records }) => html`<button class="card option" @click=${use([name])}>
        <strong><bdi>${name}</bdi></strong><span dir="auto">${example}</span>
        <span class="muted">${counted(records, ["record", "records"])}</span>
      </button>`,
    )}</div>
    <button class="button" @click=${use(sheets.map((it) => it.name))}>Use them all</button>`;
}

/** The encoding of text files. A settings file may name one that is not among the usual ones. */
export function encoding(chooser: Chooser): TemplateResult {
  const given = chooser.settings.input.encoding ?? AUTOMATIC;
  const other = ENCODINGS.some(([it]) => it === given) ? [] : [[given, given] as const];
  return choice("Encoding", given, [...ENCODINGS, ...other], (it) =>
    chooser.setInput({ encoding: it || undefined }),
  );
}

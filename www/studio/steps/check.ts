// The second step: how the files were read, and what became of every record.
import { html, nothing, type TemplateResult } from "lit";
import type { ImportError, Review, SourceDocument } from "#wasm";
import { counted, number } from "../../intake/controls.ts";
import { encoding, roles, rows, sheets, tossUp, whichSheet } from "../../intake/fields.ts";
import { describe } from "../../intake/files.ts";
import { listing } from "../controls.ts";
import type { Project } from "../project.ts";
import { leave, moreFiles } from "./fields.ts";
import { requirements } from "./requirements.ts";
import { privateFields, settingsFile } from "./shared.ts";
import { update } from "./update.ts";

const ENCODING_FAULTS = ["strayByte", "notText", "unknownEncoding"];

export function check(project: Project): TemplateResult {
  const { review, refusal, files } = project;
  const available = refusal?.available.length ? refusal.available : review?.report.available;
  const asks = refusal?.candidates
    ? { heading: "Which field holds the text?", choices: tossUp(project, refusal.candidates) }
    : refusal?.code === "severalSheets" && {
        heading: "Which sheet is the catalog?",
        choices: whichSheet(project, refusal.sheets ?? []),
      };
  const found = review && !refusal;
  return html`<div class="page">
    <div class="heading">
      <div>
        <h1 tabindex="-1">${asks ? asks.heading : "Check what was found"}</h1>
        <p class="muted"><bdi>${describe(files)}</bdi>${found ? `: ${totals(review)}` : nothing}</p>
      </div>
      ${asks ? nothing : html`<button class="button primary large" ?disabled=${!found || project.questions.length > 0} @click=${() => leave(project, "map")}>Make the map</button>`}
    </div>
    ${found && review.update ? update(project, review.update) : nothing}
    ${asks ? asks.choices : refusal ? refused(project, refusal) : nothing}
    ${
      available && !asks
        ? html`<div class="columns">
          <section class="card" aria-label="Choices">
            ${roles(project, available)}${sheets(project)}${rows(project, available)}${moreFiles(project, available)}
            <details ?open=${Boolean(project.settings.input.encoding)}><summary>Letters look wrong</summary>${encoding(project)}</details>
            ${settingsFile(project)}
          </section>
          ${found ? preview(project, review) : nothing}
        </div>`
        : nothing
    }
  </div>`;
}

function totals({ report }: Review): string {
  const copies = report.copies > 0 ? `, ${number(report.copies)} of them copies of another` : "";
  const documents = counted(report.documents, ["document", "documents"]);
  return `${counted(report.records, ["record", "records"])} make ${documents}${copies}`;
}

function refused(project: Project, { message, code }: ImportError): TemplateResult {
  const { input } = project.settings;
  const cleared = Object.fromEntries(Object.keys(input).map((key) => [key, undefined]));
  const hasChoices = Object.keys(input).length > 0;
  return html`<div class="failure" role="alert"><p>${message}</p>
    ${ENCODING_FAULTS.includes(code) ? encoding(project) : nothing}
    ${hasChoices ? html`<button class="button" @click=${() => project.setInput(cleared)}>Clear my choices</button>` : nothing}
    <button class="button" @click=${() => project.go("files")}>Choose other files</button>
  </div>`;
}

function preview(project: Project, review: Review): TemplateResult {
  const { account, samples, report } = review;
  const sample = (it: SourceDocument): TemplateResult => {
    const extras = [
      ["Prerequisites", it.prerequisites],
      ["Link", it.url],
      ...report.fields.facet.map((name, at) => [name, it.facets[at]?.join(", ")]),
      ...report.fields.show.map((name, at) => [name, it.shown[at]]),
    ].filter(([, value]) => value);
    return html`<li>
      <div class="muted meta"><bdi>${it.id}</bdi>${it.label ? html` · <bdi>${it.label}</bdi>` : nothing}</div>
      <strong dir="auto">${it.title}</strong><p dir="auto">${it.text}</p>
      ${extras.map(([name, value]) => html`<div class="muted meta">${name}: <bdi>${value}</bdi></div>`)}
    </li>`;
  };
  return html`<div>
    <section class="card"><h2>Every record</h2>
      ${
        account.length === 0
          ? html`<p>Each record became a document. Nothing was merged or left out.</p>`
          : html`${account.map((it) => listing(it))}
            <button class="button" @click=${() => project.saveAccount()}>Download the full list</button>`
      }
      ${privateFields(report)}
    </section>
    ${requirements(project, report.requirements)}
    <section class="card"><h2>Preview</h2><ul class="samples">${samples.map(sample)}</ul></section>
  </div>`;
}

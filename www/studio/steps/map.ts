// The third step: the map as readers will see it, and the owner's choices beside it.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Naming } from "#wasm";
import { counted } from "../../intake/controls.ts";
import { listing } from "../controls.ts";
import type { Project } from "../project.ts";
import { advanced, geography, ignoredWords, labelNames, regionNames, wording } from "./options.ts";
import { notices, settingsFile } from "./shared.ts";

/** `selection` holds the ids of the documents that are selected or found on the map. */
export function map(project: Project, selection: string[]): TemplateResult {
  const { made, trainingView } = project;
  // A view of one set of documents means nothing on a map of another.
  const view =
    made && keyed(made.settings.only?.length ?? 0, html`<hex-atlas src=${made.url}></hex-atlas>`);
  return html`<div class="workbench">
    <div class="view">
      <div class="result" ?inert=${trainingView.isPlaying}>${view}</div>
      ${trainingView.isPlaying || !made ? html`<div class="training">${trainingView.isPlaying ? trainingView.canvas : nothing}</div>` : nothing}
    </div>
    <section class="side" aria-label="Choices">
      <div class="heading">
        <h1 tabindex="-1">${made ? "Make it yours" : "Making your map"}</h1>
        ${made ? html`<button class="button primary" @click=${() => project.go("publish")}>Publish…</button>` : nothing}
      </div>
      ${
        made
          ? choices(project, made, selection)
          : html`<p class="muted">Each dot is a document, coloured by its group. Those with similar
            texts pull together, and the places where they gather become named regions.</p>`
      }
    </section>
  </div>`;
}

function choices(
  project: Project,
  { naming, url }: { naming: Naming; url: string },
  selection: string[],
): TemplateResult {
  return html`${notices(project)}${wording(project, naming)}${part(project, naming, selection)}
    ${naming.unplaced ? listing(naming.unplaced) : nothing}
    ${regionNames(project, naming)}${labelNames(project, naming)}${ignoredWords(project)}
    ${geography(project)}${advanced(project, naming)}${settingsFile(project)}
    <p><a href="lab.html?src=${encodeURIComponent(url)}" target="_blank">Open this map in the lab</a>
      <span class="muted">to see how well its texts tell the groups apart.</span></p>`;
}

function part(project: Project, { overview }: Naming, selection: string[]): TemplateResult {
  const { noun, documentCount } = overview;
  const isPart = Boolean(project.settings.only?.length);
  return html`<div class="part">
    ${
      selection.length > 1 && selection.length < documentCount
        ? html`<button class="button" @click=${() => project.mapPart(selection)}>Map only these ${counted(selection.length, noun)}</button>`
        : html`<p class="muted">${counted(documentCount, noun)}. Search, or select cells, to give some
          of them a map of their own.</p>`
    }
    ${isPart ? html`<button class="button" @click=${() => project.mapAll()}>Back to all ${noun[1]}</button>` : nothing}
  </div>`;
}

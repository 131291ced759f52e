// The first step: where the files come from.
import { html, type TemplateResult } from "lit";
import { picker } from "../../intake/controls.ts";
import type { Picked } from "../../intake/files.ts";
import type { StoredDraft } from "../draft.ts";
import type { Project } from "../project.ts";

export function openPasted(project: Project, text: string): void {
  if (text.trim()) project.open([{ name: "Pasted table.tsv", blob: new Blob([text]) }]);
}

export function start(
  project: Project,
  drafts: StoredDraft[],
  discard: (draft: StoredDraft) => void,
): TemplateResult {
  const open = (files: Picked[]): void => project.open(files);
  const paste = (event: SubmitEvent): void => {
    event.preventDefault();
    openPasted(project, (event.target as Element).querySelector("textarea")?.value ?? "");
  };
  const offer = (draft: StoredDraft, at: number): TemplateResult => {
    const isLast = at === 0 && !project.made;
    const when =
      draft.time &&
      new Date(draft.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return html`<div class="notice resume">
      <span>${isLast ? "Your last map" : "An earlier map"}, <strong><bdi>${draft.title}</bdi></strong>, is still here.
        <span class="muted">${when}</span></span>
      <button class="button ${isLast ? "primary" : ""}" @click=${() => project.resume(draft)}>${isLast ? "Continue with it" : "Reopen"}</button>
      <button class="button" @click=${() => discard(draft)}>Discard</button>
    </div>`;
  };
  return html`<div class="page narrow">
    <h1 tabindex="-1">Turn your catalog into a map</h1>
    <p class="lead">Start from the export that you already have. The map is made in this browser, and
      your files never leave your computer.</p>
    ${drafts.map(offer)}
    <div class="drop">
      <svg viewBox="0 0 76 54" aria-hidden="true">
        <path d="M13 1l12 7v14l-12 7-12-7V8z" /><path d="M38 1l12 7v14l-12 7-12-7V8z" />
        <path d="M63 1l12 7v14l-12 7-12-7V8z" /><path d="M25.5 23l12 7v14l-12 7-12-7V30z" />
        <path d="M50.5 23l12 7v14l-12 7-12-7V30z" />
      </svg>
      <h2>Drop files or a folder here</h2>
      <p class="muted">A spreadsheet, CSV or JSON file with a row for each course, or a folder or zip
        of text, Word, PDF or HTML files</p>
      <div class="row">
        ${picker("Choose files", open, { primary: true })}${picker("Choose a folder", open, { folder: true })}
      </div>
    </div>
    <details>
      <summary>Or paste a table</summary>
      <form @submit=${paste}>
        <label class="labelled"><span>Cells copied from a spreadsheet, with their headings</span>
          <textarea class="field" rows="6" required></textarea></label>
        <button class="button">Use this table</button>
      </form>
    </details>
    <p class="muted">Made a map before? Drop it here to reopen it, or drop it together with the new
      export to update it.</p>
  </div>`;
}

// How new files differ from the map that they update, and what the owner is asked about that.
import { html, nothing, type TemplateResult } from "lit";
import type { Remark, UpdateReview } from "#wasm";
import { number, picker } from "../../intake/controls.ts";
import { capital } from "../../theme/words.ts";
import { listing } from "../controls.ts";
import type { Project } from "../project.ts";

/** How many documents are new, gone and changed, as a phrase. */
export function changeCounts({ changes, unchanged }: UpdateReview): string {
  const counts = changes.map((it) => `${number(it.count)} ${it.outcome.toLowerCase()}`);
  return `${counts.join(", ")}, ${number(unchanged)} unchanged`;
}

export function update(project: Project, review: UpdateReview): TemplateResult {
  return html`<section class="card update" aria-label="Update">
    <div class="heading">
      <div><h2>This updates <bdi>${project.earlier?.name}</bdi></h2>
        <p class="muted">${changeCounts(review)}. Its geography and your names carry over.</p></div>
      <button class="button" @click=${() => project.setFollows(false)}>Make a fresh map instead</button>
    </div>
    ${project.questions.map((it) => question(project, it))}
    ${review.changes.filter((it) => it.count > 0).map((it) => listing(it, ""))}
  </section>`;
}

function question(project: Project, remark: Remark): TemplateResult {
  const { code, role = "", names } = remark.about;
  const answer = (wording: string, act: () => void): TemplateResult =>
    html`<button class="button" @click=${act}>${wording}</button>`;
  const yes = (wording: string): TemplateResult => answer(wording, () => project.accept(remark));
  const labelNames = { ...project.settings.map.labelNames, ...names };
  const filter = (): void => {
    const form = document.querySelector(".condition");
    form?.closest("details")?.setAttribute("open", "");
    form?.querySelector("select")?.focus();
  };
  const settings = { accept: ".toml", multiple: false };
  const answers =
    code === "newField"
      ? [answer("Keep it private", () => project.setInput({ [role]: "none" })), yes("Publish it")]
      : names
        ? [answer("Keep those names", () => project.setMap({ labelNames })), yes("Use the file's")]
        : [
            remark.about.option === "join" ? nothing : answer("Set the filter", filter),
            picker("Load settings", ([file]) => file && project.loadSettings(file), settings),
            yes("Publish these rows"),
          ];
  return html`<div class="failure" role="group" aria-label="Question">
    <p role="status">${capital(remark.message)}.</p><div class="row">${answers}</div>
  </div>`;
}

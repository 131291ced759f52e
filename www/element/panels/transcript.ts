// Marks many courses as taken at once, from a transcript or any text with codes in it.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { FoundCourse } from "#wasm";
import type { Explorer } from "../explorer.ts";
import type { Panel } from "./panel.ts";
import { markKey, spots, WAITING } from "./parts.ts";
import { LEAVE } from "./student-parts.ts";

export function transcript(explorer: Explorer): Panel {
  const { atlas, answers, drafts } = explorer;
  const { noun, documentCount } = atlas.overview;
  const text = drafts.get("transcript") ?? "";
  const found = answers.await("transcript", text, () => atlas.transcript(text));
  const { courses = [], unlisted = [] } = found ?? {};
  /** What the student has said of a course. It outlasts further typing. */
  const said = answers.remember("confirmed", text === "", () => new Map<number, boolean>());
  const isTaken = ({ course, doubt }: FoundCourse): boolean => said.get(course) ?? !doubt;
  const taken = courses.filter(isTaken).map((it) => atlas.entry(it.course));
  const type = (event: InputEvent): void => {
    drafts.set("transcript", (event.target as HTMLTextAreaElement).value);
    explorer.update();
  };
  const confirm = (): void => {
    explorer.shortlist.add({ taken: taken.map((it) => it.id) });
    drafts.delete("transcript");
    explorer.use("next");
  };
  const box = (it: FoundCourse) => {
    const { id, title } = atlas.entry(it.course);
    const toggle = () => said.set(it.course, !isTaken(it)) && explorer.update();
    return html`<label class="choice" data-id=${id}>
      <input type="checkbox" .checked=${live(isTaken(it))} @change=${toggle} />
      <span><bdi>${title}</bdi>${it.doubt && html`<span class="state caution">${it.doubt}</span>`}</span>
      <bdi class="muted">${id}</bdi>
    </label>`;
  };
  const example = atlas.entry(documentCount >> 1).id;
  return {
    name: "transcript",
    title: "What have you taken?",
    close: LEAVE,
    marks: { found: taken.map((it) => it.document) },
    keys: taken.length > 0 ? [markKey("found", "In your text")] : [],
    focus: spots(taken),
    body: html`
      <label>
        <p class="muted">Paste your transcript, or type the codes of your ${noun[1]}. Nothing leaves this device.</p>
        <textarea class="field" dir="auto" rows="3" autocomplete="off" autocorrect="off" spellcheck="false" placeholder="Such as ${example}"
          .value=${live(text)} @input=${type} @focus=${() => explorer.update({ sheet: "full" })}></textarea>
      </label>
      ${found || !text ? nothing : WAITING}
      <p role="status">${found && text.trim() && (courses.length > 0 ? `Found ${explorer.count(courses.length)}. Untick any that you have not passed.` : `No code of this catalog is in the text. They look like ${example}.`)}</p>
      <div data-list="found">${courses.map(box)}</div>
      ${unlisted.length > 0 ? html`<p class="fine muted">Not in this catalog: ${unlisted.slice(0, 40).join(", ")}</p>` : nothing}
      <div class="actions confirm">
        ${
          courses.length > 0
            ? html`<button class="button primary" ?disabled=${taken.length === 0} @click=${confirm}>Mark ${explorer.count(taken.length)} as taken</button>`
            : html`<button class="button" @click=${() => explorer.use("next")}>Skip this</button>`
        }
      </div>`,
  };
}

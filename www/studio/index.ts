// The studio's page: the steps, the progress and failures that they share, and drops anywhere on it.

import { html, LitElement, nothing, type TemplateResult } from "lit";
import type { Selection } from "../element/index.ts";
import intake from "../intake/controls.css";
import { dropped, type Picked, picked } from "../intake/files.ts";
import controls from "../theme/controls.css";
import tokens from "../theme/tokens.css";
import { capital } from "../theme/words.ts";
import { dropDraft, loadDrafts, type StoredDraft } from "./draft.ts";
import { isSettingsFile, Project, STEPS, type Step } from "./project.ts";
import { check } from "./steps/check.ts";
import { leave } from "./steps/fields.ts";
import { map } from "./steps/map.ts";
import { publish } from "./steps/publish.ts";
import { openPasted, start } from "./steps/start.ts";
import forms from "./styles/forms.css";
import layout from "./styles/layout.css";
import steps from "./styles/steps.css";

export class HexStudio extends LitElement {
  readonly #project = new Project(() => this.requestUpdate());
  #drafts: StoredDraft[] = [];
  #selection: string[] = [];
  #shown: Step = "files";

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override async connectedCallback(): Promise<void> {
    super.connectedCallback();
    const project = this.#project;
    addEventListener("beforeunload", (event) => project.unsaved && event.preventDefault());
    addEventListener("dragover", (event) => this.#hover(event, true));
    addEventListener("dragleave", (event) => this.#hover(event, false));
    addEventListener("drop", (event) => this.#drop(event));
    addEventListener("paste", (event) => this.#paste(event));
    const select = (ids: Selection["ids"]): void => {
      this.#selection = ids;
      this.requestUpdate();
    };
    this.addEventListener("hexatlas-select", ({ detail }) => select(detail.ids));
    this.addEventListener("hexatlas-ready", () =>
      select(this.querySelector("hex-atlas")?.selection ?? []),
    );
    await this.#listDrafts();
  }

  async #listDrafts(): Promise<void> {
    this.#drafts = await loadDrafts();
    this.requestUpdate();
  }

  /** Whether the event carries files. */
  #hover(event: DragEvent, over: boolean): boolean {
    if (!event.dataTransfer?.types.includes("Files")) return false;
    event.preventDefault();
    this.classList.toggle("hovered", over);
    return true;
  }

  async #drop(event: DragEvent): Promise<void> {
    if (this.#hover(event, false) && event.dataTransfer)
      this.take(await dropped(event.dataTransfer));
  }

  /** Does with some files what a drop of them does. */
  take(files: Picked[]): void {
    const project = this.#project;
    const { step, reopened, refusal } = project;
    const [first] = files;
    const isMap = files.some(({ name }) => /\.(atlas|html|zip)$/i.test(name));
    // A file that could not be read at all is replaced, and one that could is joined.
    const joins = reopened ? !isMap : step === "check" && refusal?.available.length !== 0;
    if (step === "files") project.open(files);
    else if (first && files.length === 1 && isSettingsFile(first)) project.loadSettings(first);
    else if (joins) project.add(files);
    else project.open(files);
  }

  #paste({ clipboardData, target }: ClipboardEvent): void {
    if (this.#project.step !== "files" || !clipboardData || target instanceof HTMLTextAreaElement)
      return;
    // Spreadsheets copy a picture of the cells along with their text.
    const text = clipboardData.getData("text/plain");
    if (text.includes("\n")) openPasted(this.#project, text);
    else if (clipboardData.files.length > 0) this.#project.open(picked(clipboardData.files));
  }

  #step(): TemplateResult {
    const project = this.#project;
    if (project.step === "check") return check(project);
    if (project.step === "map") return map(project, this.#selection);
    if (project.step === "publish") return publish(project);
    const others = this.#drafts.filter((it) => it.key !== project.draftKey);
    return start(project, others, ({ key }) => dropDraft(key).then(() => this.#listDrafts()));
  }

  protected override render(): TemplateResult {
    const project = this.#project;
    const { made, review, refusal, questions } = project;
    const { busy, failure } = project.jobs;
    const isOpen = {
      files: true,
      check: project.files.length > 0 && !project.reopened,
      map: review && !refusal && questions.length === 0,
      publish: made && !refusal && questions.length === 0,
    };
    const link = (step: Step): TemplateResult => html`<li><button ?disabled=${!isOpen[step]}
      aria-current=${step === project.step ? "step" : nothing} @click=${() => leave(project, step)}>${capital(step)}</button></li>`;
    const canUndo =
      project.step !== "files" && (made ? !project.isCurrent : project.step === "map");
    return html`<header>
        <a class="brand" href="./">hexatlas <span>studio</span></a>
        <nav aria-label="Steps"><ol>${STEPS.map(link)}</ol></nav>
      </header>
      <main aria-busy=${Boolean(busy)}>
        ${
          failure
            ? html`<div class="failure" role="alert"><p>${failure.message}</p>
              <button class="button" @click=${failure.retry}>Try again</button>
              ${project.follows && !made ? html`<button class="button" @click=${() => project.setFollows(false)}>Make a fresh map</button>` : nothing}
              ${canUndo ? html`<button class="button" @click=${() => project.revert()}>Go back</button>` : nothing}
            </div>`
            : nothing
        }
        ${this.#step()}
      </main>
      <aside class="progress ${busy ? "on" : ""}" aria-label="Progress">
        <span role="status">${busy ? `${busy.task}…` : nothing}</span>
        ${
          busy
            ? html`<progress aria-label=${busy.task} value=${busy.done ?? nothing}></progress>
              <button class="button" @click=${() => project.cancel()}>Cancel</button>`
            : nothing
        }
      </aside>`;
  }

  protected override updated(): void {
    const { step } = this.#project;
    if (step === this.#shown) return;
    this.#shown = step;
    if (step === "files") this.#listDrafts();
    scrollTo(0, 0);
    this.querySelector("h1")?.focus({ preventScroll: true });
  }
}

// A constructed sheet needs no exception in the page's Content-Security-Policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync([tokens, controls, layout, intake, forms, steps].join("\n"));
document.adoptedStyleSheets = [sheet];
customElements.define("hex-studio", HexStudio);

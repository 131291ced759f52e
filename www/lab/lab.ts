import { html, LitElement, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { ImportOptions, Inventory, LabResults } from "#wasm";
import { download, locate } from "../api/download.ts";
import { download as save } from "../element/download.ts";
import { counted, picker } from "../intake/controls.ts";
import { describe, dropped, type Picked } from "../intake/files.ts";
import { capital } from "../theme/words.ts";
import { fields } from "./fields.ts";
import { type Input, type Job, type Outcome, type Progress, work } from "./job.ts";
import { labelFields, methodFields, readSettings } from "./settings.ts";

const SAMPLE = new URL("sample.atlas", import.meta.url).href;

/** The documents that the page's address names. */
async function linked(): Promise<Input["training"]> {
  const src = new URLSearchParams(location.search).get("src");
  if (!src) return SAMPLE;
  const url = locate(src);
  if (url.origin !== location.origin) {
    throw new Error("the lab opens only atlases on its own site; choose the file instead");
  }
  if (url.protocol !== "blob:") return url.href;
  // A blob's address dies with the page that made it, so its bytes are kept.
  return [{ name: "Your map", blob: new Blob([(await download(url)) as BlobPart]) }];
}

function nameOf(source: Input["training"]): string {
  if (source === SAMPLE) return "The sample catalog";
  if (typeof source === "string") return new URL(source).pathname;
  return describe(source);
}

/** The lab page: what to run on, how it is going, and what was found. */
export class HexLab extends LitElement {
  #input: Input | undefined;
  #inventory: Inventory | undefined;
  /** The last reading of the training files, which stays in view while they are read again. */
  #reading: Outcome | undefined;
  #results: LabResults | undefined;
  #running: (Progress & { control: AbortController }) | undefined;
  #error = "";
  #status = "";

  protected override createRenderRoot(): this {
    return this;
  }

  protected override firstUpdated(): void {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", async (event) => {
      event.preventDefault();
      const asTest = (event.target as Element).closest(".test") !== null;
      if (event.dataTransfer) this.#take(await dropped(event.dataTransfer), asTest);
    });
    this.#attempt();
  }

  #take(files: Picked[], asTest: boolean): void {
    if (files.length === 0) return;
    if (asTest && this.#input) this.#open({ ...this.#input, test: files }, this.#inventory);
    else {
      this.#reading = undefined;
      this.#open({ training: files, test: [] });
    }
  }

  /** Runs on other documents. Unless their `inventory` is known, they are read first. */
  #open(input: Input, inventory?: Inventory): void {
    this.#input = input;
    this.#inventory = inventory;
    this.#results = undefined;
    this.#attempt();
  }

  /** Runs the experiments in place of any that are under way, and shows how they end. */
  async #attempt(): Promise<void> {
    this.#running?.control.abort();
    const control = new AbortController();
    const show = (progress: Progress) => {
      this.#running = { ...progress, control };
      this.requestUpdate();
    };
    this.#error = this.#status = "";
    show({ stage: "Reading", done: 0 });
    try {
      const hasRun = await this.#experiment((job) => {
        control.signal.throwIfAborted();
        return work(job, control.signal, show);
      });
      if (hasRun) this.#status = "Done.";
    } catch (error) {
      if (!control.signal.aborted) this.#error = (error as Error).message;
      else if (this.#running?.control === control) this.#status = "Cancelled.";
    }
    if (this.#running?.control === control) this.#running = undefined;
    this.requestUpdate();
  }

  /** Says whether the experiments ran. They wait if the files raise a question. */
  async #experiment(ask: (job: Job) => Promise<Outcome>): Promise<boolean> {
    const input = this.#input ?? { training: await linked(), test: [] };
    this.#input ??= input;
    if (!this.#inventory) {
      this.#reading = await ask({ input });
      const { inventory, refusal } = this.#reading;
      if (refusal && !refusal.candidates && !refusal.sheets) throw new Error(refusal.message);
      if (!inventory) return false;
      this.#inventory = inventory;
    }
    this.requestUpdate();
    await this.updateComplete;
    const form = this.querySelector(".experiment") as HTMLFormElement;
    this.#results = (await ask({ input, settings: readSettings(form, this.#inventory) })).results;
    return true;
  }

  #submit(event: Event): void {
    event.preventDefault();
    if (this.#running) this.#running.control.abort();
    else this.#attempt();
  }

  #fields(): TemplateResult | typeof nothing {
    const [input, reading] = [this.#input, this.#reading];
    if (!input || !reading) return nothing;
    const options = input.options ?? reading.options;
    return fields({
      settings: { input: options },
      review: reading.inventory?.review,
      refusal: reading.refusal,
      setInput: (change: ImportOptions) =>
        this.#open({ ...input, options: { ...options, ...change } }),
    });
  }

  /** A plot's link is to a file of the static report. Here its text is at hand instead. */
  #savePlot(event: Event): void {
    const link = (event.target as Element).closest(".save")?.getAttribute("href");
    const plot = this.#results?.plots.find(([name]) => name === link);
    if (!plot) return;
    event.preventDefault();
    save(plot[0], new Blob([plot[1]], { type: "image/svg+xml" }));
  }

  #sources(): TemplateResult {
    const [input, inventory] = [this.#input, this.#inventory];
    const count = inventory && counted(inventory.documents, ["document", "documents"]);
    const pickers = (file: string, folder: string, asTest: boolean) => {
      const take = (files: Picked[]) => this.#take(files, asTest);
      return html`<div class="row">${picker(file, take)}${picker(folder, take, { folder: true })}</div>`;
    };
    const remove = () => input && this.#open({ ...input, test: [] }, inventory);
    return html`<div class="sources">
      <div class="source">
        <div>
          <h2><bdi>${input ? nameOf(input.training) : "No documents yet"}</bdi></h2>
          <p class="muted">${count && `${count}. `}Drop files, a folder or an atlas here.</p>
        </div>
        ${pickers("Choose files", "Choose a folder", false)}
      </div>
      <div class="source test">
        <div>
          <h2><bdi>${input?.test.length ? nameOf(input.test) : "No test set"}</bdi></h2>
          <p class="muted">${input?.test.length ? "Tested in place of folds." : "Without one, folds are held out in turn."}</p>
        </div>
        ${
          input?.test.length
            ? html`<button type="button" class="button" @click=${remove}>Remove test set</button>`
            : pickers("Choose a test set", "Choose a test folder", true)
        }
      </div>
    </div>`;
  }

  #downloads(): TemplateResult[] {
    const button = ([name, content]: [string, BlobPart]) =>
      html`<button type="button" class="button" aria-label="Download ${name}" @click=${() => save(name, new Blob([content]))}>↓ ${name}</button>`;
    const results = this.#running ? undefined : this.#results;
    return results ? [...results.files.map(button), button(["report.zip", results.report])] : [];
  }

  protected override render(): TemplateResult {
    const [running, inventory] = [this.#running, this.#inventory];
    const fault = this.#error && `${capital(this.#error)}.`;
    return html`<main class="sheet">
      <nav aria-label="Pages">
        <a href="./">Sample map</a><a href="studio.html">Map your own</a><a href="#learning">How the map learns</a>
      </nav>
      <h1>The lab</h1>
      <p class="lead">
        In 1999, Guy Levanon and Shachar Beiser asked how many words it takes to tell texts apart.
        Their experiments run again here, on any labelled collection. Your files never leave this device.
      </p>
      <div class="card setup">${this.#sources()}${this.#fields()}
      <form class="experiment" @submit=${this.#submit}>
        <div class="choices">
          ${inventory?.labels.length ? keyed(inventory, labelFields(inventory)) : html`<div></div>`}
          <div>${methodFields(Boolean(this.#input?.test.length))}</div>
        </div>
        <div class="row actions">
          <button class="button primary run">${running ? "Cancel" : this.#error ? "Try again" : "Run"}</button>
          ${running ? html`<progress aria-label="Progress" value=${running.done}></progress>` : nothing}
          <span role="status" class="muted">${running ? `${running.stage}…` : this.#status}</span>
          <span class="row downloads">${this.#downloads()}</span>
        </div>
        ${fault && html`<p class="notice" role="alert">${fault}</p>`}
      </form></div>
      <div class="findings" aria-busy=${Boolean(running)} @click=${this.#savePlot}>${unsafeHTML(this.#results?.html)}</div>
      <section id="learning">
        <h2>How the map learns</h2>
        <p class="lead">
          The cells start as a knot of small random weights. Each sample pulls the nearest cell and its
          neighbours towards it, and the pull narrows and weakens until the lattice settles.
        </p>
        <hex-learning></hex-learning>
      </section>
    </main>`;
  }
}

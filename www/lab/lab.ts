import { html, LitElement, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Inventory, LabResults } from "#wasm";
import { download, locate } from "../api/download.ts";
import { download as save } from "../element/download.ts";
import { describe, dropped, type Picked, picked } from "../intake/files.ts";
import { capital } from "../theme/words.ts";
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
    else this.#open({ training: files, test: [] });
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
      await this.#experiment((job) => {
        control.signal.throwIfAborted();
        return work(job, control.signal, show);
      });
      this.#status = "Done.";
    } catch (error) {
      if (!control.signal.aborted) this.#error = (error as Error).message;
      else if (this.#running?.control === control) this.#status = "Cancelled.";
    }
    if (this.#running?.control === control) this.#running = undefined;
    this.requestUpdate();
  }

  async #experiment(ask: (job: Job) => Promise<Outcome>): Promise<void> {
    const input = this.#input ?? { training: await linked(), test: [] };
    this.#input ??= input;
    this.#inventory ??= (await ask({ input })).inventory;
    this.requestUpdate();
    await this.updateComplete;
    const settings = readSettings(this.querySelector("form") as HTMLFormElement, this.#inventory);
    this.#results = (await ask({ input, settings })).results;
  }

  #submit(event: Event): void {
    event.preventDefault();
    if (this.#running) this.#running.control.abort();
    else this.#attempt();
  }

  #picker(text: string, asTest: boolean): TemplateResult {
    const change = (event: Event) => {
      const input = event.target as HTMLInputElement;
      this.#take(picked(input.files ?? []), asTest);
      input.value = "";
    };
    return html`<label class="button">${text}<input class="unseen" type="file" multiple @change=${change}></label>`;
  }

  #labelField(input: Input, { fields, label }: Inventory): TemplateResult | typeof nothing {
    if (fields.length === 0) return nothing;
    const change = (event: Event) =>
      this.#open({ ...input, label: (event.target as HTMLSelectElement).value });
    return html`<label class="inline">Labels from
      <select class="field" @change=${change}>
        ${label ? nothing : html`<option value="none">no field</option>`}
        ${fields.map((name) => html`<option value=${name} ?selected=${name === label}>${name}</option>`)}
      </select>
    </label>`;
  }

  #sources(): TemplateResult {
    const [input, inventory] = [this.#input, this.#inventory];
    const count = inventory?.documents.toLocaleString("en");
    const remove = () => input && this.#open({ ...input, test: [] }, inventory);
    return html`<div class="sources">
      <div class="source">
        <div>
          <h2><bdi>${input ? nameOf(input.training) : "No documents yet"}</bdi></h2>
          <p class="muted">${count && `${count} documents. `}Drop a catalog or an atlas here.</p>
          ${input && inventory ? this.#labelField(input, inventory) : nothing}
        </div>
        ${this.#picker("Choose files", false)}
      </div>
      <div class="source test">
        <div>
          <h2><bdi>${input?.test.length ? nameOf(input.test) : "No test set"}</bdi></h2>
          <p class="muted">${input?.test.length ? "Tested in place of folds." : "Without one, folds are held out in turn."}</p>
        </div>
        ${
          input?.test.length
            ? html`<button type="button" class="button" @click=${remove}>Remove test set</button>`
            : this.#picker("Choose a test set", true)
        }
      </div>
    </div>`;
  }

  #downloads(): TemplateResult[] {
    const button = ([name, text]: [string, string]) =>
      html`<button type="button" class="button" aria-label="Download ${name}" @click=${() => save(name, new Blob([text]))}>↓ ${name}</button>`;
    return (this.#running ? [] : (this.#results?.files ?? [])).map(button);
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
      <form class="card setup" @submit=${this.#submit}>
        ${this.#sources()}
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
      </form>
      <div class="findings" aria-busy=${Boolean(running)}>${unsafeHTML(this.#results?.html)}</div>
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

import { html, LitElement, nothing, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { type Cloud, RawUnfolding, type Topology, type UnfoldingView } from "#wasm";
import { loadWasm } from "../api/wasm.ts";

/** "How the map learns": the online rule, drawn live. */
export class HexLearning extends LitElement {
  #cloud: Cloud = "uniform";
  #topology: Topology = "hexagonal";
  #seed = 0;
  #unfolding: RawUnfolding | undefined;
  #view: UnfoldingView | undefined;
  #frame: number | undefined;
  #error = "";

  protected override createRenderRoot(): this {
    return this;
  }

  protected override async firstUpdated(): Promise<void> {
    await this.#restart(false);
    const watcher = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.intersectionRatio >= 0.4)) return;
        watcher.disconnect();
        if (this.#view?.samples === 0 && this.#mayMove) this.#play();
      },
      { threshold: 0.4 },
    );
    watcher.observe(this);
  }

  get #mayMove(): boolean {
    return !matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  async #restart(play = this.#mayMove): Promise<void> {
    try {
      await loadWasm(new URL("full.wasm", import.meta.url));
      this.#error = "";
      this.#pause();
      this.#unfolding?.free();
      this.#unfolding = new RawUnfolding(this.#cloud, this.#topology, this.#seed++);
      this.#step(0);
      if (play) this.#play();
    } catch (error) {
      this.#error = (error as Error).message;
      this.requestUpdate();
    }
  }

  #step(samples: number): void {
    this.#view = this.#unfolding?.step(samples);
    this.requestUpdate();
  }

  /** The first samples move the lattice most, so the pace starts slow and grows. */
  #play(since = performance.now()): void {
    const now = performance.now();
    const perSecond = 60 + (this.#view?.samples ?? 0) * 0.8;
    this.#pause();
    this.#step(Math.ceil(perSecond * Math.min((now - since) / 1000, 0.25)));
    if (this.#view?.settled === false) this.#frame = requestAnimationFrame(() => this.#play(now));
  }

  #pause(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    this.requestUpdate();
  }

  #toggle(): void {
    if (this.#frame !== undefined) this.#pause();
    else if (this.#view?.settled === false) this.#play();
    else this.#restart(true);
  }

  #choice<T extends string>(
    name: string,
    choices: Record<T, string>,
    chosen: T,
    choose: (value: T) => void,
  ): TemplateResult {
    const button = ([value, text]: [string, unknown]) => {
      const click = () => {
        choose(value as T);
        this.#restart();
      };
      return html`<button type="button" class="button" aria-pressed=${value === chosen} @click=${click}>${text}</button>`;
    };
    return html`<fieldset><legend>${name}</legend>${Object.entries(choices).map(button)}</fieldset>`;
  }

  protected override render(): TemplateResult {
    const view = this.#view;
    const clouds = { uniform: "Uniform", clustered: "Clustered" };
    const topologies = { hexagonal: "Hexagonal", square: "Square" };
    const figure = (name: string, value?: string) =>
      html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
    return html`<div class="learning">
      <div class="card picture">${unsafeHTML(view?.picture)}</div>
      <div class="card desk">
        <div class="row">
          ${this.#choice("Points", clouds, this.#cloud, (value) => (this.#cloud = value))}
          ${this.#choice("Lattice", topologies, this.#topology, (value) => (this.#topology = value))}
        </div>
        <div class="row">
          <button type="button" class="button primary play" @click=${this.#toggle}>
            ${this.#frame === undefined ? "Play" : "Pause"}
          </button>
          <button type="button" class="button" @click=${() => this.#step(1)}>One sample</button>
          <button type="button" class="button" @click=${() => this.#restart(false)}>Start again</button>
          <span role="status" class="muted">${view?.settled ? "The weights have settled." : nothing}</span>
        </div>
        ${this.#error && html`<p class="notice" role="alert">${this.#error}</p>`}
        <dl class="scores">
          ${figure("Samples", view?.samples.toLocaleString("en"))}
          ${figure("Radius", view?.radius.toFixed(2))}
          ${figure("Rate", view?.rate.toFixed(3))}
        </dl>
        ${unsafeHTML(view?.errorCurve)}
      </div>
    </div>`;
  }
}

// The layout around the map: the heading, the search box and the panel.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Explorer } from "./explorer.ts";
import { icon } from "./icons.ts";
import { filterChips } from "./panels/filter.ts";
import type { Panel } from "./panels/panel.ts";
import { dragSheet, grip } from "./sheet.ts";

export function header(explorer: Explorer, enter: () => void): TemplateResult {
  const { title, year, noun } = explorer.atlas.overview;
  const { size } = explorer.shortlist.read();
  // The search data load while the reader gets ready to type. A search itself reports any failure.
  const prepare = () => explorer.atlas.search("").catch(() => {});
  const type = (event: InputEvent): void =>
    explorer.typeSearch((event.target as HTMLInputElement).value, event.isComposing);
  return html`<div class="header" part="header">
    <h1 dir="auto">${title}${year && html` <span class="muted">${year}</span>`}</h1>
    <slot name="actions"></slot>
    <div class="search">
      ${icon("search")}
      <input
        class="field" type="search" dir="auto" enterkeyhint="search" autocomplete="off" spellcheck="false"
        aria-label="Search ${noun[1]}" placeholder="Search by word, title or code"
        .value=${live(explorer.link.q)} @input=${type} @focus=${prepare}
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !event.isComposing && enter()}
      />
      ${size > 0 ? html`<button class="button" aria-label="Open the shortlist of ${size}" title="Your shortlist" @click=${() => explorer.use("shortlist")}>${icon("star")}${size}</button>` : nothing}
    </div>
  </div>`;
}

export function sidePanel(explorer: Explorer, panel: Panel): TemplateResult {
  const { close } = panel;
  return html`<div class="panel ${explorer.sheet}" part="panel" @pointerdown=${(event: PointerEvent) => dragSheet(explorer, event)}>
    ${grip(explorer)}
    <div class="scroll">
      ${notices(explorer)}
      <div class="heading">
        <h2 dir="auto" tabindex="-1">${panel.title}</h2>
        ${close && html`<button class="round close" aria-label="Close" title="Close" @click=${() => explorer.go(close)}>${icon("close")}</button>`}
        ${close ? nothing : html`<button class="chip raise" @click=${() => explorer.update({ sheet: "half" })}>Tools</button>`}
      </div>
      ${panel.name === "filter" ? nothing : filterChips(explorer)}
      ${panel.body}
    </div>
  </div>`;
}

function notices(explorer: Explorer): TemplateResult {
  const { gone, uncopied, answers } = explorer;
  const listed = gone
    .slice(0, 3)
    .map((it) => `“${it.slice(0, 60)}”`)
    .join(", ");
  const dismiss = html`<button class="link" @click=${() => explorer.update({ gone: [], uncopied: "" })}>Dismiss</button>`;
  const selectAll = (event: Event) => (event.target as HTMLInputElement).select();
  return html`
    ${
      gone.length > 0
        ? html`<p class="notice" role="alert">
          This link names ${listed}${gone.length > 3 ? ` and ${gone.length - 3} more` : ""}, which this map no longer has. ${dismiss}
        </p>`
        : nothing
    }
    ${
      uncopied &&
      html`<p class="notice">
        <label>Copy this link: <input class="field" readonly .value=${uncopied} @focus=${selectAll} /></label>${dismiss}
      </p>`
    }
    ${
      answers.failure &&
      html`<p class="notice" role="alert">
        Part of the map is missing: ${answers.failure}. If the map has just been rebuilt, reload the page.
        <button class="link" @click=${() => answers.retry()}>Try again</button>
      </p>`
    }`;
}

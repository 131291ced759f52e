// The groups of choices beside the map.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Naming, Preset } from "#wasm";
import { chips, choice, picker } from "../../intake/controls.ts";
import { textField } from "../controls.ts";
import type { Project } from "../project.ts";

export function wording(project: Project, { overview }: Naming): TemplateResult {
  const text = (
    key: "heading" | "year" | "note" | "noun" | "labelNoun",
    label: string,
    usual = "",
  ) => textField(label, project.settings.map[key], usual, (it) => project.setMap({ [key]: it }));
  return html`<div class="pair uneven">${text("heading", "Title", overview.title)}${text("year", "Year")}</div>
    ${text("note", "A note for readers")}
    <div class="pair">
      ${text("noun", "Each entry is a", overview.noun[0])}${text("labelNoun", "A group is a", overview.labelNoun[0])}
    </div>`;
}

function renamer(name: string, shown: string, change: (name?: string) => void): TemplateResult {
  return html`${keyed(
    name,
    html`<input class="field" dir="auto" aria-label="Name for ${name}" placeholder=${name} .value=${shown}
      @change=${({ target }: Event) => change((target as HTMLInputElement).value.trim() || undefined)}>`,
  )}`;
}

export function regionNames(project: Project, { regions }: Naming): TemplateResult {
  const holdsOwn = (parent: number): boolean =>
    regions.some((it, id) => it.parent === parent && (it.generatedName || holdsOwn(id)));
  const branch = (parent: number | undefined): TemplateResult[] =>
    regions.flatMap(({ name, generatedName, ...region }, id) => {
      if (region.parent !== parent) return [];
      const key = generatedName ?? name;
      const rename = (own = ""): void => project.nameRegion(key, own);
      const parts = branch(id);
      return html`<li>${key ? renamer(key, name, rename) : nothing}
        ${parts.length > 0 ? html`<details ?open=${holdsOwn(id)}><summary><span class="unseen">Parts of ${name}</span></summary><ul>${parts}</ul></details>` : nothing}
      </li>`;
    });
  return html`<details><summary>Rename regions</summary>
    <p class="muted">An arrow opens a region's parts. Clear a name to get the first one back.</p>
    <ul class="names">${branch(undefined)}</ul>
  </details>`;
}

export function labelNames(
  project: Project,
  { labels, overview }: Naming,
): TemplateResult | typeof nothing {
  if (labels.length === 0) return nothing;
  const rename = (label: string) => (own?: string) => {
    const labelNames = { ...project.settings.map.labelNames, [label]: own ?? label };
    // In an update, a label without an entry would get the earlier map's name back.
    if (!own && !project.follows) delete labelNames[label];
    project.setMap({ labelNames });
  };
  return html`<details><summary>Rename ${overview.labelNoun[1]}</summary>
    <p class="muted">Give two the same name to merge them.</p>
    <ul class="names">${labels.map(([label, shown]) => html`<li>${renamer(label, shown, rename(label))}</li>`)}</ul>
  </details>`;
}

export function ignoredWords(project: Project): TemplateResult {
  const words = project.settings.map.stopWords?.filter(Boolean) ?? [];
  // In saved settings, an empty list would let the earlier map's words come back.
  const keep = (rest: string[]): void =>
    project.setMap({ stopWords: rest.length === 0 && project.follows ? [""] : rest });
  const add = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const added = String(new FormData(form).get("word"))
      .split(",")
      .map((it) => it.trim());
    project.setMap({ stopWords: [...new Set([...words, ...added])].filter(Boolean) });
    form.reset();
  };
  return html`<details><summary>Ignore words</summary>
    <p class="muted">They will neither shape the map nor name its regions, and search still finds them.
      The map is laid out again, and your names for regions follow their documents.</p>
    <form class="chips condition" @submit=${add}>
      <div class="chips">${chips(words, keep)}</div>
      <input class="field" name="word" aria-label="Word to ignore" dir="auto" autocomplete="off" required>
      <button class="button">Ignore</button>
    </form>
  </details>`;
}

export function geography(project: Project): TemplateResult {
  const { earlier, follows } = project;
  return html`<details ?open=${Boolean(earlier) && !project.reopened}><summary>Keep last term's geography</summary>
    <p class="muted">Subjects stay where readers last saw them, and your choices and names carry over.</p>
    ${
      earlier
        ? html`<label class="tick"><input type="checkbox" .checked=${follows} @change=${() => project.setFollows(!follows)}>
          <span>Follow <bdi>${earlier.name}</bdi></span></label>`
        : nothing
    }
    ${picker("Choose the earlier map", (files) => project.follow(files), { accept: ".atlas,.html,.zip", multiple: false })}
  </details>`;
}

export function advanced(project: Project, { overview, languages }: Naming): TemplateResult {
  const { map } = project.settings;
  const whole = (
    key: "rows" | "cols" | "seed" | "select" | "clusters",
    label: string,
    usual: string | number,
  ) =>
    textField(
      label,
      map[key],
      usual,
      (it) => project.setMap({ [key]: it && Number(it) }),
      "number",
    );
  const used = languages.find(([code]) => code === overview.language)?.[1];
  const detected = ["", map.language ? "Detect it" : `${used} (detected)`] as const;
  const recipes: [string, string][] = [
    ["", "The usual one"],
    ["1999", "The 1999 report's"],
  ];
  return html`<details><summary>Size, language and method</summary>
    <div class="pair">${whole("rows", "Rows", overview.lattice.rows)}${whole("cols", "Columns", overview.lattice.cols)}</div>
    <div class="pair">${whole("seed", "Seed", 0)}<button class="button" @click=${() => project.reseed()}>Fresh seed</button></div>
    ${choice("Language", map.language ?? "", [detected, ...languages], (it) => project.setMap({ language: it || undefined }))}
    ${choice("Recipe", map.preset ?? "", recipes, (it) => project.setMap({ preset: (it as Preset) || undefined }))}
    <div class="pair">${whole("select", "Most telling words", "All")}${whole("clusters", "Clusters of words", "None")}</div>
    <p class="muted">The report's recipe and the last two choose words by what they say about the
      ${overview.labelNoun[1]}.</p>
  </details>`;
}

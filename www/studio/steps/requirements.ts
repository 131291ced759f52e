// What the owner can mend in the courses' rules, and the phrases that they tie to courses.
import { html, nothing, type TemplateResult } from "lit";
import type { Recurring, RequirementFindings } from "#wasm";
import { counted, number } from "../../intake/controls.ts";
import { textField } from "../controls.ts";
import type { Project } from "../project.ts";

/** The most phrases that get a field, and the most ids that are named after an unknown code. */
const PHRASES = 30;
const IDS = 5;

export function requirements(
  project: Project,
  { phrases, unlisted, cycles, ambiguous }: RequirementFindings,
): TemplateResult | typeof nothing {
  const requiredBy = ({ words, courses }: Recurring): string =>
    `${words}, for ${courses.slice(0, IDS).join(", ")}${courses.length > IDS ? ", …" : ""}`;
  const parts = [
    ties(project, phrases),
    folded("Required codes that are not in the catalog", unlisted.map(requiredBy)),
    folded(
      "Circles of prerequisites",
      cycles.map((ids) => ids.join(", ")),
    ),
    folded("Wordings that can be read in two ways", ambiguous),
  ];
  if (parts.every((it) => it === nothing)) return nothing;
  return html`<section class="card"><h2>Requirements</h2>${parts}</section>`;
}

function ties(project: Project, phrases: Recurring[]): TemplateResult | typeof nothing {
  const tied = project.settings.input.phrases ?? {};
  const labels = new Map(Object.keys(tied).map((words) => [words, words]));
  for (const { words, courses } of phrases.slice(0, PHRASES)) {
    labels.set(words, `${words} (${counted(courses.length, ["course", "courses"])})`);
  }
  if (labels.size === 0) return nothing;
  const field = ([words, label]: [string, string]): TemplateResult =>
    textField(label, tied[words], "Codes, with “and” or “or”", (rule) => {
      const others = Object.entries(tied).filter(([other]) => other !== words);
      project.setInput({ phrases: Object.fromEntries(rule ? [...others, [words, rule]] : others) });
    });
  // In the order of the alphabet, a phrase keeps its row when it is tied.
  const rows = [...labels].sort(([a], [b]) => a.localeCompare(b));
  return html`<details><summary>Phrases to tie to courses <span class="count">${number(rows.length)}</span></summary>
    <p class="muted">Several courses require these words. Where they mean courses, give the codes, and
      students can plan through them.</p>
    ${rows.map(field)}
  </details>`;
}

function folded(heading: string, entries: string[]): TemplateResult | typeof nothing {
  if (entries.length === 0) return nothing;
  return html`<details class="listing"><summary>${heading} <span class="count">${number(entries.length)}</span></summary>
    <ul tabindex="0" aria-label=${heading}>${entries.map((it) => html`<li><bdi>${it}</bdi></li>`)}</ul>
  </details>`;
}

import { html, type TemplateResult } from "lit";
import type { ClassifierMethod, ClassifierOptions, Inventory } from "#wasm";
import type { Job } from "./job.ts";

/** Each option's value and what it is called. */
type Choices = [value: string, text: string][];

const METHODS: Record<ClassifierMethod, string> = {
  blend: "SVM and Bayes blended",
  svm: "Linear SVM",
  "complement-bayes": "Complement naive Bayes",
  "naive-bayes": "Multinomial naive Bayes",
  knn: "30 nearest neighbours",
};

const VOCABULARIES: [string, ClassifierOptions][] = [
  ["All words", {}],
  ["Words and pairs", { ngrams: 2 }],
  ["The best 1,000 words", { reduction: { select: 1000 } }],
  ["The best 50 words", { reduction: { select: 50 } }],
  ["50 clusters of the best 1,000", { reduction: { select: 1000, clusters: 50 } }],
];

function select(label: string, name: string, choices: Choices, disabled = false): TemplateResult {
  return html`<label>${label}
    <select class="field" name=${name} ?disabled=${disabled}>
      ${choices.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
    </select>
  </label>`;
}

/** The controls whose values `readSettings` takes. */
export function methodFields(hasTestSet: boolean): TemplateResult {
  const folds: Choices = ["10", "5", "3", "2"].map((count) => [count, `${count} folds`]);
  const stemming: Choices = [
    ["on", "Stemmed"],
    ["off", "As written"],
  ];
  const vocabularies: Choices = VOCABULARIES.map(([text], at) => [String(at), text]);
  return html`
    <fieldset>
      <legend>For every plot</legend>
      <div class="pair">
        ${select("Cross-validation", "folds", folds, hasTestSet)}
        ${select("Words", "stemming", stemming)}
      </div>
    </fieldset>
    <fieldset>
      <legend>For the confusion matrix</legend>
      <div class="pair">
        ${select("Classifier", "method", Object.entries(METHODS))}
        ${select("Vocabulary", "vocabulary", vocabularies)}
      </div>
    </fieldset>`;
}

/** A box to tick for each label. */
export function labelFields({ labels }: Inventory): TemplateResult {
  const tick = (checked: boolean) => (event: Event) => {
    const boxes = (event.target as Element).closest("fieldset")?.querySelectorAll("input");
    for (const box of boxes ?? []) box.checked = checked;
  };
  return html`<fieldset class="labels">
    <legend>Labels to tell apart</legend>
    <div class="ticks">
      ${labels.map(
        ([name, count]) => html`<label>
          <input type="checkbox" name="only" value=${name} checked>
          <bdi>${name}</bdi> <span class="muted">${count.toLocaleString("en")}</span>
        </label>`,
      )}
    </div>
    <button type="button" class="button" @click=${tick(true)}>All</button>
    <button type="button" class="button" @click=${tick(false)}>None</button>
  </fieldset>`;
}

export function readSettings(form: HTMLFormElement, inventory: Inventory): Job["settings"] {
  const data = new FormData(form);
  const only = data.getAll("only") as string[];
  if (only.length < 2 && inventory.labels.length >= 2) throw new Error("tick two or more labels");
  return {
    protocol: {
      folds: Number(data.get("folds") ?? 10),
      only: only.length < inventory.labels.length ? only : [],
    },
    recipe: {
      method: data.get("method") as ClassifierMethod,
      noStemming: data.get("stemming") === "off",
      ...VOCABULARIES[Number(data.get("vocabulary"))]?.[1],
    },
  };
}

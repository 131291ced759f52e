// How the map was made, how well it fits, and what is not on it.
import { html } from "lit";
import type { Method } from "#wasm";
import type { Explorer } from "../explorer.ts";
import type { Panel } from "./panel.ts";
import { list, percent, section } from "./parts.ts";

const TRAINING: Record<Method, string> = {
  words:
    "It was trained on smoothed vectors: each text’s weighted words (tf-idf), blended with those of its nearest neighbours. It never saw the labels.",
  chosenWords:
    "It was trained on smoothed vectors of the words that tell the labels apart best, so the labels had a hand in its shape.",
  embeddings:
    "It was trained on smoothed vectors: each text’s embedding, blended with those of its nearest neighbours. It never saw the labels.",
  report:
    "It was trained by the recipe of 1999: counts of the words with the most information gain, the online rule, and no smoothing.",
};

export function about(explorer: Explorer): Panel {
  const { noun, note, method, quality, lattice, seed, unplaced, documentCount } =
    explorer.atlas.overview;
  const figure = (name: string, value: string, meaning: string) =>
    html`<dt>${name}</dt><dd>${value} <span class="muted">${meaning}</span></dd>`;
  return {
    name: "about",
    title: "About this map",
    close: { tool: "" },
    body: html`
      ${note && html`<p class="notice" dir="auto">${note}</p>`}
      <p>
        This is a self-organizing map of ${explorer.count(documentCount)}, on ${lattice.rows} × ${lattice.cols} cells.
        Each cell stands for a mix of words, and each ${noun[0]} lies in the cell that matches it best. ${TRAINING[method]}
      </p>
      <p>
        Under Subjects, a region’s colour follows from its place, and gaps are widest where the words change most.
        Terrain shows the map’s U-matrix, lightly smoothed: the warmer the ground, the more the words change there.
        Nearness has meaning; north and south have none.
      </p>
      <h3>How well it fits</h3>
      <dl>
        ${figure("Quantization error", quality.quantizationError.toFixed(3), "mean distance from a text to its cell")}
        ${figure("Topographic error", percent(quality.topographicError), "of texts have two best cells that do not touch")}
        ${figure("Empty cells", percent(quality.emptyCells), "")}
        ${figure("Seed", `${seed}`, "")}
      </dl>
      ${section(`Not on the map: ${explorer.count(unplaced.length)}`, unplaced, () => [
        html`<p class="muted">These have no word that relates them to others. Search still finds them.</p>`,
        list(explorer, "unplaced", unplaced, 5),
      ])}
      <h3>Keys</h3>
      <dl>
        <dt>Arrows</dt><dd>Move between cells</dd>
        <dt>Enter</dt><dd>Open a cell; with Shift, add it</dd>
        <dt>+ − 0</dt><dd>Zoom in, zoom out, show all</dd>
        <dt>/</dt><dd>Search</dd>
        <dt>Esc</dt><dd>Close the panel</dd>
      </dl>
      <p class="muted">Made with hexatlas.</p>`,
  };
}

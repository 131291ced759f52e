// Word maps: choosing words, their hot areas, and a gallery to start from.
import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { HotArea, WordMap } from "#wasm";
import { quoted } from "../../theme/words.ts";
import type { Explorer } from "../explorer.ts";
import { icon } from "../icons.ts";
import { MOST_WORDS } from "../link.ts";
import type { Panel } from "./panel.ts";
import {
  type Content,
  draftField,
  list,
  markKey,
  matchList,
  picker,
  row,
  section,
  spots,
  swatch,
  WAITING,
} from "./parts.ts";

const planeOf = ({ word, scores }: WordMap) => ({ name: word, values: [...scores] });

export function words(explorer: Explorer): Panel {
  const { atlas, link } = explorer;
  const { noun } = atlas.overview;
  const found = explorer.ask("words", link.word, async (filter) => {
    const all = await Promise.all(link.word.map((word) => atlas.wordMap(word, { filter })));
    const maps = all.filter((map) => map !== undefined);
    const [first = [], ...others] = maps.map((map) => new Set(map.documents));
    return {
      unknown: link.word.filter((_, at) => !all[at]),
      names: maps.map((map) => map.word),
      documents: [...first].filter((it) => others.every((other) => other.has(it))),
      colouring: maps.length > 0 ? { planes: maps.map(planeOf) } : undefined,
    };
  });
  const { unknown = [], names = [], documents = [], colouring } = found ?? {};
  const only = names.length === 1 ? names[0] : undefined;
  const near = explorer.places.entry(link.near)?.document;
  const areas = only
    ? explorer.ask("areas", [only, near], (filter) => atlas.hotAreas(only, { filter, near }))
    : [];
  const isUnmet = names.length > 1 && documents.length === 0;
  const closest = isUnmet
    ? explorer.ask("closest", names, (filter) => atlas.place(names.join(" "), { filter }))?.nearest
    : undefined;
  const what = only ? "the word" : names.length === 2 ? "both words" : "all three words";
  const have = `${explorer.count(documents.length)} ${documents.length === 1 ? "has" : "have"} ${what}`;
  const numbered =
    areas?.length && !link.q
      ? `. Its areas are ${areas.map((it, at) => `${at + 1} ${quoted(it.name)}`).join(", ")}`
      : "";
  return {
    name: "words",
    key: `${link.word.length === 0}`,
    title: "Word maps",
    close: link.word.length > 0 ? { word: [], near: "" } : { view: "subjects" },
    waiting: !found || !areas,
    colouring,
    marks: { found: documents, callouts: areas ?? [] },
    caption:
      names.length > 0 ? `Word map of ${names.map(quoted).join(" and ")}: ${have}${numbered}` : "",
    subject: names.join(", "),
    keys: documents.length > 0 && !link.q ? [markKey("found", `Has ${what}`)] : [],
    documents: names.length > 0 ? documents : undefined,
    focus: only
      ? areas?.flatMap((area) => area.cells).map((cell) => explorer.viewport.painter.centre(cell))
      : spots(documents.slice(0, 20).map((it) => atlas.entry(it))),
    body: html`
      ${link.word.length === 0 ? html`<p class="lead">Light up a word to see where it matters, or up to three to see where they meet.</p>` : nothing}
      ${chooser(explorer)}
      ${found ? nothing : WAITING}
      ${unknown.map((word) => html`<p class="notice" role="status">No ${noun[0]} has the word “<bdi>${word}</bdi>”.</p>`)}
      ${
        names.length > 0
          ? html`<p role="status">${documents.length === 0 ? `No ${noun[0]} has ${what}.` : `${have}. The map also glows around them, where related ${noun[1]} are.`}</p>`
          : nothing
      }
      ${closest && section("The closest matches", closest, () => matchList(explorer, "closest", closest))}
      ${areas && areas.length > 0 ? hotAreas(explorer, areas) : nothing}
      ${section(`All ${noun[1]} with ${what}`, documents, () => list(explorer, "containing", documents, only ? 5 : 20))}
      ${link.word.length === 0 ? gallery(explorer) : nothing}`,
  };
}

function chooser(explorer: Explorer): TemplateResult {
  const { word: chosen } = explorer.link;
  const typed = explorer.drafts.get("word")?.trim() ?? "";
  const offers = typed
    ? (explorer.ask("complete", typed, () => explorer.atlas.complete(typed, { limit: 6 })) ?? [])
    : [];
  const add = (word: string) => explorer.mapWords([...chosen, word]);
  // Enter takes what was typed if that is a word, and else the first offer. It may come before the
  // page has been drawn again, so it reads the field and asks for that offer itself.
  const enter = async (): Promise<void> => {
    const { atlas, drafts } = explorer;
    const latest = drafts.get("word")?.trim();
    if (!latest) return;
    const known = await atlas.wordMap(latest).catch(() => undefined);
    const [offer] = known ? [] : await atlas.complete(latest, { limit: 1 }).catch(() => []);
    add(offer?.word ?? latest);
  };
  const swatches = explorer.viewport.legend?.swatches ?? [];
  const chip = (word: string, at: number) =>
    html`<button class="chip chosen" aria-label="Remove ${word}" @click=${() => explorer.mapWords(chosen.filter((it) => it !== word))}>
      ${swatches.length === chosen.length ? swatch(swatches[at]?.colour ?? "none") : nothing}<bdi>${word}</bdi>${icon("close")}
    </button>`;
  return html`${chosen.length > 0 ? html`<div class="chips">${chosen.map(chip)}</div>` : nothing}
    <div class="picker">
      ${chosen.length < MOST_WORDS ? draftField(explorer, "word", chosen.length > 0 ? "Add another word" : "Type a word", enter) : nothing}
      ${offers.map(({ word, count }) => html`<button class="option" @click=${() => add(word)}><bdi>${word}</bdi><span class="muted">${count}</span></button>`)}
    </div>`;
}

function hotAreas(explorer: Explorer, areas: HotArea[]): TemplateResult {
  const { viewport, atlas } = explorer;
  const colours = viewport.legend?.callouts ?? [];
  const area = ({ name, cells, documents, borders, nearest }: HotArea, at: number) => {
    const approach = () =>
      viewport.lens.reveal(
        cells.map((it) => viewport.place(viewport.painter.centre(it))),
        true,
      );
    const others = documents.filter((it) => it !== nearest?.document);
    return html`<div class="area">
      <h4><span class="number" .style=${`--colour:${colours[at % colours.length]}`}>${at + 1}</span><button class="link" dir="auto" title="Zoom to this area" @click=${approach}>${name}</button></h4>
      ${
        borders.length > 0
          ? html`<p class="trail muted">Borders ${borders.map((it) => explorer.labelName(it.name)).join(", ")}</p>`
          : nothing
      }
      ${nearest && html`<ul class="list" data-list="nearest">${row(explorer, nearest, { note: html`<span class="badge">Nearest to your pick</span>` })}</ul>`}
      ${list(explorer, `area-${at}`, others, at < 3 ? 3 : 2)}
    </div>`;
  };
  return html`<h3>${explorer.count(areas.length, ["hot area", "hot areas"])}</h3>
    ${picker(explorer, "near", `Find the nearest to a ${atlas.overview.noun[0]} you know`)}
    ${areas.map(area)}`;
}

function gallery(explorer: Explorer): Content {
  const { atlas, viewport } = explorer;
  const { isDark, turned } = viewport;
  const tiles = explorer.ask("gallery", [isDark, turned], async () => {
    const maps = await Promise.all((await atlas.gallery()).map((word) => atlas.wordMap(word)));
    const { x, y } = viewport.painter.size();
    return maps
      .filter((map) => map !== undefined)
      .map((map) => {
        const paint = (canvas?: Element): void => {
          const context = (canvas as HTMLCanvasElement | undefined)?.getContext("2d");
          if (!context) return;
          Object.assign(context.canvas, { width: 320, height: Math.min(640, (320 * y) / x) });
          viewport.painter.paintThumbnail(context, planeOf(map), isDark);
        };
        return html`<li><button @click=${() => explorer.mapWords([map.word])}><canvas ${ref(paint)}></canvas><bdi>${map.word}</bdi></button></li>`;
      });
  });
  const { labels, labelNoun } = atlas.overview;
  return html`<h3>${labels.length > 1 ? `Words that tell ${labelNoun[1]} apart` : "The most distinctive words"}</h3>
    ${tiles ? html`<ul class="gallery ${turned ? "turned" : ""}">${tiles}</ul>` : WAITING}`;
}

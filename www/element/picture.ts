// Saves the map as a picture whose caption and file name say what it shows.
import type { Key } from "#wasm";
import { capital, quoted } from "../theme/words.ts";
import { download, rasterize } from "./download.ts";
import type { Explorer } from "./explorer.ts";
import { filterNames } from "./panels/filter.ts";
import type { Panel } from "./panels/panel.ts";

/** What the colours show, as a sentence and as a word for a file name. */
function colours(explorer: Explorer): [string, string] {
  const { noun, labelNoun } = explorer.atlas.overview;
  const { view, by } = explorer.link;
  const all = explorer.count(explorer.atlas.overview.documentCount);
  const near = `Similar ${noun[1]} lie close together`;
  if (view === "terrain")
    return [`The map shows the terrain of ${all}. ${near}, and ridges divide subjects`, view];
  if (view !== "labels") return [`The map shows ${all} by subject. ${near}`, "subjects"];
  return [`The map shows ${all}, coloured by ${by || labelNoun[0]}. ${near}`, by || labelNoun[1]];
}

/** The caption and the file name, without its extension, of what some open panels show. */
function describe(explorer: Explorer, panels: Panel[]): { text: string; name: string } {
  const { title, year, documentCount } = explorer.atlas.overview;
  const [filters, { kept }] = [filterNames(explorer), explorer];
  const marking = panels.filter((it) => it.caption ?? it.marks);
  const [view, viewName] = colours(explorer);
  const sentences = [
    ...marking.map((it) => it.caption ?? it.title),
    kept &&
      `Filtered to ${filters.map(quoted).join(", ")}: ${kept.length.toLocaleString("en")} of ${explorer.count(documentCount)}`,
    !panels.some((it) => it.colouring) && view,
  ];
  const subjects = [...marking.map((it) => it.subject ?? it.title), ...filters].filter(Boolean);
  const subject = subjects.join(", ") || viewName;
  const name = `${[title, year].join(" ").trim()} - ${subject}`.replace(
    /[\s\p{Cc}/\\:*?"<>|]+/gu,
    " ",
  );
  return {
    text: sentences.map((it) => (it ? `${capital(it)}. ` : "")).join(""),
    // File systems allow 255 bytes, and a letter may take three.
    name: [...name].slice(0, 80).join("").trim(),
  };
}

export async function savePicture(
  explorer: Explorer,
  panels: Panel[],
  keys: Key[],
  format: "PNG" | "SVG",
): Promise<void> {
  const { text, name } = describe(explorer, panels);
  const drawing = explorer.viewport.painter.svg(explorer.atlas.raw, { text, keys }) ?? "";
  const svg = new Blob([drawing], { type: "image/svg+xml" });
  try {
    download(`${name}.${format.toLowerCase()}`, format === "PNG" ? await rasterize(svg) : svg);
  } catch {
    explorer.say("This browser could not make a PNG; save as SVG instead");
  }
}

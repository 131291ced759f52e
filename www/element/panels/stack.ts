import type { Explorer } from "../explorer.ts";
import { STUDENT_TOOLS } from "../link.ts";
import { about } from "./about.ts";
import { documentPanel } from "./document.ts";
import { filter } from "./filter.ts";
import { home } from "./home.ts";
import { next } from "./next.ts";
import { overlaps } from "./overlaps.ts";
import type { Panel } from "./panel.ts";
import { paste } from "./paste.ts";
import { plan } from "./plan.ts";
import { route } from "./route.ts";
import { search } from "./search.ts";
import { selection } from "./selection.ts";
import { shortlist } from "./shortlist.ts";
import { withStates } from "./student-parts.ts";
import { transcript } from "./transcript.ts";
import { words } from "./words.ts";

const TOOLS = { about, filter, next, overlaps, paste, plan, route, shortlist, transcript };

/** The panels that the link opens, from the bottom up. All mark the map, and the last is shown. */
export function openPanels(explorer: Explorer): Panel[] {
  explorer.student.refresh(explorer);
  const { view, q, tool, doc } = explorer.link;
  const entry = explorer.places.entry(doc);
  // These tools draw on the map themselves, and a search or a word's marks would confuse that.
  const alone = ["paste", "route", "shortlist", ...STUDENT_TOOLS].includes(tool);
  const panels: Panel[] = [];
  if (view === "words" && !alone) panels.push(words(explorer));
  if (q.trim() && !alone) panels.push(search(explorer));
  if (tool) panels.push(TOOLS[tool](explorer));
  if (explorer.cells.length > 0) panels.push(selection(explorer));
  if (entry) panels.push(documentPanel(explorer, entry));
  return withStates(explorer, panels.length > 0 ? panels : [home(explorer)]);
}

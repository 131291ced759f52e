// A way from one document to another.
import { html, nothing } from "lit";
import { quoted } from "../../theme/words.ts";
import type { Explorer } from "../explorer.ts";
import type { Panel } from "./panel.ts";
import { documentsOf, markKey, matchList, picker, spots, WAITING } from "./parts.ts";

export function route(explorer: Explorer): Panel {
  const { atlas, link } = explorer;
  const { noun } = atlas.overview;
  const ends = explorer.places.entries([link.from, link.to]);
  const [from, to] = documentsOf(ends);
  const answer =
    from === undefined || to === undefined
      ? { way: undefined }
      : explorer.ask("route", [from, to], async (filter) => ({
          way: await atlas.route(from, to, { filter }),
        }));
  const way = answer?.way;
  const stops = way?.steps.map((step) => step.entry) ?? ends;
  return {
    name: "route",
    title: "Find a route",
    close: { tool: "", from: "", to: "" },
    waiting: !answer,
    marks: { route: way?.cells ?? [], stops: documentsOf(stops) },
    keys: way?.found ? [markKey("route", "Route and its steps")] : [],
    caption: way
      ? `${way.found ? "Route" : "There is no good route"} from ${ends.map((it) => `${quoted(it.title)} (${it.id})`).join(" to ")}`
      : "",
    subject: way ? `route ${ends.map((it) => it.id).join(" to ")}` : "",
    documents: documentsOf(stops),
    focus: spots(stops),
    detail: way && spots(stops),
    body: html`
      <p class="muted">From a subject you know to one you want, by small steps of topic. It is no study plan: check each step’s prerequisites.</p>
      ${picker(explorer, "from", `From which ${noun[0]}?`)}
      ${picker(explorer, "to", `To which ${noun[0]}?`)}
      ${answer ? nothing : WAITING}
      ${answer && !way && ends.length === 2 ? html`<p class="notice">One of these has no place on the map, so no route leads to it.</p>` : nothing}
      ${way?.found === false ? html`<p class="notice">There is no good route: somewhere on every way between these two, the topic would jump.</p>` : nothing}
      ${way && explorer.filterCount > 0 ? html`<p class="muted">It stops only at ${noun[1]} that pass your filters.</p>` : nothing}
      ${way?.found ? html`<h3>${explorer.count(Math.max(0, stops.length - 2))} on the way</h3><div class="steps">${matchList(explorer, "steps", way.steps)}</div>` : nothing}`,
  };
}

// Any text, placed on the map.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Classification, LikelyLabel } from "#wasm";
import { quoted } from "../../theme/words.ts";
import type { Explorer } from "../explorer.ts";
import { icon } from "../icons.ts";
import type { Panel } from "./panel.ts";
import {
  type Bar,
  bars,
  documentsOf,
  markKey,
  matchList,
  percent,
  section,
  sharing,
  WAITING,
  wordChips,
} from "./parts.ts";
import { trail } from "./selection.ts";

export function paste(explorer: Explorer): Panel {
  const { atlas, text } = explorer;
  const { noun } = atlas.overview;
  const answer = text.trim()
    ? explorer.ask("place", text, async (filter) => {
        const placement = await atlas.place(text, { filter });
        // Every cell matches a long text a little; squaring lets the good matches stand out.
        const values = [...(placement?.scores ?? [])].map((score) => score * score);
        return { placement, colouring: placement && { planes: [{ name: "Best match", values }] } };
      })
    : { placement: undefined, colouring: undefined };
  const { placement, colouring } = answer ?? {};
  const classification = placement && explorer.ask("classify", text, () => atlas.classify(text));
  const nearest = documentsOf(placement?.nearest.map((match) => match.entry) ?? []);
  const type = (event: InputEvent): void => {
    explorer.text = (event.target as HTMLTextAreaElement).value;
    explorer.go({ text: "" }, false);
  };
  return {
    name: "paste",
    title: "Match a text",
    close: { tool: "", text: "" },
    waiting: !answer,
    colouring,
    marks: { landing: placement?.point, found: nearest },
    keys: placement && [markKey("landing", "Your text"), markKey("found", `Nearest ${noun[1]}`)],
    caption: placement ? `Matches for a text about ${placement.words.map(quoted).join(", ")}` : "",
    subject: placement ? `matches for ${placement.words.slice(0, 3).join(" ")}` : "",
    documents: nearest,
    focus: placement && [placement.point],
    body: html`
      <label>
        <p class="muted">Subjects that you like, a job advert, a syllabus from elsewhere. It stays on this device.</p>
        <textarea class="field" dir="auto" rows="3" placeholder="Type or paste here" .value=${live(text)} @input=${type}></textarea>
      </label>
      ${answer ? nothing : WAITING}
      <div role="status">
        ${answer && text.trim() && !placement ? html`<p class="notice">This map knows none of these words, so the text has no place on it.</p>` : nothing}
        ${placement && trail(explorer, atlas.preview([placement.cell]).regions, "It lands")}
      </div>
      ${
        placement &&
        html`${section(`Nearest ${noun[1]}`, nearest, () => matchList(explorer, "nearest", placement.nearest))}
          ${classification && likelyLabels(explorer, classification)}
          ${section("Words that counted most", placement.words, () => wordChips(explorer, placement.words))}
          ${explorer.host.fullpage ? html`<div class="actions"><button class="button" @click=${() => explorer.copyLink({ text })}>${icon("link")}Copy a link with this text</button></div>` : nothing}`
      }`,
  };
}

function likelyLabels(explorer: Explorer, { labels, validation }: Classification): TemplateResult {
  const { labelNoun } = explorer.atlas.overview;
  const bar = ({ name, confidence, words }: LikelyLabel): Bar => ({
    name: explorer.labelName(name),
    share: confidence,
    text: confidence > 0.99 ? "over 99%" : percent(confidence),
    note: sharing(words),
  });
  return html`<h3>Likely ${labelNoun[1]}, and the words that decided</h3>
    ${labels.length > 0 ? bars(labels.map(bar)) : html`<p>No word here speaks for any ${labelNoun[0]}.</p>`}
    <p class="fine muted">
      Tested on ${explorer.count(validation.tested)} that it had not seen, the first choice was right for
      ${percent(validation.accuracy)}; always naming the largest ${labelNoun[0]} gets ${percent(validation.baseline)}.
    </p>`;
}

// What the courses that a student has taken open, nearly open and rule out.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Explorer } from "../explorer.ts";
import { MARKED, STATES } from "../student.ts";
import type { Panel } from "./panel.ts";
import { list, section, WAITING } from "./parts.ts";
import { LAST_WORD, LEAVE, tabs } from "./student-parts.ts";

export function next(explorer: Explorer): Panel {
  const { student, link, kept } = explorer;
  const { taken } = student.picks;
  const passes = kept && new Set(kept);
  const lists = MARKED.map((state) => {
    const courses = student.coursesIn(state, taken.length > 0);
    return { state, courses: courses.filter((it) => passes?.has(it) ?? true) };
  });
  const isFiltered = link.state.includes("open");
  return {
    name: "next",
    title: "What you can take next",
    close: LEAVE,
    waiting: !student.standings,
    documents: lists[0]?.courses,
    body: html`
      ${tabs(explorer)}
      <p class="muted">
        ${taken.length > 0 ? `You have taken ${explorer.count(taken.length)}.` : "You have marked nothing as taken."}
        <button class="link inline" @click=${() => explorer.use("transcript")}>Add from a transcript</button>
      </p>
      ${
        student.standings
          ? html`<label class="choice">
            <input type="checkbox" .checked=${live(isFiltered)} @change=${() => explorer.go({ state: isFiltered ? [] : ["open"] })} />
            Show only what is open to me<span class="muted">${student.coursesIn("open", false).length.toLocaleString("en")}</span>
          </label>`
          : WAITING
      }
      ${lists.map(({ state, courses }) => {
        const name =
          state === "open" && taken.length > 0 ? "Opened by your courses" : STATES[state];
        return section(`${name} (${courses.length.toLocaleString("en")})`, courses, () =>
          list(explorer, state, courses, 6),
        );
      })}
      ${student.standings && taken.length > 0 && !kept && lists.every((it) => it.courses.length === 0) ? html`<p>No requirement in the catalog names what you have taken.</p>` : nothing}
      ${LAST_WORD}`,
  };
}

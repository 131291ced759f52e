// The reader as a student: what they have picked, and where that leaves each course.
import type { CourseState, DocId, Standings } from "#wasm";
import type { Atlas } from "../api/atlas.ts";
import type { Answers } from "./answers.ts";
import { formatLink, type Link } from "./link.ts";
import type { Shortlist } from "./shortlist.ts";

/** The states that the map marks and the filter offers, with their names. */
export const STATES = {
  open: "Open to me",
  conditional: "Open on a condition",
  oneAway: "One course away",
  excluded: "Excluded",
} satisfies Partial<Record<CourseState, string>>;
export type MarkedState = keyof typeof STATES;
export const MARKED = Object.keys(STATES) as MarkedState[];

interface Picks {
  starred: DocId[];
  taken: DocId[];
}

/** What a student's courses follow from. */
interface Visit {
  atlas: Atlas;
  answers: Answers;
  link: Link;
  shortlist: Shortlist;
}

export class Student {
  picks: Picks = { starred: [], taken: [] };
  /** The picks that lists are laid out by. They lag behind, so that no row moves under a finger. */
  settled = this.picks;
  /** Where each course stands, once the student has taken one or has asked. */
  standings?: Standings;
  /** The courses that the filter by state leaves out. */
  filteredOut: DocId[] = [];
  /** Whether lists show each course's state. */
  showsStates = false;
  /** The view that the picks settled in. */
  #view?: string;

  /** Catches up with the shortlist and the link, before the panels are made. */
  refresh({ atlas, answers, link, shortlist }: Visit): void {
    const ids = [shortlist.with("star"), shortlist.with("taken")];
    this.picks = answers.remember("picks", ids, () => {
      const [starred = [], taken = []] = ids.map((it) => it.flatMap((id) => atlas.find(id) ?? []));
      return { starred, taken };
    });
    const view = formatLink({ ...link, at: undefined });
    if (view !== this.#view || !shortlist.wasToggled) this.settled = this.picks;
    this.#view = view;

    const { taken } = this.picks;
    this.showsStates = this.settled.taken.length + link.state.length > 0 || link.tool === "next";
    this.standings =
      atlas.overview.hasRequirements &&
      (this.showsStates || taken.length > 0 || link.tool === "filter")
        ? answers.await("standings", taken, () => atlas.standings({ taken }))
        : undefined;
    const states = link.state.length > 0 ? (this.standings?.states ?? []) : [];
    this.filteredOut = [...states.keys()].filter((it) => !link.state.includes(states[it] ?? ""));
  }

  /** The courses in a state. With `following`, only those that the taken ones bear on. */
  coursesIn(state: MarkedState, following: boolean): DocId[] {
    const { states = [], following: near = [] } = this.standings ?? {};
    const among = following && state !== "excluded" ? near : [...states.keys()];
    return among.filter((it) => states[it] === state);
  }
}

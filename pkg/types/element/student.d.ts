import type { DocId, Standings } from "#wasm";
import type { Atlas } from "../api/atlas.ts";
import type { Answers } from "./answers.ts";
import { type Link } from "./link.ts";
import type { Shortlist } from "./shortlist.ts";
/** The states that the map marks and the filter offers, with their names. */
export declare const STATES: {
    open: string;
    conditional: string;
    oneAway: string;
    excluded: string;
};
export type MarkedState = keyof typeof STATES;
export declare const MARKED: MarkedState[];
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
export declare class Student {
    #private;
    picks: Picks;
    /** The picks that lists are laid out by. They lag behind, so that no row moves under a finger. */
    settled: Picks;
    /** Where each course stands, once the student has taken one or has asked. */
    standings?: Standings;
    /** The courses that the filter by state leaves out. */
    filteredOut: DocId[];
    /** Whether lists show each course's state. */
    showsStates: boolean;
    /** Catches up with the shortlist and the link, before the panels are made. */
    refresh({ atlas, answers, link, shortlist }: Visit): void;
    /** The courses in a state. With `following`, only those that the taken ones bear on. */
    coursesIn(state: MarkedState, following: boolean): DocId[];
}
export {};

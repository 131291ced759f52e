export type Standing = "star" | "taken";
/** The event that tells every map on the page of a change, as "storage" tells other tabs. */
export declare const STORED = "hexatlas-stored";
/** One atlas's shortlist, by id. It is read afresh each time, so that tabs do not undo each other. */
export declare class Shortlist {
    #private;
    /** `name` tells this atlas from others on the same host, and stays the same over rebuilds. */
    constructor(name: string);
    /** Whether the list will be gone once the page is closed. */
    get isUnsaved(): boolean;
    get canUndo(): boolean;
    /** Whether the latest change was one star or tick on this page. */
    get wasToggled(): boolean;
    /** Every id on the list. */
    read(): Set<string>;
    with(standing: Standing): string[];
    toggle(id: string, standing: Standing): void;
    /** Adds stars and ticks as one change. */
    add(ids: Partial<Record<Standing, string[]>>): void;
    remove(ids: string[]): void;
    /** Takes back this page's latest change, and keeps what other tabs have done since. */
    undo(): void;
}

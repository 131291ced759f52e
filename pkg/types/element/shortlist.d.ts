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
    read(): Map<string, Standing>;
    with(standing: Standing): string[];
    toggle(id: string, standing: Standing): void;
    /** Adds documents, and leaves those that are on the list as they are. */
    add(ids: string[], standing: Standing): void;
    remove(ids: string[]): void;
}

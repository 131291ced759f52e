// The documents that a reader has starred or marked as taken, kept in the browser.

export type Standing = "star" | "taken";

/** The event that tells every map on the page of a change, as "storage" tells other tabs. */
export const STORED = "hexatlas-stored";

/** One atlas's shortlist, by id. It is read afresh each time, so that tabs do not undo each other. */
export class Shortlist {
  readonly #key: string;
  /** What the list holds where the browser refuses to store it. */
  #unsaved?: Map<string, Standing>;

  /** `name` tells this atlas from others on the same host, and stays the same over rebuilds. */
  constructor(name: string) {
    this.#key = `hexatlas:shortlist:${name}`;
  }

  /** Whether the list will be gone once the page is closed. */
  get isUnsaved(): boolean {
    return this.#unsaved !== undefined;
  }

  read(): Map<string, Standing> {
    try {
      return this.#unsaved ?? new Map(JSON.parse(localStorage.getItem(this.#key) ?? "[]"));
    } catch {
      return new Map();
    }
  }

  with(standing: Standing): string[] {
    return [...this.read()].filter((entry) => entry[1] === standing).map((entry) => entry[0]);
  }

  toggle(id: string, standing: Standing): void {
    const list = this.read();
    if (list.get(id) === standing) list.delete(id);
    else list.set(id, standing);
    this.#write(list);
  }

  /** Adds documents, and leaves those that are on the list as they are. */
  add(ids: string[], standing: Standing): void {
    const list = this.read();
    for (const id of ids) if (!list.has(id)) list.set(id, standing);
    this.#write(list);
  }

  remove(ids: string[]): void {
    this.#write(new Map([...this.read()].filter(([id]) => !ids.includes(id))));
  }

  #write(list: Map<string, Standing>): void {
    try {
      localStorage.setItem(this.#key, JSON.stringify([...list]));
    } catch {
      this.#unsaved = list;
    }
    dispatchEvent(new Event(STORED));
  }
}

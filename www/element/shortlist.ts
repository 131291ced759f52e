// The documents that a reader has starred or marked as taken, kept in the browser.

export type Standing = "star" | "taken";
/** A star or a tick on one id. An id may have both, and then has two entries. */
type Mark = [id: string, standing: Standing];

/** The event that tells every map on the page of a change, as "storage" tells other tabs. */
export const STORED = "hexatlas-stored";

const has = (marks: Mark[], [id, standing]: Mark): boolean =>
  marks.some((it) => it[0] === id && it[1] === standing);

/** One atlas's shortlist, by id. It is read afresh each time, so that tabs do not undo each other. */
export class Shortlist {
  readonly #key: string;
  /** What the list holds where the browser refuses to store it. */
  #unsaved?: Mark[];
  /** The list before and after each change that this page made. */
  readonly #history: [before: Mark[], after: Mark[]][] = [];
  /** The list as the last single star or tick left it, as JSON. */
  #toggled = "";

  /** `name` tells this atlas from others on the same host, and stays the same over rebuilds. */
  constructor(name: string) {
    this.#key = `hexatlas:shortlist:${name}`;
  }

  /** Whether the list will be gone once the page is closed. */
  get isUnsaved(): boolean {
    return this.#unsaved !== undefined;
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  /** Whether the latest change was one star or tick on this page. */
  get wasToggled(): boolean {
    return this.#toggled === JSON.stringify(this.#marks());
  }

  #marks(): Mark[] {
    try {
      const marks = this.#unsaved ?? JSON.parse(localStorage.getItem(this.#key) ?? "[]");
      return marks.filter((it: unknown) => Array.isArray(it) && typeof it[0] === "string");
    } catch {
      return [];
    }
  }

  /** Every id on the list. */
  read(): Set<string> {
    return new Set(this.#marks().map(([id]) => id));
  }

  with(standing: Standing): string[] {
    return this.#marks().flatMap((it) => (it[1] === standing ? [it[0]] : []));
  }

  toggle(id: string, standing: Standing): void {
    const [marks, mark] = [this.#marks(), [id, standing] as Mark];
    this.#change(has(marks, mark) ? marks.filter((it) => !has([mark], it)) : [...marks, mark]);
    this.#toggled = JSON.stringify(this.#marks());
  }

  /** Adds stars and ticks as one change. */
  add(ids: Partial<Record<Standing, string[]>>): void {
    const marks = [...this.#marks()];
    for (const standing of ["star", "taken"] as const)
      for (const id of ids[standing] ?? [])
        if (!has(marks, [id, standing])) marks.push([id, standing]);
    this.#change(marks);
  }

  remove(ids: string[]): void {
    this.#change(this.#marks().filter(([id]) => !ids.includes(id)));
  }

  /** Takes back this page's latest change, and keeps what other tabs have done since. */
  undo(): void {
    const [before = [], after = []] = this.#history.pop() ?? [];
    const now = this.#marks();
    const restored = before.filter((it) => has(now, it) || !has(after, it));
    this.#write([...restored, ...now.filter((it) => !has(before, it) && !has(after, it))]);
  }

  #change(marks: Mark[]): void {
    const before = this.#marks();
    if (marks.length === before.length) return;
    this.#history.push([before, marks]);
    this.#write(marks);
  }

  #write(marks: Mark[]): void {
    this.#toggled = "";
    try {
      localStorage.setItem(this.#key, JSON.stringify(marks));
      this.#unsaved = undefined;
    } catch {
      this.#unsaved = marks;
    }
    dispatchEvent(new Event(STORED));
  }
}

// Keeps the reader's place in the panel: how far its lists are unfolded and scrolled, and the focus.

interface Place {
  lengths: Map<string, number>;
  scrollTop: number;
  /** The position among the panel's controls of the one that had the focus, or else -1. */
  focus: number;
}

/** How many panels' places are remembered. */
const KEPT = 20;

export class ReadingPlace {
  readonly #root: ShadowRoot;
  readonly #places = new Map<string, Place>();
  /** The panels that were open at the last drawing, from the bottom up. */
  #stack: string[] = [];
  /** What had the focus in the panel before this drawing, and its position among the controls. */
  #focused?: { element: Element; at: number };
  /** Whether another panel has come, and has yet to be scrolled and focused. */
  #arrived = false;
  /** The place to return to once the panel has all its content. */
  #due?: Place;

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  #controls(): HTMLElement[] {
    return [...this.#root.querySelectorAll<HTMLElement>(".scroll :is(a, button, input, textarea)")];
  }

  /**
   * Notes the place before the panels in `stack` are drawn. If another has come to the top, `lengths`
   * become its own, and the result is true. A panel gets its place back when it is uncovered, or when
   * the reader comes to it `byHistory`.
   */
  leave(stack: string[], lengths: Map<string, number>, byHistory: boolean): boolean {
    const element = this.#root.querySelector(".panel :focus");
    const at = this.#controls().indexOf(element as HTMLElement);
    this.#focused = element ? { element, at } : undefined;
    const [before, left, top = ""] = [this.#stack, this.#stack.at(-1), stack.at(-1)];
    this.#stack = stack;
    if (left === top) return false;

    if (left !== undefined && !this.#due) {
      const scrollTop = this.#root.querySelector(".scroll")?.scrollTop ?? 0;
      this.#places.delete(left);
      this.#places.set(left, { lengths: new Map(lengths), scrollTop, focus: at });
      for (const name of [...this.#places.keys()].slice(0, -KEPT)) this.#places.delete(name);
    }
    const returns = byHistory || before.includes(top) || top === "home";
    this.#due = returns ? this.#places.get(top) : undefined;
    this.#arrived = true;
    // A panel that lies under the new one keeps its lists, and so its marks on the map.
    const kept = this.#due ?? this.#places.get(stack.at(-2) ?? "");
    lengths.clear();
    for (const [name, length] of kept?.lengths ?? []) lengths.set(name, length);
    return true;
  }

  /** Scrolls and focuses after a drawing. `isWhole` says that no content is still on its way. */
  restore(isWhole: boolean): void {
    const [scroll, heading] = [this.#root.querySelector(".scroll"), this.#root.querySelector("h2")];
    const focused = this.#focused;
    if (this.#arrived) {
      scroll?.scrollTo(0, 0);
      if (focused) heading?.focus({ preventScroll: true });
    } else if (focused) {
      // "Show more" hands the focus to the first new row, and a control that has gone to the next.
      const controls = this.#controls();
      const moved = focused.element.matches(".more") && controls[focused.at] !== focused.element;
      // A field goes while Enter is still down, which would press the button that took its place.
      const next = focused.element.matches("input") ? heading : (controls[focused.at] ?? heading);
      if (moved || !focused.element.isConnected) next?.focus();
    }
    this.#arrived = false;
    if (this.#due && isWhole) {
      scroll?.scrollTo(0, this.#due.scrollTop);
      if (focused) this.#controls()[this.#due.focus]?.focus({ preventScroll: true });
      this.#due = undefined;
    }
  }
}

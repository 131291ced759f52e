// Lets a template ask the atlas a question and be drawn again once the answer is there.

interface Slot {
  key: string;
  value?: unknown;
  failure?: string;
  /** Whether it may yet be answered within this task, as it is when nothing has to be fetched. */
  imminent?: boolean;
}

/** Keeps the latest answer under each name, so that memory does not grow with use. */
export class Answers {
  readonly #slots = new Map<string, Slot>();
  readonly #changed: () => void;
  /** Why a question failed that was asked in this pass. */
  failure?: string;
  /** Whether a question of this pass is about to be answered, so that drawing now would be wasted. */
  imminent = false;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Starts a pass over the questions that the page has. */
  begin(): void {
    this.failure = undefined;
    this.imminent = false;
  }

  /** The result of `compute`, which runs again only when `inputs` change. */
  remember<T>(name: string, inputs: unknown, compute: () => T): T {
    const key = JSON.stringify(inputs);
    if (this.#slots.get(name)?.key !== key) this.#slots.set(name, { key, value: compute() });
    return this.#slots.get(name)?.value as T;
  }

  /** The answer to `question`, or undefined while it is on its way. */
  await<T>(name: string, inputs: unknown, question: () => Promise<T>): T | undefined {
    const key = JSON.stringify(inputs);
    const known = this.#slots.get(name);
    if (known?.key === key) {
      this.failure ??= known.failure;
      this.imminent ||= known.imminent === true;
      return known.value as T | undefined;
    }
    const slot: Slot = { key, imminent: true };
    const settle = (): void => {
      clearTimeout(timer);
      slot.imminent = false;
      this.#changed();
    };
    const timer = setTimeout(settle);
    this.imminent = true;
    this.#slots.set(name, slot);
    question()
      .then(
        (value) => Object.assign(slot, { value }),
        (error: Error) => Object.assign(slot, { failure: error.message }),
      )
      .then(settle);
    return undefined;
  }

  /** Asks the questions that failed again. */
  retry(): void {
    for (const [name, slot] of this.#slots) if (slot.failure) this.#slots.delete(name);
    this.#changed();
  }
}

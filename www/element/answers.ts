// Lets a template ask the atlas a question and be drawn again once the answer is there.

interface Slot {
  key: string;
  value?: unknown;
  failure?: string;
}

/** Keeps the latest answer under each name, so that memory does not grow with use. */
export class Answers {
  readonly #slots = new Map<string, Slot>();
  readonly #changed: () => void;
  /** Why a question failed that was asked since this was last unset. */
  failure?: string;

  constructor(changed: () => void) {
    this.#changed = changed;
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
      return known.value as T | undefined;
    }
    const slot: Slot = { key };
    this.#slots.set(name, slot);
    question()
      .then(
        (value) => Object.assign(slot, { value }),
        (error: Error) => Object.assign(slot, { failure: error.message }),
      )
      .then(this.#changed);
    return undefined;
  }

  /** Asks the questions that failed again. */
  retry(): void {
    for (const [name, slot] of this.#slots) if (slot.failure) this.#slots.delete(name);
    this.#changed();
  }
}

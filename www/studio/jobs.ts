// The queue of the studio's work, with what it is doing and what has failed.
import { Cancelled, Crash } from "./engine.ts";

export class Jobs {
  /** What is being done, and the share of it that is done where that is known. */
  busy?: { task: string; done?: number };
  failure?: { message: string; retry(): void };
  /** The files that have crashed a worker, which the next one passes over. */
  crashers: string[] = [];
  /** How often the work has been cancelled. */
  cancels = 0;
  #queue: Promise<void> = Promise.resolve();

  /** `interrupted` is called when a job fails or is cancelled. */
  constructor(
    readonly changed: () => void,
    readonly interrupted: () => void,
  ) {}

  /** Does `work` after what is already waiting, and shows its failure with a way to try again. */
  run(task: string, work: () => Promise<void>): void {
    const { cancels } = this;
    const attempt = async (): Promise<void> => {
      if (cancels !== this.cancels) return;
      this.failure = undefined;
      if (task) this.show(task);
      try {
        await work();
      } catch (error) {
        this.interrupted();
        if (error instanceof Crash && error.file && !this.crashers.includes(error.file)) {
          this.crashers.push(error.file);
          return attempt();
        }
        const retry = (): void => this.run(task, work);
        if (!(error instanceof Cancelled))
          this.failure = { message: (error as Error).message, retry };
      } finally {
        this.busy = undefined;
        this.changed();
      }
    };
    this.#queue = this.#queue.then(attempt);
    this.changed();
  }

  show(task: string, done?: number): void {
    this.busy = { task, done };
    this.changed();
  }
}

// The page's handle on the worker, which it starts when needed and replaces after a crash.
import type { Actions, Failure, News, Reply } from "./worker.ts";

const CRASH = "The work stopped unexpectedly. The browser may have run out of memory";

/** What a request rejects with after `stop`. */
export class Cancelled extends Error {}

/** What a request rejects with when the worker has died, while reading `file` if that is known. */
export class Crash extends Error {
  constructor(
    message: string,
    readonly file?: string,
  ) {
    super(message);
  }
}

export class Engine {
  #worker?: Worker;
  #reject?: (error: Error) => void;

  /** `lost` is called whenever a worker, and all that it held, is gone. */
  constructor(
    readonly hear: (news: News) => void,
    readonly lost: () => void,
  ) {}

  /** Runs an action. The previous one must have ended. */
  ask<Name extends keyof Actions>(
    action: Name,
    ...values: Parameters<Actions[Name]>
  ): Promise<Awaited<ReturnType<Actions[Name]>>> {
    return new Promise((resolve, reject) => {
      this.#worker ??= new Worker(new URL("studio-worker.js", import.meta.url), { type: "module" });
      this.#reject = reject;
      this.#worker.onerror = () =>
        this.stop(new Crash("The studio could not start its worker. Check your connection"));
      this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("news" in data) this.hear(data.news);
        else if ("result" in data) resolve(data.result as never);
        else this.#fail(data.failure);
      };
      this.#worker.postMessage([action, values]);
    });
  }

  #fail({ message, crashed, file }: Failure): void {
    if (crashed) this.stop(new Crash(`${CRASH} (${message})`, file));
    else this.#reject?.(new Error(message));
  }

  /** Ends the worker in the middle of whatever it is doing. */
  stop(reason: Error = new Cancelled()): void {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.lost();
    this.#reject?.(reason);
  }
}

import type {
  ClassifierOptions,
  ImportError,
  ImportOptions,
  Inventory,
  LabResults,
  Protocol,
} from "#wasm";
import type { Picked } from "../intake/files.ts";

/** The documents to work on. */
export interface Input {
  /** The address of an atlas, or files of any kind that the studio reads. */
  training: string | Picked[];
  test: Picked[];
  /** The choice of fields and rows. Without it, a settings file among the files decides. */
  options?: ImportOptions;
}

/** What a worker is asked. Without `settings` it only says what the input holds. */
export interface Job {
  input: Input;
  settings?: { protocol: Protocol; recipe: ClassifierOptions };
}

export interface Progress {
  stage: string;
  done: number;
}

/** How the training files were read, and then either what they hold or why they were refused. */
export interface Outcome {
  options: ImportOptions;
  inventory?: Inventory;
  refusal?: ImportError;
  results?: LabResults;
}

export type Reply = { progress: Progress } | { outcome: Outcome } | { error: string };

/**
 * Does a job in a worker of its own. Ending the worker is the only way to stop WebAssembly in
 * mid-call, and it also gives all of the job's memory back.
 */
export function work(
  job: Job,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Outcome> {
  const worker = new Worker(new URL("lab-worker.js", import.meta.url), { type: "module" });
  return new Promise<Outcome>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = () => reject(new Error("the lab’s worker could not be loaded, or stopped"));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) onProgress(data.progress);
      else if ("outcome" in data) resolve(data.outcome);
      else reject(new Error(data.error));
    };
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

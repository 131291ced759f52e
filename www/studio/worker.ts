// The studio's heavy work, off the page's thread. Requests come one at a time.
import type { Easel, ImportOptions, Settings, Sketch, Watcher } from "#wasm";
import { formatSettings, freshSeed, Intake, parseSettings, publish, RawStudio } from "#wasm";
import { download } from "../api/download.ts";
import { loadWasm } from "../api/wasm.ts";
import type { Picked } from "./files.ts";

/** What the worker says while it works. */
export type News =
  { stage: "reading" | "naming" } | { sketch: Sketch } | { done: number; dots: Float32Array };

/** A request's failure. After a crash the module is unusable; `file` was being read at the time. */
export interface Failure {
  message: string;
  crashed: boolean;
  file?: string;
}

export type Reply = { news: News } | { result: unknown } | { failure: Failure };
export type Actions = typeof actions;

/** How many files are read from disk at a time. */
const BATCH = 64;

const reply = (message: Reply): void => postMessage(message);
const beside = (name: string): URL => new URL(name, import.meta.url);
const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

let studio: RawStudio;
let reading: string | undefined;
let damaged = new Set<string>();

const watcher: Watcher = {
  enter(file) {
    reading = file;
    return !damaged.has(file);
  },
  leave() {
    reading = undefined;
  },
  stage: (stage) => reply({ news: { stage } }),
  sketch: (sketch) => reply({ news: { sketch } }),
  dots: (done, dots) => reply({ news: { done, dots } }),
};

async function take(files: Picked[]): Promise<Intake> {
  const intake = new Intake();
  // Every size is checked before any file is read.
  const needed = files.map(({ name, blob }) => intake.admit(name, blob.size));
  const content = ({ name, blob }: Picked): Promise<Uint8Array> =>
    bytesOf(blob).catch(() => {
      if (!name.includes("/")) throw new Error(`${name} has moved or changed; choose it again`);
      damaged.add(name);
      return new Uint8Array();
    });
  for (let start = 0; start < files.length; start += BATCH) {
    const batch = files.slice(start, start + BATCH);
    const read = await Promise.all(batch.map((it, at) => needed[start + at] && content(it)));
    for (const [at, { name }] of batch.entries()) intake.add(name, read[at] || new Uint8Array());
  }
  return intake;
}

const actions = {
  /** `crashers` are the files that crashed an earlier worker. */
  async open(files: Picked[], crashers: string[]) {
    damaged = new Set(crashers);
    return studio.open(await take(files));
  },
  follow: async (files: Picked[]) => studio.follow(await take(files)),
  restore: async (atlas: Blob, settings: Settings, follows: boolean) =>
    studio.restore(await bytesOf(atlas), settings, follows),
  read: (options: ImportOptions) => studio.read(options, watcher),
  make(given: Settings, follows: boolean, easel: Easel) {
    const [bytes, naming, settings] = studio.make(given, follows, easel, watcher);
    return { atlas: new Blob([bytes]), naming, settings };
  },
  async publish(atlas: Blob) {
    const reader = [download(beside("hex-atlas.js")), download(beside("reader.wasm"))] as const;
    const [page, zip] = publish(...(await Promise.all([bytesOf(atlas), ...reader])));
    return {
      page: new Blob([page], { type: "text/html" }),
      zip: new Blob([zip], { type: "application/zip" }),
    };
  },
  account: () => new Blob(["\ufeff", studio.account() ?? ""], { type: "text/csv" }),
  async parseSettings({ name, blob }: Picked) {
    new Intake().admit(name, blob.size);
    return parseSettings(await bytesOf(blob));
  },
  formatSettings: (settings: Settings) => new Blob([formatSettings(settings)]),
  freshSeed: () => freshSeed(),
};

self.onmessage = async ({ data: [action, values] }: MessageEvent<[keyof Actions, unknown[]]>) => {
  try {
    await loadWasm(beside("full.wasm"));
    studio ??= new RawStudio();
    reply({ result: await (actions[action] as (...values: unknown[]) => unknown)(...values) });
  } catch (error) {
    // A browser reports an exhausted stack as a RangeError, or Firefox as an InternalError.
    const { name, message } = error as Error;
    const crashed = ["RuntimeError", "RangeError", "InternalError"].includes(name);
    reply({ failure: { message, crashed, file: reading } });
  }
};

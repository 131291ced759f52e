// The studio's heavy work, off the page's thread. Requests come one at a time.
import type { Settings, Sketch, SketchArea, UpdateOptions, Watcher } from "#wasm";
import {
  formatSettings,
  freshSeed,
  Intake,
  parseSettings,
  publish,
  RawStudio,
  wordForPage,
} from "#wasm";
import { download } from "../api/download.ts";
import { loadWasm } from "../api/wasm.ts";
import type { Picked } from "../intake/files.ts";
import { bytesOf, take } from "../intake/take.ts";

/** What the worker says while it works. */
export type News =
  | { stage: "reading" | "training" | "naming"; done: number }
  | { sketch: Sketch }
  | { dots: Float32Array };

/** A request's failure. After a crash the module is unusable; `file` was being read at the time. */
export interface Failure {
  message: string;
  crashed: boolean;
  file?: string;
}

export type Reply = { news: News } | { result: unknown } | { failure: Failure };
export type Actions = typeof actions;

const reply = (message: Reply): void => postMessage(message);
const beside = (name: string): URL => new URL(name, import.meta.url);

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
  stage: (stage, done) => reply({ news: { stage, done } }),
  sketch: (sketch) => reply({ news: { sketch } }),
  dots: (dots) => reply({ news: { dots } }),
};

const actions = {
  /** `crashers` are the files that crashed an earlier worker. */
  async open(files: Picked[], crashers: string[]) {
    damaged = new Set(crashers);
    return studio.open(await take(files, damaged));
  },
  follow: async (files: Picked[]) => studio.follow(await take(files, damaged)),
  setUpdate: (options: UpdateOptions) => studio.setUpdate(options),
  startingSettings: (given: Settings) => studio.startingSettings(given),
  restore: async (atlas: Blob, settings: Settings) =>
    studio.restore(await bytesOf(atlas), settings),
  check: (settings: Settings) => studio.check(settings, watcher),
  make(given: Settings, area: SketchArea) {
    const [bytes, naming, settings] = studio.make(given, area, watcher);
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
  account: () => new Blob([studio.account()], { type: "text/csv" }),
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
    wordForPage();
    studio ??= new RawStudio();
    reply({ result: await (actions[action] as (...values: unknown[]) => unknown)(...values) });
  } catch (error) {
    // A browser reports an exhausted stack as a RangeError, or Firefox as an InternalError.
    const { name, message } = error as Error;
    const crashed = ["RuntimeError", "RangeError", "InternalError"].includes(name);
    reply({ failure: { message, crashed, file: reading } });
  }
};

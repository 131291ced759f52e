// The state of the owner's work, and the requests to the worker that move it on.
import type { BuildOptions, ImportError, ImportOptions, Naming, Review, Settings } from "#wasm";
import { download } from "../element/download.ts";
import type { Picked } from "../intake/files.ts";
import { type Draft, dropDraft, saveDraft } from "./draft.ts";
import { Cancelled, Crash, Engine } from "./engine.ts";
import { TrainingView } from "./training-view.ts";
import type { News } from "./worker.ts";

export const STEPS = ["files", "check", "map", "publish"] as const;
export type Step = (typeof STEPS)[number];
export type Choices = Settings & { input: ImportOptions; map: BuildOptions };

/** A finished map and what it was made from. */
export interface Made {
  atlas: Blob;
  url: string;
  naming: Naming;
  review: Review;
  settings: Choices;
  follows: boolean;
  forms?: { page: Blob; zip: Blob };
}

export class Project {
  step: Step = "files";
  files: Picked[] = [];
  /** Whether the documents come from a saved map, so that there are no fields to choose. */
  reopened = false;
  /** The map whose geography can be kept. Without `files` it is among the project's own. */
  earlier?: { name: string; files?: Picked[] };
  follows = false;
  settings: Choices = { input: {}, map: {} };
  review?: Review;
  refusal?: ImportError;
  made?: Made;
  /** What is being done, and the share of it that is done where that is known. */
  busy?: { task: string; done?: number };
  failure?: { message: string; retry(): void };
  /** Whether leaving the page would lose something. */
  unsaved = false;
  readonly trainingView = new TrainingView();

  readonly #engine = new Engine(
    (news) => this.#hear(news),
    () => {
      this.#held = undefined;
    },
  );
  /** The files that the present worker holds. */
  #held?: Picked[];
  #drafted = false;
  #crashers: string[] = [];
  #reviewed?: ImportOptions;
  #queue: Promise<void> = Promise.resolve();
  #cancels = 0;

  constructor(readonly changed: () => void) {}

  /** Whether the map reflects every choice. */
  get isCurrent(): boolean {
    return this.made?.settings === this.settings && this.made.follows === this.follows;
  }

  /** Starts on some files, with the choices made so far if they are `added` to the present ones. */
  open(
    files: Picked[],
    { added = false, map }: { added?: boolean; map?: BuildOptions } = {},
  ): void {
    const all = added
      ? [...new Map([...this.files, ...files].map((it) => [it.name, it])).values()]
      : files;
    this.#run("Opening your files", async () => {
      this.#held = undefined;
      const { sources, saved, settings } = await this.#engine.ask("open", all, []);
      if (sources === 0 && !saved) {
        if (!settings) throw new Error("There are no files in that; choose others");
        throw new Error("These are only settings; drop them together with the catalog");
      }
      const hasOwn = files.some((it) => /\.toml$/i.test(it.name));
      // A reopened map had no fields to choose, and its year is last term's.
      const wording = { map: { ...this.settings.map, year: undefined } };
      const kept = !added || hasOwn ? {} : this.reopened ? wording : this.settings;
      this.settings = { input: {}, map: {}, ...settings, ...kept };
      Object.assign(this.settings.map, map);
      if (saved || !added) {
        this.earlier = saved ? { name: saved } : undefined;
        this.follows = Boolean(saved);
      }
      this.files = this.#held = all;
      this.#crashers = [];
      this.#setMade(undefined);
      this.review = this.refusal = this.#reviewed = undefined;
      this.reopened = sources === 0;
      if (this.earlier?.files) await this.#engine.ask("follow", this.earlier.files);
      if (map && all[0]) await this.#engine.ask("restore", all[0].blob, this.settings, true);
      this.unsaved = true;
      this.go(this.reopened ? "map" : "check");
    });
  }

  resume({ atlas, map }: Draft): void {
    this.open([{ name: "draft.atlas", blob: atlas }], { map });
  }

  go(step: Step): void {
    this.step = step;
    this.#catchUp();
  }

  setInput(change: ImportOptions): void {
    this.#withdrawDraft();
    this.#set({ input: { ...this.settings.input, ...change } });
  }

  /** The draft may hold a field that is no longer to be published. */
  #withdrawDraft(): void {
    if (this.#drafted) dropDraft();
    this.#drafted = false;
  }

  setMap(change: BuildOptions): void {
    this.#set({ map: { ...this.settings.map, ...change } });
  }

  /** Maps only the documents with these ids, or all if there are none. */
  remap(only: string[]): void {
    this.follows = only.length === 0 && this.earlier !== undefined;
    this.#set({ only });
  }

  setFollows(follows: boolean): void {
    this.follows = follows;
    this.#set({});
  }

  #set(change: Partial<Choices>): void {
    this.settings = { ...this.settings, ...change };
    this.unsaved = true;
    this.#catchUp();
  }

  follow(files: Picked[]): void {
    this.#run("Opening the earlier map", async () => {
      await this.#prepare();
      this.earlier = { name: await this.#engine.ask("follow", files), files };
      this.setFollows(true);
    });
  }

  reseed(): void {
    this.#run("Drawing a seed", async () =>
      this.setMap({ seed: await this.#engine.ask("freshSeed") }),
    );
  }

  loadSettings(file: Picked): void {
    this.#run("Reading the settings", async () => {
      const settings = await this.#engine.ask("parseSettings", file);
      this.#withdrawDraft();
      this.#set({ only: [], ...settings });
    });
  }

  saveSettings(): void {
    this.#run("Saving the settings", async () =>
      download("hexatlas.toml", await this.#engine.ask("formatSettings", this.settings)),
    );
  }

  saveAccount(): void {
    this.#run("Listing the records", async () => {
      await this.#prepare();
      await this.#engine.ask("read", this.settings.input);
      download("records.csv", await this.#engine.ask("account"));
    });
  }

  /** Stops the work, and goes back to the last state that was complete. */
  cancel(): void {
    this.#cancels += 1;
    this.trainingView.stop();
    this.#engine.stop();
    this.revert();
  }

  revert(): void {
    this.failure = undefined;
    if (this.step === "check" && this.#reviewed) {
      this.settings = { ...this.settings, input: this.#reviewed };
    } else if (this.made) {
      ({ settings: this.settings, follows: this.follows, review: this.review } = this.made);
      [this.#reviewed, this.refusal] = [this.settings.input, undefined];
      if (this.step === "publish") this.step = "map";
    } else this.step = this.review && !this.reopened ? "check" : "files";
    this.changed();
  }

  /** Brings everything that the present step shows up to date. */
  #catchUp(): void {
    this.#run("", async () => {
      if (this.step === "files") return;
      const { settings, follows } = this;
      if (this.#reviewed !== settings.input) await this.#read(settings.input);
      const { review } = this;
      if (this.refusal || !review) this.step = "check";
      if (this.step === "check" || !review) return;
      if (!this.isCurrent) await this.#make(settings, follows, review);
      const { made } = this;
      if (this.step === "publish" && made && !made.forms) {
        this.#show("Packing the map");
        made.forms = await this.#engine.ask("publish", made.atlas);
      }
    });
  }

  async #read(input: ImportOptions): Promise<void> {
    this.#show("Reading your files");
    await this.#prepare();
    const outcome = await this.#engine.ask("read", input);
    if ("Ok" in outcome) [this.review, this.refusal] = [outcome.Ok, undefined];
    else this.refusal = outcome.Err;
    this.#reviewed = input;
  }

  async #make(given: Choices, follows: boolean, review: Review): Promise<void> {
    this.#show(this.made ? "Updating the map" : "Reading the texts");
    await this.#prepare();
    await this.#engine.ask("read", given.input);
    const result = await this.#engine.ask("make", given, follows, this.trainingView.area());
    const cancels = this.#cancels;
    await this.trainingView.finish();
    if (cancels !== this.#cancels) return;
    const { atlas, naming } = result;
    const settings = { ...given, map: result.settings.map ?? {} };
    if (this.settings === given) this.settings = settings;
    this.#setMade({ atlas, url: URL.createObjectURL(atlas), naming, review, settings, follows });
    // These are the options that an atlas does not record.
    const { stopWords, rows, cols, preset, select, clusters } = settings.map;
    const map = { stopWords, rows, cols, preset, select, clusters };
    if (this.settings.input === given.input) {
      this.#drafted = true;
      saveDraft({ title: naming.overview.title, atlas, map });
    }
  }

  #setMade(made: Made | undefined): void {
    if (this.made) URL.revokeObjectURL(this.made.url);
    this.made = made;
  }

  /** Gives a new worker what the last one held. */
  async #prepare(): Promise<void> {
    if (this.#held === this.files) return;
    const { files, earlier, made } = this;
    await this.#engine.ask("open", files, this.#crashers);
    if (earlier?.files) await this.#engine.ask("follow", earlier.files);
    if (made) await this.#engine.ask("restore", made.atlas, made.settings, made.follows);
    this.#held = files;
  }

  /** Does `work` after what is already waiting, and shows its failure with a way to try again. */
  #run(task: string, work: () => Promise<void>): void {
    const cancels = this.#cancels;
    const attempt = async (): Promise<void> => {
      if (cancels !== this.#cancels) return;
      this.failure = undefined;
      if (task) this.#show(task);
      try {
        await work();
      } catch (error) {
        this.trainingView.stop();
        if (error instanceof Crash && error.file && !this.#crashers.includes(error.file)) {
          this.#crashers.push(error.file);
          return attempt();
        }
        const retry = (): void => this.#run(task, work);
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

  #show(task: string, done?: number): void {
    this.busy = { task, done };
    this.changed();
  }

  #hear(news: News): void {
    if ("sketch" in news) this.trainingView.start(news.sketch);
    else if ("dots" in news) {
      this.trainingView.add(news.dots);
      this.#show("The map is organising itself", 0.3 + 0.6 * news.done);
    } else if (news.stage === "naming") this.#show("Naming the regions", 0.92);
    else this.#show("Reading the texts", 0.1);
  }
}

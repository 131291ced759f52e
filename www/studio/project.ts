// The state of the owner's work, and the requests to the worker that move it on.
import type { BuildOptions, ImportError, ImportOptions, Remark, Review, Settings } from "#wasm";
import { download } from "../element/download.ts";
import type { Picked } from "../intake/files.ts";
import { draftOf, newDraftKey, type StoredDraft, saveDraft } from "./draft.ts";
import { Engine } from "./engine.ts";
import { Jobs } from "./jobs.ts";
import { type Choices, type Made, stated, withRegionsOf } from "./made.ts";
import { TrainingView } from "./training-view.ts";
import type { News } from "./worker.ts";

export const STEPS = ["files", "check", "map", "publish"] as const;
export type Step = (typeof STEPS)[number];

/** A map of up to this many documents is made again as soon as its fields change, for the draft. */
const QUICK_TO_MAKE = 5000;
const STAGES = {
  reading: "Reading the texts",
  training: "The map is organising itself",
  naming: "Naming the regions",
};

export const isSettingsFile = ({ name }: Picked): boolean => /^[^/]*\.toml$/i.test(name);

export class Project {
  step: Step = "files";
  files: Picked[] = [];
  /** Whether the documents come from a saved map, so that there are no fields to choose. */
  reopened = false;
  /** The map that can be updated. Without `files` it is among the project's own. */
  earlier?: { name: string; files?: Picked[] };
  follows = false;
  settings: Choices = { input: {}, map: {} };
  /** The settings file that was loaded last. */
  loaded?: Settings;
  review?: Review;
  refusal?: ImportError;
  made?: Made & { url: string };
  /** The map of all documents, while some of them have a map of their own. */
  whole?: Made;
  /** Whether leaving the page would lose something. */
  unsaved = false;
  /** Whether this is a draft that lacks the owner's last choice of fields or rows. */
  outdated = false;
  draftKey = newDraftKey();
  readonly trainingView = new TrainingView();
  readonly jobs: Jobs;

  readonly #engine = new Engine(
    (news) => this.#hear(news),
    () => {
      this.#held = undefined;
    },
  );
  /** The files that the present worker holds. */
  #held?: Picked[];
  /** The settings that the review or the refusal is of. */
  #checked?: Choices;
  /** The questions to which the owner has said yes. */
  #accepted: string[] = [];

  constructor(readonly changed: () => void) {
    this.jobs = new Jobs(changed, () => this.trainingView.stop());
  }

  /** Whether the map reflects every choice. */
  get isCurrent(): boolean {
    return this.made?.settings === this.settings && this.made.follows === this.follows;
  }

  /** What the owner must answer before the earlier map is updated. */
  get questions(): Remark[] {
    const all = this.review?.update?.questions ?? [];
    return all.filter((it) => !this.#accepted.includes(it.message));
  }

  /** Starts again on some files, if that loses nothing or the owner agrees. */
  open(files: Picked[]): void {
    if (this.#mayLeave()) this.#open(files);
  }

  resume(draft: StoredDraft): void {
    if (this.#mayLeave()) this.#open([{ name: "draft.atlas", blob: draft.atlas }], { draft });
  }

  #mayLeave(): boolean {
    const hasWork = this.made || Object.keys(this.settings.input).length > 0;
    return !this.unsaved || !hasWork || confirm("Your present work is not saved. Start again?");
  }

  /** Puts `files` beside the present ones, in place of those that have their names. */
  add(files: Picked[]): void {
    const made = this.whole ?? this.made;
    // The owner may have changed a reopened map, and it is that one which new files update.
    const edited = this.reopened && made && { name: this.earlier?.name ?? "", blob: made.atlas };
    const present = edited ? [edited] : this.files;
    this.keep([...new Map([...present, ...files].map((it) => [it.name, it])).values()]);
  }

  /** Goes on with these files and the choices made so far. */
  keep(files: Picked[]): void {
    this.#open(files, { continues: true });
  }

  #open(files: Picked[], how: { continues?: boolean; draft?: StoredDraft } = {}): void {
    const { continues, draft } = how;
    this.jobs.run("Opening your files", async () => {
      this.#held = undefined;
      const { sources, saved, settings, recorded } = await this.#engine.ask("open", files, []);
      if (sources === 0 && !saved) {
        if (!settings) throw new Error("There are no files in that; choose others");
        throw new Error("These are only settings; drop them together with the catalog");
      }
      const given = settings ?? (continues ? this.#lastingSettings() : recorded);
      this.settings = { input: {}, ...given, map: stated({ ...given?.map, ...draft?.map }) };
      this.loaded = settings ?? (continues ? this.loaded : undefined);
      const chosen = continues && this.earlier?.files ? this.earlier : undefined;
      const earlier = saved ? { name: saved } : chosen;
      const isNewUpdate = !continues || this.reopened || earlier?.name !== this.earlier?.name;
      if (isNewUpdate) this.follows = Boolean(earlier);
      else if (this.whole) this.follows = this.whole.follows;
      if (!continues) this.draftKey = draft?.key ?? newDraftKey();
      this.earlier = earlier;
      this.files = this.#held = files.filter((it) => !isSettingsFile(it));
      this.reopened = sources === 0;
      this.outdated = draft?.outdated ?? false;
      this.unsaved = draft ? !draft.saved : !this.reopened;
      [this.jobs.crashers, this.#accepted] = [[], []];
      this.review = this.refusal = this.#checked = this.whole = undefined;
      this.#setMade(undefined);
      if (earlier?.files) await this.#engine.ask("follow", earlier.files);
      await this.#prepare();
      if (draft) await this.#engine.ask("restore", draft.atlas, this.settings);
      else if (isNewUpdate || settings) await this.#inherit(this.settings);
      this.go(this.reopened ? "map" : "check");
      if (draft?.part) this.mapPart(draft.part.only, draft.part.map);
    });
  }

  /** The choices that hold for other files. A part of the map is only a view of these. */
  #lastingSettings(): Choices {
    if (!this.reopened) return withRegionsOf(this.settings, this.whole?.settings ?? this.settings);
    // A reopened map carries its names itself, and its year is last term's.
    const { year, labelNames, regionNames, regionDocuments, ...map } = this.settings.map;
    return { input: {}, map };
  }

  /** Takes the `given` settings, and the earlier map's choices where those are silent. */
  async #inherit(given: Settings): Promise<void> {
    this.settings = (await this.#engine.ask("startingSettings", given)) as Choices;
  }

  go(step: Step): void {
    this.step = step;
    this.#catchUp();
  }

  setInput(change: ImportOptions): void {
    this.#set({ input: stated({ ...this.settings.input, ...change }) });
    this.#saveDraft();
  }

  setMap(change: BuildOptions): void {
    this.#set({ map: stated({ ...this.settings.map, ...change }) });
  }

  /** Names the region with this generated name. The name then belongs to what it holds now. */
  nameRegion(key: string, name: string): void {
    const { regionNames, regionDocuments = {} } = this.settings.map;
    const { [key]: _, ...others } = regionDocuments;
    const isOnMap = this.made?.naming.regions.some((it) => (it.generatedName ?? it.name) === key);
    this.setMap({
      regionNames: { ...regionNames, [key]: name },
      regionDocuments: isOnMap ? others : regionDocuments,
    });
  }

  /** Maps only the documents with these ids. That map has regions, and names, of its own. */
  mapPart(only: string[], map?: BuildOptions): void {
    this.jobs.run("", async () => {
      this.whole ??= this.made;
      this.follows = false;
      const part = withRegionsOf(this.settings, { only });
      this.#set({ ...part, map: { ...part.map, ...map } });
    });
  }

  /** Goes back to the map of all documents. */
  mapAll(): void {
    this.jobs.run("", async () => {
      const { whole } = this;
      if (!whole) return this.#set({ only: [] });
      [this.whole, this.#held, this.follows] = [undefined, undefined, whole.follows];
      this.#setMade(whole);
      this.#set(withRegionsOf(this.settings, whole.settings));
    });
  }

  setFollows(follows: boolean): void {
    this.follows = follows;
    this.#set({});
  }

  /** Says yes to a question about the update. */
  accept({ message }: Remark): void {
    this.#accepted.push(message);
    this.#set({});
  }

  #set(change: Partial<Choices>): void {
    this.settings = { ...this.settings, ...change };
    this.unsaved = true;
    this.#catchUp();
  }

  follow(files: Picked[]): void {
    this.jobs.run("Opening the earlier map", async () => {
      await this.#prepare();
      this.earlier = { name: await this.#engine.ask("follow", files), files };
      this.follows = true;
      const { year } = this.settings.map;
      await this.#inherit(this.settings);
      this.setMap({ year });
    });
  }

  reseed(): void {
    this.jobs.run("Drawing a seed", async () =>
      this.setMap({ seed: await this.#engine.ask("freshSeed") }),
    );
  }

  loadSettings(file: Picked): void {
    this.jobs.run("Reading the settings", async () => {
      this.loaded = await this.#engine.ask("parseSettings", file);
      if (this.whole) [this.follows, this.whole] = [this.whole.follows, undefined];
      await this.#prepare();
      await this.#inherit(this.loaded);
      this.setInput({});
    });
  }

  /** Saves the choices that should hold next term, which the year and a part of the map do not. */
  saveSettings(): void {
    this.jobs.run("Saving the settings", async () => {
      const settings = withRegionsOf(this.settings, this.whole?.settings ?? this.settings);
      delete settings.map.year;
      download("hexatlas.toml", await this.#engine.ask("formatSettings", settings));
    });
  }

  saveAccount(): void {
    this.jobs.run("Listing the records", async () => {
      await this.#check(this.settings);
      download("records.csv", await this.#engine.ask("account"));
    });
  }

  saveMap(name: string, file: Blob): void {
    download(name, file);
    this.unsaved = false;
    this.#saveDraft();
  }

  #saveDraft(): void {
    const { made, whole, settings, unsaved, outdated } = this;
    if (!made) return;
    const draft = draftOf(whole ?? made, whole && made !== whole ? made : undefined, settings);
    draft.outdated = this.reopened ? outdated : draft.outdated;
    saveDraft(this.draftKey, { ...draft, saved: !unsaved && !whole });
  }

  /** Stops the work, and goes back to the last state that was complete. */
  cancel(): void {
    this.jobs.cancels += 1;
    this.trainingView.stop();
    this.#engine.stop();
    this.revert();
  }

  revert(): void {
    this.jobs.failure = undefined;
    if (this.step === "check" && this.#checked && this.#checked !== this.settings) {
      this.settings = this.#checked;
    } else if (this.made) {
      ({ settings: this.settings, follows: this.follows, review: this.review } = this.made);
      [this.#checked, this.refusal] = [this.settings, undefined];
      if (this.whole === this.made) this.whole = undefined;
      if (this.step === "publish") this.step = "map";
    } else this.step = this.review && !this.reopened ? "check" : "files";
    this.#saveDraft();
    this.changed();
  }

  /** Brings everything that the present step shows up to date. */
  #catchUp(): void {
    this.jobs.run("", async () => {
      if (this.step === "files") return;
      const { settings, follows } = this;
      if (this.#checked !== settings) await this.#check(settings);
      const { review } = this;
      if (this.refusal || !review || this.questions.length > 0) {
        // Choices that came during the check may have answered it, and have a turn of their own.
        if (this.settings === settings) this.step = "check";
        return;
      }
      const isQuick = this.made && review.report.documents <= QUICK_TO_MAKE;
      if (this.step === "check" && !isQuick) return;
      if (!this.isCurrent) await this.#make(settings, follows, review);
      const { made } = this;
      if (this.step === "publish" && made && !made.forms) {
        this.jobs.show("Packing the map");
        made.forms = await this.#engine.ask("publish", made.atlas);
      }
    });
  }

  async #check(settings: Choices): Promise<void> {
    this.jobs.show(settings.input === this.#checked?.input ? "Updating" : "Reading your files");
    await this.#prepare();
    const outcome = await this.#engine.ask("check", settings);
    if ("Ok" in outcome) [this.review, this.refusal] = [outcome.Ok, undefined];
    else this.refusal = outcome.Err;
    this.#checked = settings;
  }

  async #make(given: Choices, follows: boolean, review: Review): Promise<void> {
    this.jobs.show(this.made ? "Updating the map" : STAGES.reading);
    await this.#prepare(follows);
    const result = await this.#engine.ask("make", given, this.trainingView.area());
    const { cancels } = this.jobs;
    if (this.step === "check") this.trainingView.stop();
    await this.trainingView.finish();
    if (cancels !== this.jobs.cancels) return;
    const { atlas, naming } = result;
    const settings = { ...given, map: stated(result.settings.map ?? {}) };
    if (this.settings === given) this.settings = this.#checked = settings;
    else if (this.settings.map.regionNames === given.map.regionNames) {
      this.settings = { ...withRegionsOf(this.settings, settings), only: this.settings.only ?? [] };
    }
    this.#setMade({ atlas, naming, review, settings, follows });
    this.#saveDraft();
  }

  #setMade(made: Made | undefined): void {
    if (this.made) URL.revokeObjectURL(this.made.url);
    this.made = made && { ...made, url: URL.createObjectURL(made.atlas) };
  }

  /** Gives a new worker what the last one held, and any worker the terms of the update. */
  async #prepare(follows = this.follows): Promise<void> {
    const { files, earlier, made } = this;
    const update = (follows: boolean): Promise<void> =>
      this.#engine.ask("setUpdate", {
        follows,
        hasSettingsFile: Boolean(this.loaded),
        acceptsChanges: this.questions.length === 0,
      });
    if (this.#held !== files) {
      await this.#engine.ask("open", files, this.jobs.crashers);
      if (earlier?.files) await this.#engine.ask("follow", earlier.files);
      if (made) {
        await update(made.follows);
        await this.#engine.ask("restore", made.atlas, made.settings);
      }
      this.#held = files;
    }
    await update(follows);
  }

  #hear(news: News): void {
    if ("sketch" in news) this.trainingView.start(news.sketch);
    else if ("dots" in news) this.trainingView.add(news.dots);
    else this.jobs.show(STAGES[news.stage], news.done);
  }
}

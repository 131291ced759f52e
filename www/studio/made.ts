// A finished map, and the choices behind it.
import type { BuildOptions, ImportOptions, Naming, Review, Settings } from "#wasm";

export type Choices = Settings & { input: ImportOptions; map: BuildOptions };

export interface Made {
  atlas: Blob;
  naming: Naming;
  review: Review;
  settings: Choices;
  follows: boolean;
  forms?: { page: Blob; zip: Blob };
}

/** `options` without those that are unset. The module takes `undefined` for a wrong value. */
export function stated<T extends object>(options: T): T {
  return Object.fromEntries(Object.entries(options).filter(([, it]) => it !== undefined)) as T;
}

/** `settings` with the documents and the names for regions of another map. */
export function withRegionsOf(settings: Choices, other: Partial<Choices>): Choices {
  const { regionNames, regionDocuments } = other.map ?? {};
  const map = stated({ ...settings.map, regionNames, regionDocuments });
  return { ...settings, only: other.only ?? [], map };
}

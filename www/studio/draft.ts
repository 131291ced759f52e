// Maps that are kept in the browser against a reload. They hold only fields that would be published.
import type { BuildOptions } from "#wasm";
import type { Choices, Made } from "./made.ts";

/** The first release stored one draft, under the key "latest", with only the first three members. */
export interface Draft {
  title: string;
  atlas: Blob;
  /** The options that made the atlas. */
  map: BuildOptions;
  /** When it was stored, in ms. */
  time?: number;
  /** Whether the owner has saved the map as a file. */
  saved?: boolean;
  /** Whether the owner chose other fields or rows after the atlas was made. */
  outdated?: boolean;
  /** The documents that have a map of their own for now, and the options of that map. */
  part?: { only: string[]; map: BuildOptions };
}

export type StoredDraft = Draft & { key: string };

const [DATABASE, STORE] = ["hexatlas-studio", "drafts"];

/** The draft of a `whole` map, of which `part` may be on show, while the owner's `choices` hold. */
export function draftOf(whole: Made, part: Made | undefined, choices: Choices): Draft {
  // The atlas has its labels under the names that it shows.
  const names = part?.settings.map.labelNames ?? {};
  const renamed = whole.naming.labels.map(([label, shown]) => [shown, names[label] ?? label]);
  const labelNames = Object.fromEntries(renamed.filter(([shown, name]) => shown !== name));
  return {
    title: (part ?? whole).naming.overview.title,
    atlas: whole.atlas,
    map: { ...whole.settings.map, labelNames: {} },
    time: Date.now(),
    outdated: JSON.stringify(whole.settings.input) !== JSON.stringify(choices.input),
    part: part && { only: part.settings.only ?? [], map: { ...part.settings.map, labelNames } },
  };
}

/** Each piece of work has a draft of its own, so that neither new files nor another tab replace it. */
export const newDraftKey = (): string => `${Date.now()} ${Math.random()}`;

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Where storage is refused or full there is no draft, and the warning on leaving has to do. */
async function use<T>(act: (store: IDBObjectStore) => Promise<T>): Promise<T | undefined> {
  try {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const database = await settled(opening);
    const result = act(database.transaction(STORE, "readwrite").objectStore(STORE));
    database.close();
    return await result;
  } catch {
    return undefined;
  }
}

async function all(store: IDBObjectStore): Promise<StoredDraft[]> {
  const [keys, drafts] = await Promise.all([settled(store.getAllKeys()), settled(store.getAll())]);
  return drafts.map((draft, at) => ({ ...draft, key: keys[at] }));
}

/** Every draft, the latest first. */
export async function loadDrafts(): Promise<StoredDraft[]> {
  return ((await use(all)) ?? []).sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
}

/** Stores a draft, and removes older ones whose maps are safe in files. */
export function saveDraft(key: string, draft: Draft): Promise<unknown> {
  return use(async (store) => {
    store.put(draft, key);
    for (const it of await all(store)) if (it.saved && it.key !== key) store.delete(it.key);
  });
}

export const dropDraft = (key: string): Promise<unknown> => use((it) => settled(it.delete(key)));

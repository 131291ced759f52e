// The latest map, kept in the browser against a reload. It holds only what would be published.
import type { BuildOptions } from "#wasm";

export interface Draft {
  title: string;
  atlas: Blob;
  map: BuildOptions;
}

const [DATABASE, STORE, KEY] = ["hexatlas-studio", "drafts", "latest"];

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Where storage is refused or full there is no draft, and the warning on leaving has to do. */
async function use<T>(act: (store: IDBObjectStore) => IDBRequest<T>): Promise<T | undefined> {
  try {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const database = await settled(opening);
    const request = act(database.transaction(STORE, "readwrite").objectStore(STORE));
    database.close();
    return await settled(request);
  } catch {
    return undefined;
  }
}

export const loadDraft = (): Promise<Draft | undefined> => use((store) => store.get(KEY));
export const saveDraft = (draft: Draft): Promise<unknown> => use((store) => store.put(draft, KEY));
export const dropDraft = (): Promise<unknown> => use((store) => store.delete(KEY));

// The module that answers a reader's questions, for bundles whose `#wasm` is another one.
import init, { RawAtlas } from "#reader";
import type { Source } from "./download.ts";
import { loader } from "./wasm.ts";

const load = loader(init);

/** Loads the module, and gives the class that opens an atlas in it. */
export async function loadReader(source?: Source): Promise<typeof RawAtlas> {
  await load(source || new URL("./reader.wasm", import.meta.url));
  return RawAtlas;
}

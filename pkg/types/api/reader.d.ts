import { RawAtlas } from "#reader";
import type { Source } from "./download.ts";
/** Loads the module, and gives the class that opens an atlas in it. */
export declare function loadReader(source?: Source): Promise<typeof RawAtlas>;

import { RawAtlas } from "#wasm";
/** Starts the module, and gives the class that opens an atlas in it. */
export declare function loadDrawing(): Promise<typeof RawAtlas>;

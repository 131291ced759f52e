// The module that opens and draws a map. It travels inside the script, packed with gzip.
import packed from "#packed-module";
import { RawAtlas } from "#wasm";
import { loadWasm } from "../api/wasm.ts";

let unpacked: Promise<ArrayBuffer> | undefined;

/** Starts the module, and gives the class that opens an atlas in it. */
export async function loadDrawing(): Promise<typeof RawAtlas> {
  unpacked ??= new Response(
    new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  await loadWasm(await unpacked);
  return RawAtlas;
}

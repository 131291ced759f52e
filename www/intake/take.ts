// Hands picked files to the WebAssembly module.
import { Intake } from "#wasm";
import type { Picked } from "./files.ts";

/** How many files are read from disk at a time. */
const BATCH = 64;

export const bytesOf = async (blob: Blob): Promise<Uint8Array> =>
  new Uint8Array(await blob.arrayBuffer());

/** A file in a folder that cannot be read is taken as empty, and its name is added to `damaged`. */
export async function take(files: Picked[], damaged = new Set<string>()): Promise<Intake> {
  const intake = new Intake();
  // Every size is checked before any file is read.
  const needed = files.map(({ name, blob }) => intake.admit(name, blob.size));
  const content = ({ name, blob }: Picked): Promise<Uint8Array> =>
    bytesOf(blob).catch(() => {
      if (!name.includes("/")) throw new Error(`${name} has moved or changed; choose it again`);
      damaged.add(name);
      return new Uint8Array();
    });
  for (let start = 0; start < files.length; start += BATCH) {
    const batch = files.slice(start, start + BATCH);
    const read = await Promise.all(batch.map((it, at) => needed[start + at] && content(it)));
    for (const [at, { name }] of batch.entries()) intake.add(name, read[at] || new Uint8Array());
  }
  return intake;
}

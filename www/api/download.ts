import { coded } from "./errors.ts";

/** Where a file is: its address, or its bytes. */
export type Source = string | URL | Uint8Array | ArrayBuffer;

interface NodeProcess {
  getBuiltinModule?(name: "url"): { pathToFileURL(path: string): URL };
  getBuiltinModule?(name: "fs/promises"): { readFile(url: URL): Promise<Uint8Array> };
}

/** Node's modules are reached through `process`, which leaves bundlers no import to trip over. */
const node = (globalThis as { process?: NodeProcess }).process;

/** `address` made absolute: against the page in a browser, the working directory in Node. */
export function locate(address: string | URL): URL {
  const base = globalThis.document?.baseURI ?? globalThis.location?.href;
  const isPath = !base && typeof address === "string" && !/^[a-z]{2,}:/i.test(address);
  if (isPath && node?.getBuiltinModule) return node.getBuiltinModule("url").pathToFileURL(address);
  return new URL(address, base);
}

/** The bytes at `url`. Node's `fetch` refuses files, so those are read from disk. */
export async function download(url: URL, init?: RequestInit): Promise<Uint8Array> {
  try {
    if (url.protocol === "file:" && node?.getBuiltinModule) {
      return await node.getBuiltinModule("fs/promises").readFile(url);
    }
    const response = await fetch(url, init);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw coded(
      "downloadFailed",
      new Error(`could not load ${url}: ${(cause as Error).message}`, { cause }),
    );
  }
}

/** Whether `source` is an address and not bytes. */
export function isAddress(source: Source): source is string | URL {
  return typeof source === "string" || source instanceof URL;
}

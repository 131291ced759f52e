/** Where a file is: its address, or its bytes. */
export type Source = string | URL | Uint8Array | ArrayBuffer;

/** `address` made absolute: against the page in a browser, the working directory in Node. */
export function locate(address: string | URL): URL {
  return new URL(address, globalThis.document?.baseURI ?? globalThis.location?.href);
}

/** The bytes at `url`. Node's `fetch` refuses files, so those are read from disk. */
export async function download(url: URL, init?: RequestInit): Promise<Uint8Array> {
  try {
    if (url.protocol === "file:" && "process" in globalThis) {
      const builtin = "node:fs/promises";
      const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ builtin);
      return await readFile(url);
    }
    const response = await fetch(url, init);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new Error(`could not load ${url}: ${(cause as Error).message}`, { cause });
  }
}

/** Whether `source` is an address and not bytes. */
export function isAddress(source: Source): source is string | URL {
  return typeof source === "string" || source instanceof URL;
}

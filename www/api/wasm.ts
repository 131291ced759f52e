import init from "#wasm";
import { download, isAddress, locate, type Source } from "./download.ts";
import { coded } from "./errors.ts";

/** The function with which a module's bindings start it. */
type Init = (options: { module_or_path: BufferSource }) => Promise<unknown>;

/**
 * A function that loads a WebAssembly module, once; call it again to retry after a failure. The
 * module is compiled from its bytes, so the server may send any MIME type.
 */
export function loader(init: Init): (source: Source) => Promise<void> {
  let loading: Promise<void> | undefined;
  return (source) => {
    loading ??= start(init, source).catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** Loads the module that `#wasm` means in this bundle. */
export const loadWasm = loader(init);

async function start(init: Init, source: Source): Promise<void> {
  if (typeof WebAssembly !== "object") {
    throw coded(
      "noWebAssembly",
      new Error("this browser has WebAssembly turned off, or is too old to have it"),
    );
  }
  const bytes = isAddress(source) ? await download(locate(source)) : source;
  try {
    await init({ module_or_path: bytes as BufferSource });
  } catch (cause) {
    throw coded(
      "noWebAssembly",
      new Error(
        "WebAssembly could not start. The page's Content-Security-Policy must allow " +
          `'wasm-unsafe-eval', and the browser must support SIMD (${(cause as Error).message})`,
        { cause },
      ),
    );
  }
}

import { type Source } from "./download.ts";
/** The function with which a module's bindings start it. */
type Init = (options: {
    module_or_path: BufferSource;
}) => Promise<unknown>;
/**
 * A function that loads a WebAssembly module, once; call it again to retry after a failure. The
 * module is compiled from its bytes, so the server may send any MIME type.
 */
export declare function loader(init: Init): (source: Source) => Promise<void>;
/** Loads the module that `#wasm` means in this bundle. */
export declare const loadWasm: (source: Source) => Promise<void>;
export {};

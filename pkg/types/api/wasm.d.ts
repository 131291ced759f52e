import { type Source } from "./download.ts";
/**
 * Loads the WebAssembly module, once; call it again to retry after a failure. The module is
 * compiled from its bytes, so the server may send any MIME type.
 */
export declare function loadWasm(source: Source): Promise<void>;

/** Where a file is: its address, or its bytes. */
export type Source = string | URL | Uint8Array | ArrayBuffer;
/** `address` made absolute: against the page in a browser, the working directory in Node. */
export declare function locate(address: string | URL): URL;
/** The bytes at `url`. Node's `fetch` refuses files, so those are read from disk. */
export declare function download(url: URL, init?: RequestInit): Promise<Uint8Array>;
/** Whether `source` is an address and not bytes. */
export declare function isAddress(source: Source): source is string | URL;

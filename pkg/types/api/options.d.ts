import type { Filter } from "#wasm";
/** What most queries take. */
export interface QueryOptions {
    /** Which documents the answer may hold. */
    filter?: Filter;
    /** The most results to give. */
    limit?: number;
}
/** Throws if `options` has a key that is not among `choices`. */
export declare function checkKeys(options: object, choices: readonly string[], what?: string): void;
/** The filter of `options`, which may hold the keys in `others` too. */
export declare function filterOf(options: QueryOptions, ...others: string[]): Filter;
/** `items` as an array. A lone value would otherwise be read as nothing, or letter by letter. */
export declare function listOf<T>(items: Iterable<T>, what: string): T[];
/** The limit of `options`, or `usual`. `Infinity` asks for everything. */
export declare function limitOf({ limit }: QueryOptions, usual: number): number;
/** `value` if it is a string. The bindings would read anything else as memory. */
export declare function textOf(value: string): string;
/** `value` as JSON, with typed arrays as lists. NaN is spelt out: as `null` it would mean "default". */
export declare function toJson(value: unknown): string;

import type { FacetValues, Filter } from "#wasm";
import { badArgument } from "./errors.ts";

/** What most queries take. */
export interface QueryOptions {
  /** Which documents the answer may hold. */
  filter?: Filter;
  /** The most results to give. */
  limit?: number;
}

/** Throws if `options` has a key that is not among `choices`. */
export function checkKeys(options: object, choices: readonly string[], what = "option"): void {
  if (typeof options !== "object" || options === null) {
    throw badArgument(`expected an object with any of ${choices.join(", ")}`);
  }
  const unknown = Object.keys(options).find((key) => !choices.includes(key));
  if (unknown !== undefined) {
    throw badArgument(`unknown ${what} "${unknown}"; choose from ${choices.join(", ")}`);
  }
}

/** The filter of `options`, which may hold the keys in `others` too. */
export function filterOf(options: QueryOptions, ...others: string[]): Filter {
  checkKeys(options, ["filter", ...others]);
  checkKeys(options.filter ?? {}, ["labels", "facets", "except", "shells"], "filter");
  const { labels = [], facets = [], except = [], shells = false } = options.filter ?? {};
  const facet = (it: FacetValues): FacetValues => {
    checkKeys(it, ["name", "values"], "part of a facet");
    return { name: textOf(it.name), values: listOf(it.values, "values").map(textOf) };
  };
  return {
    labels: listOf(labels, "labels").map(textOf),
    facets: listOf(facets, "facets").map(facet),
    except: listOf(except, "except"),
    shells,
  };
}

/** `items` as an array. A lone value would otherwise be read as nothing, or letter by letter. */
export function listOf<T>(items: Iterable<T>, what: string): T[] {
  if (typeof items === "object" && items !== null && Symbol.iterator in items) return [...items];
  throw badArgument(`${what} must be a list`);
}

/** The limit of `options`, or `usual`. `Infinity` asks for everything. */
export function limitOf({ limit }: QueryOptions, usual: number): number {
  if (limit === undefined) return usual;
  if (limit >= 0 && Math.floor(limit) === limit) return Math.min(limit, 2 ** 32 - 1);
  throw badArgument(`limit is ${limit}; give a whole number from 0 up, or Infinity`, RangeError);
}

/** `value` if it is a string. The bindings would read anything else as memory. */
export function textOf(value: string): string {
  if (typeof value === "string") return value;
  throw badArgument(`expected a string, and got ${typeof value}`);
}

/** `value` as JSON, with typed arrays as lists. NaN is spelt out: as `null` it would mean "default". */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, it) => {
    if (ArrayBuffer.isView(it)) return Array.from(it as Float32Array);
    const isOdd = typeof it === "bigint" || (typeof it === "number" && !Number.isFinite(it));
    return isOdd ? String(it) : it;
  });
}

// The errors that arise in the script. Those of the WebAssembly module get their codes in Rust.

type Code = "badArgument" | "downloadFailed" | "noWebAssembly" | "freed";

/** `error` with the `code` by which programs tell it from others, whatever its wording. */
export const coded = (code: Code, error: Error): Error => Object.assign(error, { code });

/** The error for an argument of the wrong kind, or with `RangeError` for one out of range. */
export const badArgument = (message: string, Kind: ErrorConstructor = TypeError): Error =>
  coded("badArgument", new Kind(message));

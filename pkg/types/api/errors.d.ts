type Code = "badArgument" | "downloadFailed" | "noWebAssembly" | "freed";
/** `error` with the `code` by which programs tell it from others, whatever its wording. */
export declare const coded: (code: Code, error: Error) => Error;
/** The error for an argument of the wrong kind, or with `RangeError` for one out of range. */
export declare const badArgument: (message: string, Kind?: ErrorConstructor) => Error;
export {};

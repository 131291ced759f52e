/** The bundler hands a style sheet over as text. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** The bundle's own WebAssembly module, packed with gzip. */
declare module "#packed-module" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

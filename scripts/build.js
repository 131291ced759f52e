// Rebuilds the parts of pkg/ whose sources have changed.
//
//   node scripts/build.js [--quick] [reader] [drawing] [full] [js] [types] [sample]
//
// With no part named it looks at them all. --quick skips the optimisers, for a fast edit loop.
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  globSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { isCurrent, record } from "./stamp.js";

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean", default: false } },
  allowPositionals: true,
});
const { quick } = values;

const SMALLEST = {
  level: "z",
  polish: [
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--reorder-functions-by-name",
    "--strip-producers",
  ],
};

/** Each WebAssembly module's cargo features, compiler flags, optimisation and passes of wasm-opt. */
const MODULES = {
  reader: { features: "", flags: [], ...SMALLEST },
  drawing: { features: "", flags: ["--cfg=drawing_only"], ...SMALLEST },
  full: { features: "build,import,lab", flags: [], level: 3, polish: [] },
};

/**
 * Each script in pkg/: its entry point, and the module that `#wasm` means in it. A quick build
 * saves a compile by drawing with the reader.
 */
const BUNDLES = {
  "hex-atlas": ["www/element/index.ts", quick ? "reader" : "drawing"],
  "open-on-drop": ["www/studio/open-on-drop.ts", "full"],
  index: ["www/api/index.ts", "full"],
  lab: ["www/lab/index.ts", "full"],
  "lab-worker": ["www/lab/worker.ts", "full"],
  studio: ["www/studio/index.ts", "full"],
  "studio-worker": ["www/studio/worker.ts", "full"],
};

const DECLARATIONS = "pkg/types/wasm.d.ts";

/** @typedef {import("./stamp.js").Sources} Sources */

/** @type {(path: string) => string} */
const fromRoot = (path) => relative(".", path).replaceAll("\\", "/");

/**
 * A module's generated bindings. They are committed, so that a change to the page needs no compiler.
 * @type {(module: string) => string}
 */
const bindingsOf = (module) => `pkg/bindings/${module}.js`;

/**
 * The module that draws is shipped inside the element's script, and not as a file.
 * @type {(module: string) => string}
 */
const fileOf = (module) => `pkg/${module === "drawing" ? "bindings/" : ""}${module}.wasm`;

/** @type {(command: string, args: string[]) => void} */
const run = (command, args) => {
  execFileSync(command, args, { stdio: "inherit" });
};

/**
 * Panic messages would otherwise carry the paths of whoever built the module.
 * @returns {string[]}
 */
function pathRemappings() {
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry");
  if (!existsSync(join(registry, "index"))) run("cargo", ["fetch"]);
  const sources = readdirSync(join(registry, "index")).map((name) => join(registry, "src", name));
  return sources.map((folder) => `--remap-path-prefix=${folder}=crates`);
}

/** @type {(name: keyof typeof MODULES) => Sources} */
function wasm(name) {
  const { features, flags, level, polish } = MODULES[name];
  const target = "wasm32-unknown-unknown";
  const release = [
    ["--profile", "wasm"],
    ["--config", `profile.wasm.opt-level=${JSON.stringify(level)}`],
    ["--config", `target.${target}.rustflags=${JSON.stringify(pathRemappings())}`],
  ];
  const crates = ["--target", target, "--no-default-features", `--features=${features}`];
  // A cdylib named here keeps link-time optimisation; one listed in Cargo.toml beside rlib does not.
  const library = ["rustc", "--lib", "--crate-type", "cdylib", ...crates];
  run("cargo", [...library, ...(quick ? [] : release.flat()), "--", ...flags]);
  const built = `target/${target}/${quick ? "debug" : "wasm"}/hexatlas`;
  const out = `target/bindings/${name}`;
  const generator = ["--manifest-path", ".ci/bindgen/Cargo.toml", "--target-dir", "target"];
  run("cargo", ["run", "--quiet", "--locked", ...generator, "--", `${built}.wasm`, out]);

  const [bound, shipped] = [`${out}/hexatlas_bg.wasm`, fileOf(name)];
  if (quick) copyFileSync(bound, shipped);
  else run("npx", ["wasm-opt", ...polish, "--strip-debug", bound, "-o", shipped]);
  copyFileSync(`${out}/hexatlas.js`, bindingsOf(name));
  const made = [shipped, bindingsOf(name)];
  if (name === "full") {
    // The declarations name `Symbol.dispose`, which a user's own `lib` may lack.
    const lib = '/// <reference lib="esnext.disposable" />\n';
    writeFileSync(DECLARATIONS, lib + readFileSync(`${out}/hexatlas.d.ts`, "utf8"));
    made.push(DECLARATIONS);
  }
  // Cargo lists the sources in the syntax of make: the target, then paths with escaped spaces.
  const [, ...paths] = readFileSync(`${built}.d`, "utf8")
    .trim()
    .split(/(?<!\\) /);
  const sources = paths.map((path) => fromRoot(path.replaceAll("\\ ", " ")));
  return { files: [...sources, ...made, ".cargo/config.toml", ".ci/bindgen/main.rs"], crates };
}

/**
 * Hands a style sheet over as text, minified.
 * @type {import("esbuild").Plugin}
 */
const styleSheets = {
  name: "style-sheets",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    }),
};

/**
 * Drops the indentation of the source, which templates would carry into a bundle.
 * @type {import("esbuild").Plugin}
 */
const unindented = {
  name: "unindented",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      return { contents: readFileSync(path, "utf8").replace(/^ +/gm, ""), loader: "ts" };
    }),
};

/**
 * Gives a bundle its modules. `#reader` has a suffix so that it never shares the state of `#wasm`.
 * @type {(module: string) => import("esbuild").Plugin}
 */
const modules = (module) => ({
  name: "modules",
  setup(bundler) {
    const imports = {
      "#wasm": { path: resolve(bindingsOf(module)) },
      "#reader": { path: resolve(bindingsOf("reader")), suffix: "?apart" },
      "#packed-module": { path: resolve(fileOf(module)) },
    };
    bundler.onResolve({ filter: /^#/ }, ({ path }) => imports[path]);
    bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => {
      return { contents: gzipSync(readFileSync(path), { level: 9 }), loader: "binary" };
    });
  },
});

/** @returns {Promise<Sources>} */
async function js() {
  const files = ["package-lock.json", "tsconfig.json"];
  for (const [name, [entry, module]] of Object.entries(BUNDLES)) {
    const { metafile } = await build({
      entryPoints: [entry],
      outfile: `pkg/${name}.js`,
      bundle: true,
      format: "esm",
      target: "es2022",
      minify: !quick,
      // Only the generated bindings log, with advice on ways of loading that are not used here.
      drop: quick ? [] : ["console"],
      plugins: [modules(module), styleSheets, unindented],
      external: ["node:*"],
      metafile: true,
    });
    files.push(...Object.keys(metafile.inputs), ...Object.keys(metafile.outputs));
  }
  const own = files.filter((file) => !file.includes("node_modules/"));
  return { files: own.map((file) => file.replace("?apart", "")) };
}

/** @returns {Sources} */
function types() {
  const declared = () => globSync("pkg/types/*/**/*.d.ts").map(fromRoot);
  for (const file of declared()) rmSync(file);
  run("npx", ["tsc", "--project", "www"]);
  const sources = declared().map((file) => file.replace(/^pkg\/types(.*)\.d\.ts$/, "www$1.ts"));
  const settings = ["package-lock.json", "tsconfig.json", "www/tsconfig.json"];
  return { files: [...sources, ...declared(), DECLARATIONS, ...settings] };
}

/**
 * The sample is mapped by the WebAssembly module, since the command embeds pkg/.
 * @returns {Promise<Sources>}
 */
async function sample() {
  const [catalog, choices] = ["www/sample/catalog.csv", "www/sample/settings.toml"];
  const module = await import(pathToFileURL(resolve(bindingsOf("full"))).href);
  module.initSync({ module: readFileSync("pkg/full.wasm") });
  const intake = new module.Intake();
  intake.add("catalog.csv", readFileSync(catalog));
  writeFileSync("pkg/sample.atlas", module.mapFiles(intake, readFileSync(choices)));
  return { files: [catalog, choices, "pkg/full.wasm", "pkg/sample.atlas"] };
}

const compiled = Object.keys(MODULES).map((name) => [name, () => wasm(name)]);
const PARTS = { ...Object.fromEntries(compiled), js, types, sample };

process.chdir(join(import.meta.dirname, ".."));
for (const folder of ["pkg/types", "pkg/bindings"]) mkdirSync(folder, { recursive: true });
for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if ((quick && part === "drawing") || isCurrent(part, quick)) continue;
  const { files, crates } = await PARTS[part]();
  record(part, { files: [...files, "scripts/build.js"], crates }, quick);
}

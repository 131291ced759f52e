// Regenerates pkg/ from the sources.
//
//   node scripts/build.js [--quick] [reader] [full] [js] [types] [sample]
//
// With no step named it runs them all. --quick skips the optimisers, for a fast edit loop.
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { writeStamp } from "./stamp.js";

/** Each WebAssembly module's cargo features, optimisation level and passes of wasm-opt. */
const MODULES = {
  reader: {
    features: "",
    level: "z",
    polish: [
      "--flatten",
      "--rereloop",
      "-Oz",
      "-Oz",
      "--reorder-functions-by-name",
      "--strip-producers",
    ],
  },
  full: { features: "build,import,lab", level: 3, polish: [] },
};

/** Each script in pkg/: its entry point, and the module that `#wasm` means in it. */
const BUNDLES = {
  "hex-atlas": ["www/element/index.ts", "reader"],
  doorway: ["www/studio/doorway.ts", "full"],
  index: ["www/api/index.ts", "full"],
  lab: ["www/lab/index.ts", "full"],
  "lab-worker": ["www/lab/worker.ts", "full"],
  studio: ["www/studio/index.ts", "full"],
  "studio-worker": ["www/studio/worker.ts", "full"],
};

const SAMPLE = ["www/sample/catalog.csv", "--settings", "www/sample/settings.toml"];

const quick = process.argv.includes("--quick");

/** @type {(command: string, args: string[], env?: Record<string, string>) => void} */
const run = (command, args, env = {}) => {
  execFileSync(command, args, { stdio: "inherit", env: { ...process.env, ...env } });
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

/** @param {keyof typeof MODULES} name */
function wasm(name) {
  const { features, level, polish } = MODULES[name];
  const target = "wasm32-unknown-unknown";
  const release = [
    ["--profile", "wasm"],
    ["--config", `profile.wasm.opt-level=${JSON.stringify(level)}`],
    ["--config", `target.${target}.rustflags=${JSON.stringify(pathRemappings())}`],
  ];
  // A cdylib named here keeps link-time optimisation; one listed in Cargo.toml beside rlib does not.
  const common = ["rustc", "--lib", "--crate-type", "cdylib", "--target", target];
  const selection = ["--no-default-features", "--features", features];
  run("cargo", [...common, ...selection, ...(quick ? [] : release.flat())]);
  const built = `target/${target}/${quick ? "debug" : "wasm"}/hexatlas.wasm`;
  const out = `target/bindings/${name}`;
  run("wasm-bindgen", [built, "--target", "web", "--omit-default-module-path", "--out-dir", out]);
  const [bound, shipped] = [`${out}/hexatlas_bg.wasm`, `pkg/${name}.wasm`];
  if (quick) copyFileSync(bound, shipped);
  else run("npx", ["wasm-opt", ...polish, "--strip-debug", bound, "-o", shipped]);
  if (name === "full" || !existsSync("target/bindings/full")) {
    // The declarations name `Symbol.dispose`, which a user's own `lib` may lack.
    const library = '/// <reference lib="esnext.disposable" />\n';
    writeFileSync("pkg/types/wasm.d.ts", library + readFileSync(`${out}/hexatlas.d.ts`, "utf8"));
  }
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

async function js() {
  for (const [name, [entry, module]] of Object.entries(BUNDLES)) {
    const bindings = `./target/bindings/${module}/hexatlas.js`;
    if (quick && !existsSync(bindings)) continue;
    await build({
      entryPoints: [entry],
      outfile: `pkg/${name}.js`,
      bundle: true,
      format: "esm",
      target: "es2022",
      minify: !quick,
      // Only the generated bindings log, with advice on ways of loading that are not used here.
      drop: quick ? [] : ["console"],
      alias: { "#wasm": bindings },
      plugins: [styleSheets, unindented],
      external: ["node:*"],
    });
  }
}

const STEPS = {
  reader: () => wasm("reader"),
  full: () => wasm("full"),
  js,
  types: () => run("npx", ["tsc", "--project", "www"]),
  sample: () => run("cargo", ["run", "--", "build", ...SAMPLE, "-o", "pkg/sample.atlas"]),
};

process.chdir(join(import.meta.dirname, ".."));
mkdirSync("pkg/types", { recursive: true });
const named = process.argv.slice(2).filter((argument) => argument !== "--quick");
for (const step of named.length > 0 ? named : Object.keys(STEPS)) await STEPS[step]();
if (named.length === 0 && !quick) writeStamp();

// What every browser test shares: the real binary, a plain static server and Chromium.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";

export const ROOT = join(import.meta.dirname, "../..");
export const SAMPLE = join(ROOT, "www/sample/catalog.csv");
const BINARY = process.env.HEXATLAS ?? join(ROOT, "target/debug/hexatlas");

/** Why sizes cannot be judged, if pkg/ was built without the optimisers. */
export function isQuickBuild() {
  return JSON.parse(readFileSync(join(ROOT, "pkg/stamp.json"))).js.quick && "pkg/ is a quick build";
}

/** Runs the command line and returns what it prints. */
export function hexatlas(...args) {
  return execFileSync(BINARY, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

/** A folder that is removed when the tests end. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "hexatlas-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The first of these programs that is on the PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function launchChromium() {
  const found = findProgram("chromium", "chromium-browser", "google-chrome");
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? found });
}

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/**
 * Serves a folder under a sub-path, as the plainest static host would: nothing compressed, and the
 * wrong type for WebAssembly. `requests` lists the files that were asked for.
 */
export async function serve(folder, headers = {}) {
  const prefix = "/some/where/";
  const requests = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(prefix.length) || "index.html";
    const file = join(folder, name);
    requests.push(name);
    if (!pathname.startsWith(prefix) || !statSync(file, { throwIfNoEntry: false })?.isFile()) {
      response.writeHead(404).end();
      return;
    }
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, ...headers }).end(readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return { url: `http://127.0.0.1:${server.address().port}${prefix}`, requests };
}

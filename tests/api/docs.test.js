import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, scratch } from "../browser/harness.js";
import { records } from "./sample.js";

test("the examples in docs/api.md run, one after another", () => {
  const page = readFileSync(join(ROOT, "docs/api.md"), "utf8");
  const blocks = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  const script = blocks.join("").replaceAll('"hexatlas"', `"${import.meta.resolve("hexatlas")}"`);
  const cwd = scratch();
  writeFileSync(join(cwd, "courses.json"), JSON.stringify(records));
  writeFileSync(join(cwd, "examples.mjs"), script);
  const printed = execFileSync(process.execPath, ["examples.mjs"], { cwd, encoding: "utf8" });
  assert.match(printed, /Digital Logic/);
  assert.doesNotMatch(printed, /undefined/);
});

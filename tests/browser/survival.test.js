// Hostile text, failed downloads, missing WebAssembly and long visits.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { hexatlas, SAMPLE, scratch, serve } from "./harness.js";
import {
  button,
  downloaded,
  drawn,
  heading,
  listed,
  newPage,
  publish,
  savedSvg,
  visit,
} from "./reader.js";

const site = await publish();

test("markup and formulas in a catalog stay text in the page, the SVG and the CSV", async (t) => {
  const id = '=1+1&q="<b>#';
  const title = "=a <x y=z & ]]>";
  const quote = (text) => `"${text.replaceAll('"', '""')}"`;
  const input = join(scratch(), "hostile.csv");
  const line = [
    id,
    title,
    "@</text><script>",
    "Introductory",
    "4",
    "Autumn",
    "",
    "Loops and functions: &lt;img src=x onerror=alert(1)&gt;",
  ];
  writeFileSync(input, `${readFileSync(SAMPLE, "utf8").trimEnd()}\n${line.map(quote).join(",")}\n`);
  const hostile = await publish(input, "--heading", "<i>Map</i>", "--note", "<img src=x>");
  const page = await visit(t, `${hostile.url}#view=labels&doc=${encodeURIComponent(id)}`);
  assert.deepEqual(
    [await page.locator("h1").textContent(), await heading(page)],
    ["<i>Map</i>", title],
  );
  assert.equal(await page.locator("hex-atlas :is(img, script, x, b)").count(), 0);

  const elements = await page.evaluate(
    (svg) => {
      const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
      return [
        [...new Set([...parsed.querySelectorAll("*")].map((it) => it.tagName))],
        parsed.documentElement.textContent,
      ];
    },
    await savedSvg(page),
  );
  assert.deepEqual(elements[0], ["svg", "title", "rect", "path", "text"]);
  assert.ok(elements[1].includes(title));

  await button(page, "Star").click();
  await page.goto(`${hostile.url}#tool=shortlist`);
  assert.match((await downloaded(page, "Download CSV")).toString(), /"'=1\+1&q=""<b>#",'=a <x/);
});

test("a failed download of the map or of its code says so, and can be retried", async (t) => {
  for (const file of ["**/head.*", "**/*.wasm"]) {
    const page = await newPage(t);
    await page.route(file, (route) => route.fulfill({ status: 503 }));
    await page.goto(`${site.url}#doc=CS+102`);
    assert.match(await page.getByRole("alert").innerText(), /503/);
    await page.unroute(file);
    await button(page, "Try again").click();
    await page.getByText("How to organize a program").waitFor();
  }
});

test("a failed or damaged download of search data leaves the map alive, and can be retried", async (t) => {
  for (const fail of [(route) => route.abort(), (route) => route.fulfill({ body: "<html>" })]) {
    const page = await visit(t, site.url);
    await page.route("**/hexatlas/*", fail);
    await page.getByRole("searchbox").fill("adventure");
    await page.getByRole("alert").waitFor();
    await page.unroute("**/hexatlas/*");
    await button(page, "Try again").click();
    assert.deepEqual(await listed(page, "results"), ["CS 101"]);
    assert.equal(await page.getByRole("alert").count(), 0);
  }
});

test("without WebAssembly, or under a policy that blocks it, the page says why", async (t) => {
  const page = await newPage(t);
  const blocking = await serve(site.folder, { "content-security-policy": "script-src 'self'" });
  page.removeAllListeners("console");
  await page.goto(blocking.url);
  assert.match(await page.getByRole("alert").innerText(), /wasm-unsafe-eval/);
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(site.url);
  assert.match(await page.getByRole("alert").innerText(), /WebAssembly turned off/);
});

test("every view works under the strict policy and asks nothing of another host", async (t) => {
  const policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; img-src 'self' data: blob:; style-src 'self'";
  const { url } = await serve(site.folder, { "content-security-policy": policy });
  const page = await newPage(t);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  for (const link of [
    "view=labels&region=0,CS+102",
    "view=words",
    "view=words&word=logic",
    "doc=CS+102",
  ]) {
    await page.goto(`${url}#${link}`);
    await drawn(page);
  }
  assert.notEqual(
    await page
      .locator(".swatch")
      .first()
      .evaluate((it) => getComputedStyle(it).backgroundColor),
    "rgba(0, 0, 0, 0)",
  );
  assert.deepEqual(
    asked.filter((it) => !it.startsWith(url)),
    [],
  );
});

test("a single HTML file works from the disk", async (t) => {
  const file = join(scratch(), "map.html");
  hexatlas("build", SAMPLE, "-o", file);
  const page = await visit(t, `file://${file}`);
  await page.getByRole("searchbox").fill("adventure");
  await page.locator(".row .open").click();
  await page.reload();
  assert.equal(await heading(page), "Introduction to Programming");
});

test("a thousand interactions and twenty atlases do not grow memory", async (t) => {
  const page = await newPage(t, { viewport: { width: 700, height: 420 } });
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.memories = [];
    WebAssembly.instantiate = async (...parts) => {
      const made = await instantiate(...parts);
      window.memories.push(made.instance.exports.memory);
      return made;
    };
  });
  await page.goto(site.url);
  await drawn(page);
  const session = await page.context().newCDPSession(page);
  const exercise = async (interactions, atlases) => {
    await page.locator("hex-atlas").evaluate(
      async (element, [interactions, atlases]) => {
        for (let round = 0; round < atlases; round++) {
          element.src = `${element.src.split("?")[0]}?${Math.random()}`;
          await new Promise((resolve) =>
            element.addEventListener("hexatlas-ready", resolve, { once: true }),
          );
          await element.atlas.place("loops and functions");
        }
        for (let step = 0; step < interactions; step++) {
          const { id, title } = element.atlas.entry((step * 7) % 400);
          const word = title.split(" ").at(-1);
          const links = [
            `doc=${id}`,
            `q=${word}`,
            `view=words&word=${word}`,
            `view=labels&cell=${id}&at=4,0,0,${id}`,
            `tool=paste&text=${title}`,
          ];
          element.link = links[step % links.length];
          await new Promise((resolve) =>
            step % 7 ? setTimeout(resolve) : requestAnimationFrame(resolve),
          );
        }
        element.link = "";
      },
      [interactions, atlases],
    );
    await drawn(page);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize: heap } = await session.send("Runtime.getHeapUsage");
    const counters = await session.send("Memory.getDOMCounters");
    const wasm = await page.evaluate(() =>
      memories.reduce((sum, it) => sum + it.buffer.byteLength, 0),
    );
    return { heap, ...counters, wasm };
  };
  const [before, after] = [await exercise(400, 3), await exercise(1000, 20)];
  const report = JSON.stringify({ before, after });
  // The margins allow for fragmentation and compiled code. Twenty leaked atlases far exceed them.
  assert.ok(after.wasm - before.wasm < 1e6 && after.heap - before.heap < 1e6, report);
  assert.ok(
    after.nodes - before.nodes < 200 && after.jsEventListeners - before.jsEventListeners < 20,
    report,
  );
});

import { RawLab, wordForPage } from "#wasm";
import { Atlas } from "../api/atlas.ts";
import { loadWasm } from "../api/wasm.ts";
import { take } from "../intake/take.ts";
import type { Input, Job, Outcome, Reply } from "./job.ts";

const reply = (message: Reply) => postMessage(message);

async function open({ training, test, label }: Input): Promise<RawLab> {
  await loadWasm(new URL("full.wasm", import.meta.url));
  wordForPage();
  const lab =
    typeof training === "string"
      ? await (await Atlas.open(training)).ask((raw) => RawLab.ofAtlas(raw))
      : RawLab.ofFiles(await take(training), label);
  if (test.length > 0) lab.testOn(await take(test), label);
  return lab;
}

async function run({ input, settings }: Job): Promise<Outcome> {
  const lab = await open(input);
  const progress = (stage: string, done: number) => reply({ progress: { stage, done } });
  const results = settings && lab.run(settings.protocol, settings.recipe, progress);
  return { inventory: lab.inventory(), results };
}

self.onmessage = ({ data }: MessageEvent<Job>) =>
  run(data).then(
    (outcome) => reply({ outcome }),
    (error: Error) => {
      const crashed = error instanceof WebAssembly.RuntimeError;
      reply({
        error: crashed
          ? "the work stopped, for lack of memory or at a damaged file"
          : error.message,
      });
    },
  );

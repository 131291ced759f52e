import { type ImportError, RawLab, wordForPage } from "#wasm";
import { Atlas } from "../api/atlas.ts";
import { loadWasm } from "../api/wasm.ts";
import { take } from "../intake/take.ts";
import type { Input, Job, Outcome, Reply } from "./job.ts";

const reply = (message: Reply) => postMessage(message);

async function open(training: Input["training"]): Promise<RawLab> {
  await loadWasm(new URL("full.wasm", import.meta.url));
  wordForPage();
  if (typeof training !== "string") return RawLab.ofFiles(await take(training));
  return (await Atlas.open(training)).ask((raw) => RawLab.ofAtlas(raw));
}

async function run({ input, settings }: Job): Promise<Outcome> {
  const lab = await open(input.training);
  const options = input.options ?? lab.options();
  try {
    lab.read(options);
  } catch (error) {
    const refusal = error as ImportError;
    if (!refusal.available) throw error;
    // An Error loses its own properties on the way out of a worker.
    return { options, refusal: { ...refusal, message: refusal.message } };
  }
  if (settings && input.test.length > 0) lab.testOn(await take(input.test));
  const progress = (stage: string, done: number) => reply({ progress: { stage, done } });
  const results = settings && lab.run(settings.protocol, settings.recipe, progress);
  return { options, inventory: lab.inventory(), results };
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

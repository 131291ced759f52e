// On the sample's page, a dropped file opens in the studio.
import { dropped } from "../intake/files.ts";
import type { HexStudio } from "./index.ts";

const listening = new AbortController();
const options = { signal: listening.signal };

/** Whether a drag carries files, which the browser is then kept from opening itself. */
function claim(event: DragEvent): boolean {
  const hasFiles = event.dataTransfer?.types.includes("Files") === true;
  if (hasFiles) event.preventDefault();
  return hasFiles;
}

async function enter(event: DragEvent): Promise<void> {
  if (!claim(event) || !event.dataTransfer) return;
  // Files cannot follow a link, so the studio comes to this page and takes its own address.
  const script = new URL("studio.js", import.meta.url).href;
  const [files] = await Promise.all([dropped(event.dataTransfer), import(script)]);
  listening.abort();
  const studio = document.createElement("hex-studio") as HexStudio;
  document.body.replaceChildren(studio);
  history.pushState(null, "", "studio.html");
  addEventListener("popstate", () => location.reload());
  studio.take(files);
}

addEventListener("dragover", claim, options);
addEventListener("drop", enter, options);

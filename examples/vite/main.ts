// Shows public/map.atlas, and searches it from a script.
import "hexatlas/element";
import { openAtlas } from "hexatlas";

const output = document.querySelector("output") as HTMLOutputElement;
document.querySelector("hex-atlas")?.addEventListener("hexatlas-select", ({ detail }) => {
  output.value = detail.ids.join(", ");
});

const atlas = await openAtlas("map.atlas");
const { hits } = await atlas.search("logic");
output.value = hits.map((hit) => hit.entry.title).join(", ");

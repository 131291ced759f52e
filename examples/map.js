// Maps a JSON file of records and searches the result: node examples/map.js courses.json WORD
import { readFile, writeFile } from "node:fs/promises";
import { buildAtlas } from "hexatlas";

const [file, word] = process.argv.slice(2);
const atlas = await buildAtlas(JSON.parse(await readFile(file, "utf8")));
await writeFile("map.atlas", await atlas.save());
for (const { entry } of (await atlas.search(word, { limit: 5 })).hits) {
  console.log(`${entry.title} is in cell ${entry.cell}`);
}

// The sample catalog as a published site, and as the records that a developer would have.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openAtlas } from "hexatlas";
import { hexatlas, SAMPLE, scratch } from "../browser/harness.js";

export const site = join(scratch(), "site");
hexatlas("build", SAMPLE, "--facet", "level", "-o", site);

/** The path of the site's atlas file within it. */
export const head = readFileSync(join(site, "index.html"), "utf8").match(/fullpage src="(.*?)"/)[1];

const atlas = await openAtlas(join(site, head));
const [{ name, values }] = atlas.overview.facets;
const levels = values.map((value) => atlas.allowed({ facets: [{ name, values: [value] }] }));

export const records = await Promise.all(
  Array.from({ length: atlas.overview.documentCount }, async (_, document) => {
    const { id, title, label: faculty } = atlas.entry(document);
    const { text: description, prerequisites } = await atlas.details(document);
    const level = values[levels.findIndex((allowed) => allowed[document])];
    return { id, title, faculty, level, prerequisites, description };
  }),
);

// The whole view as the fragment of a URL. docs/links.md specifies it.

/** A place on the map, given as an offset in lattice units from a document, so that it outlives a rebuild. */
export interface Anchor {
  id: string;
  dx: number;
  dy: number;
}

const VIEWS = ["subjects", "terrain", "labels", "words"] as const;
/** The tools that only a catalog with requirements has. */
export const STUDENT_TOOLS = ["transcript", "next", "plan"] as const;
const TOOLS = [
  "",
  "filter",
  "paste",
  "route",
  "shortlist",
  "overlaps",
  "about",
  ...STUDENT_TOOLS,
] as const;
export type ViewName = (typeof VIEWS)[number];
export type Tool = (typeof TOOLS)[number];

export const MOST_WORDS = 3;

/** What a reader sees. Documents are named by their ids, and an empty string means none. */
export interface Link {
  view: ViewName;
  /** The facet that the `labels` view shows in place of the labels. */
  by: string;
  tool: Tool;
  density: boolean;
  captions: boolean;
  q: string;
  word: string[];
  /** Selected cells, each named by a document in it. */
  cell: string[];
  /** Selected cells that hold no document. */
  empty: Anchor[];
  /** The selected region: the one at this level that holds a document. */
  region?: { level: number; id: string };
  doc: string;
  from: string;
  to: string;
  near: string;
  label: string[];
  /** Pairs of a facet's name and one value that passes. */
  facet: [string, string][];
  /** The middle of the picture, and the zoom as a multiple of that which shows the whole map. */
  at?: Anchor & { zoom: number };
  text: string;
  star: string[];
  taken: string[];
  /** The states, for this reader, of the courses that pass. */
  state: string[];
  /** A plan's targets, its swaps, its first term and the most courses in a term. */
  goal: string[];
  swap: string[];
  start: string;
  load: string;
  /** Whether the plan starts from `taken` and not from the reader's own courses. */
  shared: boolean;
}

const FLAGS = ["density", "captions", "shared"] as const;
const TEXTS = ["by", "q", "doc", "from", "to", "near", "text", "start", "load"] as const;
const LISTS = ["word", "cell", "label", "star", "taken", "state", "goal", "swap"] as const;
const FACET = "facet.";

/** Reads `count` numbers and then an id, all separated by commas. The id may hold commas itself. */
function numbered(value: string, count: number): { numbers: number[]; id: string } | undefined {
  const parts = value.split(",");
  const numbers = parts.splice(0, count).map(Number);
  const id = parts.join(",");
  return id && numbers.every((it) => Math.abs(it) < 1e5) ? { numbers, id } : undefined;
}

const hundredths = (value = 0): number => Math.round(value * 100) / 100 + 0;

/** Reads a fragment, with or without its "#". Whatever makes no sense is left out. */
export function parseLink(fragment: string): Link {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const one = (name: string): string => fields.get(name) ?? "";
  const all = (name: string): string[] => [...new Set(fields.getAll(name))].filter(Boolean);
  const link = {
    view: VIEWS.find((it) => it === one("view")) ?? "subjects",
    tool: TOOLS.find((it) => it === one("tool")) ?? "",
    empty: fields.getAll("empty").flatMap((value) => {
      const read = numbered(value, 2);
      const [dx, dy] = read?.numbers ?? [];
      return read ? [{ id: read.id, dx: hundredths(dx), dy: hundredths(dy) }] : [];
    }),
    facet: [...fields]
      .filter(([name]) => name.startsWith(FACET))
      .map(([name, value]) => [name.slice(FACET.length), value]),
  } as Link;
  for (const name of FLAGS) link[name] = one(name) === "1";
  for (const name of TEXTS) link[name] = one(name);
  for (const name of LISTS) link[name] = all(name);
  link.word.splice(MOST_WORDS);

  const region = numbered(one("region"), 1);
  if (region) link.region = { level: Math.abs(Math.trunc(region.numbers[0] ?? 0)), id: region.id };
  const at = numbered(one("at"), 3);
  if (at) {
    const [zoom = 1, dx = 0, dy = 0] = at.numbers.map(hundredths);
    link.at = { id: at.id, dx, dy, zoom: Math.max(zoom, 1) };
  }
  return link;
}

/** Writes a fragment without its "#". The opening view is the empty string. */
export function formatLink(link: Link): string {
  const fields = new URLSearchParams();
  const offset = ({ dx, dy, id }: Anchor): string => `${hundredths(dx)},${hundredths(dy)},${id}`;
  if (link.view !== "subjects") fields.append("view", link.view);
  if (link.tool) fields.append("tool", link.tool);
  for (const name of FLAGS) if (link[name]) fields.append(name, "1");
  for (const name of TEXTS) if (link[name]) fields.append(name, link[name]);
  for (const name of LISTS) for (const value of link[name]) fields.append(name, value);
  for (const anchor of link.empty) fields.append("empty", offset(anchor));
  for (const [name, value] of link.facet) fields.append(FACET + name, value);
  if (link.region) fields.append("region", `${link.region.level},${link.region.id}`);
  if (link.at) fields.append("at", `${hundredths(link.at.zoom)},${offset(link.at)}`);
  return fields.toString().replaceAll("%2C", ",");
}

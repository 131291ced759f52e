// Between a link's lasting names, which are ids, and this build's documents, cells and regions.
import type { CellId, DocId, Entry, Painter, Point, RegionId } from "#wasm";
import type { Atlas } from "../api/atlas.ts";
import { type Anchor, type Link, STUDENT_TOOLS } from "./link.ts";
import { STATES } from "./student.ts";

export class Places {
  readonly #atlas: Atlas;
  readonly #painter: Painter;
  /** The ids met so far. The atlas finds one by reading them all. */
  readonly #known = new Map<string, DocId>();

  constructor(atlas: Atlas, painter: Painter) {
    this.#atlas = atlas;
    this.#painter = painter;
  }

  entry(id: string): Entry | undefined {
    const document = this.#known.get(id) ?? (id ? this.#atlas.find(id) : undefined);
    return document === undefined ? undefined : this.#meet(document);
  }

  entries(ids: string[]): Entry[] {
    return ids.flatMap((id) => this.entry(id) ?? []);
  }

  #meet(document: DocId): Entry {
    const entry = this.#atlas.entry(document);
    this.#known.set(entry.id, document);
    return entry;
  }

  /** The document nearest to a point among those in some cells, or near them if they have none. */
  #nearest(cells: CellId[], { x, y }: Point): Entry | undefined {
    const { documents, nearby } = this.#atlas.preview(cells);
    const candidates = documents.length > 0 ? documents : this.#atlas.preview(nearby).documents;
    const distance = ({ point = { x, y } }: Entry): number => Math.hypot(point.x - x, point.y - y);
    const entries = candidates.slice(0, 40).map((it) => this.#atlas.entry(it));
    const [nearest] = entries.sort((a, b) => distance(a) - distance(b));
    return nearest && this.#meet(nearest.document);
  }

  anchor(point: Point): Anchor {
    const entry = this.#nearest([this.#painter.nearestCell(point.x, point.y)], point);
    const from = entry?.point ?? point;
    return { id: entry?.id ?? "", dx: point.x - from.x, dy: point.y - from.y };
  }

  point({ id, dx, dy }: Anchor): Point | undefined {
    const from = this.entry(id)?.point;
    return from && { x: from.x + dx, y: from.y + dy };
  }

  nameCells(cells: CellId[]): Pick<Link, "cell" | "empty"> {
    const named: Pick<Link, "cell" | "empty"> = { cell: [], empty: [] };
    for (const cell of cells) {
      const anchor = this.anchor(this.#painter.centre(cell));
      if (this.entry(anchor.id)?.cell === cell) named.cell.push(anchor.id);
      else named.empty.push(anchor);
    }
    return named;
  }

  nameRegion(region: RegionId): Link["region"] {
    const cells = this.#atlas.regionCells(region);
    const { level = 0, anchor = { x: 0, y: 0 } } = this.#atlas.regions[region] ?? {};
    const away = (cell: CellId): number => {
      const { x, y } = this.#painter.centre(cell);
      return Math.hypot(x - anchor.x, y - anchor.y);
    };
    const id =
      this.#nearest(
        cells.sort((a, b) => away(a) - away(b)),
        anchor,
      )?.id ?? "";
    return { level, id };
  }

  region({ region }: Link): RegionId | undefined {
    const cell = region && this.entry(region.id)?.cell;
    if (!region || cell === undefined) return undefined;
    const fits = (it: RegionId): boolean => (this.#atlas.regions[it]?.level ?? 0) <= region.level;
    return this.#atlas.preview([cell]).regions.find(fits);
  }

  /** The cells that a link selects. */
  cells(link: Link): CellId[] {
    const region = this.region(link);
    if (region !== undefined) return this.#atlas.regionCells(region);
    const points = link.empty.flatMap((anchor) => this.point(anchor) ?? []);
    const held = this.entries(link.cell).flatMap((entry) => entry.cell ?? []);
    return [...new Set([...held, ...points.map(({ x, y }) => this.#painter.nearestCell(x, y))])];
  }

  /** A link without what this atlas does not have, and the names of those things. */
  sift(received: Link): { link: Link; gone: string[] } {
    const { labels, facets, hasRequirements } = this.#atlas.overview;
    const gone = new Set<string>();
    const check = (name: string, exists: unknown): boolean => {
      if (name && !exists) gone.add(name);
      return Boolean(exists);
    };
    const has = (id: string): boolean => check(id, this.entry(id));
    const link = structuredClone(received);
    for (const name of ["doc", "from", "to", "near"] as const)
      if (!has(link[name])) link[name] = "";
    for (const name of ["cell", "star", "taken", "goal"] as const)
      link[name] = link[name].filter(has);
    for (const name of ["region", "at"] as const) if (!has(link[name]?.id ?? "")) delete link[name];
    link.empty = link.empty.filter((anchor) => has(anchor.id));
    link.label = link.label.filter((name) =>
      check(
        name,
        labels.some((it) => it.name === name),
      ),
    );
    link.facet = link.facet.filter(([name, value]) =>
      check(`${name}: ${value}`, facets.find((it) => it.name === name)?.values.includes(value)),
    );
    const hasFacet = facets.some((it) => it.name === link.by);
    if (link.view === "labels" && !(link.by ? check(link.by, hasFacet) : labels.length > 0))
      link.view = "subjects";
    if (link.view !== "labels") link.by = "";
    link.state = link.state.filter((it) => hasRequirements && Object.hasOwn(STATES, it));
    if (!hasRequirements && STUDENT_TOOLS.some((it) => it === link.tool)) link.tool = "";
    return { link, gone: [...gone] };
  }
}

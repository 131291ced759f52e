import type { CellId, Entry, Painter, Point, RegionId } from "#wasm";
import type { Atlas } from "../api/atlas.ts";
import { type Anchor, type Link } from "./link.ts";
export declare class Places {
    #private;
    constructor(atlas: Atlas, painter: Painter);
    entry(id: string): Entry | undefined;
    entries(ids: string[]): Entry[];
    anchor(point: Point): Anchor;
    point({ id, dx, dy }: Anchor): Point | undefined;
    nameCells(cells: CellId[]): Pick<Link, "cell" | "empty">;
    nameRegion(region: RegionId): Link["region"];
    region({ region }: Link): RegionId | undefined;
    /** The cells that a link selects. */
    cells(link: Link): CellId[];
    /** A link without what this atlas does not have, and the names of those things. */
    sift(received: Link): {
        link: Link;
        gone: string[];
    };
}

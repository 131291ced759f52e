// The reader's camera over the map: wheel, drag and pinch through d3-zoom, and moves on request.
import { select } from "d3-selection";
import "d3-transition";
import { type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import type { Camera, Point } from "#wasm";

export interface LensOwner {
  /** Whether the page is the map's own, so that a plain wheel or one finger may move it. */
  ownsPage(): boolean;
  /** Whether a gesture that starts with this event selects instead. */
  selects(event: MouseEvent): boolean;
  moved(): void;
  /** `byHand` says that a gesture moved the camera, and not the page. */
  settled(byHand: boolean): void;
}

/** Room for the toolbar above the map and the legend below it, in pixels. */
export interface Insets {
  top: number;
  bottom: number;
  side: number;
}

const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

export class Lens {
  #covered = 0;
  /** Whether the sheet has moved since the camera last made way for it. */
  #isOutdated = false;
  #width = 1;
  #height = 1;
  #insets: Insets = { top: 0, bottom: 0, side: 0 };
  #size: Point = { x: 1, y: 1 };
  /** The scale at which the whole map is in sight. */
  #fit = 1;
  #transform = zoomIdentity;
  readonly #canvas;
  readonly #zoom = zoom<HTMLCanvasElement, unknown>();

  constructor(canvas: HTMLCanvasElement, owner: LensOwner) {
    this.#zoom
      .clickDistance(5)
      .extent(() => [
        [0, 0],
        [this.#width, this.#height],
      ])
      .filter((event: WheelEvent & TouchEvent) => {
        if (event.type === "wheel") return owner.ownsPage() || event.ctrlKey || event.metaKey;
        if (event.touches?.length > 1) return true;
        return !event.button && !owner.selects(event) && (owner.ownsPage() || !event.touches);
      })
      // A pinch on a touchpad arrives as small steps with Ctrl, and a wheel with Ctrl as large ones.
      .wheelDelta((event: WheelEvent) => {
        const step = (event.deltaMode ? 0.08 : 0.003) * (event.ctrlKey ? 6 : 1);
        return clamp(-event.deltaY * step, -0.6, 0.6);
      })
      .touchable(true)
      .constrain((transform) => this.#constrain(transform))
      .on("zoom", (event) => {
        this.#transform = event.transform;
        owner.moved();
      })
      .on("end", (event) => owner.settled(Boolean(event.sourceEvent)));
    this.#canvas = select(canvas).call(this.#zoom);
  }

  get camera(): Camera {
    const { k, x, y } = this.#transform;
    return { width: this.#width, height: this.#height, scale: k, x, y };
  }

  /** The scale as a multiple of that which shows the whole map. */
  get zoom(): number {
    return this.#transform.k / this.#fit;
  }

  /** Whether the camera is where `showAll` puts it. */
  get isWhole(): boolean {
    const [now, whole] = [this.#transform, this.#whole];
    return (
      Math.abs(now.k / whole.k - 1) <= 0.01 && Math.hypot(now.x - whole.x, now.y - whole.y) < 8
    );
  }

  /** The point of map space in the middle of what is in sight. */
  get middle(): Point {
    const [x, y] = this.#transform.invert(this.#sight().middle);
    return { x, y };
  }

  /** Says how many pixels at the bottom a sheet lies over. */
  cover(pixels: number): void {
    this.#isOutdated ||= pixels !== this.#covered;
    this.#covered = pixels;
  }

  /** The part of the picture that nothing lies over. */
  #sight(covered = this.#covered) {
    const { top, bottom, side } = this.#insets;
    const width = Math.max(40, this.#width - 2 * side);
    const height = Math.max(40, this.#height - top - Math.max(bottom, covered));
    return { width, height, middle: [this.#width / 2, top + height / 2] as [number, number] };
  }

  /** Takes a new size of picture or map. `closest` is the largest scale that is of any use. */
  resize(width: number, height: number, insets: Insets, size: Point, closest: number): void {
    [this.#width, this.#height, this.#insets, this.#size] = [width, height, insets, size];
    const sight = this.#sight(0);
    this.#fit = Math.min(sight.width / size.x, sight.height / size.y);
    this.#zoom.scaleExtent([this.#fit, Math.max(closest, 3 * this.#fit)]);
  }

  /** Keeps the middle of the picture on the map. */
  #constrain(transform: ZoomTransform): ZoomTransform {
    const [x, y] = transform.invert(this.#sight().middle);
    return transform.translate(x - clamp(x, 0, this.#size.x), y - clamp(y, 0, this.#size.y));
  }

  #moving(animated: boolean) {
    const still = !animated || matchMedia("(prefers-reduced-motion: reduce)").matches;
    return still ? this.#canvas : this.#canvas.transition().duration(420);
  }

  #centredOn(middle: Point, scale: number): ZoomTransform {
    const k = Math.min(scale, this.#zoom.scaleExtent()[1]);
    const [x, y] = this.#sight().middle;
    return zoomIdentity.translate(x - middle.x * k, y - middle.y * k).scale(k);
  }

  /** The whole map, in what a sheet leaves in sight unless it would be too small to read there. */
  get #whole(): ZoomTransform {
    const fitting = Math.min(this.#sight().height / this.#size.y, this.#fit);
    const scale = fitting < 0.7 * this.#fit ? this.#fit : fitting;
    return this.#centredOn({ x: this.#size.x / 2, y: this.#size.y / 2 }, scale);
  }

  #move(transform: ZoomTransform, animated: boolean): void {
    this.#isOutdated = false;
    this.#zoom.transform(this.#moving(animated), this.#constrain(transform));
  }

  lookAt(middle: Point, zoom: number, animated = false): void {
    this.#move(this.#centredOn(middle, zoom * this.#fit), animated);
  }

  showAll(animated = true): void {
    this.#move(this.#whole, animated);
  }

  zoomBy(factor: number, pixel = this.#sight().middle): void {
    if (this.zoom * factor <= 1.01) this.showAll();
    else this.#zoom.scaleBy(this.#moving(true), factor, pixel);
  }

  /** Brings points of map space into sight: with `closely` they fill it, else it moves only if it must. */
  reveal(points: Point[], closely = false): void {
    const sight = this.#sight();
    const refits = this.#isOutdated && this.zoom <= 1.01;
    const from = refits ? this.#whole : this.#transform;
    const inSight = ({ x, y }: Point): boolean => {
      const [across, down] = from.apply([x, y]);
      const [dx, dy] = [across - sight.middle[0], down - sight.middle[1]];
      return Math.abs(dx) <= sight.width / 2 && Math.abs(dy) <= sight.height / 2;
    };
    if (points.length === 0 || (!closely && points.every(inSight))) {
      if (refits) this.showAll();
      this.#isOutdated = false;
      return;
    }
    const span = (values: number[]): [number, number] => {
      const [low, high] = [Math.min(...values), Math.max(...values)];
      return [(low + high) / 2, high - low];
    };
    const [[x, width], [y, height]] = [
      span(points.map((it) => it.x)),
      span(points.map((it) => it.y)),
    ];
    const margin = closely ? 2 : Math.min(2, 80 / from.k);
    const filling = Math.min(sight.width / (width + margin), sight.height / (height + margin));
    const scale = Math.min(filling, closely ? this.#zoom.scaleExtent()[1] : from.k);
    // No more of the picture is left blank than a margin for the titles at the map's edge.
    const inside = (at: number, length: number, pixels: number): number => {
      const half = Math.min(length / 2, (pixels / 2 - (closely ? 48 : 0)) / scale);
      return clamp(at, half, length - half);
    };
    const middle = {
      x: inside(x, this.#size.x, sight.width),
      y: inside(y, this.#size.y, sight.height),
    };
    if (scale <= this.#fit && this.#covered === 0) this.showAll();
    else this.#move(this.#centredOn(middle, scale), true);
  }
}

// The canvas: it keeps the picture current, and turns pointers and keys into cells and documents.
import type { CellId, Legend, Marks, Point, Target, View } from "#wasm";
import { Painter } from "#wasm";
import type { Atlas } from "../api/atlas.ts";
import { type Insets, Lens } from "./lens.ts";

export interface ViewportOwner {
  ownsPage(): boolean;
  /** Whether a plain drag or tap adds to the selection. */
  isSelecting(): boolean;
  picked(target: Target, adding: boolean): void;
  swept(cells: CellId[]): void;
  /** The pointer or the keyboard's cursor is on something else. `pixel` is unset when it has left. */
  hovered(target: Target, pixel?: Point, byKey?: boolean): void;
  settled(byHand: boolean): void;
  /** The size or the colour scheme has changed. */
  changed(): void;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** A finger cannot tell cells apart that are narrower than this many pixels. */
const FINGER = 24;
const NARROW = 560;

export class Viewport {
  readonly canvas = document.createElement("canvas");
  /** The rectangle that a selecting drag draws. */
  readonly band = document.createElement("div");
  readonly painter: Painter;
  readonly lens: Lens;
  legend?: Legend;
  turned = false;
  /** The cell that the arrow keys move from. */
  cursor?: CellId;
  readonly #atlas: Atlas;
  readonly #owner: ViewportOwner;
  readonly #observer = new ResizeObserver(() => this.#resize());
  #view: View = {};
  #pointed: Target = {};
  #frame = 0;
  #moving = false;
  #sized = false;
  #freed = false;

  constructor(atlas: Atlas, owner: ViewportOwner) {
    this.#atlas = atlas;
    this.#owner = owner;
    this.painter = new Painter(atlas.raw, this.canvas.getContext("2d") as CanvasRenderingContext2D);
    this.lens = new Lens(this.canvas, {
      ownsPage: owner.ownsPage,
      selects: (event) => event.shiftKey || owner.isSelecting(),
      moved: () => {
        this.#moving = true;
        this.#repaint();
      },
      settled: (byHand) => {
        this.#moving = false;
        this.#repaint();
        if (this.#sized && !this.#freed) owner.settled(byHand);
      },
    });
    this.canvas.className = "map";
    this.canvas.tabIndex = 0;
    this.canvas.setAttribute("role", "application");
    this.canvas.setAttribute(
      "aria-label",
      "Map. Arrow keys move between cells, Enter opens one, Shift and Enter adds it, plus and minus zoom.",
    );
    this.band.className = "band";
    this.band.hidden = true;
    this.#listen();
    // Unlike the CSS size, this one also changes when the window moves to a sharper screen.
    const box = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    this.#observer.observe(this.canvas, box ? { box: "device-pixel-content-box" } : {});
  }

  /** Whether the canvas has been laid out, so that the lens knows its size. */
  get isSized(): boolean {
    return this.#sized;
  }

  /** Whether the picture is as narrow as a phone's. */
  get isCramped(): boolean {
    return this.lens.camera.width < NARROW;
  }

  /** The style sheet makes the canvas's `color` white in a dark colour scheme. */
  get isDark(): boolean {
    return getComputedStyle(this.canvas).color === "rgb(255, 255, 255)";
  }

  free(): void {
    this.#freed = true;
    this.#observer.disconnect();
    cancelAnimationFrame(this.#frame);
    this.painter.free();
  }

  /** Changes the view, unless each of its fields is the very same object or value as before. */
  show(asked: View): void {
    const view: View = { ...asked, dark: this.isDark, turned: this.turned };
    const keys = Object.keys(view) as (keyof View)[];
    if (keys.every((key) => view[key] === this.#view[key])) return;
    this.#view = view;
    this.legend = this.painter.setView(this.#atlas.raw, view);
    this.#repaint();
  }

  mark(marks: Marks): void {
    this.painter.setMarks(marks);
    this.#repaint();
  }

  /** Outlines a cell or rings a document, or with no argument stops doing so. */
  point(target: Target = {}): void {
    if (target.cell === this.#pointed.cell && target.document === this.#pointed.document) return;
    this.#pointed = target;
    this.#repaint();
  }

  /** Where a point in lattice units lies in map space. */
  place({ x, y }: Point): Point {
    return this.painter.place(x, y);
  }

  /** The pixel of a point in lattice units. */
  pixel(point: Point): Point {
    const [{ x, y }, camera] = [this.place(point), this.lens.camera];
    return { x: x * camera.scale + camera.x, y: y * camera.scale + camera.y };
  }

  /** The point in the middle of the picture, in lattice units. */
  get middle(): Point {
    const { x, y } = this.lens.middle;
    return this.painter.locate(x, y);
  }

  #repaint(): void {
    if (this.#sized && !this.#freed) this.#frame ||= requestAnimationFrame(() => this.#paint());
  }

  #paint(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const origin = this.canvas.getBoundingClientRect();
    const floating = this.canvas.parentElement?.querySelectorAll(".group, .legend") ?? [];
    const covered = [...floating].map((control) => {
      const { left, top, right, bottom } = control.getBoundingClientRect();
      const corner = (x: number, y: number): Point => ({ x: x - origin.x, y: y - origin.y });
      return { min: corner(left, top), max: corner(right, bottom) };
    });
    this.painter.paint(this.#atlas.raw, this.lens.camera, this.#pointed, covered, this.#moving);
  }

  #resize(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0 || height === 0) return;
    const [middle, zoom] = [this.middle, this.#sized ? this.lens.zoom : 1];
    const narrow = width < NARROW;
    const insets: Insets = {
      top: narrow ? 46 : 62,
      bottom: narrow ? 46 : 58,
      side: narrow ? 2 : 14,
    };
    this.turned = this.painter.turnsIn(width, Math.max(1, height - insets.top - insets.bottom));
    this.show(this.#view);
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    this.lens.resize(width, height, insets, this.painter.size(), 4 * this.painter.titleScale());
    if (zoom > 1.01) this.lens.lookAt(this.place(middle), zoom);
    else this.lens.showAll(false);
    this.#sized = true;
    // Resizing has wiped the canvas, and the next animation frame would come too late.
    this.#paint();
    this.#owner.changed();
  }

  #listen(): void {
    const { canvas, painter } = this;
    const at = (event: MouseEvent): Point => {
      const box = canvas.getBoundingClientRect();
      return { x: event.clientX - box.left, y: event.clientY - box.top };
    };
    const leave = (): void => {
      if (this.#freed) return;
      this.point();
      this.#owner.hovered({});
    };
    let [sweep, swept, touched] = [undefined as Point | undefined, false, false];

    canvas.addEventListener("pointerdown", (event) => {
      [swept, touched, this.band.hidden] = [false, event.pointerType === "touch", true];
      const selects = event.isPrimary && (event.shiftKey || this.#owner.isSelecting());
      sweep = selects && event.button === 0 ? at(event) : undefined;
      if (sweep) canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("pointermove", (event) => {
      const { x, y } = at(event);
      if (event.buttons) {
        leave();
        if (!sweep) return;
        const [width, height] = [Math.abs(x - sweep.x), Math.abs(y - sweep.y)];
        swept ||= width + height > 8;
        this.band.hidden = !swept;
        this.band.style.cssText = `left:${Math.min(x, sweep.x)}px;top:${Math.min(y, sweep.y)}px;width:${width}px;height:${height}px`;
      } else if (event.pointerType !== "touch") {
        const hit = painter.hit(x, y);
        const target = hit.document === undefined ? hit : { document: hit.document };
        canvas.classList.toggle("over", (hit.cell ?? hit.document) !== undefined);
        this.point(target);
        this.#owner.hovered(target, { x, y });
      }
    });
    canvas.addEventListener("lostpointercapture", (event) => {
      const { x, y } = at(event);
      if (sweep && swept) this.#owner.swept([...painter.cellsBetween(sweep.x, sweep.y, x, y)]);
      [sweep, this.band.hidden] = [undefined, true];
    });
    canvas.addEventListener("click", (event) => {
      if (swept) return;
      const { x, y } = at(event);
      const [hit, { scale }] = [painter.hit(x, y), this.lens.camera];
      leave();
      if (touched && scale < FINGER && hit.cell !== undefined && hit.document === undefined) {
        this.lens.zoomBy((2.2 * FINGER) / scale, [x, y]);
      } else {
        this.cursor = hit.cell ?? this.cursor;
        this.#owner.picked(hit, event.shiftKey || this.#owner.isSelecting());
      }
    });
    for (const type of ["pointerleave", "blur", "wheel"]) {
      canvas.addEventListener(type, leave, { passive: true, capture: true });
    }
    canvas.addEventListener("keydown", (event) => this.#press(event));
    canvas.addEventListener("transitionend", () => this.#owner.changed());
  }

  #press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { x, y } = this.middle;
    const from = this.cursor ?? this.painter.nearestCell(x, y);
    const arrow = ARROWS[event.key];
    if (arrow) {
      const cell = this.cursor === undefined ? from : (this.painter.step(from, ...arrow) ?? from);
      const centre = this.painter.centre(cell);
      this.cursor = cell;
      this.point({ cell });
      this.lens.reveal([this.place(centre)]);
      this.#owner.hovered({ cell }, this.pixel(centre), true);
    } else if (event.key === "Enter" || event.key === " ") {
      this.#owner.picked({ cell: from }, event.shiftKey);
    } else if (event.key === "+" || event.key === "=") this.lens.zoomBy(2);
    else if (event.key === "-") this.lens.zoomBy(0.5);
    else if (event.key === "0") this.lens.showAll();
    else return;
    event.preventDefault();
  }
}

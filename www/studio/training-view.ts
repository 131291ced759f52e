// Shows a map in training: dots that glide towards the latest positions from the worker.
import type { Sketch, SketchArea } from "#wasm";

/** The longest that the view may lag behind a training that is too quick to watch, in ms. */
const LAG = 1100;
/** The time in which a dot goes most of the way to its target, in ms. */
const GLIDE = 110;

export class TrainingView {
  readonly canvas = document.createElement("canvas");
  #sketch?: Sketch;
  #cells = new Path2D();
  #dots = new Float32Array();
  #frames: Float32Array[] = [];
  #started = 0;
  #request = 0;

  get isPlaying(): boolean {
    return this.#sketch !== undefined;
  }

  area(): SketchArea {
    const dark = matchMedia("(prefers-color-scheme: dark)").matches;
    return { width: innerWidth, height: innerHeight, dark };
  }

  start(sketch: Sketch): void {
    this.stop();
    this.#sketch = sketch;
    this.#cells = new Path2D();
    for (const corners of sketch.cells) {
      for (const [at, { x, y }] of corners.entries()) this.#cells[at ? "lineTo" : "moveTo"](x, y);
    }
    const side = (at: number): number => (at % 2 ? sketch.size.y : sketch.size.x);
    const length = 2 * sketch.colours.length;
    this.#dots = Float32Array.from({ length }, (_, at) => 0.8 + Math.random() * (side(at) - 1.6));
    this.#started = performance.now();
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.#play(this.#started);
  }

  add(dots: Float32Array): void {
    this.#frames.push(dots);
  }

  /** Lets the view reach its last frame. */
  async finish(): Promise<void> {
    const left = this.#request ? this.#started + LAG + 2 * GLIDE - performance.now() : 0;
    if (left > 0) await new Promise((resolve) => setTimeout(resolve, left));
    this.stop();
  }

  stop(): void {
    cancelAnimationFrame(this.#request);
    [this.#request, this.#sketch, this.#frames] = [0, undefined, []];
  }

  #play(before: number): void {
    this.#request = requestAnimationFrame(() => {
      const now = performance.now();
      const shown = Math.min((now - this.#started) / LAG, 1);
      const target = this.#frames[Math.floor(shown * (this.#frames.length - 1))];
      const pull = 1 - Math.exp((before - now) / GLIDE);
      if (target) this.#dots = this.#dots.map((it, at) => it + pull * ((target[at] ?? it) - it));
      this.#paint();
      this.#play(now);
    });
  }

  #paint(): void {
    const { canvas } = this;
    const [context, sketch] = [canvas.getContext("2d"), this.#sketch];
    if (!context || !sketch) return;
    const width = canvas.clientWidth * devicePixelRatio;
    const height = canvas.clientHeight * devicePixelRatio;
    Object.assign(canvas, { width, height });
    const { x, y } = sketch.size;
    const scale = Math.min(width / x, height / y);
    context.setTransform(scale, 0, 0, scale, (width - x * scale) / 2, (height - y * scale) / 2);
    context.fillStyle = sketch.ground;
    context.fill(this.#cells);
    const radius = 0.17 * Math.sqrt((x * y) / sketch.colours.length);
    for (const [dot, colour] of sketch.colours.entries()) {
      context.fillStyle = colour;
      context.beginPath();
      context.arc(this.#dots[2 * dot] ?? 0, this.#dots[2 * dot + 1] ?? 0, radius, 0, 2 * Math.PI);
      context.fill();
    }
  }
}

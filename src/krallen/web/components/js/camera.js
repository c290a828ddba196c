// Which part of the map is on screen. `x` and `y` are the pixel of its top left corner, `cell` a square's edge.
import { clamp, prefersStillness } from "./component.js";

const GLIDE_MS = 260;

export class Camera {
  x = 0;
  y = 0;
  cell = 48;
  width = 0;
  height = 0;
  columns = 1;
  rows = 1;
  margin = 26; // Room for the coordinates.
  corner = [0, 0]; // The width and height that the zoom buttons take at the bottom right.
  steered = false; // Once somebody has panned or zoomed, a resize no longer fits the map anew.

  constructor(onMove) {
    this.onMove = onMove;
  }

  get largestCell() {
    return Math.max(160, this.width / 10);
  }

  get fittingCell() {
    return this.whole().cell;
  }

  toMap(left, top) {
    return [(left - this.x) / this.cell, (top - this.y) / this.cell];
  }

  toScreen(x, y) {
    return [this.x + x * this.cell, this.y + y * this.cell];
  }

  // All of the map, as large as it can be without a square under the zoom buttons.
  whole() {
    const [across, down] = this.corner;
    const view = this.fittedTo(this.width, this.height);
    if (view.x + this.columns * view.cell <= this.width - across || view.y + this.rows * view.cell <= this.height - down) return view;
    const [beside, above] = [this.fittedTo(this.width - across, this.height), this.fittedTo(this.width, this.height - down)];
    return above.cell > beside.cell ? above : beside;
  }

  fittedTo(width, height) {
    const fitting = Math.min((width - this.margin * 1.5) / this.columns, (height - this.margin * 1.5) / this.rows);
    const cell = clamp(fitting, 1, this.largestCell * 0.7);
    const centred = (room, squares) => (room + this.margin / 2 - squares * cell) / 2;
    return { cell, x: centred(width, this.columns), y: centred(height, this.rows) };
  }

  // The view with this point in the middle, as far as that shows no needless emptiness beyond the map's edges.
  around([x, y], cell = this.cell) {
    const along = (room, squares, at) => {
      const spare = room - squares * cell;
      return spare >= this.margin * 1.5 ? (spare + this.margin / 2) / 2 : clamp(room / 2 - at * cell, spare - this.margin / 2, this.margin);
    };
    return { cell, x: along(this.width, this.columns, x), y: along(this.height, this.rows, y) };
  }

  zoomed(factor, left = this.width / 2, top = this.height / 2) {
    const cell = clamp(this.cell * factor, Math.min(this.fittingCell * 0.8, 24), this.largestCell);
    const [x, y] = this.toMap(left, top);
    return { cell, x: left - x * cell, y: top - y * cell };
  }

  pan(dx, dy) {
    this.steered = true;
    this.jump({ cell: this.cell, x: this.x + dx, y: this.y + dy });
  }

  zoom(factor, left, top) {
    this.steered = true;
    this.jump(this.zoomed(factor, left, top));
  }

  get showsAll() {
    const [right, bottom] = this.toScreen(this.columns, this.rows);
    return this.x >= 0 && this.y >= 0 && right <= this.width && bottom <= this.height;
  }

  // Move only if a point, with `room` squares about it, is not on screen, and never while the whole map is.
  reveal(point, room) {
    if (this.showsAll) return;
    const [left, top] = this.toScreen(...point);
    const gap = Math.min(room * this.cell, this.width / 3, this.height / 3);
    if (left < gap || top < gap || left > this.width - gap || top > this.height - gap) this.glide(this.around(point));
  }

  jump(view) {
    cancelAnimationFrame(this.gliding);
    this.set(view);
  }

  glide(to) {
    if (prefersStillness()) return this.jump(to);
    cancelAnimationFrame(this.gliding);
    const from = { x: this.x, y: this.y, cell: this.cell };
    const began = performance.now();
    const step = () => {
      const done = 1 - (1 - Math.min(1, (performance.now() - began) / GLIDE_MS)) ** 3;
      const mix = (key) => from[key] + (to[key] - from[key]) * done;
      this.set({ x: mix("x"), y: mix("y"), cell: mix("cell") });
      if (done < 1) this.gliding = requestAnimationFrame(step);
    };
    step();
  }

  // Some of the map always stays on screen.
  set({ x, y, cell }) {
    const kept = (at, room, extent) => clamp(at, Math.min(80, extent) - extent, room - Math.min(80, extent));
    this.cell = cell;
    this.x = kept(x, this.width, this.columns * cell);
    this.y = kept(y, this.height, this.rows * cell);
    this.onMove();
  }
}

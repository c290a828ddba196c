// The map's mouse, pen and fingers: pointing, clicking, panning, zooming, carrying tokens and drawing.
import { clamp } from "./component.js";
import { nameOf, placeOf, squaresBetween, squaresInBox } from "./squares.js";

const LONG_PRESS_MS = 500;
const DOUBLE_TAP = { ms: 400, pixels: 20 };
const DROP_TYPE = "text/x-krallen";

export const pointer = {
  data: () => ({ carried: null, stroke: [], corners: [], nib: null }),
  created() {
    this.fingers = new Map();
  },
  watch: {
    mode() {
      this.abandon();
      Object.assign(this, { corners: [], nib: null });
    },
  },
  methods: {
    pixelOf(event) {
      const box = this.$el.getBoundingClientRect();
      return [event.clientX - box.left, event.clientY - box.top];
    },
    pointOf(event) {
      return this.camera.toMap(...this.pixelOf(event));
    },
    nearestPlace([x, y]) {
      return [clamp(Math.floor(x), 0, this.ground.width - 1), clamp(Math.floor(y), 0, this.ground.height - 1)];
    },
    snapped([x, y], free) {
      const step = (!free && this.feed.tool.snap) || 0.01;
      const round = (value, most) => clamp(Number((Math.round(value / step) * step).toFixed(3)), 0, most);
      return [round(x, this.ground.width), round(y, this.ground.height)];
    },

    pressed(event) {
      if (!this.ground) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      this.fingers.set(event.pointerId, this.pixelOf(event));
      this.abandon();
      this.touched = true;
      if (this.fingers.size > 1) return;
      const point = this.pointOf(event);
      const touch = event.pointerType === "touch";
      const spot = this.spotAt(point);
      // Control with a click is the right button of a Mac.
      const button = event.ctrlKey ? 2 : event.button;
      this.press = { point, spot, touch, button, pixel: this.pixelOf(event), does: this.gestureOf(button, spot) };
      if (touch) this.press.second = this.tapsAgain(event.timeStamp, this.press.pixel);
      if (this.press.does === "paint" || this.press.does === "box") this.paintTo(point);
      if (touch && this.mode === "play") this.holding = setTimeout(this.held, LONG_PRESS_MS);
    },
    // Only `mousedown`, which follows `pointerdown`, knows what the system takes for a double click.
    counted(event) {
      if (this.press && !this.press.touch) this.press.second = event.detail > 1;
    },
    // In play, a second tap is meant: it confirms what the first one showed.
    tapsAgain(at, [x, y]) {
      const last = this.lastTap;
      this.lastTap = { at, x, y };
      return this.mode !== "play" && last && at - last.at < DOUBLE_TAP.ms && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels;
    },
    // What dragging will do.
    gestureOf(button, spot) {
      if (button !== 0 || this.mode === "point") return "pan";
      if (this.mode === "line") return "line";
      if (this.mode !== "play") return spot ? this.mode : "pan";
      return this.tokenById(spot?.token)?.draggable ? "carry" : "pan";
    },
    held() {
      const { spot, point } = this.press;
      this.abandon();
      this.tell("menu", spot, point, { touch: true });
    },
    abandon() {
      clearTimeout(this.holding);
      this.press = null;
      this.carried = null;
      if (this.stroke.length) this.stroke = [];
    },

    moved(event) {
      if (!this.ground) return;
      const pixel = this.pixelOf(event);
      const point = this.pointOf(event);
      const before = this.fingers.get(event.pointerId);
      if (this.mode === "line" || this.mode === "point") this.nib = this.snapped(point, event.altKey);
      if (!before) return this.pointAt(this.spotAt(point));
      this.fingers.set(event.pointerId, pixel);
      if (this.fingers.size > 1) return this.pinch(event.pointerId, before, pixel);

      const { press } = this;
      if (!press) return;
      const from = press.dragging ? before : press.pixel;
      if (!press.dragging && Math.hypot(pixel[0] - from[0], pixel[1] - from[1]) < (press.touch ? 10 : 5)) return;
      if (!press.dragging && press.does === "line" && !this.corners.length) {
        this.corners = [this.snapped(press.point, event.altKey)];
        press.wholeLine = true;
      }
      press.dragging = true;
      clearTimeout(this.holding);
      if (press.does === "pan") this.camera.pan(pixel[0] - from[0], pixel[1] - from[1]);
      else if (press.does === "carry") this.carryTo(point);
      else if (press.does !== "line") this.paintTo(point);
    },
    pinch(id, before, now) {
      const [, other] = [...this.fingers].find(([finger]) => finger !== id);
      const span = ([x, y]) => Math.hypot(x - other[0], y - other[1]) || 1;
      this.camera.pan((now[0] - before[0]) / 2, (now[1] - before[1]) / 2);
      this.camera.zoom(span(now) / span(before), (now[0] + other[0]) / 2, (now[1] + other[1]) / 2);
    },
    carryTo(point) {
      const token = this.tokenById(this.press.spot.token);
      if (!token) return this.abandon();
      const room = [this.ground.width, this.ground.height].map((edge) => edge - (token.size ?? 1));
      const place = placeOf(token.square).map((at, axis) =>
        clamp(at + Math.floor(point[axis]) - Math.floor(this.press.point[axis]), 0, room[axis]),
      );
      this.carried = { token, square: nameOf(...place) };
      this.pointAt({ square: this.carried.square });
    },
    paintTo(point) {
      const { press } = this;
      const place = this.nearestPlace(point);
      if (String(place) === String(press.last)) return;
      if (press.does === "box") this.stroke = squaresInBox(this.nearestPlace(press.point), place);
      else this.stroke = [...new Set([...this.stroke, ...squaresBetween(press.last ?? place, place)])];
      press.last = place;
    },

    released(event) {
      const { press, carried, stroke } = this;
      this.cancelled(event);
      if (!press) return;
      const point = this.pointOf(event);
      const how = { touch: press.touch, shift: event.shiftKey };
      // The second half of a double click ends a line that is still open, and does nothing else.
      if (press.second && !press.dragging && press.button === 0) this.endLine();
      else if (stroke.length) this.report("paint", stroke);
      else if (press.does === "line") this.addCorner(this.snapped(point, event.altKey), press.wholeLine);
      else if (carried) carried.square !== carried.token.square && this.report("carry", carried.token.id, carried.square);
      else if (press.dragging) return;
      else if (press.button === 2) this.corners.length ? this.endLine() : this.tell("menu", press.spot, point, how);
      else if (press.button !== 0) return;
      else if (this.mode === "point") press.spot && this.report("place", this.snapped(point, event.altKey));
      else this.tell("choose", press.spot, point, how);
    },
    cancelled(event) {
      this.fingers.delete(event.pointerId);
      this.abandon();
    },
    left(event) {
      this.nib = null;
      if (event.pointerType !== "touch") this.pointAt(null);
    },
    // The same corner twice ends the line; so does closing it.
    addCorner(corner, last) {
      const repeats = (other) => String(other) === String(corner);
      if (repeats(this.corners.at(-1))) return this.endLine();
      this.corners.push(corner);
      if (last || (this.corners.length > 2 && repeats(this.corners[0]))) this.endLine();
    },
    endLine() {
      if (this.corners.length > 1) this.report("line", this.corners);
      this.corners = [];
    },
    wheeled(event) {
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      // A pinch on a touchpad comes as small turns of the wheel with Control.
      this.camera.zoom(Math.exp(-clamp(pixels * (event.ctrlKey ? 5 : 1), -150, 150) / 550), ...this.pixelOf(event));
    },

    draggedOver(event) {
      if (!this.ground || !event.dataTransfer.types.includes(DROP_TYPE)) return;
      event.preventDefault();
      this.pointAt(this.spotAt(this.pointOf(event)));
    },
    dropped(event) {
      const spot = this.ground && this.spotAt(this.pointOf(event));
      const payload = event.dataTransfer.getData(DROP_TYPE);
      if (spot && payload) this.report("receive", payload, spot.square);
    },
  },
};

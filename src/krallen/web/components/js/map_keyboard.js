// The map without a mouse: a cursor that points as the mouse does, and says aloud what it is on.
import { describe } from "./map_layers.js";
import { centreOf, distanceToLine, placeOf } from "./squares.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ONCE_A_PRESS = ["Enter", " ", "m", "ContextMenu", "d"];

export const keyboard = {
  data: () => ({ byKeys: false }),
  computed: {
    announcement({ pointed, byKeys, feed, say }) {
      if (!byKeys || !pointed) return "";
      const [x, y] = placeOf(pointed.square);
      const sign = this.ground.rows[y]?.[x];
      const light = feed.light?.[y]?.[x];
      const token = this.tokenById(pointed.token);
      const card = feed.overlay?.card;
      return [
        pointed.square,
        token && describe(token, say),
        feed.markers?.find((marker) => marker.id === pointed.marker)?.name,
        pointed.door && say(feed.doors?.find((door) => door.id === pointed.door)?.window ? "window" : "door"),
        "1234".includes(sign) ? say("obstacle", { grade: sign }) : " #~^&%".includes(sign) && say(sign),
        ":*".includes(light) && say(light),
        ...this.shades.filter(([, squares]) => squares.includes(pointed.square)).map(([kind]) => say(kind)),
        card?.title,
        ...(card?.lines ?? []).map((line) => `${line.text} ${line.value ?? ""}`),
      ].filter(Boolean).join(", ");
    },
  },
  methods: {
    keyed(event) {
      if (!this.ground || event.ctrlKey || event.metaKey || event.altKey) return;
      const { key } = event;
      const point = centreOf(this.pointed?.square ?? (this.followed ?? this.tokens.find((token) => token.turn))?.square ?? "A1");
      const stride = event.shiftKey ? 5 : 1;
      if (event.repeat && ONCE_A_PRESS.includes(key)) return event.preventDefault();
      if (key in STEPS) this.cursorTo(point.map((at, axis) => at + STEPS[key][axis] * stride));
      else if (key === "Enter" || key === " ") this.enterAt(point, event.shiftKey);
      else if (key === "Escape" && this.corners.length) this.endLine();
      else if (key === "Escape" && this.press) this.abandon();
      else if (key === "m" || key === "ContextMenu") this.tell("menu", this.spotAt(point), point);
      else if (key.toLowerCase() === "n") this.cursorToToken(event.shiftKey ? -1 : 1);
      else if (key === "d") this.chooseDoorNear(point);
      else if (key === "+" || key === "=") this.zoomBy(1.4);
      else if (key === "-") this.zoomBy(1 / 1.4);
      else return;
      event.preventDefault();
      event.stopPropagation();
    },
    focusOn(square) {
      this.$refs.viewport.focus();
      this.cursorTo(centreOf(square));
    },
    cursorTo(point) {
      const spot = this.spotAt(this.nearestPlace(point).map((at) => at + 0.5));
      this.pointAt(spot, true);
      if (this.mode === "line") this.nib = placeOf(spot.square);
      this.camera.reveal(centreOf(spot.square), 1.5);
    },
    cursorToToken(step) {
      const { tokens } = this;
      const next = tokens.at((tokens.findIndex((token) => token.id === this.pointed?.token) + step) % tokens.length);
      if (next) this.cursorTo(centreOf(next.square));
    },
    enterAt(point, shift) {
      const spot = this.spotAt(point);
      if (!spot) return;
      if (this.mode === "play") this.tell("choose", spot, point, { shift });
      else if (this.mode === "point") this.report("place", point);
      else if (this.mode !== "line") this.report("paint", [spot.square]);
      else if (this.byKeys) this.addCorner(placeOf(spot.square));
      else this.endLine();
    },
    chooseDoorNear(point) {
      const spot = this.spotAt(point);
      const distance = (door) => distanceToLine(point, this.terrain.lineOf(door));
      const [door] = (this.feed.doors ?? []).filter((door) => distance(door) < 1.5).sort((a, b) => distance(a) - distance(b));
      if (door && spot) this.tell("choose", { square: door.square ?? spot.square, door: door.id }, point);
    },
  },
};

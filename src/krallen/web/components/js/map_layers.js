// What lies on the terrain. These layers sit in one element that the camera moves, where a square is UNIT pixels.
import { prefersStillness } from "./component.js";
import { Emblem } from "./emblem.js";
import { centreOf, covers, placeOf, regionOf } from "./squares.js";

export const UNIT = 64;
const TURNS = { north: 0, east: 90, south: 180, west: 270 };
const MOST_MARKS = 3;

export const translateOf = (square) => placeOf(square).map((value) => `${value * UNIT}px`).join(" ");

export function describe(token, say) {
  return [
    token.name,
    token.turn && say("turn"),
    token.hp != null && token.max_hp && say("hp", { hp: token.hp, max: token.max_hp }),
    token.wounds && say("wounds", { count: token.wounds }),
    token.out && say("out"),
    token.ghostly && say("ghostly"),
    ...(token.marks ?? []).map((mark) => mark.label),
  ].filter(Boolean).join(", ");
}

const Token = {
  components: { Emblem },
  props: { token: Object, highlighted: Boolean },
  inject: ["say"],
  computed: {
    style: ({ token }) => ({ translate: translateOf(token.square), "--size": token.size ?? 1 }),
    label: ({ token, say }) => `${describe(token, say)}, ${token.square}`,
    turning: ({ token }) => ({ rotate: `${TURNS[token.facing]}deg` }),
    signs({ token }) {
      const signs = (token.marks ?? []).map((mark) => mark.sign);
      if (signs.length <= MOST_MARKS) return signs;
      return [...signs.slice(0, MOST_MARKS - 1), `+${signs.length - MOST_MARKS + 1}`];
    },
  },
  watch: {
    "token.square"(square, before) {
      if (prefersStillness()) return;
      const way = [...new Set([before, ...(this.token.via ?? []), square])];
      const apart = Math.hypot(...placeOf(square).map((at, axis) => at - placeOf(before)[axis]));
      const duration = Math.min(700, 260 + 70 * Math.max(way.length - 1, apart));
      this.$el.animate({ translate: way.map(translateOf) }, { duration, easing: "ease-in-out" });
    },
  },
  template: `
    <div class="kr-token" :style="style" role="img" :aria-label="label"
         :class="{ 'kr-turn': token.turn, 'kr-selected': token.selected, 'kr-out': token.out, 'kr-highlighted': highlighted }"
         :data-token="token.id" :data-name="token.name" :data-square="token.square">
      <i v-if="token.facing" class="kr-facing" :style="turning" />
      <Emblem :who="token" ring />
      <span v-if="signs.length" class="kr-token-marks"><span v-for="sign in signs">{{ sign }}</span></span>
      <span v-if="token.wounds" class="kr-token-wounds"><i v-for="n in token.wounds" /></span>
    </div>`,
};

export const Tokens = {
  components: { Token },
  props: { tokens: Array, highlighted: Array },
  template: `<Token v-for="token in tokens" :key="token.id" :token="token" :highlighted="highlighted?.includes(token.id)" />`,
};

export const Markers = {
  props: { markers: Array, tokens: Array },
  methods: { translateOf },
  computed: {
    // One that has a square to itself fills it. Otherwise they take its corners in turn.
    corners({ markers, tokens }) {
      const counts = {};
      const corners = (markers ?? []).map(({ square }) => {
        counts[square] ??= 0;
        return counts[square]++ % 4;
      });
      const isShared = (square) => counts[square] > 1 || tokens.some((token) => covers(token, ...placeOf(square)));
      return corners.map((corner, place) => (isShared(markers[place].square) ? corner : "none"));
    },
  },
  template: `
    <div v-for="(marker, place) in markers" :key="marker.id" class="kr-marker" :data-corner="corners[place]" :class="{ 'kr-ghostly': marker.ghostly }"
         :style="{ translate: translateOf(marker.square) }" :data-marker="marker.id"
         role="img" :aria-label="marker.name + ', ' + marker.square">{{ marker.sign ?? "🎁" }}</div>`,
};

// Each kind of shade has a texture or an edge of its own, besides its colour.
export const Textures = {
  template: `
    <defs>
      <pattern id="kr-risky" width=".2" height=".2" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><rect width=".045" height=".2" /></pattern>
      <pattern id="kr-cover" width="1" height="1" patternUnits="userSpaceOnUse"><path d="M.38 .36h.24v.14q0 .12-.12 .17q-.12-.05-.12-.17z" /></pattern>
      <pattern id="kr-area" width=".236" height=".236" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M0 0h.236v.025H.025V.236H0z" /></pattern>
    </defs>`,
};

export const Shade = {
  props: { kind: String, squares: Array },
  computed: {
    region: ({ squares }) => regionOf(squares),
    textured: ({ kind }) => ["risky", "cover", "area"].includes(kind),
  },
  template: `
    <g class="kr-shade" :data-shade="kind">
      <path :d="region.area" class="kr-shade-area" />
      <path v-if="textured" :d="region.area" :fill="'url(#kr-' + kind + ')'" />
      <path :d="region.edge" class="kr-shade-casing" />
      <path :d="region.edge" class="kr-shade-edge" />
    </g>`,
};

// Leaves thin doors out of what it holds. A reach ends at a shut door, so its edge would hide just that door.
export const AroundDoors = {
  props: { doors: { type: Array, default: () => [] }, ground: Object },
  computed: {
    outline({ doors, ground }) {
      const gaps = doors.filter((door) => door.line && !door.open).map(({ line: [x1, y1, x2, y2] }) => {
        const scale = 0.12 / Math.hypot(x2 - x1, y2 - y1);
        const [x, y] = [(y2 - y1) * scale, (x1 - x2) * scale];
        return `M${x1 + x} ${y1 + y}L${x2 + x} ${y2 + y}L${x2 - x} ${y2 - y}L${x1 - x} ${y1 - y}z`;
      });
      return `M-1 -1H${ground.width + 1}V${ground.height + 1}H-1z${gaps.join("")}`;
    },
  },
  template: `
    <clipPath id="kr-around-doors"><path :d="outline" clip-rule="evenodd" /></clipPath>
    <g clip-path="url(#kr-around-doors)"><slot /></g>`,
};

export const Veil = {
  props: { sight: Array, ground: Object },
  computed: { outline: ({ sight, ground }) => `M0 0H${ground.width}V${ground.height}H0z${regionOf(sight).area}` },
  template: `<path class="kr-veil" :d="outline" fill-rule="evenodd" />`,
};

export const Route = {
  props: { path: Array, provokes: Array, waypoints: Array },
  methods: { centreOf },
  computed: {
    points: ({ path }) => (path ?? []).map(centreOf),
    // It starts at the edge of the first square, so that it does not cross the token standing there.
    line: ({ points: [first, ...rest] }) => [first.map((at, axis) => (at + (rest[0] ?? first)[axis]) / 2), ...rest].join(" "),
    dangers: ({ provokes }) => (provokes ?? []).map(centreOf),
  },
  template: `
    <g class="kr-route">
      <template v-if="points.length">
        <polyline :points="line" class="kr-route-under" /><polyline :points="line" />
        <circle :cx="points.at(-1)[0]" :cy="points.at(-1)[1]" r=".16" />
      </template>
      <g v-for="(square, place) in waypoints" :transform="'translate(' + centreOf(square) + ')'" class="kr-waypoint" :data-waypoint="square">
        <circle r=".27" /><text transform="scale(.02)" y="6.5">{{ place + 1 }}</text>
      </g>
      <g v-for="at in dangers" :transform="'translate(' + at + ')'" class="kr-danger">
        <path d="M0-.3L.3.22H-.3z" /><path d="M0-.11v.13M0 .13v0" />
      </g>
    </g>`,
};

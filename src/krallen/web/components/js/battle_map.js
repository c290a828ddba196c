// The map: joins the camera, the terrain and the layers, and tells Python what is pointed at or chosen.
import { Camera } from "krallen/camera.js";
import { clearCorner } from "krallen/card_place.js";
import { clamp, component, pointsByFinger } from "krallen/component.js";
import { Emblem } from "krallen/emblem.js";
import { LOOKS } from "krallen/looks.js";
import { keyboard } from "krallen/map_keyboard.js";
import { AroundDoors, Markers, Route, Shade, Textures, Tokens, UNIT, Veil, translateOf } from "krallen/map_layers.js";
import { Patrols } from "krallen/patrols.js";
import { pointer } from "krallen/map_pointer.js";
import { Measure, Pings } from "krallen/pointing.js";
import { paintRulers, thicknessOf } from "krallen/rulers.js";
import { centreOf, covers, distanceToLine, nameOf, placeOf } from "krallen/squares.js";
import { Terrain } from "krallen/terrain.js";
import { GROUND } from "krallen/terrain_art.js";

const POINT_EVERY_MS = 60;
const REST_MS = 120;
const REPAINT_EVERY_MS = 200;
const ROOMY = 600; // A narrower map cannot spare a strip for its buttons.
const FINGER = 44;
const DOOR_REACH = 0.2;

const middleOf = (token) => placeOf(token.square).map((at) => at + (token.size ?? 1) / 2);

export default {
  mixins: [component, pointer, keyboard],
  components: { AroundDoors, Emblem, Markers, Measure, Patrols, Pings, Route, Shade, Textures, Tokens, Veil },
  props: { controls: Boolean, smallestSquare: Number },
  emits: ["choose", "point", "menu", "carry", "receive", "paint", "line", "place"],
  data: () => ({ pointed: null }),
  computed: {
    ground: ({ feed }) => feed.ground,
    extent: ({ ground }) => ground && `${ground.width} ${ground.height}`,
    tokens: ({ feed }) => feed.tokens ?? [],
    mode: ({ feed }) => feed.tool?.mode ?? "play",
    smallest: ({ smallestSquare }) => (smallestSquare && pointsByFinger() ? Math.max(smallestSquare, FINGER) : smallestSquare),
    look: ({ feed }) => LOOKS[feed.look] ?? LOOKS.outdoors,
    hasDarkness: ({ feed }) => Boolean(feed.light?.some((row) => /[:*]/.test(row))),
    // Beside dark squares, pale unexplored ones would pass for lit.
    colours: ({ $q, look, hasDarkness }) => ($q.dark.isActive ? look.dark : hasDarkness ? { ...look.light, unknown: look.dark.unknown } : look.light),
    scenery: ({ feed: { ground, decor, light, walls, doors, lights, tiles }, look, colours }) => ({ ground, look, decor, light, walls, doors, lights, tiles, colours }),
    shades: ({ feed }) => [...Object.entries(feed.watched ?? {}), ...Object.entries(feed.shades ?? {}), ...Object.entries(feed.overlay?.shades ?? {})],
    card: ({ feed }) => feed.overlay?.card,
    followed: ({ feed, tokenById }) => tokenById(feed.follow),
    whereFollowed: ({ followed }) => followed && `${followed.id} ${followed.square}`,
    brushColour: ({ feed, look, colours }) => colours[GROUND[feed.tool.brush] ?? { ".": "floor", ":": "dim", "*": "dark", "%": "gloom", "&": "mist", "=": "plank" }[feed.tool.brush] ?? look.obstacles],
    worldStyle: ({ ground }) => ({ width: `${ground.width * UNIT}px`, height: `${ground.height * UNIT}px` }),
    nameTag({ pointed, card, feed }) {
      const thing = this.tokenById(pointed?.token) ?? feed.markers?.find((marker) => marker.id === pointed?.marker);
      return thing && !card ? { ...thing, text: [thing.name, ...(thing.marks ?? []).map((mark) => mark.label)].join(" · ") } : null;
    },
  },
  watch: {
    scenery: { handler: "showScenery", flush: "post" },
    tokens() {
      if (this.pointed && !this.pointed.door && !this.carried) this.pointAt(this.spotAt(centreOf(this.pointed.square)), this.byKeys);
    },
    extent: { handler: "frame", flush: "post" },
    whereFollowed: { handler: "revealFollowed", flush: "post" },
  },
  mounted() {
    this.camera = new Camera(this.cameraMoved);
    this.terrain = new Terrain(this.$refs.terrain, this.camera, this.pictureLoaded);
    this.resizes = new ResizeObserver(this.resized);
    this.resizes.observe(this.$el);
  },
  updated() {
    this.placeNotes();
  },
  unmounted() {
    this.resizes.disconnect();
    for (const timer of [this.resting, this.pointing, this.holding]) clearTimeout(timer);
    for (const frame of [this.drawing, this.camera.gliding]) cancelAnimationFrame(frame);
  },
  methods: {
    translateOf,
    tokenById(id) {
      return id == null ? undefined : this.tokens.find((token) => token.id === id);
    },

    showScenery() {
      if (!this.ground) return;
      this.terrain.show(this.scenery);
      this.stale = true;
      this.cameraMoved();
    },
    resized([{ contentRect }]) {
      if (!contentRect.width || !contentRect.height) return;
      const sameWidth = contentRect.width === this.camera.width;
      Object.assign(this.camera, { width: contentRect.width, height: contentRect.height, margin: thicknessOf(this.$refs.top) + 4 });
      const buttons = contentRect.width >= ROOMY && this.$refs.controls;
      this.camera.corner = buttons ? [contentRect.width - buttons.offsetLeft, contentRect.height - buttons.offsetTop] : [0, 0];
      // A part of the map stays where it is when a panel beside it grows, which may be between two taps.
      const staysPut = this.touched && sameWidth && this.camera.fittingCell < this.smallest && this.camera.cell === this.smallest;
      if (this.camera.steered || staysPut) this.camera.jump(this.camera);
      else this.frame();
    },
    // The opening view: all of the map, or as much around the followed token as stays legible.
    frame() {
      const { camera, ground } = this;
      if (!ground) return;
      Object.assign(camera, { columns: ground.width, rows: ground.height, steered: false });
      const subject = this.followed ?? this.tokens[0];
      if (camera.fittingCell >= this.smallest) camera.jump(camera.whole());
      else camera.jump(camera.around(subject ? middleOf(subject) : [0, 0], this.smallest));
    },
    fit() {
      this.camera.steered = this.camera.fittingCell < this.smallest;
      this.camera.glide(this.camera.whole());
    },
    zoomBy(factor) {
      const { camera } = this;
      camera.steered = true;
      camera.glide(camera.around(camera.toMap(camera.width / 2, camera.height / 2), camera.zoomed(factor).cell));
    },
    revealFollowed() {
      if (this.followed && this.camera.width) this.camera.reveal(middleOf(this.followed), this.controls ? 2.5 : 6);
    },
    ping(square, name, reveal) {
      this.$refs.pings?.add(square, name);
      if (reveal && this.camera.width) this.camera.reveal(centreOf(square), 1);
    },
    cameraMoved() {
      this.drawing ||= requestAnimationFrame(this.draw);
    },
    draw() {
      this.drawing = 0;
      const { camera, terrain, $refs } = this;
      if (!$refs.world || !camera.width) return;
      $refs.world.style.transform = `translate(${camera.x}px, ${camera.y}px) scale(${camera.cell / UNIT})`;
      $refs.sheet.style.cssText = `translate: ${camera.x}px ${camera.y}px; scale: ${camera.columns * camera.cell} ${camera.rows * camera.cell}`;
      this.$el.classList.add("kr-moving", "kr-drawn");
      paintRulers($refs.top, $refs.left, camera);
      this.placeNotes();
      const uncovered = !terrain.shift() && performance.now() - this.paintedAt > REPAINT_EVERY_MS;
      if (this.stale || uncovered) this.paint();
      this.repaintSoon();
    },
    paint() {
      this.terrain.paint();
      this.stale = false;
      this.paintedAt = performance.now();
    },
    pictureLoaded() {
      this.stale = true;
      this.repaintSoon();
    },
    repaintSoon() {
      clearTimeout(this.resting);
      this.resting = setTimeout(() => {
        if (this.stale || !this.terrain.suffices()) this.paint();
        this.$el.classList.remove("kr-moving");
      }, REST_MS);
    },
    // The card and the name tag keep their size at any zoom, and stay inside the map's box.
    placeNotes() {
      const { camera, card, nameTag, $refs } = this;
      const put = (note, left, top) => {
        const inside = (at, size, room) => Math.round(clamp(at, 4, Math.max(4, room - size - 4)));
        note.style.translate = `${inside(left, note.offsetWidth, camera.width)}px ${inside(top, note.offsetHeight, camera.height)}px`;
      };
      if (nameTag && $refs.tag) {
        const [left, top] = camera.toScreen(...middleOf(nameTag));
        put($refs.tag, left - $refs.tag.offsetWidth / 2, top + ((nameTag.size ?? 1) * camera.cell) / 2 + 4);
      }
      if (card && $refs.card) put($refs.card, ...this.cardCorner($refs.card.offsetWidth, $refs.card.offsetHeight));
    },
    cardCorner(width, height) {
      const { camera, card, tokens } = this;
      const { path = [], waypoints = [], highlighted = [], shades = {} } = this.feed.overlay;
      const boxOf = ({ square, size = 1 }) => [...camera.toScreen(...placeOf(square)), size * camera.cell, size * camera.cell];
      const thingAt = (square) => tokens.find((token) => covers(token, ...placeOf(square))) ?? { square };
      const concerned = tokens.filter((token) => token.turn || token === this.followed || highlighted.includes(token.id));
      const previewed = [...path, ...waypoints, ...Object.values(shades).flat()].map((square) => ({ square }));
      const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = this.$refs.controls ?? {};
      const unwelcome = [...tokens.map(boxOf), ...(offsetWidth ? [[offsetLeft, offsetTop, offsetWidth, offsetHeight]] : [])];
      return clearCorner([width, height], [camera.width, camera.height], boxOf(thingAt(card.square)), [...concerned, ...previewed].map(boxOf), unwelcome);
    },

    spotAt(point) {
      const [x, y] = point.map(Math.floor);
      if (x < 0 || y < 0 || x >= this.ground.width || y >= this.ground.height) return null;
      const square = nameOf(x, y);
      const doors = this.feed.doors ?? [];
      const onLine = doors.find((door) => door.line && distanceToLine(point, door.line) < DOOR_REACH);
      if (onLine) return { square, door: onLine.id };
      const here = this.tokens.filter((token) => covers(token, x, y));
      const token = here.findLast((token) => !token.out) ?? here.at(-1);
      const door = token ? undefined : doors.find((door) => door.square === square);
      return { square, token: token?.id, door: door?.id, marker: this.feed.markers?.find((marker) => marker.square === square)?.id };
    },
    pointAt(spot, byKeys = false) {
      if (JSON.stringify(spot) === JSON.stringify(this.pointed)) return;
      Object.assign(this, { pointed: spot, byKeys });
      if (!this.pointing) this.reportPointing();
    },
    // The first change goes out at once, and the latest after a pause.
    reportPointing() {
      const now = JSON.stringify(this.pointed);
      this.pointing = 0;
      if (now === this.reported) return;
      this.reported = now;
      this.report("point", this.pointed);
      this.pointing = setTimeout(this.reportPointing, POINT_EVERY_MS);
    },
    tell(event, spot, point, how = {}) {
      if (!spot) return;
      const box = this.$el.getBoundingClientRect();
      const [left, top] = this.camera.toScreen(...point);
      this.report(event, { ...spot, ...how, window: [box.left + left, box.top + top] });
    },
  },
  template: `
    <div class="kr-map" :data-mode="mode" :data-look="feed.look" :style="{ '--floor': colours.floor, '--unexplored': colours.unknown }">
      <div ref="viewport" class="kr-map-viewport" tabindex="0" role="application" :aria-label="words.map" :aria-description="words.keys"
           :class="{ 'kr-on-thing': pointed?.token || pointed?.door }"
           @pointerdown="pressed" @mousedown="counted" @pointermove="moved" @pointerup="released" @pointercancel="cancelled" @pointerleave="left"
           @wheel.prevent="wheeled" @contextmenu.prevent @keydown="keyed" @blur="byKeys && pointAt(null)"
           @dragover="draggedOver" @drop.prevent="dropped">
        <div ref="sheet" class="kr-map-sheet" />
        <canvas ref="terrain" class="kr-map-terrain" />
        <div v-if="ground" ref="world" class="kr-map-world" :class="{ 'kr-pictured': feed.tiles?.length }" :style="worldStyle" :data-columns="ground.width">
          <svg :viewBox="'0 0 ' + extent" aria-hidden="true">
            <Textures />
            <Veil v-if="feed.sight" :sight="feed.sight" :ground="ground" />
            <AroundDoors :doors="feed.doors" :ground="ground">
              <Shade v-for="[kind, squares] in shades" :kind="kind" :squares="squares" />
            </AroundDoors>
            <Patrols :routes="feed.patrols" />
            <Shade v-if="stroke.length" kind="stroke" :squares="stroke" :style="{ '--brush': brushColour }" />
          </svg>
          <div v-if="pointed && !nib" class="kr-cursor" :class="{ 'kr-by-keys': byKeys }" :style="{ translate: translateOf(pointed.square) }" />
          <Tokens :tokens="tokens" :highlighted="feed.overlay?.highlighted" />
          <Markers :markers="feed.markers" :tokens="tokens" />
          <div v-if="carried" class="kr-token kr-carried" :style="{ translate: translateOf(carried.square), '--size': carried.token.size ?? 1 }">
            <Emblem :who="carried.token" />
          </div>
          <svg :viewBox="'0 0 ' + extent" aria-hidden="true" class="kr-map-ink">
            <Route :path="feed.overlay?.path" :provokes="feed.overlay?.provokes" :waypoints="feed.overlay?.waypoints" />
            <polyline v-if="corners.length" class="kr-draft" :points="[...corners, nib ?? corners.at(-1)].join(' ')" />
            <circle v-for="at in [...corners, nib].filter(Boolean)" class="kr-nib" :cx="at[0]" :cy="at[1]" r=".11" />
          </svg>
          <Measure v-if="feed.measure" v-bind="feed.measure" />
          <Pings ref="pings" @over="!controls && revealFollowed()" />
        </div>
        <canvas ref="top" class="kr-ruler" @pointerdown.stop />
        <canvas ref="left" class="kr-ruler" @pointerdown.stop />
      </div>
      <div v-if="controls" ref="controls" class="kr-map-controls">
        <q-btn flat icon="add" class="kr-zoom" :aria-label="words.closer" :title="words.closer" @click="zoomBy(1.4)" />
        <q-btn flat icon="remove" class="kr-zoom" :aria-label="words.further" :title="words.further" @click="zoomBy(1 / 1.4)" />
        <q-btn flat icon="fit_screen" :aria-label="words.fit" :title="words.fit" @click="fit" />
        <slot name="controls" />
      </div>
      <div v-if="nameTag" ref="tag" class="kr-name-tag" aria-hidden="true">{{ nameTag.text }}</div>
      <div v-if="card" ref="card" class="kr-map-card">
        <b>{{ card.title }}</b>
        <div v-for="line in card.lines" :class="'kr-' + (line.tone ?? 'plain')"><span>{{ line.text }}</span><b>{{ line.value }}</b></div>
      </div>
      <div class="kr-unseen" aria-live="polite">{{ announcement }}</div>
      <slot />
    </div>`,
};

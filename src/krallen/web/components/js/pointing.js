// Two layers of the map: where people point, and a measured distance.
import { UNIT, translateOf } from "./map_layers.js";
import { centreOf } from "./squares.js";

const PING_MS = 3500;

// Each person has one ping at a time.
export const Pings = {
  emits: ["over"],
  data: () => ({ pings: [], count: 0 }),
  methods: {
    translateOf,
    add(square, name) {
      const key = ++this.count;
      this.pings = [...this.pings.filter((ping) => ping.name !== name), { key, square, name }];
      setTimeout(() => {
        this.pings = this.pings.filter((ping) => ping.key !== key);
        if (!this.pings.length) this.$emit("over");
      }, PING_MS);
    },
  },
  template: `
    <div class="kr-pings" aria-live="polite">
      <div v-for="ping in pings" :key="ping.key" class="kr-ping" :data-ping="ping.square" :style="{ translate: translateOf(ping.square) }">
        <span class="kr-map-label">{{ ping.name }}<span class="kr-unseen">: {{ ping.square }}</span></span>
      </div>
    </div>`,
};

export const Measure = {
  props: { start: String, end: String, words: String },
  computed: { ends: ({ start, end }) => [start, end].map((square) => centreOf(square).map((at) => at * UNIT)) },
  methods: { translateOf },
  template: `
    <div class="kr-measure" aria-hidden="true">
      <svg>
        <polyline :points="ends.join(' ')" class="kr-measure-under" /><polyline :points="ends.join(' ')" />
        <circle v-for="[x, y] in ends" :cx="x" :cy="y" r="9" />
      </svg>
      <div v-if="words" :style="{ translate: translateOf(end) }"><span class="kr-map-label">{{ words }}</span></div>
    </div>`,
};

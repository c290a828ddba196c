import { component } from "krallen/component.js";
import { Dice } from "krallen/dice.js";

const Telling = {
  components: { Dice },
  props: { entry: Object },
  inject: ["say"],
  template: `
    <span class="kr-telling">
      <span v-if="entry.kind" class="kr-tag">{{ say(entry.kind) }}</span>
      {{ entry.text }}
      <Dice v-if="entry.dice" :dice="entry.dice" />
    </span>`,
};

const Batch = {
  components: { Telling },
  props: { entries: Array },
  template: `
    <template v-for="entry in entries">
      <div v-if="entry.kind === 'round'" class="kr-entry kr-round">{{ entry.text }}</div>
      <details v-else-if="entry.details" class="kr-entry" :class="'kr-' + (entry.kind ?? 'action')">
        <summary><Telling :entry="entry" /></summary>
        <ul><li v-for="line in entry.details">{{ line }}</li></ul>
      </details>
      <div v-else class="kr-entry" :class="'kr-' + (entry.kind ?? 'action')"><Telling :entry="entry" /></div>
    </template>`,
};

export default {
  mixins: [component],
  components: { Batch },
  data: () => ({ atEnd: true }),
  computed: { batches: ({ feed }) => Object.entries(feed) },
  updated() {
    this.stick();
  },
  mounted() {
    this.resizes = new ResizeObserver(this.stick);
    this.resizes.observe(this.$refs.scroll);
  },
  unmounted() {
    this.resizes.disconnect();
  },
  methods: {
    stick() {
      if (this.atEnd) this.toEnd();
    },
    toEnd() {
      this.$refs.scroll.scrollTop = this.$refs.scroll.scrollHeight;
      this.top = this.$refs.scroll.scrollTop;
    },
    // Only scrolling up leaves the end. New entries or a smaller box put it out of sight too, but just for a moment.
    scrolled({ target }) {
      if (target.scrollHeight - target.scrollTop - target.clientHeight < 40) this.atEnd = true;
      else if (target.scrollTop < this.top) this.atEnd = false;
      else this.stick();
      this.top = target.scrollTop;
    },
  },
  template: `
    <div class="kr-log">
      <div ref="scroll" class="kr-log-scroll" role="log" tabindex="0" :aria-label="words.story" @scroll="scrolled">
        <p v-if="!batches.length" class="kr-log-empty">{{ words.empty }}</p>
        <Batch v-for="[number, entries] in batches" :key="number" :entries="entries" />
      </div>
      <q-btn v-if="!atEnd" class="kr-log-latest" round unelevated color="primary" icon="arrow_downward"
             :aria-label="words.latest" @click="toEnd" />
      <slot />
    </div>`,
};

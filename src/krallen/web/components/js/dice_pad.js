import { component } from "krallen/component.js";

const MOST_KEYS = 25; // Larger numbers are typed into a field.
const SECOND_DIGIT_MS = 700;
const SAME_GESTURE_MS = 300;

function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

export default {
  mixins: [component],
  props: { keys: Boolean },
  emits: ["answer"],
  data: () => ({ fumble: false, instead: false, digits: "", large: "" }),
  computed: {
    question: ({ feed }) => feed.question,
    low: ({ question, instead }) => (instead ? 0 : (question.low ?? 0)),
    high: ({ question, instead }) => (instead ? (question.instead_high ?? 20) : question.high),
    values: ({ low, high }) => Array.from({ length: Math.min(high - low + 1, MOST_KEYS) }, (_, n) => low + n),
  },
  watch: {
    "question.id"(id) {
      clearTimeout(this.waiting);
      Object.assign(this, { fumble: false, instead: false, digits: "", large: "" });
      if (id) this.$nextTick(() => requestAnimationFrame(() => this.$el.scrollIntoView({ block: "nearest" })));
    },
  },
  mounted() {
    window.addEventListener("keydown", this.pressed, true);
  },
  unmounted() {
    window.removeEventListener("keydown", this.pressed, true);
    clearTimeout(this.waiting);
  },
  methods: {
    passes(value) {
      return !this.instead && this.question.needed != null && value >= this.question.needed;
    },
    answer(value) {
      clearTimeout(this.waiting);
      this.digits = "";
      if (value !== null && (value < this.low || value > this.high)) return;
      const thrown = value === null ? {} : { value, fumble: this.fumble && !this.instead, instead: this.instead };
      this.report("answer", { question: this.question.id, ...thrown });
    },
    hasKeyboard(event) {
      if (!this.keys || !this.question || !this.$el.offsetParent) return false;
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return false;
      const dialog = event.target.closest(".q-dialog, .q-menu");
      return !event.target.closest("input, textarea, select") && (!dialog || dialog.contains(this.$el));
    },
    // A key that bounces, or the Enter that habit puts after a number, belongs to the answer that was just given.
    // It must neither answer the next question nor begin the next action.
    echoes({ key, timeStamp, target }) {
      const last = this.lastKey;
      const asking = this.keys && this.$el.parentElement.offsetParent; // The panel around the pad also asks for decisions.
      this.lastKey = asking && /^[\dr]$/.test(key) && !target.closest("input, textarea") ? { key, timeStamp } : null;
      return last && !this.digits && timeStamp - last.timeStamp < SAME_GESTURE_MS && [last.key, "Enter"].includes(key);
    },
    pressed(event) {
      if (this.echoes(event)) return swallow(event);
      if (!this.hasKeyboard(event)) return;
      if (/^\d$/.test(event.key)) this.typed(event.key);
      else if (event.key === "Enter" && this.digits) this.answer(Number(this.digits));
      else if (event.key === "f" && this.question.fumble) this.fumble = !this.fumble;
      else if (event.key === "s" && this.question.instead) this.instead = !this.instead;
      else if (event.key === "r") this.answer(null);
      else return;
      swallow(event);
    },
    // A digit answers at once, unless a second one could follow it.
    typed(digit) {
      clearTimeout(this.waiting);
      this.digits += digit;
      const value = Number(this.digits);
      if (value === 0 || value * 10 > this.high) this.answer(value);
      else this.waiting = setTimeout(() => this.answer(value), SECOND_DIGIT_MS);
    },
  },
  template: `
    <div class="kr-pad" v-show="question" role="group" :aria-label="question?.title || question?.sentence" @keydown.enter="ignoreHeld">
      <template v-if="question">
        <div aria-live="polite">
          <div v-if="instead" class="kr-pad-warning">{{ words.instead }}</div>
          <div v-else-if="question.title" class="kr-eyebrow">{{ question.title }}</div>
          <div class="kr-pad-sentence">{{ (instead && question.instead_sentence) || question.sentence }}</div>
        </div>
        <div :key="question.id" class="kr-pad-keys">
          <button v-for="value in values" :key="value" type="button" :data-value="value" :data-unit="instead ? words.damage : null"
                  :class="{ 'kr-passes': passes(value), 'kr-typed': digits === String(value) }"
                  :aria-label="passes(value) ? say('enough', { count: value }) : null"
                  @click="answer(value)">{{ value }}</button>
        </div>
        <form v-if="values.at(-1) < high" class="kr-pad-options" @submit.prevent="answer(Number(large))">
          <q-input v-model="large" outlined dense required type="number" :min="low" :max="high" :label="words.number" />
          <q-btn type="submit" unelevated no-caps color="primary" :label="words.take" />
        </form>
        <div class="kr-pad-options">
          <q-checkbox v-if="question.fumble && !instead" v-model="fumble" color="negative" :label="words.fumble" />
          <q-toggle v-if="question.instead" v-model="instead" color="negative" :label="question.instead" />
          <q-btn class="kr-pad-auto" flat no-caps color="primary" icon="casino" :label="words.auto" @click="answer(null)" />
        </div>
      </template>
      <slot />
    </div>`,
};

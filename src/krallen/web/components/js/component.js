// What all our components share: their feeds, their words, and how they report to Python.
import { shallowReactive } from "vue";

export const component = {
  props: { words: Object },
  data: () => ({ feed: shallowReactive({}) }),
  provide() {
    return { feed: this.feed, say: this.say };
  },
  methods: {
    say(key, gaps = {}) {
      return this.words[key].replace(/\{(\w+)\}/g, (_, gap) => gaps[gap]);
    },
    // A held Enter would click a button over and over.
    ignoreHeld(event) {
      if (event.repeat) event.preventDefault();
    },
    report(event, ...values) {
      this.$emit(event, { values });
    },
  },
};

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
export const pointsByFinger = () => matchMedia("(pointer: coarse)").matches;
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

// Lets attacks and damage be seen on whatever shows a creature on the page: its token, or else its card.
import { prefersStillness } from "krallen/component.js";

const BEAT_MS = 320;
const NUMBER_MS = 1800;

function figureOf(id) {
  const shown = (kind) => [...document.querySelectorAll(`[data-${kind}="${CSS.escape(id)}"] .kr-emblem`)].find((one) => one.getBoundingClientRect().width);
  return shown("token") ?? shown("fighter");
}

function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

function lunge(attacker, target) {
  const [from, to] = [attacker, target].map(middleOf);
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
  const towards = from.map((at, axis) => `${((to[axis] - at) / length) * 35}%`).join(" ");
  attacker.animate({ translate: ["0 0", towards, "0 0"] }, { duration: BEAT_MS * 1.5, easing: "ease-in-out" });
}

export default {
  data: () => ({ numbers: [], count: 0 }),
  methods: {
    play(blows) {
      blows.forEach((blow, place) => setTimeout(() => this.show(blow), (place + 0.5) * BEAT_MS));
    },
    show({ target, by, damage }) {
      const [struck, attacker] = [figureOf(target), by && figureOf(by)];
      if (!struck) return;
      if (damage) this.number(struck, damage);
      if (prefersStillness()) return;
      if (attacker) lunge(attacker, struck);
      if (damage) struck.animate({ rotate: ["0deg", "-11deg", "8deg", "-4deg", "0deg"] }, BEAT_MS * 1.5);
    },
    number(figure, damage) {
      const key = ++this.count;
      const { left, top, width } = figure.getBoundingClientRect();
      this.numbers.push({ key, damage, style: { left: `${left + width / 2}px`, top: `${top}px` } });
      setTimeout(() => (this.numbers = this.numbers.filter((one) => one.key !== key)), NUMBER_MS);
    },
  },
  template: `
    <div class="kr-blows" aria-hidden="true">
      <b v-for="one in numbers" :key="one.key" :style="one.style">−{{ one.damage }}</b>
    </div>`,
};

// A roll, drawn as little dice: successes filled, ones dashed.

// Where each face's pips sit on a grid of three by three.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]].map((places) =>
  places.map((place) => `M${6.5 + (place % 3) * 5.5} ${6.5 + Math.floor(place / 3) * 5.5}h0`).join(""),
);

export const Dice = {
  props: { dice: Object },
  inject: ["say"],
  computed: {
    faces: ({ dice }) => (dice.success_from ? [...dice.faces].sort((a, b) => b - a) : dice.faces),
    sides: ({ dice }) => dice.sides ?? 6,
  },
  methods: {
    pips: (face) => PIPS[face - 1],
    look(face) {
      if (!this.dice.success_from) return null;
      return face >= this.dice.success_from ? "kr-success" : face === 1 ? "kr-one" : "kr-miss";
    },
  },
  template: `
    <span class="kr-dice" role="img" :aria-label="say('dice', { faces: faces.join(', ') })">
      <svg v-for="face in faces" viewBox="0 0 24 24" class="kr-die" :class="[look(face), { 'kr-d20': sides !== 6 }]">
        <template v-if="sides === 6">
          <rect x="1" y="1" width="22" height="22" rx="5" /><path :d="pips(face)" />
        </template>
        <template v-else>
          <polygon points="12,.7 22.2,6.3 22.2,17.7 12,23.3 1.8,17.7 1.8,6.3" /><text x="12" y="16">{{ face }}</text>
        </template>
      </svg>
    </span>`,
};

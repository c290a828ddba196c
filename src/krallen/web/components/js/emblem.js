// A creature's badge, the same on the map and in the turn order. Its side gives it a colour and a shape.
import { clamp } from "./component.js";

// Each outline starts at the top and runs clockwise, as the ring of hit points does.
const SHAPES = [
  "M50 5a45 45 0 0 1 0 90a45 45 0 0 1 0-90z",
  "M50 7H83Q93 7 93 17V48Q93 80 50 96Q7 80 7 48V17Q7 7 17 7z",
  "M50 3L92 26V74L50 97L8 74V26z",
  "M50 8H76Q92 8 92 24V76Q92 92 76 92H24Q8 92 8 76V24Q8 8 24 8z",
  "M50 3L97 38L79 93H21L3 38z",
  "M50 0Q80 20 100 50Q80 80 50 100Q20 80 0 50Q20 20 50 0z",
];

function initialOf(name) {
  const [first = "?"] = name.trim();
  return first.toUpperCase() + (name.match(/(?<=\D)\d{1,3}$|(?<= )[A-Z]$/)?.[0] ?? "");
}

export const healthOf = ({ hp, max_hp }) => (hp == null || !max_hp ? null : clamp(hp / max_hp, 0, 1));
export const healthClass = (share) => (share > 0.5 ? "kr-hale" : share > 0.25 ? "kr-hurt" : "kr-low");

export const Emblem = {
  props: { who: Object, ring: Boolean },
  computed: {
    side: ({ who }) => (who.side ?? 0) % SHAPES.length,
    shape: ({ side }) => SHAPES[side],
    initial: ({ who }) => who.initial || initialOf(who.name),
    // An emoji is drawn large on a pale face, with a copy's number or letter in the corner.
    emoji: ({ who, initial }) => !who.portrait && initial.match(/^(\p{Extended_Pictographic}[^\dA-Z]*)([\dA-Z]*)$/u)?.slice(1),
    health: ({ who, ring }) => (ring ? healthOf(who) : null),
    letterSize: ({ initial }) => [46, 46, 35, 27][[...initial].length] ?? 21,
  },
  methods: { healthClass },
  template: `
    <svg viewBox="0 0 100 100" aria-hidden="true" class="kr-emblem"
         :class="['kr-side-' + side, { 'kr-out': who.out, 'kr-ghostly': who.ghostly }]">
      <path :d="shape" class="kr-emblem-rim" />
      <g :transform="health === null ? null : 'translate(9 9) scale(.82)'">
        <path :d="shape" class="kr-emblem-face" />
        <image v-if="who.portrait" :href="who.portrait" width="100" height="100" preserveAspectRatio="xMidYMid slice"
               :style="{ clipPath: 'path(&quot;' + shape + '&quot;)' }" transform="translate(7 7) scale(.86)" />
        <template v-else-if="emoji">
          <path :d="shape" class="kr-emblem-pale" transform="translate(7 7) scale(.86)" />
          <text x="50" y="50" dy=".35em" font-size="70">{{ emoji[0] }}</text>
        </template>
        <text v-else x="50" y="50" dy=".35em" :font-size="letterSize">{{ initial }}</text>
      </g>
      <path v-if="health" :d="shape" pathLength="100" class="kr-emblem-ring" :class="healthClass(health)"
            :stroke-dasharray="health * 100 + ' 100'" transform="translate(1.5 1.5) scale(.97)" />
      <g v-if="emoji?.[1]" class="kr-emblem-number">
        <circle cx="17" cy="17" r="20" /><text x="17" y="17" dy=".35em" :font-size="emoji[1].length > 1 ? 24 : 32">{{ emoji[1] }}</text>
      </g>
      <path v-if="who.out" d="M18 82L82 18" class="kr-emblem-strike" />
    </svg>`,
};

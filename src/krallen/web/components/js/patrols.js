// The loops that guards walk: dashes along the way, numbered stops, and a red line where there is no way.
import { centreOf } from "./squares.js";

export const Patrols = {
  props: { routes: Array },
  methods: { centreOf, through: (squares) => squares.map(centreOf).join(" ") },
  template: `
    <g v-for="route in routes" class="kr-patrol">
      <polyline v-for="way in route.ways" :points="through(way)" class="kr-patrol-under" />
      <polyline v-for="way in route.ways" :points="through(way)" />
      <polyline v-for="ends in route.barred" :points="through(ends)" class="kr-patrol-barred" />
      <g v-for="(square, place) in route.stops" :transform="'translate(' + centreOf(square) + ')'" :data-stop="square">
        <circle r=".2" /><text transform="scale(.015)" y="6.5">{{ place + 1 }}</text>
      </g>
    </g>`,
};

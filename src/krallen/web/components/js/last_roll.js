import { component } from "krallen/component.js";
import { Dice } from "krallen/dice.js";

export default {
  mixins: [component],
  components: { Dice },
  template: `
    <div class="kr-last-roll" role="status">
      <template v-if="feed.entry">
        <p :key="feed.entry.text">{{ feed.entry.text }}</p>
        <Dice v-if="feed.entry.dice" :key="JSON.stringify(feed.entry)" :dice="feed.entry.dice" />
        <small v-for="line in feed.entry.details">{{ line }}</small>
      </template>
      <slot />
    </div>`,
};

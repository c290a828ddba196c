import { component, pointsByFinger, prefersStillness } from "krallen/component.js";
import { Emblem, healthClass, healthOf } from "krallen/emblem.js";

const SMALLEST_SCALE = 0.7;

// A condition that explains itself when it is pointed at, focused or tapped.
const Condition = {
  props: { mark: Object },
  inject: ["say"],
  data: () => ({ open: false }),
  computed: {
    title({ mark }) {
      const name = mark.value == null ? mark.label : `${mark.label} ${mark.value}`;
      if (mark.rounds == null) return name;
      return `${name}, ${this.say(mark.rounds === 1 ? "round" : "rounds", { count: mark.rounds })}`;
    },
  },
  template: `
    <button type="button" class="kr-condition" :aria-label="title" :aria-description="mark.explanation"
            @focus="open = true" @click="open = true" @blur="open = false" @keydown.esc="open = false">
      <span>{{ mark.sign }}</span><span class="kr-condition-name">{{ mark.label }}</span>
      <strong v-if="mark.value != null">{{ mark.value }}</strong>
      <b v-if="mark.rounds != null">{{ mark.rounds }}</b>
      <q-tooltip v-model="open"><b>{{ title }}</b><div>{{ mark.explanation }}</div></q-tooltip>
    </button>`,
};

const Fighter = {
  components: { Condition, Emblem },
  props: { who: Object, clickable: Boolean },
  emits: ["choose", "menu"],
  inject: ["say"],
  computed: { health: ({ who }) => healthOf(who) },
  methods: { healthClass },
  template: `
    <li class="kr-fighter" :class="{ 'kr-turn': who.turn, 'kr-selected': who.selected, 'kr-out': who.out }"
        :data-fighter="who.id" :aria-current="who.turn ? 'step' : null" @contextmenu="$emit('menu', $event)">
      <div class="kr-fighter-badge">
        <Emblem :who="who" />
        <span v-if="who.initiative != null" class="kr-initiative" role="img"
              :aria-label="say('initiative') + ' ' + who.initiative">{{ who.initiative }}</span>
      </div>
      <div class="kr-fighter-body">
        <div class="kr-fighter-line">
          <button v-if="clickable" type="button" class="kr-fighter-name" :title="who.name"
                  @click="$emit('choose')">{{ who.name }}</button>
          <span v-else class="kr-fighter-name">{{ who.name }}</span>
          <span v-if="who.actions != null" class="kr-pips" role="img" :aria-label="say('actions', { count: who.actions })">
            <i v-for="n in Math.max(who.actions, who.max_actions ?? 3)" :class="{ 'kr-on': n <= who.actions }" />
          </span>
        </div>
        <div v-if="health !== null || who.wound_boxes" class="kr-fighter-line">
          <span v-if="health !== null" class="kr-health" role="img" :aria-label="say('hp', { hp: who.hp, max: who.max_hp })">
            <span class="kr-bar"><i :class="healthClass(health)" :style="{ width: health * 100 + '%' }" /></span>
            <span><b>{{ who.hp }}</b>/{{ who.max_hp }}</span>
          </span>
          <span v-if="who.wound_boxes" class="kr-wounds" role="img"
                :aria-label="say('wounds', { count: who.wounds ?? 0, max: who.wound_boxes })">
            <i v-for="n in who.wound_boxes" :class="{ 'kr-on': n <= who.wounds }" />
          </span>
        </div>
        <div v-if="who.status || who.marks" class="kr-conditions">
          <span v-if="who.status" class="kr-status">{{ who.status }}</span>
          <Condition v-for="mark in who.marks" :key="mark.label" :mark="mark" />
        </div>
      </div>
    </li>`,
};

export default {
  mixins: [component],
  components: { Fighter },
  props: { layout: String, large: Boolean, fit: Boolean, clickable: Boolean, hasMenu: Boolean },
  emits: ["choose", "menu"],
  computed: { current: ({ feed }) => feed.fighters?.find((who) => who.turn)?.id },
  watch: { current: { handler: "scrollToCurrent", flush: "post" } },
  mounted() {
    this.resizes = new ResizeObserver(this.fitRows);
    this.resizes.observe(this.$el);
  },
  updated() {
    if (this.fit && this.extent() !== this.fitted) this.fitRows();
  },
  unmounted() {
    this.resizes.disconnect();
  },
  methods: {
    // Rows that a finger is to tap keep their height, and scroll.
    fitRows() {
      if (!this.fit) return;
      const list = this.$el;
      const { scrollTop } = list;
      const overflows = () => list.scrollHeight > list.clientHeight;
      list.removeAttribute("data-compact");
      list.style.removeProperty("--scale");
      const mayShrink = getComputedStyle(list).flexDirection === "column" && !(this.clickable && pointsByFinger());
      list.toggleAttribute("data-compact", mayShrink && overflows());
      for (let scale = 0.95; mayShrink && overflows() && scale > SMALLEST_SCALE - 0.01; scale -= 0.05) list.style.setProperty("--scale", scale);
      if (list.scrollTop !== scrollTop) list.scrollTop = scrollTop;
      this.fitted = this.extent();
    },
    // Fitting takes several layouts, so it is done again only once the rows take more or less room.
    extent() {
      const last = this.$el.lastElementChild;
      return last && `${this.$el.childElementCount} ${last.offsetTop + last.offsetHeight}`;
    },
    openMenu(who, event) {
      if (!this.hasMenu) return;
      event.preventDefault();
      this.report("menu", who.id, [event.clientX, event.clientY]);
    },
    // Not scrollIntoView, which would drag the whole page along.
    scrollToCurrent() {
      const row = this.$el.querySelector(".kr-turn");
      if (!row) return;
      this.$el.scrollTo({
        left: row.offsetLeft - (this.$el.clientWidth - row.offsetWidth) / 2,
        top: row.offsetTop - (this.$el.clientHeight - row.offsetHeight) / 3,
        behavior: prefersStillness() ? "instant" : "smooth",
      });
    },
  },
  template: `
    <ol class="kr-order" :class="['kr-order-' + layout, { 'kr-large': large }]" :aria-label="words.order"
        :tabindex="clickable ? null : 0" @keydown.enter="ignoreHeld">
      <Fighter v-for="who in feed.fighters" :key="who.id" :who="who" :clickable="clickable"
               @choose="report('choose', who.id)" @menu="openMenu(who, $event)" />
      <slot />
    </ol>`,
};

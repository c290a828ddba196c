// The screen's own keys. Fields, menus and dialogs keep theirs, and so does the map while it has the focus.
const viewport = () => document.querySelector(".kr-map-viewport");

export default {
  props: { keys: Array, turn: String },
  emits: ["key"],
  watch: {
    // The map's cursor starts again at whoever acts now.
    turn() {
      if (document.activeElement !== viewport()) return;
      viewport().blur();
      viewport().focus();
    },
  },
  mounted() {
    window.addEventListener("keydown", this.pressed);
  },
  unmounted() {
    window.removeEventListener("keydown", this.pressed);
  },
  methods: {
    pressed(event) {
      const typing = event.target.closest("textarea, select, input:not([type=checkbox])");
      if (typing && event.key === "Escape" && !document.querySelector(".q-dialog, .q-menu")) return typing.blur();
      if (typing || event.altKey || document.querySelector(".q-dialog, .q-menu")) return;
      const control = event.ctrlKey || event.metaKey;
      const key = control ? `Control+${event.shiftKey ? "Shift+" : ""}${event.key.toLowerCase()}` : event.key.length > 1 ? event.key : event.key.toLowerCase();
      if (key === "g" || (key === "x" && !viewport()?.offsetParent) || (key.startsWith("Arrow") && !event.target.closest(".kr-side, .kr-gm > .kr-order"))) this.enterMap(event);
      else if (/^[1-9]$/.test(key)) event.repeat || this.buttonWith(key)?.click();
      else if (!this.keys.includes(key)) return;
      else if (!event.repeat) this.$emit("key", key);
      event.preventDefault();
    },
    buttonWith(digit) {
      const shown = (button) => button.offsetParent && !button.style.visibility;
      return [...document.querySelectorAll(`[data-key="${digit}"]`)].find(shown);
    },
    enterMap(event) {
      if (viewport()?.offsetParent) {
        viewport().focus();
        if (event.key !== "g") viewport().dispatchEvent(new KeyboardEvent("keydown", event));
        return;
      }
      const cards = [...document.querySelectorAll(".kr-targets .kr-selected button.kr-fighter-name")];
      const here = cards.indexOf(document.activeElement);
      const step = { ArrowLeft: -1, ArrowUp: -1, g: 0 }[event.key] ?? 1;
      cards.at(here < 0 ? 0 : (here + step) % cards.length)?.focus();
    },
  },
  template: `<span hidden />`,
};

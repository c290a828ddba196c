// Tells the server which revision this browser has drawn, just ahead of any input. A page that only watches sends nothing.
const INPUTS = ["pointerdown", "pointerup", "click", "keydown", "input", "drop"];

export default {
  props: { revision: Number },
  emits: ["drawn"],
  mounted() {
    this.told = this.revision;
    for (const input of INPUTS) addEventListener(input, this.tell, true);
  },
  unmounted() {
    for (const input of INPUTS) removeEventListener(input, this.tell, true);
  },
  methods: {
    tell() {
      if (this.told !== this.revision) this.$emit("drawn", (this.told = this.revision));
    },
  },
  template: `<span hidden :data-revision="revision" />`,
};

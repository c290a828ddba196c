// Tells the server which revision this browser has drawn. Taps that were made before it arrive before it.
export default {
  props: { revision: Number },
  emits: ["drawn"],
  watch: {
    revision(revision) {
      this.$emit("drawn", revision);
    },
  },
  template: `<span hidden :data-revision="revision" />`,
};

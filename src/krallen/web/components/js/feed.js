// One part of the enclosing component's data. component.py says why it travels apart.
export default {
  inject: ["feed"],
  props: { name: String, json: String },
  render: () => null,
  mounted() {
    this.$watch("json", (json) => (this.feed[this.name] = JSON.parse(json)), { immediate: true });
  },
  unmounted() {
    delete this.feed[this.name];
  },
};

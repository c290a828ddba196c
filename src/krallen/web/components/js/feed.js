// One part of the enclosing component's data. component.py says why it travels apart.

// An unchanged item of a list stays the same object, so that Vue does not render its token or row again.
function keepingUnchanged(data, before) {
  if (!Array.isArray(data) || !Array.isArray(before) || typeof data[0] !== "object") return data;
  const known = new Map(before.map((item) => [JSON.stringify(item), item]));
  return data.map((item) => known.get(JSON.stringify(item)) ?? item);
}

export default {
  inject: ["feed"],
  props: { name: String, json: String },
  render: () => null,
  mounted() {
    const take = (json) => (this.feed[this.name] = keepingUnchanged(JSON.parse(json), this.feed[this.name]));
    this.$watch("json", take, { immediate: true });
  },
  unmounted() {
    delete this.feed[this.name];
  },
};

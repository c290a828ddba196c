// A row that hides the children for which it has no room, from the keyboard as well as from the eye.
export default {
  mounted() {
    this.resizes = new ResizeObserver(this.hideTheRest);
    this.changes = new MutationObserver(this.watchSizes);
    this.changes.observe(this.$el, { childList: true });
    this.watchSizes();
  },
  unmounted() {
    this.resizes.disconnect();
    this.changes.disconnect();
  },
  methods: {
    watchSizes() {
      this.resizes.disconnect();
      for (const one of [this.$el, ...this.$el.children]) this.resizes.observe(one);
    },
    hideTheRest() {
      const { children } = this.$el;
      for (const child of children) child.style.visibility = child.offsetTop > children[0].offsetTop ? "hidden" : "";
    },
  },
  template: `<div><slot /></div>`,
};

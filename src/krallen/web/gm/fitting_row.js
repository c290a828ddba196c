// A row that hides the children for which it has no room, from the keyboard as well as from the eye.
export default {
  mounted() {
    this.resizes = new ResizeObserver(this.hideTheRest);
    this.resizes.observe(this.$el);
    this.changes = new MutationObserver(this.hideTheRest);
    this.changes.observe(this.$el, { childList: true, characterData: true, subtree: true });
  },
  unmounted() {
    this.resizes.disconnect();
    this.changes.disconnect();
  },
  methods: {
    hideTheRest() {
      const { children } = this.$el;
      for (const child of children) child.style.visibility = child.offsetTop > children[0].offsetTop ? "hidden" : "";
    },
  },
  template: `<div><slot /></div>`,
};

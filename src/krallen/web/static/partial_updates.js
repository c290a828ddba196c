// NiceGUI renders a page's whole tree of elements again whenever one of them changes.
// Here each element gets a Vue component of its own, so that Vue renders only those that changed.
(() => {
  const renderElement = window.renderRecursively;
  // Their Quasar parents look for them among their direct children.
  const PANELS = new Set(["q-tab-panel", "q-step", "q-carousel-slide"]);

  const OneElement = {
    props: ["elements", "id", "slotProps"],
    render() {
      // In the root's name, since that is where `getElement` looks for references.
      return Vue.withCtx(() => renderElement(this.elements, this.id, this.slotProps), this.$.root)();
    },
  };

  window.renderRecursively = (elements, id, slotProps) => {
    if (PANELS.has(Vue.toRaw(elements)[id]?.tag)) return renderElement(elements, id, slotProps);
    // A slot without props gets a new empty object each time, which would count as a change.
    const given = slotProps && Object.keys(slotProps).length ? slotProps : undefined;
    return Vue.h(OneElement, { key: id, elements, id, slotProps: given });
  };
})();

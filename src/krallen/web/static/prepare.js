// The Prepare screen's keys, and files dropped anywhere on it.
(() => {
  const carriesFiles = (event) => event.dataTransfer?.types.includes("Files");
  const veil = (shown) => document.body.classList.toggle("kr-dropping", shown);

  document.addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    veil(true);
  });
  document.addEventListener("dragleave", (event) => event.relatedTarget || veil(false));
  document.addEventListener("drop", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    veil(false);
    getElement(document.querySelector(".kr-importer")).$refs.qRef.addFiles(event.dataTransfer.files);
  });

  function meaningOf({ key, ctrlKey, metaKey, shiftKey }) {
    if (ctrlKey || metaKey) return { z: shiftKey ? "redo" : "undo", y: "redo", s: "save" }[key.toLowerCase()];
    return { Delete: "remove", Backspace: "remove", Escape: "escape" }[key];
  }
  document.addEventListener("keydown", (event) => {
    const meaning = event.key && meaningOf(event);
    if (!meaning || event.target.matches("input, textarea") || document.querySelector(".q-dialog, .q-menu")) return;
    event.preventDefault();
    emitEvent("prepare_key", meaning);
  });
})();

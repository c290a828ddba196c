// Drops the second half of a double click or double tap, which would land on whatever the first half has brought up.
// Both halves count where both are meant: in text fields, on the map, and on counters, which carry `data-repeats`.
(() => {
  const REPEATS = ["input, textarea, .q-field", ".kr-map-viewport", "[data-repeats]"];
  const DOUBLE_CLICK_MS = 500;
  const DOUBLE_TAP_MS = 350;
  const FINGER_PX = 24;
  let first = null;
  let dropping = false;

  const kindOf = (target) => REPEATS.find((selector) => target.closest?.(selector));
  const since = (event) => event.timeStamp - first.at;

  function pressed(event, isSecond) {
    const kind = kindOf(event.target);
    dropping = Boolean(first) && isSecond() && !(kind && kind === first.kind);
    if (!dropping) first = { at: event.timeStamp, x: event.clientX, y: event.clientY, target: event.target, kind };
  }

  // A mouse counts its clicks, by the person's own setting. Not every browser counts taps.
  let touching = false;
  const judges = {
    pointerdown(event) {
      touching = event.pointerType === "touch";
      dropping = false;
      if (!touching) return;
      const near = () => Math.hypot(event.clientX - first.x, event.clientY - first.y) < FINGER_PX;
      pressed(event, () => event.isPrimary && since(event) < DOUBLE_TAP_MS && near());
    },
    mousedown(event) {
      if (!touching) pressed(event, () => event.detail === 2 || (event.detail > 2 && since(event) < DOUBLE_CLICK_MS));
    },
  };

  function guard(event) {
    judges[event.type]?.(event);
    // A click without a count comes from the keyboard.
    if (!dropping || (event.type === "click" && !event.detail)) return;
    event.stopImmediatePropagation();
    // The focus stays where the first half has put it, and a double click still selects a word.
    if (event.type === "click" || (event.type === "mousedown" && event.target !== first.target)) event.preventDefault();
    // The map has seen a mouse's pointerdown, which comes before its clicks are counted.
    if (event.type === "pointerup") event.target.dispatchEvent(new PointerEvent("pointercancel", event));
  }

  for (const type of ["pointerdown", "touchstart", "mousedown", "pointerup", "mouseup", "click"])
    addEventListener(type, guard, { capture: true, passive: type === "touchstart" });
})();

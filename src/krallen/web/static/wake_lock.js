// Keeps the screen on while the page is in view. Browsers offer that only on the computer that runs the server.
// After a long time without the server the evening is over, and the screen may sleep.
addEventListener("DOMContentLoaded", () => {
  if (!navigator.wakeLock) return;
  const GIVE_UP_MS = 15 * 60_000;
  let lock = null;
  let givingUp;

  function take() {
    if (lock || document.visibilityState !== "visible" || !window.socket?.connected) return;
    lock = navigator.wakeLock.request("screen");
    const forget = () => (lock = null);
    lock.then((held) => held.addEventListener("release", forget), forget);
  }

  document.addEventListener("visibilitychange", take);
  addEventListener("click", take, true); // Safari wants a gesture first.
  window.socket?.on("connect", () => {
    clearTimeout(givingUp);
    take();
  });
  window.socket?.on("disconnect", () => (givingUp = setTimeout(() => lock?.then((held) => held.release()), GIVE_UP_MS)));
  take();
});

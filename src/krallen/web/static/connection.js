// Keeps a page waiting for as long as its server is away, and brings it back.
// A reload without the server ends on the browser's error page for good, so one happens only after it has answered.
(() => {
  const RETRY_MS = 3000;
  const LONGEST_RETRY_MS = 30_000;
  const ANSWER_MS = 5000;
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  // Another device at our address, or a hotel's login page, answers too, but not with our picture.
  const serverAnswers = () =>
    fetch("/static/paw.svg", { cache: "no-store", redirect: "error", signal: AbortSignal.timeout(ANSWER_MS) }).then(
      (response) => response.ok && response.headers.get("content-type")?.includes("svg"),
      () => false,
    );

  async function reloadOnceAnswered() {
    while (!(await serverAnswers())) await sleep(RETRY_MS);
    location.reload();
  }

  // In place of NiceGUI's handler, which reloads after a timeout. Socket.IO keeps trying unless it has been refused.
  function watch(socket) {
    socket.off("connect_error").on("connect_error", (error) => {
      if (!socket.active) reloadOnceAnswered();
      else if (error.message === "timeout") socket.io.opts.transports = ["polling", "websocket"]; // WebSockets may be blocked.
    });
    socket.on("disconnect", (reason) => reason === "io server disconnect" && socket.connect());
  }

  const failures = new WeakMap();

  async function loadAgain(picture, attribute) {
    const count = failures.get(picture) ?? 0;
    failures.set(picture, count + 1);
    await sleep(Math.min(1000 * 2 ** count, LONGEST_RETRY_MS));
    const address = picture.getAttribute(attribute);
    if (!picture.isConnected || !address) return;
    picture.removeAttribute(attribute);
    picture.setAttribute(attribute, address);
  }

  let lacksStyles = false;

  function failedToLoad({ target }) {
    if (target instanceof HTMLImageElement) loadAgain(target, "src");
    else if (target instanceof SVGImageElement) loadAgain(target, "href");
    else if (target.matches?.('link[href^="/static/"]')) lacksStyles = true;
  }

  addEventListener("error", failedToLoad, true);
  addEventListener("DOMContentLoaded", () => window.socket && watch(window.socket));
  // The network may also fail halfway through loading the page.
  addEventListener("load", () => {
    if ((!window.socket || lacksStyles) && !document.getElementById("kr-too-old")) sleep(RETRY_MS).then(reloadOnceAnswered);
  });
})();

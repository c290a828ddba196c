// What the walker asks of a page: what can be pressed, and what is shown.
window.walker = (() => {
  const PRESSABLE = `button, a[href^="/"], summary, [role=checkbox], [role=switch], [role=radio], [role=menuitem],
    [role=tab], [role=option], .q-select, input:not([readonly], [type=file], [type=checkbox], [type=radio]), textarea`;
  // These come and go with the pointer, the focus or the clock, and not with the game.
  const FLEETING = `.q-tooltip, .q-menu, .q-notifications, .nicegui-error-popup, .kr-name-tag, .kr-map-card, .kr-unseen,
    .kr-log-latest, .kr-route, .kr-pings, .kr-blows, .kr-watched-key, .kr-pages-number, script, style`;
  // These follow from what a person has unfolded, rolled, aimed at or tried out, which a fresh page cannot know.
  const OWN = `.kr-thing-uses, #app details > :not(summary), .kr-dice-result, .kr-option-sum, .kr-options .kr-odds,
    .kr-lab-results`;
  // These also show the action that a person is planning, which a fresh page cannot know.
  const PLANNING = `.kr-action-bar, .kr-options, .kr-shade, .kr-targets, .kr-phone .kr-dock, .kr-measure, .kr-tool-hint,
    .kr-notice, .kr-prepare-bar`;
  // The page is about to change by itself: something fades, a bot plays a turn, or a digit waits for a second one.
  const UNDER_WAY = "[class*=enter-active], [class*=leave-active], .kr-bar-tools[aria-busy=true], .kr-typed";
  const STORY_LINES = 12;
  const PATIENCE_MS = 60000;

  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const shown = (one) => one.checkVisibility({ visibilityProperty: true });
  const topmost = (selector) => all(selector).findLast(shown);
  const dialog = () => topmost(".q-dialog .kr-dialog");
  const layer = () => topmost(".q-menu") ?? dialog();
  const nameOf = (one) => (one.ariaLabel || one.innerText || one.placeholder || "").trim().replace(/\s+/g, " ");

  // A control is known by its name, and by how many of that name come before it.
  function controls() {
    const seen = {};
    return all(PRESSABLE, layer() ?? document).filter(shown).map((one) => {
      const name = nameOf(one);
      return { one, name, nth: (seen[name] = (seen[name] ?? -1) + 1) };
    });
  }

  function linesOf(node, without = FLEETING) {
    if (node.nodeType === Node.TEXT_NODE) return node.data.trim() ? [node.data.trim()] : [];
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches(`${without}, ${OWN}, .q-dialog`)) return [];
    if (node.matches(".kr-requests")) return [node.textContent]; // They are hidden behind the invitation.
    if (!shown(node) && getComputedStyle(node).display !== "contents") return [];
    if (node.matches("[role=log]")) return all(".kr-entry", node).slice(-STORY_LINES).map((entry) => entry.textContent);
    if (node.matches(".kr-token")) return [`token ${node.ariaLabel} ${node.dataset.square} ${node.textContent}`];
    if (node.matches(".kr-shade, .kr-veil")) return [node.outerHTML];
    if (node.matches(".q-field, .kr-danger")) return [];
    const own = [node.role === "img" && node.ariaLabel, node.ariaDisabled === "true" && `greyed: ${node.ariaDescription}`];
    return [...own.filter(Boolean), ...[...node.childNodes].flatMap((child) => linesOf(child, without))];
  }

  let heard = false;
  let listening = false;
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const roundTrip = () => window.socket.timeout(120000).emitWithAck("ack", { client_id: clientId, next_message_id: nextMessageId });

  return {
    // Waits until the server has taken what was sent, and the page has shown its answer.
    async rest() {
      const deadline = performance.now() + PATIENCE_MS;
      const wait = (ms, why) => (performance.now() < deadline ? pause(ms) : Promise.reject(new Error(`No rest: ${why}`)));
      while (!(window.did_handshake && window.socket.connected)) await wait(20, "not connected");
      if (!listening) window.socket.onAny((name) => (heard = name));
      listening = true;
      // A busy server may send its answer long after the first round trip, but not after the second.
      do {
        const why = heard || document.querySelector(UNDER_WAY)?.outerHTML;
        heard = false;
        await roundTrip();
        await wait(30, why);
        await roundTrip();
      } while (heard || document.querySelector(UNDER_WAY));
    },
    state: () => ({
      path: location.pathname,
      covered: Boolean(layer()),
      dialog: dialog()?.querySelector("h2")?.textContent ?? null,
      dialog_lines: dialog() ? linesOf(dialog()) : [],
      controls: controls().map(({ one, name, nth }) => ({
        name,
        nth,
        takes: one.matches("input, textarea") ? one.type : null,
        greyed: one.ariaDisabled === "true" || one.disabled === true,
      })),
    }),
    // The middle of a control, once it is scrolled into view.
    locate([name, nth]) {
      const control = controls().find((other) => other.name === name && other.nth === nth)?.one;
      control?.scrollIntoView({ block: "nearest", inline: "nearest" });
      const box = control?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    },
    // What a person has chosen to look at, as selectors that choose the same on another page.
    choices: () => [
      ...all(".kr-gm .kr-order .kr-selected").map((one) => `.kr-order [data-fighter="${one.dataset.fighter}"] .kr-fighter-name`),
      ...all(".kr-switcher [aria-pressed=true]").map((one) => `.kr-switcher :text-is("${one.innerText}")`),
      ...all(".kr-watched [aria-pressed=true]").map(() => ".kr-watched button"),
      ...all("[data-tab][aria-current=true]").map((one) => `[data-tab=${one.dataset.tab}]`),
      ...all("#app [role=tab][aria-selected=true] .q-tab__label").map((one) => `#app [role=tab] :text-is("${one.textContent}")`),
    ],
    lines: () => linesOf(document.body),
    linesOfTheGame: () => linesOf(document.body, `${FLEETING}, ${PLANNING}`),
    hasOptionsSet: () => all(".kr-action-bar button, .kr-dock button").some((one) => /Option.* \(\d+\)/.test(one.textContent)),
  };
})();

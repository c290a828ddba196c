// A draft is what has been typed since the server last confirmed everything. It outlasts the page.
import { component } from "krallen/component.js";

const PAUSE_MS = 700;
const RETRY_MS = 5000;

export default {
  mixins: [component],
  template: `
    <div class="kr-notes-pad">
      <textarea :value="text" :maxlength="longest" :aria-label="say('label')" @input="type($event.target.value)" @blur="send" />
      <p class="kr-muted" :data-saved="!draft">{{ draft ? (slow ? say("waiting") : "…") : text ? say("saved") : "" }}</p>
      <slot />
    </div>`,
  props: { storage: String, longest: Number },
  data: () => ({ draft: null, slow: false }),
  computed: {
    text() {
      return this.draft?.text ?? this.feed.notes?.text ?? "";
    },
  },
  watch: {
    "feed.confirmed"(confirmed) {
      if (confirmed?.id === this.draft?.id && confirmed?.edits === this.draft?.edits) this.keep(null);
    },
  },
  mounted() {
    try {
      this.draft = JSON.parse(localStorage.getItem(this.storage));
    } catch {
      // A browser may refuse its storage. The draft then lasts as long as the page.
    }
    this.sendIn(PAUSE_MS);
  },
  unmounted() {
    clearTimeout(this.timer);
  },
  methods: {
    type(text) {
      const draft = this.draft ?? { id: Math.random().toString(36).slice(2), version: this.feed.notes.version, edits: 0 };
      this.keep({ ...draft, text: text.toWellFormed?.() ?? text, edits: draft.edits + 1 });
      this.sendIn(PAUSE_MS);
    },
    keep(draft) {
      this.draft = draft;
      this.slow &&= Boolean(draft);
      try {
        if (draft) localStorage.setItem(this.storage, JSON.stringify(draft));
        else localStorage.removeItem(this.storage);
      } catch {
        // As above.
      }
    },
    sendIn(ms, late = false) {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.send(late), ms);
    },
    send(late) {
      const { draft } = this;
      if (!draft) return;
      this.slow ||= late === true || !window.socket?.connected;
      if (window.socket?.connected) this.report("save", draft.text, draft.version, draft.id, draft.edits);
      this.sendIn(RETRY_MS, true);
    },
  },
};

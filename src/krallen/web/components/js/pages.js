// Breaks what it holds into pages of its own size, and turns them by itself.
const PAGE_MS = 20_000;

export default {
  data: () => ({ page: 0, count: 1 }),
  mounted() {
    this.turning = setInterval(() => this.open(this.page + 1), PAGE_MS);
    this.resizes = new ResizeObserver(() => this.open(this.page));
    this.resizes.observe(this.$refs.sheet);
  },
  unmounted() {
    clearInterval(this.turning);
    this.resizes.disconnect();
  },
  methods: {
    open(page) {
      const { sheet } = this.$refs;
      const { width } = sheet.getBoundingClientRect();
      this.count = Math.round(sheet.scrollWidth / width) || 1;
      this.page = page % this.count;
      sheet.scrollLeft = this.page * width;
    },
  },
  template: `
    <div class="kr-pages">
      <div ref="sheet" class="kr-pages-sheet" tabindex="0"><slot /></div>
      <div class="kr-pages-number">{{ count > 1 ? page + 1 + " / " + count : "" }}</div>
    </div>`,
};

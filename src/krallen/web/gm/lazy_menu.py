"""A menu that is filled as it opens, and that the arrow keys walk through."""

from collections.abc import Callable

from nicegui import ui

_ARROWS = """(e) => {
  const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[e.key];
  if (!step) return;
  const items = [...e.currentTarget.querySelectorAll('.q-item[tabindex="0"]')];
  const here = items.indexOf(document.activeElement);
  items.at(here < 0 ? Math.min(step, 0) : (here + step) % items.length)?.focus();
  e.preventDefault();
}"""


def with_arrow_keys(menu: ui.menu) -> None:
    menu.props("role=menu").on("keydown", js_handler=_ARROWS)


class LazyMenu(ui.menu):
    """It belongs to the button in which it is made, and opens only when its items are there."""

    def __init__(self, fill: Callable[[], object]) -> None:
        button = ui.context.slot.parent
        super().__init__()
        self._fill = fill
        with_arrow_keys(self.props("no-parent-event"))
        button.props("aria-haspopup=menu").on("click", self.pop_up, args=[])

    def pop_up(self) -> None:
        if self.value:
            self.close()
            return
        with self.clear():
            self._fill()
        self.open()

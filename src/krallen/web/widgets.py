"""Small controls that every screen needs."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Self

from nicegui import ui

from krallen.web.shell import Page, menu_entry
from krallen.words import Text


def heading(words: str, level: int = 2) -> ui.label:
    """Builds a real heading, in the storybook type."""
    label = ui.label(words)
    label.tag = f"h{level}"
    return label


class Button(ui.button):
    """A button that can be greyed with a reason, which it tells on hover, focus and tap instead of acting.

    `hint` is told in the same way while the button works.
    """

    def __init__(
        self,
        label: str,
        on_click: Callable[[], object],
        *,
        icon: str | None = None,
        why_not: str | None = None,
        hint: str = "",
    ) -> None:
        super().__init__(label, icon=icon, on_click=lambda: None if self._why_not else on_click())
        self._hint = hint
        with self:
            self._tip = ui.tooltip()
        tip = f"getElement({self._tip.id})"
        greyed = f"getHtmlElement({self.id})?.ariaDisabled === 'true'"
        # A hint waits for Tab. The focus that a closing dialog gives back would leave it standing over the game.
        self.on("focus", js_handler=f"(e) => {greyed} && e.target.matches(':focus-visible') && {tip}?.show()")
        self.on("keyup.tab", js_handler=f"() => {tip}?.show()")
        self.on("click", js_handler=f"() => {greyed} ? {tip}?.show() : {tip}?.hide()")
        self.on("blur", js_handler=f"() => {tip}?.hide()")
        self._why_not: str | None = ""
        self.grey(why_not or None)

    def grey(self, why_not: str | None) -> Self:
        """Grey the button for this reason, or let it work again with None."""
        if why_not != self._why_not:
            self._why_not = why_not
            self._tip.text = why_not or self._hint
            self._tip.visible = bool(self._tip.text)
            self.props["aria-disabled"] = "true" if why_not else "false"
            self.props["aria-description"] = why_not or ""
        return self


def icon_button(icon: str, label: str, on_click: Callable[[], object], *, why_not: str | None = None) -> Button:
    """Builds a round button with only an icon. `label` is its tooltip and its name for screen readers."""
    button = Button("", on_click, icon=icon, why_not=why_not, hint=label).props("flat round")
    button.props["aria-label"] = label
    return button


def menu_item(page: Page, icon: str, label: Text | str, on_click: Callable[[], object]) -> ui.menu_item:
    """Adds an entry with an icon to the menu that is being built."""
    return menu_entry(icon, page.say(label), on_click)


def choice(
    page: Page,
    label: Text | str,
    options: Mapping[Any, Text | str],
    value: object,
    on_change: Callable[[Any], object] | None = None,
) -> ui.toggle:
    """Builds a choice of a few options, side by side under a label."""
    with ui.element().classes("kr-either"):
        ui.label(page.say(label)).props("aria-hidden=true")
        toggle = ui.toggle({key: page.say(words) for key, words in options.items()}, value=value).props("role=group")
    toggle.props["aria-label"] = page.say(label)
    return toggle if on_change is None else toggle.on_value_change(lambda event: on_change(event.value))


@contextmanager
def dialog(page: Page, title: Text | str, *, wide: bool = False, persistent: bool = False) -> Iterator[ui.dialog]:
    """Build a dialog with a title and open it. It is deleted when it closes, and outlives the button that opened it.

    A `persistent` one has no close button and ignores Escape. Put its buttons into `dialog_actions()`.
    """
    with ui.context.client.layout:
        holder = ui.element().classes("hidden")
    with holder, ui.dialog() as box, ui.card().classes("kr-dialog" + " kr-wide" * wide):
        box.props["aria-label"] = page.say(title)
        box.props["persistent"] = persistent
        with ui.element().classes("kr-dialog-title"):
            heading(page.say(title))
            if not persistent:
                icon_button("close", page.say(Text("Close", "Schließen")), box.close)
        yield box

    def clear_away() -> None:
        box.delete()
        holder.delete()

    box.on("hide", clear_away, args=[])
    box.open()


def dialog_actions() -> ui.element:
    """Builds the row of buttons at the foot of a dialog, which stays in view. The main one goes last."""
    return ui.element().classes("kr-dialog-actions")


class Stepper(ui.element):
    """A whole number between two bounds, typed or stepped. `value` never leaves them, whatever the browser sends."""

    def __init__(
        self,
        page: Page,
        label: Text | str,
        value: int = 0,
        *,
        low: int = 0,
        high: int = 99,
        on_change: Callable[[int], object] | None = None,
    ) -> None:
        super().__init__()
        self._low, self._high, self._on_change = low, high, on_change
        self._value = min(high, max(low, value))
        name = page.say(label)
        with self.classes("kr-stepper").props("data-repeats"):
            ui.label(name).props("aria-hidden=true")
            with ui.element():
                self._step_button("remove", page.say(Text("{name}: less", "{name}: weniger"), name=name), -1)
                self._field = ui.number(value=self._value, min=low, max=high, precision=0, on_change=self._typed)
                self._field.props("borderless inputmode=numeric", remove="outlined").props["aria-label"] = name
                self._field.on("blur", lambda: self._field.set_value(self._value), args=[])
                self._step_button("add", page.say(Text("{name}: more", "{name}: mehr"), name=name), 1)

    @property
    def value(self) -> int:
        return self._value

    @value.setter
    def value(self, value: int) -> None:
        self._field.value = min(self._high, max(self._low, value))

    def focus(self) -> Self:
        """Begin with the cursor in the field, so that typing replaces its number."""
        self._field.props("autofocus").on("focus", js_handler="(e) => e.target.select?.()")
        return self

    def _step_button(self, icon: str, name: str, step: int) -> None:
        def take_step() -> None:
            self.value += step

        ui.button(icon=icon, on_click=take_step).props("flat tabindex=-1").props["aria-label"] = name

    def _typed(self) -> object:
        if self._field.value is None:
            return None
        before, self._value = self._value, int(min(self._high, max(self._low, self._field.value)))
        return self._on_change(self._value) if self._on_change and self._value != before else None

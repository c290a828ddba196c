"""A list to choose from that also takes new words."""

from collections.abc import Mapping
from typing import Any

from nicegui import ui

from krallen.engine.spelling import fold
from krallen.web.shell import Page
from krallen.words import Text

_AS_NEW = Text("New: “{word}”", "Neu: „{word}“")
_LONGEST_WORD = 200
_LEFT_THE_FIELD = "(e) => document.hasFocus() && !e.relatedTarget?.closest('.q-menu') && emit(e.target.value ?? '')"


def completed(typed: str, options: Mapping[Any, str]) -> Any:
    """Returns the key of the option that these letters name, begin, or begin a word of; else they are a new key."""
    word = fold(typed)
    names = {key: fold(name) for key, name in options.items()}
    fitting = (key for key, name in names.items() if f"_{word}" in f"_{name}")
    return min(fitting, key=lambda key: (names[key] != word, not names[key].startswith(word)), default=typed.strip())


class OpenList(ui.select):
    """Enter, or leaving the field, takes the option that fits what was typed. A last entry takes it as a new word."""

    def __init__(self, page: Page, label: Text | str, options: Mapping[Any, Text | str], value: object = None) -> None:
        self._page, self._typed = page, ""
        self._names = {key: page.say(name) for key, name in options.items()}
        super().__init__(
            self._names, label=page.say(label), value=value, new_value_mode="add-unique", key_generator=self._key_for
        )
        self.props(f"behavior=menu maxlength={_LONGEST_WORD}")
        self._entries = [self._new_entry(slot) for slot in ("after-options", "no-option")]
        self.on("input-value", lambda event: self._offer_new(event.args))
        self.on("focusout", lambda event: self._take(event.args), js_handler=_LEFT_THE_FIELD)

    def _new_entry(self, slot: str) -> ui.label:
        with self.add_slot(slot), ui.item(on_click=self._take_as_new).props("role=option") as item:
            item.classes("kr-new-word")
            return ui.label()

    def _key_for(self, typed: str) -> Any:
        return completed(typed, self._names)

    def _offer_new(self, typed: str) -> None:
        self._typed = typed.strip()
        new = self._typed and fold(self._typed) not in map(fold, self._names.values())
        for entry in self._entries:
            entry.text = self._page.say(_AS_NEW, word=self._typed) if new else ""

    def _take(self, typed: str) -> None:
        if typed.strip() and typed != self._names.get(self.value):
            self._choose(self._key_for(typed))

    def _take_as_new(self) -> None:
        self.run_method("hidePopup")
        self._choose(self._typed)

    def _choose(self, key: Any) -> None:
        self._names.setdefault(key, key)
        self.set_options(self._names)
        self.value = key  # Last, since a listener may redraw the form, and this list with it.

"""How data reaches a Vue component cheaply.

NiceGUI sends all of an element's props whenever one changes. So each part of a component's data travels as one JSON
string in a child element of its own, a feed. Only changed feeds are sent, Vue does not have to watch their insides,
and since they are ordinary props, they are there on the first load and after any reconnect.
"""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec
from nicegui import ui

from krallen.web.shell import Page
from krallen.words import Text


class Part(msgspec.Struct, frozen=True, omit_defaults=True):
    """A piece of a component's data. What has its default value is not sent."""


class _Feed(ui.element, component="js/feed.js", esm={"krallen": "js"}):
    pass


class Component(ui.element):
    """A Vue component that reads `this.feed[name]`, and its own words from `this.words`."""

    def __init__(self, page: Page, words: Mapping[str, Text]) -> None:
        super().__init__()
        self.props["words"] = {key: page.say(text) for key, text in words.items()}
        self._feeds: dict[str, _Feed] = {}

    def _send(self, name: str, data: object) -> None:
        json = msgspec.json.encode(data).decode()
        if name not in self._feeds:
            with self:
                self._feeds[name] = _Feed()
            self._feeds[name].props["name"] = name
        if self._feeds[name].props.get("json") != json:
            self._feeds[name].props["json"] = json

    def _withdraw(self, name: str) -> None:
        self._feeds.pop(name).delete()

    def _listen(self, event: str, shape: Any, handler: Callable[..., object] | None) -> None:
        """Call `handler` with an event's arguments, once they are checked against `shape`, a tuple type."""
        if handler is not None:
            self.on(event, lambda e: handler(*msgspec.convert(e.args["values"], shape)))

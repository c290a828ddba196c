"""Attacks and damage, played on the tokens of a page."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from nicegui import ui

if TYPE_CHECKING:
    from krallen.views.blows import Blow

_MOST_AT_ONCE = 12


class Blows(ui.element, component="js/blows.js"):
    """With reduced motion, nothing moves, and the damage is still shown for a moment."""

    def play(self, blows: Sequence["Blow"]) -> None:
        if blows:
            self.run_method("play", [blow._asdict() for blow in blows[-_MOST_AT_ONCE:]])

"""A creature's resources, as pips that its owner can tap."""

from functools import partial
from typing import NamedTuple

from nicegui import ui

from krallen.rules.actions.abilities import Adjust
from krallen.views.abilities import ResourceCard, resource_cards
from krallen.web.play.parts import Redrawn, box, flag, pressable
from krallen.web.play.sending import send
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.words import Text

_MOST_PIPS = 6
_PIP = Text("{name}: {n} of {most}", "{name}: {n} von {most}")
_STEPS = {-1: ("remove", Text("{name}: less", "{name}: weniger")), 1: ("add", Text("{name}: more", "{name}: mehr"))}


class _Shown(NamedTuple):
    who: str
    cards: list[ResourceCard]
    is_own: bool


class Resources(Redrawn[_Shown | None]):
    """A tap on a full pip spends it and those after it; one on an empty pip fills up to it. Large ones are counted."""

    def __init__(self, page: Page, session: PageSession) -> None:
        super().__init__(self._draw_rows)
        self._page, self._session = page, session
        self.classes("kr-resources").props("data-repeats")

    def show_of(self, id: str | None) -> None:
        seen = self._session.game.perspective
        creature = seen.creature(id or "")
        self.show(None if creature is None else _Shown(creature.id, resource_cards(creature), id in seen.own))

    def _draw_rows(self, shown: _Shown | None) -> None:
        if shown is None:
            return
        for card in shown.cards:
            with box("kr-resource"):
                ui.label(card.name)
                with box():
                    if not shown.is_own:
                        ui.label(_count(card))
                    elif card.most and card.most <= _MOST_PIPS:
                        self._draw_pips(shown.who, card, card.most)
                    else:
                        self._step_button(shown.who, card, -1)
                        ui.label(_count(card))
                        self._step_button(shown.who, card, 1)

    def _draw_pips(self, who: str, card: ResourceCard, most: int) -> None:
        for number in range(1, most + 1):
            full = number <= card.left
            with pressable("kr-pip", partial(self._adjust, who, card.id, number - full - card.left)) as pip:
                pip.props["aria-label"] = self._page.say(_PIP, name=card.name, n=number, most=most)
                flag(pip, "aria-pressed", full)
                box("", "i")

    def _step_button(self, who: str, card: ResourceCard, by: int) -> None:
        icon, label = _STEPS[by]
        with pressable("kr-pip", partial(self._adjust, who, card.id, by)) as button:
            button.props["aria-label"] = self._page.say(label, name=card.name)
            ui.icon(icon)

    def _adjust(self, who: str, resource: str, by: int) -> None:
        send(self._page, self._session, Adjust(who=who, resource=resource, by=by))


def _count(card: ResourceCard) -> str:
    return str(card.left) if card.most is None else f"{card.left} / {card.most}"

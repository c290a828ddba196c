"""Abilities that are declared with a Strike, in one's own turn or as a reaction."""

from dataclasses import dataclass

from msgspec import structs
from nicegui import ui

from krallen.games.pf2e.actions.strike import AnyStrike, CalledStrike, Strike
from krallen.games.pf2e.sheet import ReactiveStrike
from krallen.views import Asked
from krallen.views.offers import Offer
from krallen.views.planner import Planner
from krallen.web.play.action_options import ActionOptions, Cmd
from krallen.web.play.options_panel import OptionsPanel
from krallen.web.play.preview import odds_in_brief
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.words import Text


@dataclass
class Pf2eActionOptions(ActionOptions):
    def applied(self, planner: Planner, command: Cmd) -> Cmd:
        command = super().applied(planner, command)
        return structs.replace(command, manoeuvres=self.manoeuvres) if isinstance(command, AnyStrike) else command


def attack_fields(panel: OptionsPanel, offer: Offer) -> None:
    options, command = panel.controller.options, offer.choice.command
    cards = panel.controller.planner.declarable(command.weapon) if isinstance(command, AnyStrike) else []
    options.manoeuvres = tuple(card.id for card in cards if card.id in options.manoeuvres)
    for card in cards:
        panel.manoeuvre(offer, card)


class ReactiveStrikeForm:
    """A `DecisionForm`."""

    label = Text("Weapon and abilities", "Waffe und Fähigkeiten")

    def __init__(self, page: Page, session: PageSession, asked: Asked) -> None:
        self._page, self._session, self._asked = page, session, asked
        self._weapon: str | None = None
        self._declared: dict[str, ui.checkbox] = {}

    def odds(self) -> str | None:
        asked = self._asked
        preview = self._session.game.planner(asked.who).preview(CalledStrike(who=asked.who, target=asked.target))
        return None if preview.refused else odds_in_brief(self._page, preview)

    def unfold(self, box: ui.element, weapon: str | None = None) -> None:
        planner = self._session.game.planner(self._asked.who)
        weapons = {
            command.weapon: offer.label
            for offer in planner.offers
            if isinstance(command := offer.choice.command, Strike) and not planner.is_ranged(command.weapon or "")
        }
        self._weapon, self._declared = weapon or next(iter(weapons), None), {}
        with box.clear():
            ui.toggle(weapons, value=self._weapon, on_change=lambda event: self.unfold(box, event.value))
            for card in planner.declarable(self._weapon):
                if not card.why_not:
                    self._declared[card.id] = ui.checkbox(card.name).tooltip(card.explains)

    def answer(self) -> object:
        if self._weapon is None:
            return True
        ticked = tuple(id for id, box in self._declared.items() if box.value)
        return ReactiveStrike(weapon=self._weapon, manoeuvres=ticked)

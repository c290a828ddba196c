"""How an opportunity attack is made: its weapons and manoeuvres, each with its odds."""

from typing import cast

from nicegui import ui

from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.actions.opportunity import OpportunityAttack
from krallen.games.kuk.options import Reaction
from krallen.games.kuk.planner import KukPlanner
from krallen.views import Asked
from krallen.web.play.preview import odds_in_brief
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.web.widgets import Stepper
from krallen.words import Text


class OpportunityForm:
    """A `DecisionForm`."""

    label = Text("Weapon and manoeuvres", "Waffe und Manöver")

    def __init__(self, page: Page, session: PageSession, asked: Asked) -> None:
        self._page, self._session, self._asked = page, session, asked
        self._weapon: str | None = None
        self._manoeuvres: dict[str, ui.checkbox] = {}
        self._shove: Stepper | None = None

    def odds(self, weapon: str | None = None, *manoeuvres: str) -> str | None:
        """Returns None if the attack cannot be made like this."""
        game, asked = self._session.game, self._asked
        attack = OpportunityAttack(who=asked.who, target=asked.target, weapon=weapon, manoeuvres=manoeuvres)
        preview = game.planner(asked.who).preview(attack)
        return None if preview.refused else odds_in_brief(self._page, preview)

    def unfold(self, box: ui.element, weapon: str | None = None) -> None:
        page, planner = self._page, cast("KukPlanner", self._session.game.planner(self._asked.who))
        weapons = {
            command.weapon: offer.label
            for offer in planner.offers
            if isinstance(command := offer.choice.command, Attack) and self.odds(command.weapon) is not None
        }
        self._weapon, self._manoeuvres = weapon or next(iter(weapons), None), {}
        with box.clear():
            if len(weapons) > 1:
                ui.toggle(weapons, value=self._weapon, on_change=lambda event: self.unfold(box, event.value))
            for manoeuvre in planner.attack_options(self._weapon).manoeuvres:
                if (brief := self.odds(self._weapon, manoeuvre.id)) is not None:
                    tick = ui.checkbox(manoeuvre.name + f" ({brief})" * bool(brief), value=manoeuvre.forced)
                    self._manoeuvres[manoeuvre.id] = tick.tooltip(manoeuvre.explains)
                    if manoeuvre.shoves:
                        self._shove = Stepper(page, Text("Squares", "Felder"), 1, low=1, high=20)
                        self._shove.bind_visibility_from(tick, "value")

    def answer(self) -> object:
        if self._weapon is None:
            return True
        ticked = tuple(id for id, tick in self._manoeuvres.items() if tick.value)
        return Reaction(weapon=self._weapon, manoeuvres=ticked, shove=self._shove.value if self._shove else 1)

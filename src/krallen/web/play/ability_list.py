"""A creature's abilities on its card, each with its sentence and its text."""

from nicegui import ui

from krallen.views.abilities import AbilityCard, ability_cards
from krallen.web.play.parts import Redrawn, box
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.words import Text

_MOST_UNFOLDED, _LONGEST_UNFOLDED = 8, 300
"""With more abilities, or more letters in one, only the name shows until it is tapped."""


class AbilityList(Redrawn[list[AbilityCard]]):
    def __init__(self, page: Page, session: PageSession) -> None:
        super().__init__(self._draw_cards)
        self._page, self._session = page, session
        self.classes("kr-ability-list")

    def show_of(self, id: str | None) -> None:
        seen = self._session.game.perspective
        creature = seen.creature(id or "")
        self.show(ability_cards(creature, seen.rules, self._page.language) if creature else [])

    def _draw_cards(self, cards: list[AbilityCard]) -> None:
        if cards:
            ui.label(self._page.say(Text("Abilities", "Fähigkeiten"))).classes("kr-eyebrow")
        for card in cards:
            folded = len(cards) > _MOST_UNFOLDED or len(card.explains) > _LONGEST_UNFOLDED
            with box("kr-ability", "details" if folded else "div"):
                with box("", "summary" if folded else "div"):
                    ui.label(card.name)
                ui.label(card.explains).classes("kr-prose")

"""The creatures as cards, for a fight without a map."""

from collections.abc import Callable

from msgspec import structs
from nicegui import ui

from krallen.web.components import Fighter, TurnOrder
from krallen.web.play.control import Control
from krallen.web.play.figures import Figures
from krallen.web.play.preview import odds_in_brief
from krallen.web.shell import Page
from krallen.words import Text

_CAMPS = (Text("The others", "Die anderen"), Text("The heroes' side", "Die Seite der Helden"))


class TargetCards(ui.element):
    """Two camps that face each other. A card at which the control can aim tells the odds, and what makes it hard."""

    def __init__(self, page: Page, control: Control, on_choose: Callable[[str], object]) -> None:
        super().__init__()
        self._page, self._control = page, control
        self._camps = []
        with self.classes("kr-targets"):
            for name in _CAMPS:
                camp = TurnOrder(page, on_click=on_choose)
                camp.props["words"] = camp.props["words"] | {"order": page.say(name)}
                self._camps.append(camp)

    def refresh(self) -> None:
        figures, targets = Figures(self._page, self._control.visit), self._control.targets()
        cards = [self._card(figures.fighter(id), id in targets) for id in figures.view.creatures]
        self._camps[0].show(card for card in cards if card.side)
        self._camps[1].show(card for card in cards if not card.side)

    def _card(self, fighter: Fighter, aimable: bool) -> Fighter:
        """`selected` marks the targets."""
        intent = self._control.intent_on(fighter.id) if aimable else None
        if intent is None:
            return structs.replace(fighter, initiative=None)
        preview = intent.preview
        lines = [preview.refused.reason] if preview.refused else [odds_in_brief(self._page, preview)]
        for roll in preview.rolls:
            if roll.purpose != "damage":
                lines.append(", ".join(f"{name} {value}" for name, value in roll.reasons))
        return structs.replace(
            fighter, initiative=None, selected=True, status="\n".join(filter(None, dict.fromkeys(lines)))
        )

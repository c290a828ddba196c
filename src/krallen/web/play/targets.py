"""The creatures as cards, for a fight without a map."""

from collections.abc import Callable

from msgspec import structs
from nicegui import ui

from krallen.web.components import Fighter, TurnOrder
from krallen.web.components.map_parts import Point
from krallen.web.play.backdrop import Backdrop
from krallen.web.play.controller import Controller
from krallen.web.play.figures import Figures
from krallen.web.play.preview import odds_in_brief
from krallen.web.shell import Page
from krallen.words import Text

_SIDES = (Text("The others", "Die anderen"), Text("The heroes' side", "Die Seite der Helden"))
_DIFFICULTY = Text("difficulty {n}", "Schwierigkeit {n}")
_ROOM_FOR_REASONS = 6


class TargetCards(ui.element):
    """The foes face the heroes. The card of a possible target shows the odds, and what makes it hard."""

    def __init__(
        self,
        page: Page,
        controller: Controller,
        on_choose: Callable[[str], object],
        on_menu: Callable[[str, Point], object] | None = None,
    ) -> None:
        super().__init__()
        self._page, self._controller = page, controller
        self._sides = []
        with self.classes("kr-targets"):
            self._backdrop = Backdrop(controller.session)
            for name in _SIDES:
                side = TurnOrder(page, on_click=on_choose, on_menu=on_menu)
                side.props["words"] = side.props["words"] | {"order": page.say(name)}
                self._sides.append(side)

    def refresh(self) -> None:
        self._backdrop.refresh()
        figures, targets = Figures(self._page, self._controller.session), self._controller.targets()
        cards = [structs.replace(figures.fighter(id), initiative=None) for id in figures.view.creatures]
        cards = [self._aimed(card, len(targets) > _ROOM_FOR_REASONS) if card.id in targets else card for card in cards]
        others, heroes = [card for card in cards if card.side], [card for card in cards if not card.side]
        for side, shown in zip(self._sides, (others, heroes), strict=True):
            side.show(shown)
            side.visible = bool(shown)

    def _aimed(self, card: Fighter, brief: bool) -> Fighter:
        """Returns a target's card, marked as `selected` and with its odds."""
        intent = self._controller.intent_on(card.id)
        if intent is None:
            return card
        preview = intent.preview
        lines = [preview.refused.reason if preview.refused else odds_in_brief(self._page, preview)]
        for roll in (roll for roll in preview.rolls if roll.purpose != "damage"):
            reasons = ", ".join(f"{name} {value}" for name, value in roll.reasons)
            lines.append(self._page.say(_DIFFICULTY, n=roll.difficulty) if brief and not roll.unsure else reasons)
        return structs.replace(card, selected=True, status="\n".join(filter(None, dict.fromkeys(lines))))

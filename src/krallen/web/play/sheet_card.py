"""One creature at a glance: how it is doing, its conditions, and what it fights with."""

from typing import NamedTuple

from msgspec import structs
from nicegui import ui

from krallen.engine.terms import BACKGROUND, CLASS, LEVEL, SIGHTS, SPECIES
from krallen.views import GM, View
from krallen.web.components import Mark, TurnOrder
from krallen.web.play.ability_list import AbilityList
from krallen.web.play.figures import Figures
from krallen.web.play.game_screens import Row, screens_of
from krallen.web.play.resources import Resources
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.words import Text

_ROUNDS = Text("{name}, {n} more rounds", "{name}, noch {n} Runden")
_LAST_ROUND = Text("{name}, 1 more round", "{name}, noch 1 Runde")


class _Facts(NamedTuple):
    marks: tuple[Mark, ...]
    numbers: tuple[Row, ...] = ()
    rows: tuple[Row, ...] = ()
    notes: str = ""


class SheetCard(ui.element):
    """Shows a sheet only where the viewer's view holds that creature in full. Notes are the GM's."""

    def __init__(self, page: Page, session: PageSession) -> None:
        super().__init__()
        self._page, self._session = page, session
        self._facts: _Facts | None = None
        page.use_stylesheet("play.css")
        with self.classes("kr-sheet"):
            self._head = TurnOrder(page)
            self._head.props["words"] = self._head.props["words"] | {"order": page.say(Text("Creature", "Figur"))}
            self.tools = ui.element().classes("kr-sheet-tools")
            """Room for a screen's own buttons."""
            self._resources = Resources(page, session)
            self._body = ui.element().classes("kr-sheet-body")
            self._abilities = AbilityList(page, session)

    def show(self, id: str | None) -> None:
        figures = Figures(self._page, self._session)
        facts = None
        if id is None or id not in figures.view.creatures:
            self._head.show(())
        else:
            fighter = figures.fighter(id)
            self._head.show([structs.replace(fighter, marks=(), turn=False, actions=None)])
            facts = self._facts_of(figures.view, id, figures.marks(id))
        self._resources.show_of(id)
        self._abilities.show_of(id)
        if facts != self._facts:
            self._facts = facts
            with self._body.clear():
                if facts is not None:
                    self._lay_out(facts)

    def _lay_out(self, facts: _Facts) -> None:
        with ui.element().classes("kr-figures"):
            for name, value in facts.numbers:
                with ui.element():
                    ui.label(self._page.say(value))
                    ui.label(self._page.say(name))
        for mark in facts.marks:
            lasting = _LAST_ROUND if mark.rounds == 1 else _ROUNDS
            with ui.element().classes("kr-sheet-condition"):
                name = self._page.say(lasting, name=mark.title, n=mark.rounds) if mark.rounds else mark.title
                ui.label(f"{mark.sign} {name}")
                ui.label(mark.explanation)
        for name, value in facts.rows:
            with ui.element().classes("kr-sheet-row"):
                ui.label(self._page.say(name))
                ui.label(self._page.say(value))
        if facts.notes:
            ui.label(facts.notes).classes("kr-prose")

    def _facts_of(self, view: View, id: str, marks: tuple[Mark, ...]) -> _Facts:
        game, say = self._session.game, self._page.say
        if (creature := game.perspective.creature(id)) is None:
            return _Facts(marks)
        sheet, screens = creature.sheet, screens_of(game.rules)
        rows = screens.gear(creature)
        carried = [item for item in view.objects.values() if item.keeper == id and item.square is None]
        rows += [(item.name, Text("concealed", "verborgen") if item.concealed else "") for item in carried]
        if sheet.senses:
            senses = (say(SIGHTS[sense]) if isinstance(sense, str) else sense.name for sense in sheet.senses)
            rows.append((Text("Senses", "Sinne"), ", ".join(senses)))
        origin = {SPECIES: sheet.species, BACKGROUND: sheet.background, CLASS: sheet.character_class}
        rows += [(name, str(value)) for name, value in (origin | {LEVEL: sheet.level}).items() if value is not None]
        notes = sheet.notes.strip() if self._session.viewer == GM else ""
        return _Facts(marks, tuple(screens.key_numbers(creature)), (*rows, *screens.traits(creature)), notes)

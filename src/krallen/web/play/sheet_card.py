"""One creature at a glance: how it is doing, what ails it, and what it fights with."""

from typing import NamedTuple

from msgspec import UNSET, structs
from nicegui import ui

from krallen.engine.creature import Creature
from krallen.engine.terms import SIGHTS
from krallen.games.kuk.attack_rolls import defence_of
from krallen.games.kuk.skills import ATTRIBUTES
from krallen.games.kuk.stats import UNARMED, KukStats
from krallen.views import GM, View
from krallen.web.components import Mark, TurnOrder
from krallen.web.play.figures import Figures, known_or
from krallen.web.session import Session
from krallen.web.shell import Page
from krallen.words import Text

_ARM = Text("{dice} dice, damage {damage}", "{dice} Würfel, Schaden {damage}")
_STRIKE = Text("{bonus:+}, damage {damage}", "{bonus:+}, Schaden {damage}")
_RANGE = Text(", range {n}", ", Reichweite {n}")
_FEET = Text(", range {n} feet", ", Reichweite {n} Fuß")
_UP_TO = Text(", up to {n} feet", ", bis {n} Fuß")
_ROUNDS = Text("{name}, {n} more rounds", "{name}, noch {n} Runden")
_LAST_ROUND = Text("{name}, 1 more round", "{name}, noch 1 Runde")

Pair = tuple[str, str]


class _Facts(NamedTuple):
    marks: tuple[Mark, ...]
    figures: tuple[Pair, ...] = ()
    rows: tuple[Pair, ...] = ()
    notes: str = ""


class SheetCard(ui.element):
    """Shows a sheet only where the viewer's view holds that creature in full. Notes are the GM's."""

    def __init__(self, page: Page, session: Session) -> None:
        super().__init__()
        self._page, self._session = page, session
        self._facts: _Facts | None = None
        page.use_stylesheet("play.css")
        with self.classes("kr-sheet"):
            self._head = TurnOrder(page)
            self._head.props["words"] = self._head.props["words"] | {"order": page.say(Text("Creature", "Figur"))}
            self.tools = ui.element().classes("kr-sheet-tools")
            """Room for a screen's own buttons."""
            self._body = ui.element().classes("kr-sheet-body")

    def show(self, id: str | None) -> None:
        figures = Figures(self._page, self._session)
        facts = None
        if id is None or id not in figures.view.creatures:
            self._head.show(())
        else:
            fighter = figures.fighter(id)
            self._head.show([structs.replace(fighter, marks=(), turn=False, actions=None)])
            facts = self._facts_of(figures.view, id, figures.marks(figures.view.creatures[id]))
        if facts != self._facts:
            self._facts = facts
            with self._body.clear():
                if facts is not None:
                    self._lay_out(facts)

    def _lay_out(self, facts: _Facts) -> None:
        with ui.element().classes("kr-figures"):
            for name, value in facts.figures:
                with ui.element():
                    ui.label(value)
                    ui.label(name)
        for mark in facts.marks:
            lasting = _LAST_ROUND if mark.rounds == 1 else _ROUNDS
            with ui.element().classes("kr-ailment"):
                name = self._page.say(lasting, name=mark.label, n=mark.rounds) if mark.rounds else mark.label
                ui.label(f"{mark.sign} {name}")
                ui.label(mark.explanation)
        for name, value in facts.rows:
            with ui.element().classes("kr-sheet-row"):
                ui.label(name)
                ui.label(value)
        if facts.notes:
            ui.label(facts.notes).classes("kr-prose")

    def _facts_of(self, view: View, id: str, marks: tuple[Mark, ...]) -> _Facts:
        seen, say = view.creatures[id], self._page.say
        if seen.hp is UNSET:
            return _Facts(marks)
        one = self._session.table.fight(self._session.viewer).creatures[id]
        sheet = one.sheet
        rows = _arms(self._page, one, one.stats) if isinstance(one.stats, KukStats) else _strikes(self._page, one)
        rows += [
            (sheet.potions[key].name or key, f"× {left}") for key, left in known_or(seen.potions, {}).items() if left
        ]
        carried = [item for item in view.objects.values() if item.keeper == id and item.square is None]
        rows += [(item.name, say(Text("concealed", "verborgen")) if item.concealed else "") for item in carried]
        rows += [(say(Text("Scar", "Narbe")), scar or "…") for scar in known_or(seen.scar_names, ())]
        if sheet.senses:
            senses = (say(SIGHTS[sense]) if isinstance(sense, str) else sense.name for sense in sheet.senses)
            rows.append((say(Text("Senses", "Sinne")), ", ".join(senses)))
        if sheet.weak_to:
            rows.append((say(Text("Weak to", "Schwäche")), ", ".join(say(ATTRIBUTES[key]) for key in sheet.weak_to)))
        figures = tuple((say(name), value) for name, value in _figures(one))
        return _Facts(marks, figures, tuple(rows), sheet.notes.strip() if self._session.viewer == GM else "")


def _arms(page: Page, one: Creature, kit: KukStats) -> list[Pair]:
    """Those in hand are marked, if there is a choice."""
    arms = [arm for arm in kit.weapons.values() if arm.id != UNARMED or not one.wielding or UNARMED in one.wielding]
    return [
        (
            "✋ " * (len(arms) > 1 and arm.id in one.wielding) + page.say(arm.name),
            page.say(_ARM, dice=kit.pool(arm.skill, one.styles.get(arm.skill)).dice, damage=arm.damage)
            + page.say(_RANGE, n=arm.range) * bool(arm.range),
        )
        for arm in arms
    ]


def _strikes(page: Page, one: Creature) -> list[Pair]:
    rows = []
    for id, weapon in one.sheet.weapons.items():
        damage = Text(str(weapon.damage), str(weapon.damage).replace("d", "W"))
        words = page.say(_STRIKE, bonus=weapon.bonus, damage=damage)
        if weapon.max_range:
            words += page.say(_UP_TO, n=weapon.max_range)
        elif weapon.range:
            words += page.say(_FEET, n=weapon.range)
        rows.append((weapon.name or id, words))
    return rows


def _figures(one: Creature) -> list[tuple[Text, str]]:
    sheet = one.sheet
    if isinstance(one.stats, KukStats):
        return [
            (Text("Defence", "Verteidigung"), str(defence_of(one))),
            (Text("Armour", "Rüstung"), str(sheet.armour)),
            (Text("Move", "Bewegung"), str(sheet.move)),
        ]
    return [
        (Text("AC", "RK"), str(sheet.ac)),
        (Text("Feet", "Fuß"), str(sheet.speed)),
        (Text("Perception", "Wahrnehmung"), f"{sheet.perception:+}"),
        (Text("Stealth", "Heimlichkeit"), f"{sheet.stealth:+}"),
    ]

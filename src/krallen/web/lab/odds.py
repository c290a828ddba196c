"""The calculator: exact odds of each way to make one attack."""

from typing import Any

from nicegui import ui

from krallen.engine.scene import HouseRules
from krallen.lab.calculator import Duel, Way, ways_to_attack
from krallen.rules import ruleset
from krallen.web.lab.charts import EXTRA, Column, bar, columns, row, table, tagged
from krallen.web.shell import Page
from krallen.web.widgets import Stepper, choice, heading
from krallen.words import Text, decimal, percent

_MOST_DICE = 30
_TOO_RARE = 0.002
_WAYS = Text("Which way pays?", "Was lohnt sich?")
_BY_ENCOUNTER = Text(
    "Exact odds for Krallen und Kräuter, under this encounter's house rules. A miss counts as no damage.",
    "Exakte Chancen für Krallen und Kräuter, nach den Hausregeln dieser Begegnung. "
    "Ein Fehlschlag zählt als kein Schaden.",
)
_BY_TABLE = Text(
    "Exact odds exist only for Krallen und Kräuter. These are under your usual house rules, not for this encounter.",
    "Exakte Chancen gibt es nur für Krallen und Kräuter. Diese gelten nach euren üblichen Hausregeln, nicht für diese "
    "Begegnung.",
)
_DIFFICULTY = Text("Difficulty", "Schwierigkeit")
_HEADINGS = (
    "",
    _DIFFICULTY,
    Text("Hits", "Trifft"),
    Text("Average damage", "Schaden im Schnitt"),
    Text("Takes the last HP", "Nimmt den letzten TP"),
)


class Calculator:
    """It shows odds once it has been told the house rules."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._house: HouseRules | None = None
        self._duel, self._hp = Duel(), 5
        self._charted: Text | None = None
        self._whose = ui.label().classes("kr-muted")
        with ui.element().classes("kr-lab-pair"):
            with ui.element().classes("kr-panel"):
                heading(page.say(Text("The attack", "Der Angriff")))
                self._attack()
            with ui.element().classes("kr-panel"):
                heading(page.say(Text("The target", "Das Ziel")))
                self._target()
        self._results = ui.element().classes("kr-lab-results")

    def play_by(self, house: HouseRules, *, of_the_encounter: bool) -> None:
        self._whose.text = self._page.say(_BY_ENCOUNTER if of_the_encounter else _BY_TABLE)
        if house != self._house:
            self._house = house
            self._show()

    def _attack(self) -> None:
        page = self._page
        with ui.element().classes("kr-lab-fields"):
            kinds = {"melee": Text("Melee", "Nahkampf"), "ranged": Text("Shot", "Schuss")}
            choice(page, Text("Kind", "Art"), kinds, "melee", lambda kind: self._set(ranged=kind == "ranged"))
            nth = dict(enumerate((Text("1st", "1."), Text("2nd", "2."), Text("3rd", "3."))))
            choice(page, Text("Attack in this turn", "Angriff im Zug"), nth, 0, lambda n: self._set(earlier_attacks=n))
        with ui.element().classes("kr-lab-fields"):
            self._number(Text("Dice", "Würfel"), "dice", 1)
            self._number(Text("Damage", "Schaden"), "damage", 0)
            label = Text("Second weapon (0: none)", "Zweite Waffe (0: keine)")
            self._second = Stepper(page, label, high=_MOST_DICE, on_change=lambda n: self._set(second_damage=n or None))
        with ui.element().classes("kr-lab-fields"):
            self._condition("eagle_eyed")
            self._condition("mighty")

    def _target(self) -> None:
        page = self._page
        with ui.element().classes("kr-lab-fields"):
            self._defence = Stepper(
                page,
                Text("Defence (1 unless defending)", "Verteidigung (sonst 1)"),
                1,
                low=1,
                high=10,
                on_change=self._guard,
            )
            self._factor = Stepper(
                page, Text("Cover, distance or the like", "Deckung, Entfernung o. Ä."), 0, high=4, on_change=self._guard
            )
            self._number(Text("Armour", "Rüstung"), "armour", 0)
            Stepper(page, Text("HP left", "Übrige TP"), self._hp, low=1, on_change=self._set_hp)
        self._condition("off_balance")

    def _number(self, label: Text, field: str, low: int) -> None:
        value = getattr(self._duel, field)
        Stepper(self._page, label, value, low=low, high=_MOST_DICE, on_change=lambda n: self._set(**{field: n}))

    def _condition(self, id: str) -> None:
        name = self._page.say(ruleset("kuk").conditions[id].name)
        ui.checkbox(name, on_change=lambda event: self._set(**{id: bool(event.value)}))

    def _guard(self, _: int) -> None:
        self._show()

    def _set_hp(self, hp: int) -> None:
        self._hp = hp
        self._show()

    def _set(self, **changes: Any) -> None:
        self._duel = self._duel._replace(**changes)
        self._show()

    def _show(self) -> None:
        if self._house is None:
            return
        page, ranged = self._page, self._duel.ranged
        self._factor.visible, self._defence.visible, self._second.visible = ranged, not ranged, not ranged
        ways = ways_to_attack(self._duel._replace(guard=(self._factor if ranged else self._defence).value), self._house)
        most = max(way.odds.mean for way in ways)
        with self._results.clear():
            with ui.element().classes("kr-panel"):
                heading(page.say(_WAYS))
                with table(page, _WAYS, _HEADINGS, [_DIFFICULTY]):
                    for way in ways:
                        with row(page.say(way.name), marked=way.odds.mean == most > 0) as name:
                            name.props["title"] = page.say(way.explains or "")
                            tagged("td", str(way.difficulty)).classes(EXTRA)
                            for words, length, tone in (
                                (percent(way.odds.success), way.odds.success, "calm"),
                                (decimal(float(way.odds.mean), 2), way.odds.mean / (most or 1), "warn"),
                                (percent(way.at_least(self._hp)), way.at_least(self._hp), "bad"),
                            ):
                                bar(page.say(words), float(length), tone)
            with ui.element().classes("kr-panel"):
                self._distribution(ways)

    def _distribution(self, ways: list[Way]) -> None:
        page, title = self._page, Text("How much damage?", "Wie viel Schaden?")

        def draw(index: int) -> None:
            self._charted, damage = ways[index].name, ways[index].odds.damage
            likely = [amount for amount, chance in damage.items() if chance >= _TOO_RARE]
            heights = [Column(str(amount), float(damage[amount])) for amount in range(min(likely), max(likely) + 1)]
            with chart.clear():
                columns(page, title, Text("Damage", "Schaden"), heights, "warn")

        shown = next((index for index, way in enumerate(ways) if way.name == self._charted), 0)
        with ui.element().classes("kr-lab-found"):
            heading(page.say(title))
            names = {index: page.say(way.name) for index, way in enumerate(ways)}
            ui.select(names, label=page.say(Text("Attack", "Angriff")), value=shown, on_change=lambda e: draw(e.value))
        chart = ui.element()
        draw(shown)

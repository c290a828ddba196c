"""The tab of exact odds: a game's calculator as a form, and each way to make one attack."""

from collections.abc import Sequence
from functools import partial

from nicegui import ui

from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import HouseRules, Scene
from krallen.lab.calculator import AttackVariant, Calculator, Field
from krallen.lab.game_lab import lab_of
from krallen.rules import ruleset, ruleset_ids
from krallen.web.host import Host
from krallen.web.lab.charts import EXTRA, Column, bar, columns, row, table, tagged
from krallen.web.launching.usual_rules import usual_house_rules
from krallen.web.shell import Page
from krallen.web.widgets import Stepper, choice, heading
from krallen.words import Text, decimal, percent

_TOO_RARE = 0.002
_WHICH_PAYS = Text("Which way pays?", "Was lohnt sich?")
_BY_ENCOUNTER = Text(
    "Exact odds for {game}, under this encounter's house rules. A miss counts as no damage.",
    "Exakte Chancen für {game}, nach den Hausregeln dieser Begegnung. Ein Fehlschlag zählt als kein Schaden.",
)
_BY_TABLE = Text(
    "Exact odds exist only for {game}. These are under your usual house rules, not for this encounter.",
    "Exakte Chancen gibt es nur für {game}. Diese gelten nach euren üblichen Hausregeln, nicht für diese Begegnung.",
)
_DIFFICULTY = Text("Difficulty", "Schwierigkeit")
_HEADINGS = (
    "",
    _DIFFICULTY,
    Text("Hits", "Trifft"),
    Text("Average damage", "Schaden im Schnitt"),
    Text("Takes the last HP", "Nimmt den letzten TP"),
)
_HP = Field("hp", Text("HP left", "Übrige TP"), 5, 1, 999)


class OddsTab:
    """It shows the calculator of the encounter's game, or else that of the first game that has one."""

    def __init__(self, page: Page, host: Host) -> None:
        self._page, self._host = page, host
        self._shown: tuple[Calculator, HouseRules] | None = None
        self._values: dict[str, int] = {}
        self._inputs: dict[Field, ui.element] = {}
        self._charted: Text | None = None
        self._whose = ui.label().classes("kr-muted")
        self._form = ui.element().classes("kr-lab-pair")
        self._results = ui.element().classes("kr-lab-results")

    def show_for(self, scene: Scene | None) -> None:
        """Follows an encounter's game and house rules. The form keeps its values while the calculator is the same."""
        games = map(ruleset, [scene.rules, *ruleset_ids()] if scene else ruleset_ids())
        rules, calculator = next((one, found) for one in games if (found := lab_of(one).calculator))
        before, self._shown = self._shown, (calculator, self._house_rules(rules, scene))
        if before is None or before[0] is not calculator:
            self._build_form(calculator)
        if before != self._shown:
            self._show()

    def _house_rules(self, rules: Ruleset, scene: Scene | None) -> HouseRules:
        own = scene.house_rules if scene and scene.rules == rules.id else None
        self._whose.text = self._page.say(_BY_ENCOUNTER if own else _BY_TABLE, game=rules.name)
        return own or usual_house_rules(self._host, rules.id)

    def _build_form(self, calculator: Calculator) -> None:
        self._values, self._inputs = calculator.defaults | {_HP.key: _HP.default}, {}
        first, *more = calculator.target_fields or [()]
        with self._form.clear():
            self._panel(Text("The attack", "Der Angriff"), calculator.attack_fields)
            self._panel(Text("The target", "Das Ziel"), [(*first, _HP), *more])

    def _panel(self, title: Text, rows: Sequence[Sequence[Field]]) -> None:
        with ui.element().classes("kr-panel"):
            heading(self._page.say(title))
            for fields in rows:
                with ui.element().classes("kr-lab-fields"):
                    self._inputs |= {field: self._input(field) for field in fields}

    def _input(self, field: Field) -> ui.element:
        page, change = self._page, partial(self._set, field.key)
        if field.options:
            return choice(page, field.label, dict(enumerate(field.options)), field.default, change)
        if field.highest == 1:
            return ui.checkbox(
                page.say(field.label), value=bool(field.default), on_change=lambda e: change(bool(e.value))
            )
        return Stepper(page, field.label, field.default, low=field.lowest, high=field.highest, on_change=change)

    def _set(self, key: str, value: int) -> None:
        self._values[key] = value
        self._show()

    def _show(self) -> None:
        assert self._shown is not None
        page, (calculator, house) = self._page, self._shown
        for field, element in self._inputs.items():
            element.visible = field.shown_if is None or field.shown_if in self._values.items()
        variants = calculator.variants(self._values, house)
        most = max(one.odds.mean for one in variants)
        with self._results.clear():
            with ui.element().classes("kr-panel"):
                heading(page.say(_WHICH_PAYS))
                with table(page, _WHICH_PAYS, _HEADINGS, [_DIFFICULTY]):
                    for one in variants:
                        finishes = one.at_least(self._values[_HP.key])
                        with row(page.say(one.name), marked=one.odds.mean == most > 0) as name:
                            name.props["title"] = page.say(one.explains or "")
                            tagged("td", str(one.difficulty)).classes(EXTRA)
                            for words, length, tone in (
                                (percent(one.odds.success), one.odds.success, "lab-plain"),
                                (decimal(float(one.odds.mean), 2), one.odds.mean / (most or 1), "warn"),
                                (percent(finishes), finishes, "bad"),
                            ):
                                bar(page.say(words), float(length), tone)
            with ui.element().classes("kr-panel"):
                self._distribution(variants)

    def _distribution(self, variants: list[AttackVariant]) -> None:
        page, title = self._page, Text("How much damage?", "Wie viel Schaden?")

        def draw(index: int) -> None:
            self._charted, damage = variants[index].name, variants[index].odds.damage
            likely = [amount for amount, chance in damage.items() if chance >= _TOO_RARE]
            amounts = range(min(likely), max(likely) + 1)
            heights = [Column(str(amount), float(damage.get(amount, 0))) for amount in amounts]
            with chart.clear():
                columns(page, title, Text("Damage", "Schaden"), heights, "warn")

        shown = next((index for index, one in enumerate(variants) if one.name == self._charted), 0)
        with ui.element().classes("kr-lab-found"):
            heading(page.say(title))
            names = {index: page.say(one.name) for index, one in enumerate(variants)}
            ui.select(names, label=page.say(Text("Attack", "Angriff")), value=shown, on_change=lambda e: draw(e.value))
        chart = ui.element()
        draw(shown)

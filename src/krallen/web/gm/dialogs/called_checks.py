"""Calling for one check from several creatures, and their results side by side (E5)."""

from functools import partial

from nicegui import ui

from krallen.dice import Degree
from krallen.engine.command import Answer
from krallen.rules.called_checks import CALLED_CHECK, ROLL
from krallen.rules.data import command_from
from krallen.views import GM, Asked
from krallen.views.called_checks import CheckResult, CheckResults
from krallen.web.components import Dice, Entry, LastRoll
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.gm.extensions import GameMenuItem
from krallen.web.play.parts import Redrawn, box
from krallen.web.play.questions import QuestionPanel
from krallen.web.widgets import Stepper, dialog, dialog_actions, heading
from krallen.words import Text

CALL = Text("Call for a check", "Probe verlangen")

_SECRET = Text(
    "Secret: rolled at once, and the players learn nothing", "Verdeckt: sofort gewürfelt, niemand erfährt es"
)
_CHOOSES, _ROLLS = Text("has not rolled yet", "hat noch nicht gewürfelt"), Text("is rolling real dice", "würfelt echt")


def can_call(gm: GmContext) -> bool:
    return "call_check" in gm.fight.rules.commands and bool(gm.fight.creatures)


def call_for_check(gm: GmContext) -> None:
    """Asks who rolls what. While an earlier call still waits for rolls, it shows that instead."""
    page, fight, labels = gm.page, gm.fight, gm.screens.check_fields
    if gm.table.question(GM) and gm.table.check_results(GM, page.language):
        _Results(gm)
        return

    def call() -> None:
        ids = [*(id for id, tick in ticks.items() if tick.value), *others.ids]
        named = {"skill": skill.value, "attribute": attribute.value, "edge": edge.value}
        data = {"do": "call_check", "ids": ids, "difficulty": difficulty.value, "secret": secret.value}
        if not ids:
            ui.notify(page.say(Text("Tick who rolls.", "Kreuze an, wer würfelt.")))
        elif opened.value and gm.send(command_from(data | {k: v for k, v in named.items() if v}, fight.rules)):
            opened.close()
            _Results(gm)

    heroes, names = [one for one in fight.creatures.values() if one.hero], parts.names_of(fight)
    with dialog(page, CALL) as opened:
        parts.close_when(gm, opened, lambda: gm.fight.creatures.keys() != fight.creatures.keys())
        with box("flex gap-x-3"):
            ticks = {one.id: ui.checkbox(names[one.id], value=one.fighting and not one.sheet.owner) for one in heroes}
        others = parts.OtherTargets(gm, ticks)
        with parts.fields():
            skill, attribute = parts.skill_select(gm, heroes, "perception"), parts.attribute_select(gm)
        with parts.fields():
            difficulty, edge = Stepper(page, labels.difficulty, labels.usual_difficulty), parts.edge_select(gm)
        secret = ui.checkbox(page.say(_SECRET))
        with dialog_actions():
            ui.button(page.say(Text("Ask for it", "Verlangen")), icon="casino", on_click=call).props("data-autofocus")


class _Results:
    """Finished results stay while the game goes on. A call that is taken back closes the dialog."""

    def __init__(self, gm: GmContext) -> None:
        self._gm, page = gm, gm.page
        self._finished = False
        self._typing_for: str | None = None
        if (results := gm.table.check_results(GM, page.language)) is None:
            return
        against = f" · {page.say(gm.screens.check_fields.difficulty)} {results.difficulty}" * bool(results.difficulty)
        title = results.title[:1].upper() + results.title[1:] + against
        with dialog(page, title, wide=len(results.results) > 3) as self._box:
            self._columns = Redrawn(self._draw_columns).classes("kr-check-results")
            self._question = QuestionPanel(page, gm.session, source=self._first_beyond_the_call)
            with dialog_actions():
                label = page.say(Text("Roll for everyone", "Für alle würfeln"))
                self._for_all = ui.button(label, on_click=self._roll_for_all).props("outline")
                ui.button(page.say(Text("Done", "Fertig")), on_click=self._box.close)
        parts.on_news(gm, self._box, self._refresh)
        self._refresh()

    @property
    def _open(self) -> list[Asked]:
        return self._gm.table.all_asked(GM, self._gm.page.language)

    def _first_beyond_the_call(self) -> Asked | None:
        """Returns the question for the dice pad. It stays with one hero while the others' come and go."""
        beyond = [asked for asked in self._open if asked.kind != CALLED_CHECK.id]
        shown = min(beyond, key=lambda asked: asked.who != self._typing_for, default=None)
        self._typing_for = shown.who if shown else None
        return shown

    def _refresh(self) -> None:
        results, waiting = self._gm.table.check_results(GM, self._gm.page.language), self._open
        self._question.refresh()
        self._for_all.visible = any(asked.kind == CALLED_CHECK.id for asked in waiting)
        if results is not None:
            self._finished = not waiting
            self._columns.show((results, {asked.who: asked for asked in waiting}))
        elif not self._finished:
            self._box.close()

    def _draw_columns(self, shown: tuple[CheckResults, dict[str, Asked]]) -> None:
        for result in shown[0].results:
            with box().props("role=group") as column:
                column.props["aria-label"] = result.name
                heading(result.name, 3)
                if (asked := shown[1].get(result.id)) is not None and ROLL in asked.options:
                    self._draw_waiting(asked)
                elif result.total is not None:
                    self._draw_result(column, result)

    def _draw_waiting(self, asked: Asked) -> None:
        say = self._gm.page.say
        ui.label(say(_ROLLS if asked.dice else _CHOOSES)).classes("kr-muted")
        label = Text("Type it in", "Eintippen") if asked.dice else Text("Roll", "Würfeln")
        ui.button(say(label), on_click=partial(self._take_over, asked)).props("outline")

    def _take_over(self, asked: Asked) -> None:
        """Rolls for one hero, or turns the dice pad to that hero's real dice."""
        self._typing_for = asked.who
        if asked.dice:
            self._question.refresh()
        else:
            self._roll(asked)

    def _draw_result(self, column: ui.element, result: CheckResult) -> None:
        if result.degree is not None:
            column.props["data-passed"] = str(result.degree >= Degree.SUCCESS).lower()
        ui.label(str(result.total)).classes("kr-check-total")
        LastRoll(self._gm.page).show(Entry(result.words, dice=result.faces and Dice(*result.faces)))

    def _roll(self, asked: Asked) -> bool:
        return self._gm.send(Answer(question=asked.id, value=ROLL))

    def _roll_for_all(self) -> None:
        """Makes everyone's roll without waiting for them. Real dice are still asked for."""
        while (asked := next((one for one in self._open if one.kind == CALLED_CHECK.id), None)) and self._roll(asked):
            pass


ITEM = GameMenuItem("groups", CALL, call_for_check, 30, can_call)

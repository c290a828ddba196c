"""The house rules as a form: each switch as a question in plain words."""

from collections.abc import Callable, Collection
from typing import Any

import msgspec
from msgspec import inspect as types
from msgspec import structs
from nicegui import ui

from krallen.engine.scene import HouseRules
from krallen.files.shapes import fields_of
from krallen.web.forms.fields import label_for
from krallen.web.forms.game import HouseRuleQuestion, forms_of
from krallen.web.shell import Page
from krallen.web.widgets import Stepper, heading
from krallen.words import Text

ROLLERS = {False: Text("Krallen rolls", "Krallen würfelt"), True: Text("Real dice", "Echte Würfel")}

_ASSUMED = Text("our assumption", "unsere Annahme")


class HouseRulesForm(ui.element):
    """Asks for the switches that a game has, or `only` for some. The others keep the value that they came with."""

    def __init__(
        self,
        page: Page,
        value: HouseRules,
        rules: str,
        *,
        only: Collection[str] = (),
        on_change: Callable[[HouseRules], object] | None = None,
    ) -> None:
        super().__init__()
        self._given = value
        self._fields: dict[str, ui.radio | Stepper] = {}

        def changed() -> None:
            if on_change is not None:
                on_change(self.value)

        with self.classes("flex flex-col flex-nowrap gap-4"):
            for key, question in _questions(rules).items():
                if key in only or not only:
                    usual = getattr(type(value)(), key)
                    with ui.element():
                        self._fields[key] = _ask(page, question, getattr(value, key), usual, changed)

    @property
    def value(self) -> HouseRules:
        answers = {key: field.value for key, field in self._fields.items()}
        return msgspec.convert(structs.asdict(self._given) | answers, type(self._given))


def _questions(rules: str) -> dict[str, HouseRuleQuestion]:
    """Returns the game's own questions, then a plain one for each other switch with a fixed set of values."""
    forms = forms_of(rules)
    questions = dict(forms.house_rules)
    for key, field in fields_of(forms.rules.own_type(HouseRules)).items():
        if isinstance(field.type, types.BoolType):
            answers: dict[Any, Text] = {True: Text("Yes", "Ja"), False: Text("No", "Nein")}
        elif isinstance(field.type, types.LiteralType):
            answers = {value: label_for(str(value)) for value in field.type.values}
        else:
            continue
        questions.setdefault(key, HouseRuleQuestion(label_for(key), answers))
    return questions


def _ask(
    page: Page, asked: HouseRuleQuestion, value: Any, usual: object, changed: Callable[[], None]
) -> ui.radio | Stepper:
    question = page.say(asked.question)
    title = heading(question, 3)
    if asked.ruling:
        title.props["title"] = page.say(Text("Ruling {id}", "Regelentscheid {id}"), id=asked.ruling)
    if not asked.answers:
        label = Text("Rounds ({assumed}: {usual})", "Runden ({assumed}: {usual})").fill(assumed=_ASSUMED, usual=usual)
        return Stepper(page, label, value, low=1, high=max(value, 99), on_change=lambda _: changed())
    note = f" ({page.say(_ASSUMED)})" if asked.ruling else ""
    answers = {answer: page.say(words) + note * (answer == usual) for answer, words in asked.answers.items()}
    radio = ui.radio(answers, value=value, on_change=changed)
    radio.props["aria-label"] = question
    return radio

"""The form for a condition of the GM's own."""

from collections.abc import Callable, Iterator
from secrets import token_hex

from msgspec import structs

from krallen.engine.ability import OwnCondition
from krallen.engine.sheet_errors import SceneError
from krallen.rules.abilities.game import AbilityRules
from krallen.web.forms.abilities.context import Context
from krallen.web.forms.abilities.entry_form import EntryForm, unnamed
from krallen.web.forms.abilities.labels import LABELS
from krallen.web.forms.abilities.modifiers import modifiers
from krallen.web.forms.conditions import condition_names
from krallen.web.forms.fields import Fields, row, titled
from krallen.words import Text

NEW_CONDITION = Text("New condition", "Neuer Zustand")


class ConditionForm(EntryForm[OwnCondition]):
    """In a game without abilities a condition only counts down, and has just a name and notes."""

    title = Text("A condition of your own", "Ein eigener Zustand")

    def __init__(self, context: Context, condition: OwnCondition, id: str | None) -> None:
        super().__init__(context, condition)
        self._id = id
        self._is_refereed = isinstance(context.rules.abilities, AbilityRules)

    def sentence(self, entry: OwnCondition) -> Text:
        return condition_in_words(self.context, entry)

    def errors(self, entry: OwnCondition) -> Iterator[SceneError]:
        yield from unnamed(entry.name or self._id)
        if self._is_refereed:
            yield from self.errors_under("conditions", self._id or "it", entry)

    def build(self) -> None:
        fields = Fields(self.form, OwnCondition, self.data)
        with row():
            self.name_field(fields)
            if self._is_refereed:
                mark = fields.text("mark", Text("Sign on the token", "Zeichen an der Figur"))
                mark.classes("kr-choice", remove="kr-grow").props("maxlength=16")
                fields.switch("good", Text("It is a good thing", "Ist etwas Gutes"))
        if self._is_refereed:
            with titled(self.page, Text("While it lasts", "Solange er anhält")):
                modifiers(self, fields)
                others = {id: it for id, it in condition_names(self.page, self.context.scene).items() if id != self._id}
                with row():
                    fields.choices("implies", LABELS["implies"], others)
                    self.note(("implies",))
            with titled(self.page, Text("At the end of each turn", "Am Ende jedes Zuges")), row():
                fields.number("harm", LABELS["harm"])
                fields.number("heal", LABELS["heal"])
                self.note(("harm",), ("heal",))
        fields.text("notes", LABELS["text"], long=True)


def condition_in_words(context: Context, condition: OwnCondition) -> Text:
    scene = structs.replace(context.scene, conditions=context.scene.conditions | {"": condition})
    return context.rules.abilities.own_condition("", scene, context.rules).explains


def edit_condition(
    context: Context,
    id: str | None,
    condition: OwnCondition,
    on_save: Callable[[str, OwnCondition], Text | None],
    *,
    as_pattern: bool = False,
) -> None:
    """Opens the form, for a new condition if `id` is None. What is saved also goes into the library.

    A condition that serves `as_pattern` stays as it is if the GM types another name.
    """

    def save(edited: OwnCondition) -> Text | None:
        is_new = id is None or (as_pattern and edited.name != condition.name)
        saved_as = id if id and not is_new else f"own_{token_hex(3)}"
        context.library.conditions.keep(saved_as, edited, context.scene.rules)
        context.scene = structs.replace(context.scene, conditions=context.scene.conditions | {saved_as: edited})
        return on_save(saved_as, edited)

    ConditionForm(context, condition, id).open(save)

"""The form for a trap."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import structs
from nicegui import ui

from krallen.engine.ability import Hazard
from krallen.engine.sheet_errors import SceneError
from krallen.files.stock import patterns_of
from krallen.web.forms.abilities.context import Context
from krallen.web.forms.abilities.effects import EffectFields
from krallen.web.forms.abilities.entry_form import EntryForm, unnamed
from krallen.web.forms.abilities.labels import LABELS, or_none
from krallen.web.forms.abilities.lists import Line, choose_pattern
from krallen.web.forms.fields import Fields, row, titled
from krallen.web.forms.sheet_editor import sides_in
from krallen.words import Text

_PARTS = ("damage", "gives", "heal", "harm", "cures", "shortens")


class TrapForm(EntryForm[Hazard]):
    title = Text("A trap", "Eine Falle")

    def sentence(self, entry: Hazard) -> Text:
        return self.context.describer().hazard(entry)

    def errors(self, entry: Hazard) -> Iterator[SceneError]:
        yield from unnamed(entry.name)
        yield from self.errors_under("hazards", "it", entry)

    def build(self) -> None:
        fields, effects, choices = (
            Fields(self.form, Hazard, self.data),
            EffectFields(self, _PARTS),
            self.context.choices,
        )

        def allow_disarming(allowed: bool) -> None:
            if allowed:
                self.put(self.data, "disarm", {"skill": choices.skills[0], "difficulty": choices.difficulty})
            else:
                self.drop(self.data, "disarm")

        with row():
            self.name_field(fields)
            fields.switch("once", Text("Springs only once", "Wirkt nur einmal"))
        effects.roll(fields, ("save",))
        effects.outcomes(fields, rolls="save" in self.data)
        with titled(self.page, Text("Finding and disarming", "Entdecken und entschärfen")):
            with row():
                fields.number("notice", LABELS["notice"], empty=Text("a glance", "einem Blick"))
                sides = or_none(Text("nobody", "niemand"), sides_in(self.context.scene))
                fields.choice("side", Text("Known to, and spares", "Kennt und meidet sie"), sides)
                self.note(("notice",))
            with row():
                label = self.page.say(LABELS["disarm"])
                ui.checkbox(label, value="disarm" in self.data, on_change=lambda event: allow_disarming(event.value))
                if "disarm" in self.data:
                    effects.check(fields, "disarm")
        fields.text("text", LABELS["text"], long=True)


def new_trap(context: Context, squares: list[str], on_save: Callable[[Hazard], Text | None]) -> None:
    """Offers the kinds of trap that the scene has, then the game's patterns, and opens the form with the chosen one."""
    patterns = patterns_of(context.scene.rules, context.page.language)
    traps = (*context.scene.hazards.values(), *(patterns.hazards.values() if patterns else ()))
    kinds: list[Hazard] = []
    for trap in (structs.replace(one, at=tuple(squares)) for one in traps):
        if trap.name and trap not in kinds:
            kinds.append(trap)

    def line(trap: Hazard) -> Line:
        return Line(trap.name or "", context.describer().hazard(trap), partial(TrapForm(context, trap).open, on_save))

    choose_pattern(context.page, list(map(line, kinds)))

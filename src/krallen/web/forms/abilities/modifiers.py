"""The inputs for modifiers, and for what an ability or a modifier needs."""

from functools import partial
from typing import Any

from nicegui import ui

from krallen.engine.ability import Needs, WrittenModifier
from krallen.rules.abilities import wording
from krallen.web.forms.abilities.entry_form import EntryForm
from krallen.web.forms.abilities.labels import ANY, EDGES, LABELS, or_none
from krallen.web.forms.conditions import condition_names
from krallen.web.forms.fields import Fields, add_button, remove_button, row
from krallen.words import Text

_MODIFIER = Text("Bonus or penalty", "Bonus oder Abzug")


def modifiers(form: EntryForm[Any], owner: Fields) -> None:
    listed = owner.data.get("modifiers", [])
    for number, data in enumerate(listed):
        with ui.element().classes("kr-form-entry").props("role=group") as card:
            card.props["aria-label"] = name = f"{form.page.say(_MODIFIER)} {number + 1}"
            with row():
                _modifier(form, Fields(form.form, WrittenModifier, data, (*owner.path, "modifiers", number)))
            remove_button(form.page, name, partial(form.drop, listed, number))
    add_button(form.page, _MODIFIER, lambda: form.put(owner.data, "modifiers", [*listed, {"to": ["attack"], "by": 1}]))


def _modifier(form: EntryForm[Any], fields: Fields) -> None:
    context = form.context
    fields.number("by", LABELS["by"])
    fields.choices(
        "to", LABELS["to"], context.named((*context.choices.modified, *context.choices.saves, *context.skills))
    )
    if context.has(WrittenModifier, "edge"):
        fields.choice("edge", LABELS["edge"], EDGES)
    if context.has(WrittenModifier, "type"):
        fields.choice("type", LABELS["type"], or_none(Text("untyped", "ohne Art"), wording.TYPES))
    form.note(fields.path)
    form.fold(LABELS["needs"], fields.path, partial(needs, form, fields, "always"))


def needs(form: EntryForm[Any], owner: Fields, when: str) -> None:
    """Builds the needs that make sense with that `when`, and any other that is set."""
    fields, context = form.part(owner, Needs, "needs"), form.context
    conditions = or_none(ANY, condition_names(form.page, context.scene))
    with row():
        if context.weapons or fields["weapon"]:
            fields.choice("weapon", LABELS["weapon"], or_none(ANY, context.weapons))
        if when in ("attack", "always", "hit", "hurt") or fields["attack"]:
            fields.choice("attack", LABELS["attack"], or_none(ANY, wording.ATTACKS))
        for key in ("has", "lacks", "target_has"):
            fields.choice(key, LABELS[key], conditions)
        if when in ("hit", "hurt") or fields["wounding"]:
            fields.switch("wounding", LABELS["wounding"])
        form.note(fields.path)

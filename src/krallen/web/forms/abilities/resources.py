"""The inputs for a resource, and for what an ability costs."""

from functools import partial
from typing import Any

from nicegui import ui

from krallen.engine.ability import Resource
from krallen.files.editing.creatures import free_id
from krallen.web.forms.abilities.entry_form import EntryForm
from krallen.web.forms.abilities.labels import LABELS, RESETS
from krallen.web.forms.fields import Data, Fields, choice, label_for, number, remove_button, row
from krallen.words import Text

RESOURCE = Text("Resource", "Vorrat")
FULL = Text("full", "voll")

_NEW_POOL = 5
_MOST = 1000


def size_and_reset(fields: Fields) -> None:
    fields.number("max", LABELS["max"], empty=Text("no limit", "beliebig"))
    fields.choice("reset", LABELS["reset"], RESETS)
    if fields["left"] is not None:
        fields.number("left", LABELS["left"])


def resource_names(form: EntryForm[Any], resources: Data) -> dict[str, str]:
    own = form.page.say(Text("its own uses", "eigene Einsätze"))
    return {id: resource.get("name") or own for id, resource in resources.items()}


def cost(form: EntryForm[Any], ability: Fields, resources: Data) -> None:
    """Builds a row for each resource that it costs. One that is typed in, or missing, is made."""
    page, paid = form.page, ability["cost"]
    for id in paid:
        resources.setdefault(id, {"name": label_for(id).en, "max": _NEW_POOL})
    names = resource_names(form, resources)

    def pay_with(before: str | None, word: str | None) -> None:
        if word is not None and word not in resources:
            name, word = word, free_id(word, resources)
            resources[word] = {"name": name, "max": _NEW_POOL}
        amount = paid.pop(before, 1)
        if word is not None:
            paid[word] = amount
        form.redraw()

    def set_amount(id: str, amount: float | None) -> None:
        paid[id] = amount or 0
        form.form.changed()

    for id, amount in paid.items():
        with ui.element().classes("kr-part"):
            with row():
                number(page, LABELS["cost"], amount, partial(set_amount, id), 0, _MOST)
                choice(page, RESOURCE, names, id, partial(pay_with, id), own=True)
                size_and_reset(Fields(form.form, Resource, resources[id], ("resources", id)))
                form.note(("resources", id), (*ability.path, "cost", id))
            remove_button(page, page.say(LABELS["cost"]), partial(pay_with, id, None)).props("icon=close")
    if not paid:
        field = choice(
            page, Text("Costs a resource", "Kostet einen Vorrat"), names, None, partial(pay_with, None), own=True
        )
        field.props["placeholder"] = page.say(Text("Choose, or type a name", "Wählen oder Namen tippen"))
        field.classes("kr-adder", remove="kr-choice")

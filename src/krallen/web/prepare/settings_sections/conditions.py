"""The GM's own conditions, and the group's own words for the others."""

from collections.abc import Callable
from functools import partial
from secrets import token_hex

from msgspec import structs
from nicegui import ui

from krallen.engine.ability import OwnCondition
from krallen.engine.terms import STATUSES
from krallen.web.forms.conditions import condition_names
from krallen.web.forms.fields import Data, Redrawn, adder, entries, remove_button, titled
from krallen.web.forms.sections import Tab, section
from krallen.web.prepare.settings import SettingsEditor
from krallen.words import Text


@section(Tab(40, Text("Conditions", "Zustände")))
def conditions(settings: SettingsEditor) -> None:
    page = settings.page
    plain = structs.replace(settings.scene, names={}, conditions={})
    words = condition_names(page, plain) | {id: page.say(status) for id, status in STATUSES.items()}

    def new() -> tuple[str, Data]:
        return f"own_{token_hex(3)}", {"name": page.say(Text("Exhausted", "Erschöpft"))}

    def renamings(redraw: Callable[[], None]) -> None:
        def rename(id: str, word: str | None) -> None:
            if word is None:
                settings["names"].pop(id, None)
            else:
                settings["names"][id] = word or words.get(id, id)

        def enter(id: str, word: str | None) -> None:
            rename(id, word)
            redraw()

        for id, word in settings["names"].items():
            with ui.element().classes("kr-pair"):
                field = ui.input(words.get(id, id), value=word).props("maxlength=200")
                field.on_value_change(partial(lambda id, e: rename(id, e.value.strip()), id))
                remove_button(page, word, partial(enter, id, None))
        unnamed = {id: word for id, word in words.items() if id not in settings["names"]}
        adder(page, Text("Another word for …", "Ein anderes Wort für …"), unnamed, lambda id: enter(id, ""))

    hint = Text(
        "They only count down; what they do is up to you.",
        "Sie zählen nur herunter. Was sie bewirken, bestimmst du.",
    )
    with titled(page, Text("Conditions of your own", "Eigene Zustände"), hint):
        meaning = Text("What it means", "Was er bedeutet")
        entries(
            settings,
            "conditions",
            OwnCondition,
            Text("Condition", "Zustand"),
            new,
            lambda own: own.text("notes", meaning),
        )
    hint = Text(
        "If a word does not suit your group, choose a gentler one.",
        "Wenn ein Wort nicht zu eurer Gruppe passt, wähle ein sanfteres.",
    )
    with titled(page, Text("Your own words", "Eure eigenen Wörter"), hint):
        Redrawn(settings.form, renamings)

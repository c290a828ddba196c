"""The GM's own conditions, and the group's own words for the others."""

from collections.abc import Callable
from functools import partial

from msgspec import convert, structs
from nicegui import ui

from krallen.engine.ability import OwnCondition
from krallen.engine.terms import STATUSES
from krallen.files.writer import as_written
from krallen.web.forms.abilities.own_conditions import OWN_CONDITIONS, own_conditions
from krallen.web.forms.conditions import condition_names
from krallen.web.forms.fields import ChangingFields, adder, remove_button, titled
from krallen.web.forms.sections import Tab, section
from krallen.web.prepare.settings import SettingsEditor
from krallen.words import Text


@section(Tab(40, Text("Conditions", "Zustände")))
def conditions(settings: SettingsEditor) -> None:
    page = settings.page
    plain = structs.replace(settings.scene, names={}, conditions={})
    words = condition_names(page, plain) | {id: page.say(status) for id, status in STATUSES.items()}

    def own(redraw: Callable[[], None]) -> None:
        def keep(changed: dict[str, OwnCondition]) -> None:
            for id in settings["conditions"].keys() - changed.keys():
                settings["names"].pop(id, None)
            settings.data["conditions"] = {id: as_written(one) for id, one in changed.items()}
            redraw()

        now = convert(settings["conditions"], dict[str, OwnCondition])
        own_conditions(page, settings.editor.host, structs.replace(settings.scene, conditions=now), keep)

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

    with titled(page, OWN_CONDITIONS):
        ChangingFields(settings.form, own)
    hint = Text(
        "If a word does not suit your group, choose a gentler one.",
        "Wenn ein Wort nicht zu eurer Gruppe passt, wähle ein sanfteres.",
    )
    with titled(page, Text("Your own words", "Eure eigenen Wörter"), hint):
        ChangingFields(settings.form, renamings)

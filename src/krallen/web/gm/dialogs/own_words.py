"""A group's own conditions, and its own words for those of the rules."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from nicegui import ui

from krallen.engine.ability import OwnCondition
from krallen.engine.terms import STATUSES
from krallen.rules.rulings.editing import EditScene
from krallen.web.forms.abilities.own_conditions import OWN_CONDITIONS, own_conditions
from krallen.web.forms.running import run_command
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.widgets import heading, icon_button
from krallen.words import Text

T = TypeVar("T")


class Pending(NamedTuple):
    """Fields whose words do not count yet, and the call that takes them and empties the fields."""

    fields: tuple[ui.input, ...]
    take: Callable[[], None]

    @property
    def typed(self) -> bool:
        return any(map(parts.typed_name, self.fields))


def own_words(gm: GmContext) -> list[Pending]:
    _own_conditions(gm)
    return [_renaming(gm)]


def _renaming(gm: GmContext) -> Pending:
    page, fight = gm.page, gm.fight
    usual = {id: page.say(one.name) for id, one in fight.compiled.conditions.items()}
    usual |= {id: page.say(words) for id, words in STATUSES.items()}

    def keep(names: Mapping[str, str]) -> bool:
        return gm.send(EditScene(changes={"names": names}))

    def rename() -> None:
        if not (words := parts.typed_name(word)):
            return
        if not which.value:
            ui.notify(
                page.say(Text("Choose what is to be called “{word}”.", "Wähle, was „{word}“ heißen soll."), word=words)
            )
        elif keep(gm.fight.scene.names | {which.value: words}):
            word.value = ""

    def draw() -> None:
        names = gm.fight.scene.names
        for id, name in names.items():
            _entry(gm, f"{usual.get(id, id)} → {name}", partial(keep, _without(names, id)))

    heading(page.say(Text("Other words", "Andere Wörter")), 3)
    parts.hint(
        page,
        Text(
            "If a word does not suit your group, give it another. The rule stays.",
            "Passt ein Wort nicht zu eurer Gruppe, gib ihm ein anderes. Die Regel bleibt.",
        ),
    )
    parts.live_part(gm, draw)
    with parts.fields():
        offered = {id: name for id, name in usual.items() if id not in fight.scene.conditions}
        by_name = dict(sorted(offered.items(), key=lambda pair: pair[1].casefold()))
        which = parts.select(page, Text("Condition or status", "Zustand oder Status"), by_name, None)
        word = parts.name_field(page, Text("We call it", "Bei uns heißt das"), rename).classes("kr-select")
        ui.button(page.say(Text("Rename", "Umbenennen")), on_click=rename).props("outline")
    return Pending((word,), rename)


def _own_conditions(gm: GmContext) -> None:
    def keep(conditions: Mapping[str, OwnCondition]) -> Text | None:
        scene = gm.fight.scene
        names = {id: word for id, word in scene.names.items() if id in conditions or id not in scene.conditions}
        return run_command(gm.session, EditScene(changes={"conditions": conditions, "names": names}))

    heading(gm.page.say(OWN_CONDITIONS), 3)
    parts.live_part(gm, lambda: own_conditions(gm.page, gm.host, gm.fight.scene, keep))


def _entry(gm: GmContext, words: str, remove: Callable[[], object]) -> None:
    with ui.element().classes("kr-item"):
        ui.label(words)
        icon_button("delete_outline", gm.page.say(Text("Remove “{what}”", "„{what}“ entfernen"), what=words), remove)


def _without(entries: Mapping[str, T], id: str) -> dict[str, T]:
    return {key: value for key, value in entries.items() if key != id}

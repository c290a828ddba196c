"""A group's own conditions, and its own words for those of the rules."""

from collections.abc import Callable, Mapping
from functools import partial
from secrets import token_hex
from typing import NamedTuple, TypeVar

from nicegui import ui

from krallen.engine.ability import OwnCondition
from krallen.engine.terms import STATUSES
from krallen.rules.rulings.editing import EditScene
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
    return [_renaming(gm), _own_conditions(gm)]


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


def _own_conditions(gm: GmContext) -> Pending:
    page = gm.page

    def keep(conditions: Mapping[str, OwnCondition]) -> bool:
        scene = gm.fight.scene
        names = {id: word for id, word in scene.names.items() if id in conditions or id not in scene.conditions}
        return gm.send(EditScene(changes={"conditions": conditions, "names": names}))

    def add() -> None:
        words, does = parts.typed_name(name), (notes.value or "").strip()
        if words and keep(gm.fight.scene.conditions | {f"own_{token_hex(3)}": OwnCondition(name=words, notes=does)}):
            name.value = notes.value = ""
        elif does and not words:
            ui.notify(page.say(Text("Please give the condition a name.", "Bitte gib dem Zustand einen Namen.")))

    def draw() -> None:
        conditions = gm.fight.scene.conditions
        for id, own in conditions.items():
            _entry(gm, ": ".join(filter(None, (own.name or id, own.notes))), partial(keep, _without(conditions, id)))

    heading(page.say(Text("Conditions of your own", "Eigene Zustände")), 3)
    parts.hint(
        page,
        Text(
            "Krallen counts their rounds down. What they do is up to you.",
            "Krallen zählt ihre Runden herunter. Was sie bewirken, entscheidest du.",
        ),
    )
    parts.live_part(gm, draw)
    with parts.fields():
        name = parts.name_field(page, Text("Name", "Name"), add).classes("kr-select")
        notes = ui.input(page.say(Text("What it does", "Was er bewirkt"))).props("maxlength=1000").classes("kr-select")
        notes.on("keydown.enter", add, args=[])
        ui.button(page.say(Text("Add", "Anlegen")), on_click=add).props("outline")
    return Pending((name, notes), add)


def _entry(gm: GmContext, words: str, remove: Callable[[], object]) -> None:
    with ui.element().classes("kr-item"):
        ui.label(words)
        icon_button("delete_outline", gm.page.say(Text("Remove “{what}”", "„{what}“ entfernen"), what=words), remove)


def _without(entries: Mapping[str, T], id: str) -> dict[str, T]:
    return {key: value for key, value in entries.items() if key != id}

"""Naming a scar."""

from typing import cast

from nicegui import ui

from krallen.games.kuk.actions.recovery import NameScar
from krallen.games.kuk.state import KukCreature
from krallen.web.forms.unsaved import guard_input
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs.parts import close_without, conclude, name_field, typed_name
from krallen.web.gm.extensions import CreatureMenuItem
from krallen.web.widgets import dialog, dialog_actions
from krallen.words import Text

NAME_A_SCAR = Text("Name a scar", "Narbe beschreiben")


def name_scar(gm: GmContext, id: str) -> None:
    page, creature = gm.page, cast("KukCreature", gm.fight.creatures[id])

    def keep() -> None:
        if name := typed_name(field):
            conclude(gm, box, NameScar(who=id, name=name))

    with dialog(page, NAME_A_SCAR) as box:
        ui.label(page.say(Text("What mark does {who} keep?", "Welche Spur behält {who}?"), who=creature.name))
        example = Text("A notch in the left ear", "Eine Kerbe im linken Ohr")
        field = name_field(page, Text("Scar", "Narbe"), keep, example).props("autofocus")
        field.value = before = "" if "" in creature.scars else "".join(creature.scars[-1:])
        close_without(gm, box, id)
        guard_input(page, box, lambda: typed_name(field) != before)
        with dialog_actions():
            ui.button(page.say(Text("Keep", "Festhalten")), on_click=keep)


ITEM = CreatureMenuItem("gesture", NAME_A_SCAR, name_scar, 80, lambda _, creature: creature.scars)

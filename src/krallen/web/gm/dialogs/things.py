"""Any creature's things: giving, taking and looting as on a phone, and handing out something new."""

from nicegui import ui

from krallen.files.editing.running_game import command_for, scene_now
from krallen.files.editing.things import with_gift
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.gm.extensions import CreatureMenuItem
from krallen.web.play.inventory import THINGS, InventoryList
from krallen.web.widgets import Stepper, dialog
from krallen.words import Text


def show_things(gm: GmContext, id: str) -> None:
    page = gm.page

    def refresh() -> None:
        if id in gm.fight.creatures:
            things.show_belongings(gm.session.game.planner(id).belongings)

    def hand_out() -> None:
        if not parts.typed_name(name):
            name.run_method("focus")
            return
        scene = scene_now(gm.fight)
        command = command_for(id, scene.creatures[id], with_gift(scene, id, parts.typed_name(name), amount.value))
        if command is None or gm.send(command):
            name.value, amount.value = "", 1

    with dialog(page, page.say(Text("Things of {who}", "Sachen von {who}"), who=gm.fight.creatures[id].name)) as box:
        things = InventoryList(page, gm.send, may_insist=True)
        parts.on_news(gm, things, refresh)
        parts.follow(gm, box, lambda: None, about=id)
        with parts.fields().classes("kr-gift"):
            example = Text("Coins, a rope …", "Münzen, ein Seil …")
            name = parts.name_field(page, Text("Something new", "Etwas Neues"), hand_out, example)
            amount = Stepper(page, Text("How many", "Anzahl"), 1, low=1, high=100_000)
            amount.on("keydown.enter", hand_out, args=[])
            ui.button(page.say(Text("Add", "Hinzufügen")), on_click=hand_out).props("outline")
        parts.done_button(page, box)
    refresh()


ITEM = CreatureMenuItem("backpack", THINGS, show_things, 40)

"""The side panel for creatures: who is in the encounter, the party, and the library to draw from."""

from functools import partial

from nicegui import ui

from krallen.engine.sheet import Sheet
from krallen.engine.terms import side_name
from krallen.files.errors import FileFault
from krallen.files.library.shelf import Item
from krallen.web.components import draggable
from krallen.web.forms.picker import Picker
from krallen.web.forms.portrait import face
from krallen.web.prepare import creature
from krallen.web.prepare.bench import Bench, mark_pressed
from krallen.web.prepare.easel import Easel
from krallen.web.prepare.party import choose_party
from krallen.words import Text


def cast_panel(bench: Bench, easel: Easel) -> None:
    page = bench.page

    def put(sheet: Sheet, square: str | None) -> None:
        bench.went_well(picker.add(sheet, partial(creature.add, bench, near=square)))

    def pick_up(item: Item[Sheet]) -> None:
        if bench.scene.map is None:
            put(item.content, None)
        else:
            easel.ask_square(item.name, partial(put, item.content))

    def dress(line: ui.element, item: Item[Sheet]) -> None:
        line.tag = "button"
        draggable(line.on("click", partial(pick_up, item), args=[]), item.id)

    def dropped(id: str, square: str) -> None:
        try:
            item = bench.host.library.creatures.get(id, page.language)
        except (KeyError, FileFault):
            picker.search()
        else:
            put(item.content, square)

    def search_in_these_rules() -> None:
        if shown != [bench.scene.rules]:
            shown[:] = [bench.scene.rules]
            picker.search()

    with ui.element().classes("kr-starters"):
        if not bench.live:
            bench.button(Text("Party", "Gruppe"), "groups", lambda: choose_party(bench))
        bench.button(Text("New hero", "Neuer Held"), "person_add", lambda: picker.make(hero=True))
        bench.button(Text("New foe", "Neuer Gegner"), "pets", lambda: picker.make())
    roster = ui.element().classes("kr-cast")
    members: dict[str, ui.element] = {}
    bench.redrawn(roster, lambda: _roster_data(bench), lambda: _roster(bench, members))
    bench.keep_fresh(lambda: mark_pressed(members, bench.selected))
    picker = Picker(page, bench.host, lambda: bench.scene, partial(creature.add, bench), dress).classes("kr-stock")
    shown = [bench.scene.rules]
    easel.on_drop = dropped
    bench.keep_fresh(search_in_these_rules)
    bench.on_library_change(picker, picker.search)


def _roster_data(bench: Bench) -> object:
    return [(id, it.name, it.side, it.portrait, creature.lurks(it)) for id, it in bench.scene.creatures.items()]


def _roster(bench: Bench, buttons: dict[str, ui.element]) -> None:
    buttons.clear()
    page, creatures = bench.page, bench.scene.creatures
    heroes_first = sorted(creatures.values(), key=lambda sheet: not sheet.player)
    for side in dict.fromkeys(sheet.side for sheet in heroes_first):
        members = {id: sheet for id, sheet in creatures.items() if sheet.side == side}
        ui.label(f"{page.say(side_name(side))} · {len(members)}").classes("kr-eyebrow")
        with ui.element().classes("kr-cast-side"):
            for id, sheet in members.items():
                with ui.element("button").classes("kr-cast-member" + " kr-lurking" * creature.lurks(sheet)) as member:
                    face(bench.host, sheet)
                    ui.label(sheet.name or id)
                buttons[id] = member
                member.on("click", partial(bench.select, id), args=[])
                member.on("dblclick", partial(creature.edit, bench, id), args=[])

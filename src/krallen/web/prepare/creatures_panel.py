"""The side panel for creatures: who is in the encounter, the party, and the library to draw from."""

from functools import partial

from nicegui import ui

from krallen.engine.sheet import Sheet
from krallen.engine.terms import side_name
from krallen.files.errors import FileError
from krallen.files.library.section import LibraryItem
from krallen.web.components import draggable
from krallen.web.forms.picker import Picker
from krallen.web.forms.portrait import face
from krallen.web.prepare import creature
from krallen.web.prepare.canvas import MapCanvas
from krallen.web.prepare.editor import SceneEditor, mark_pressed
from krallen.web.prepare.party import choose_party
from krallen.words import Text


def creatures_panel(editor: SceneEditor, canvas: MapCanvas) -> None:
    page = editor.page

    def put(sheet: Sheet, square: str | None) -> None:
        editor.report(picker.add(sheet, partial(creature.add, editor, near=square)))

    def pick_up(item: LibraryItem[Sheet]) -> None:
        if editor.scene.map is None:
            put(item.content, None)
        else:
            canvas.ask_square(item.name, partial(put, item.content))

    def decorate(line: ui.element, item: LibraryItem[Sheet]) -> None:
        line.tag = "button"
        draggable(line.on("click", partial(pick_up, item), args=[]), item.id)

    def dropped(id: str, square: str) -> None:
        try:
            item = editor.host.library.creatures.get(id, page.language)
        except (KeyError, FileError):
            picker.search()
        else:
            put(item.content, square)

    def search_in_these_rules() -> None:
        if shown != [editor.scene.rules]:
            shown[:] = [editor.scene.rules]
            picker.search()

    with ui.element().classes("kr-starters"):
        if not editor.live:
            editor.button(Text("Party", "Gruppe"), "groups", lambda: choose_party(editor))
        editor.button(Text("New hero", "Neuer Held"), "person_add", lambda: picker.make(hero=True))
        editor.button(Text("New foe", "Neuer Gegner"), "pets", lambda: picker.make())
    roster = ui.element().classes("kr-creatures")
    members: dict[str, ui.element] = {}
    editor.redrawn(roster, lambda: _roster_data(editor), lambda: _roster(editor, members))
    editor.on_change(lambda: mark_pressed(members, editor.selected))
    picker = Picker(page, editor.host, lambda: editor.scene, partial(creature.add, editor), decorate).classes(
        "kr-stock"
    )
    picker.reopen_unsaved()
    shown = [editor.scene.rules]
    canvas.on_drop = dropped
    editor.on_change(search_in_these_rules)
    editor.on_library_change(picker, picker.search)


def _roster_data(editor: SceneEditor) -> object:
    return [
        (id, it.name, it.side, it.portrait, creature.starts_hidden(it)) for id, it in editor.scene.creatures.items()
    ]


def _roster(editor: SceneEditor, buttons: dict[str, ui.element]) -> None:
    buttons.clear()
    page, creatures = editor.page, editor.scene.creatures
    heroes_first = sorted(creatures.values(), key=lambda sheet: not sheet.player)
    for side in dict.fromkeys(sheet.side for sheet in heroes_first):
        members = {id: sheet for id, sheet in creatures.items() if sheet.side == side}
        ui.label(f"{page.say(side_name(side))} · {len(members)}").classes("kr-eyebrow")
        with ui.element().classes("kr-creatures-side"):
            for id, sheet in members.items():
                with ui.element("button").classes(
                    "kr-creatures-member" + " kr-starts-hidden" * creature.starts_hidden(sheet)
                ) as member:
                    face(editor.host, sheet)
                    ui.label(sheet.name or id)
                buttons[id] = member
                member.props["title"] = sheet.name or id
                member.on("click", partial(editor.select, id), args=[])
                member.on("dblclick", partial(creature.edit, editor, id), args=[])

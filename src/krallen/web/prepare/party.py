"""The party: bringing it in from the library or from the last game, keeping it, and editing a kept one."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec import structs
from nicegui import ui

from krallen.engine.scene import Scene
from krallen.engine.sheet import Sheet
from krallen.files.editing.creatures import (
    as_template,
    joined_by,
    newcomers,
    party_of,
    with_creatures,
    with_party,
    without,
)
from krallen.files.editing.draft import blank_encounter
from krallen.files.errors import FileError
from krallen.files.library import LibraryItem, Party
from krallen.rules import ruleset
from krallen.rules.data import scene_data, scene_from
from krallen.table import carry_over
from krallen.views import GM
from krallen.web.forms import edit_sheet
from krallen.web.forms.fields import SAVE, card_of, remove_button
from krallen.web.forms.game import forms_of
from krallen.web.forms.portrait import creature_line
from krallen.web.forms.unsaved import UnsavedInput, guard_input
from krallen.web.prepare.document import attempt
from krallen.web.prepare.editor import SceneEditor
from krallen.web.widgets import dialog, dialog_actions, heading, icon_button
from krallen.words import Text

_FORM = "party"
_TEMPLATES = Text(
    "The library's parties are templates for new games. A campaign's heroes always come from the campaign.",
    "Die Gruppen der Bibliothek sind Vorlagen für neue Spiele. Eine Kampagne führt ihre Helden selbst.",
)
_BRING = Text("Bring them in", "Dazuholen")
_INSTEAD = Text("In place of the present heroes", "Statt der jetzigen Helden")


def last_party(editor: SceneEditor) -> Party:
    """Returns the heroes of the game on the table as they are now, if that is a game of the same rules."""
    fight = None if editor.host.table is None else editor.host.table.fight(GM)
    return carry_over(fight) if fight is not None and fight.scene.rules == editor.scene.rules else {}


def bring_template(editor: SceneEditor, party: Party, *, instead: bool = False) -> bool:
    """Adds whoever of a party is missing. With `instead`, the party takes the places of a draft's heroes."""
    scene, party = editor.scene, as_template(party, ruleset(editor.scene.rules).conditions)
    if editor.live:
        return editor.change(with_creatures(scene, {id: it for id, it in party.items() if id not in scene.creatures}))
    return editor.change(with_party(scene, party) if instead else joined_by(scene, party))


def _keep(editor: SceneEditor, party: Party, name: str) -> Text | None:
    """Saves a party as a template. If there is another of that name, it asks first."""
    page, section, rules = editor.page, editor.host.library.parties, editor.scene.rules
    party = as_template(party, ruleset(rules).conditions)
    saved = (it for it in section.search(page.language, rules=rules) if it.name == name and not it.stock)
    if all(item.content == party for item in saved):
        return editor.save_in_library(section, name, party, rules)

    def finish(save: Callable[[], Text | None]) -> None:
        if box.value and editor.report(save()):
            box.close()

    with dialog(page, Text("Replace it?", "Ersetzen?")) as box:
        taken = Text("Your library already has a party “{name}”.", "Deine Bibliothek hat schon eine Gruppe „{name}“.")
        ui.label(page.say(taken, name=name))
        with dialog_actions():
            add = partial(attempt, lambda: section.save(name, party, rules))
            editor.button(Text("Keep both", "Beide behalten"), None, partial(finish, add))
            replace = partial(editor.save_in_library, section, name, party, rules)
            ui.button(page.say(Text("Replace", "Ersetzen")), on_click=partial(finish, replace))
    return None


def choose_party(editor: SceneEditor) -> None:
    page, section = editor.page, editor.host.library.parties

    def bring(party: Party, instead: bool) -> None:
        if box.value and bring_template(editor, party, instead=instead):
            box.close()

    def keep(party: Party) -> None:
        box.close()
        own = [item.name for item in section.search(page.language, rules=editor.scene.rules) if not item.stock]
        name = own[0] if len(own) == 1 else page.say(Text("Our party", "Unsere Gruppe"))
        title = Text("Keep the party", "Gruppe ablegen")
        editor.ask_name(title, name, partial(_keep, editor, party))

    def offer(title: str, party: Party, *, keepable: bool = False) -> None:
        with ui.element().classes("kr-party").props("role=group") as card:
            card.props["aria-label"] = title
            heading(title, 3)
            with ui.element().classes("kr-party-members"):
                for id, sheet in party.items():
                    creature_line(editor.host, sheet, sheet.name or id, _health(editor, sheet))
            with ui.element().classes("kr-fields justify-end"):
                if keepable:
                    editor.button(Text("Keep in the library", "In der Bibliothek ablegen"), None, partial(keep, party))
                if party_of(editor.scene):
                    editor.button(_INSTEAD, None, partial(bring, party, True))
                if newcomers(editor.scene, party):
                    ui.button(page.say(_BRING), on_click=partial(bring, party, False))

    def offers() -> None:
        saved = section.search(page.language, rules=editor.scene.rules)
        if last := last_party(editor):
            offer(
                page.say(Text("As they came out of the last game", "Wie sie aus dem letzten Spiel kamen")),
                last,
                keepable=True,
            )
        if saved:
            ui.label(page.say(_TEMPLATES)).classes("kr-muted")
        for item in saved:
            offer(item.name, item.content)
        if not (last or saved):
            hint = Text(
                "There is no party for these rules yet. Add heroes to the encounter, then keep them here.",
                "Für diese Regeln gibt es noch keine Gruppe. Füge der Begegnung Helden hinzu und leg sie dann hier ab.",
            )
            ui.label(page.say(hint))
        if here := party_of(editor.scene):
            with dialog_actions():
                label = Text(
                    "Keep this encounter's heroes as a party", "Die Helden dieser Begegnung als Gruppe ablegen"
                )
                editor.button(label, "bookmark_add", partial(keep, here))

    def show() -> None:
        with body.clear():
            offers()

    with dialog(page, Text("The party", "Die Gruppe")) as box:
        card_of(box).classes("kr-middling")
        body = ui.element().classes("contents")
    show()
    editor.on_library_change(box, show)


def reopen_unsaved_party(editor: SceneEditor) -> None:
    """Opens the form of a party that was being edited before a reload, unless the party is gone."""

    def reopen(id: str) -> None:
        with suppress(KeyError, FileError):
            edit_party(editor, editor.host.library.parties.get(id, editor.page.language))

    UnsavedInput(_FORM).reopen_with(reopen)


def edit_party(editor: SceneEditor, item: LibraryItem[Party]) -> None:
    """Opens the form for a party of the library: its name and its members' sheets."""
    page = editor.page
    party = structs.replace(blank_encounter(item.rules or editor.scene.rules), creatures=item.content)
    unsaved = UnsavedInput(_FORM, item.id)

    def edited() -> bool:
        return (name.value, party.creatures) != (item.name, item.content)

    def remember() -> None:
        if box.value and edited():
            unsaved.store([name.value or "", scene_data(party)])
        else:
            unsaved.discard()

    def become(scene: Scene) -> None:
        nonlocal party
        party = scene
        remember()
        with members.clear():
            for id, sheet in party.creatures.items():
                with ui.element().classes("kr-line"):
                    creature_line(editor.host, sheet, sheet.name or id)
                    label = page.say(Text("Edit {name}", "{name} bearbeiten"), name=sheet.name or id)
                    icon_button("edit", label, partial(edit, id))
                    remove_button(page, sheet.name or id, partial(drop, id))

    def drop(id: str) -> None:
        become(without(party, id))

    def edit(id: str) -> None:
        def save(sheet: Sheet) -> None:
            become(structs.replace(party, creatures={**party.creatures, id: sheet}))

        edit_sheet(page, editor.host, party, party.creatures[id], save, id=id)

    def finish() -> None:
        typed, section = (name.value or "").strip() or item.name, editor.host.library.parties
        if editor.report(attempt(lambda: section.save(typed, dict(party.creatures), item.rules, item.id))):
            box.close()

    with dialog(page, item.name) as box:
        name = ui.input(page.say(Text("Name", "Name")), value=item.name, on_change=remember).props("maxlength=200")
        guard_input(page, box, edited)
        members = ui.element().classes("kr-list")
        editor.dialog_buttons(box, SAVE, finish)
    if restored := unsaved.restore(page, box):
        name.value, party = restored[0], scene_from(restored[1])
    become(party)


def _health(editor: SceneEditor, sheet: Sheet) -> str:
    hp = Text("{hp}/{most} HP", "{hp}/{most} TP").fill(hp=sheet.hp, most=sheet.full_hp)
    return " · ".join(map(editor.page.say, (hp, *forms_of(editor.scene.rules).injuries(sheet))))

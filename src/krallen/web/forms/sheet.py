"""The dialog in which a sheet is edited: a sheet goes in, and a checked one comes out."""

from collections.abc import Callable
from typing import get_args

from nicegui import ui

from krallen.engine.scene import Scene
from krallen.engine.sheet import Sheet, Weapon
from krallen.engine.sheet_errors import errors_of_sheet
from krallen.files.editing.creatures import FOES, HEROES
from krallen.files.errors import FileError
from krallen.files.reader import read_sheet
from krallen.games.kuk.sheet import Attribute, Skill
from krallen.games.kuk.stats import UNARMED
from krallen.rules import ruleset
from krallen.web.forms import kuk, pathfinder
from krallen.web.forms.conditions import condition_names
from krallen.web.forms.fields import card_of
from krallen.web.forms.portrait import portrait_chooser
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.web.forms.unsaved import RESTORED, UnsavedInput
from krallen.web.host import Host
from krallen.web.shell import Page
from krallen.web.widgets import dialog, dialog_actions
from krallen.words import Language, Text

OnSave = Callable[[Sheet], Text | None]

_SAVE = Text("Save", "Speichern")
_NAMELESS = Text("Please give it a name.", "Bitte gib einen Namen ein.")
_HARMLESS = Text("Please fill in the damage.", "Bitte trag den Schaden ein.")


def blank_sheet(rules: str, language: Language, *, hero: bool = False) -> Sheet:
    """A nameless creature with middling numbers, to start from."""
    side, claws = HEROES if hero else FOES, Text("Claws", "Krallen").say(language)
    if rules == "pf2e":
        strikes = {"strike": Weapon(name=claws, bonus=7, damage="1d6+2")}
        return Sheet(side=side, player=hero, hp=20, ac=15, perception=5, stealth=5, weapons=strikes)
    if not hero:
        return Sheet(side=side, hp=6, defence=2, skills={"melee": 6}, weapons={"weapon": Weapon(name=claws, damage=5)})
    skills: dict[str, int | Skill] = {
        "melee": Skill(attribute="strength", dice=3),
        "athletics": Skill(attribute="strength", dice=2),
        "perception": Skill(attribute="attention", dice=2),
    }
    attributes = dict.fromkeys(get_args(Attribute), 2)
    sword = {"short_sword": Weapon()}
    return Sheet(side=side, player=True, hp=8, defence=3, armour=1, attributes=attributes, skills=skills, weapons=sword)


def edit_sheet(
    page: Page,
    host: Host,
    scene: Scene,
    sheet: Sheet,
    on_save: OnSave,
    *,
    id: str | None = None,
    running: bool = False,
    save: Text = _SAVE,
    unsaved: UnsavedInput | None = None,
) -> None:
    """Opens the form. If `on_save` gives a reason, that is shown and the form stays open.

    `id` is the creature's in the `scene`, if it is there already. A simple foe opens in the quick form.
    What is typed is kept in `unsaved`, and is there again if the form is opened after a reload.
    """
    editor = SheetEditor(page, host, scene, sheet, id, running)
    kept = unsaved or UnsavedInput("sheet", repr((scene.rules, id, sheet.name, sheet.player)))
    editor.form.watchers.append(lambda: kept.store(editor.changes) if box.value else None)
    tabs = kuk.TABS if scene.rules == "kuk" else pathfinder.TABS

    def show(build: Callable[[SheetEditor], None]) -> None:
        body.clear()
        with body, ui.element().classes("contents"):
            build(editor)

    def show_all() -> None:
        whole.delete()
        card_of(box).classes("kr-wide kr-tall")
        with strip, ui.tabs().classes("kr-wrapping-tabs") as chooser:
            for title in tabs:
                ui.tab(title.en, page.say(title))
        builders = {title.en: build for title, build in tabs.items()}
        chooser.on_value_change(lambda e: show(builders[e.value])).set_value(next(iter(builders)))

    def finish() -> None:
        if not box.value:
            return
        try:
            reason = on_save(_checked(editor))
            error.text = "" if reason is None else page.say(reason)
        except FileError as fault:
            error.text = editor.form.explain(fault.path, fault.reason)
        if not error.text:
            box.close()

    new = Text("A new hero", "Ein neuer Held") if sheet.player else Text("A new creature", "Eine neue Kreatur")
    with dialog(page, sheet.name or id or new) as box:
        editor.form.guard(box)
        kept.discard_on_close(box)
        editor.portraits = portrait_chooser(editor, box)
        card_of(box).classes("kr-form")
        strip, body = ui.element().classes("kr-form-tabs"), ui.element().classes("kr-stack kr-form-body")
        with dialog_actions():
            error = ui.label().classes("kr-note kr-bad kr-form-error").props("role=alert")
            whole = ui.button(page.say(Text("Whole sheet", "Ganzer Bogen")), icon="unfold_more", on_click=show_all)
            whole.props("flat").classes("mr-auto")
            ui.button(page.say(Text("Cancel", "Abbrechen")), on_click=box.close).props("outline")
            ui.button(page.say(save), on_click=finish)
    if (restored := kept.load()) is not None:
        editor.data |= restored
        editor.form.changed()
        ui.notify(page.say(RESTORED), position="top")
    if (
        scene.rules == "kuk"
        and kuk.suits_quick_form(editor.sheet)
        and editor["weapons"].keys() == editor.sheet.weapons.keys()
    ):
        show(kuk.quick)
    else:
        show_all()


def _checked(editor: SheetEditor) -> Sheet:
    sheet, scene = read_sheet(editor.data), editor.scene
    if sheet.name is None and editor.id is None:
        raise FileError(_NAMELESS)
    for id, weapon in sheet.weapons.items():
        if weapon.damage is None and id != UNARMED and not ruleset(scene.rules).knows_weapon(weapon.like or id):
            raise FileError(_HARMLESS, path=("weapons", id))
    for fault in errors_of_sheet(sheet, ruleset(scene.rules), condition_names(editor.page, scene), running=False):
        raise FileError(fault.reason, path=fault.path)
    return sheet

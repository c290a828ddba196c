"""What can be done with one creature of the encounter."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, get_args

from msgspec import structs

from krallen.engine.sheet import Facing, Sheet
from krallen.files.editing.creatures import (
    edited,
    for_library,
    new_creatures,
    with_creatures,
    without,
    without_stale_references,
)
from krallen.files.editing.placing import placed
from krallen.web.forms import edit_sheet
from krallen.web.forms.unsaved import UnsavedInput
from krallen.web.prepare.editor import SceneEditor
from krallen.words import Text

AskSquare = Callable[[str, Callable[[str], object]], object]

_FACINGS: tuple[Facing, ...] = get_args(Facing)


class CreatureAction(NamedTuple):
    icon: str
    label: Text
    do: Callable[[], object]
    repeats: bool = False
    """Whether two quick clicks mean twice."""


def starts_hidden(sheet: Sheet) -> bool:
    return any(state != "observed" for state in sheet.detection.values())


def actions(editor: SceneEditor, id: str, ask_square: AskSquare) -> Iterator[CreatureAction]:
    sheet = editor.scene.creatures[id]
    name = sheet.name or id

    def change(**changes: object) -> None:
        editor.change(edited(editor.scene, id, **changes))

    def current() -> Sheet:
        return editor.scene.creatures.get(id, sheet)

    def turn() -> None:
        change(facing=_FACINGS[(_FACINGS.index(current().facing) + 1) % len(_FACINGS)])

    def copy() -> None:
        named = structs.replace(current(), name=name)
        editor.report(add(editor, new_creatures(edited(editor.scene, id, name=name), named), named.at))

    def keep() -> None:
        sheet = editor.scene.for_travel(for_library(current(), id))
        editor.report(editor.save_in_library(editor.host.library.creatures, name, sheet, editor.scene.rules))

    yield CreatureAction("edit", Text("Edit the sheet", "Bogen bearbeiten"), lambda: edit(editor, id))
    if sheet.at is not None:
        yield CreatureAction("open_with", Text("Move", "Versetzen"), lambda: ask_square(name, lambda at: change(at=at)))
        yield CreatureAction("rotate_right", Text("Turn", "Drehen"), turn, repeats=True)
    if starts_hidden(sheet):
        yield CreatureAction(
            "visibility", Text("Seen from the start", "Von Anfang an sichtbar"), lambda: change(detection={})
        )
    elif not editor.live:
        hide = Text("Hidden from the start", "Von Anfang an versteckt")
        yield CreatureAction("visibility_off", hide, lambda: change(detection={"all": "ambush"}))
    yield CreatureAction("content_copy", Text("One more of these", "Noch so eine"), copy, repeats=True)
    yield CreatureAction("bookmark_add", Text("Keep in the library", "In der Bibliothek ablegen"), keep)
    yield CreatureAction("delete_outline", Text("Remove", "Entfernen"), lambda: remove(editor, id))


def add(editor: SceneEditor, sheets: dict[str, Sheet], near: str | None = None) -> Text | None:
    """Adds creatures near a square. In a draft, those of the same name that are there already get numbers too."""
    scene = editor.scene
    twins = {sheet.name for sheet in sheets.values() if sheet.numbered}
    for id, sheet in scene.creatures.items():
        if sheet.name in twins and not (editor.live or sheet.player):
            scene = edited(scene, id, numbered=True)
    return editor.document.change(with_creatures(scene, sheets, near))


def remove(editor: SceneEditor, id: str) -> None:
    editor.change(without(editor.scene, id))


def edit(editor: SceneEditor, id: str) -> None:
    before = editor.scene.creatures.get(id)
    if before is None:
        return

    def save(after: Sheet) -> Text | None:
        if id not in editor.scene.creatures:
            return Text(
                "This creature is no longer in the encounter.", "Diese Kreatur ist nicht mehr in der Begegnung."
            )
        changes = {key: value for key, value in structs.asdict(after).items() if value != getattr(before, key)}
        scene = edited(editor.scene, id, **changes)
        return editor.document.change(scene if editor.live else placed(without_stale_references(scene)))

    edit_sheet(
        editor.page, editor.host, editor.scene, before, save, id=id, running=editor.live, unsaved=_unsaved(editor, id)
    )


def reopen_unsaved(editor: SceneEditor) -> None:
    """Opens the sheet again that was being edited when the page was reloaded."""
    _unsaved(editor).reopen_with(lambda id: edit(editor, id))


def _unsaved(editor: SceneEditor, id: str = "") -> UnsavedInput:
    return UnsavedInput(f"sheet live={editor.live}", id)

"""What can be done with one creature of the encounter."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, get_args

from msgspec import structs

from krallen.engine.sheet import Facing, Sheet
from krallen.files.editing.cast import edited, portable, recruits, tidied, with_creatures, without
from krallen.files.editing.placing import placed
from krallen.web.forms import edit_sheet
from krallen.web.forms.unsaved import UnsavedInput
from krallen.web.prepare.bench import Bench
from krallen.words import Text

AskSquare = Callable[[str, Callable[[str], object]], object]

_FACINGS: tuple[Facing, ...] = get_args(Facing)


class Deed(NamedTuple):
    icon: str
    label: Text
    do: Callable[[], object]
    repeats: bool = False
    """Whether two quick clicks mean twice."""


def lurks(sheet: Sheet) -> bool:
    return any(state != "observed" for state in sheet.detection.values())


def deeds(bench: Bench, id: str, ask_square: AskSquare) -> Iterator[Deed]:
    sheet = bench.scene.creatures[id]
    name = sheet.name or id

    def change(**changes: object) -> None:
        bench.change(edited(bench.scene, id, **changes))

    def current() -> Sheet:
        return bench.scene.creatures.get(id, sheet)

    def turn() -> None:
        change(facing=_FACINGS[(_FACINGS.index(current().facing) + 1) % len(_FACINGS)])

    def copy() -> None:
        named = structs.replace(current(), name=name)
        bench.went_well(add(bench, recruits(edited(bench.scene, id, name=name), named), named.at))

    def keep() -> None:
        bench.went_well(bench.keep(bench.host.library.creatures, name, portable(current(), id), bench.scene.rules))

    yield Deed("edit", Text("Edit the sheet", "Bogen bearbeiten"), lambda: edit(bench, id))
    if sheet.at is not None:
        yield Deed("open_with", Text("Move", "Versetzen"), lambda: ask_square(name, lambda at: change(at=at)))
        yield Deed("rotate_right", Text("Turn", "Drehen"), turn, repeats=True)
    if lurks(sheet):
        yield Deed("visibility", Text("Seen from the start", "Von Anfang an sichtbar"), lambda: change(detection={}))
    elif not bench.live:
        hide = Text("Hidden from the start", "Von Anfang an versteckt")
        yield Deed("visibility_off", hide, lambda: change(detection={"all": "ambush"}))
    yield Deed("content_copy", Text("One more of these", "Noch so eine"), copy, repeats=True)
    yield Deed("bookmark_add", Text("Keep in the library", "In der Bibliothek ablegen"), keep)
    yield Deed("delete_outline", Text("Remove", "Entfernen"), lambda: remove(bench, id))


def add(bench: Bench, sheets: dict[str, Sheet], near: str | None = None) -> Text | None:
    """In a draft, one that has now got a twin is numbered too."""
    scene = bench.scene
    twins = {sheet.name for sheet in sheets.values() if sheet.numbered}
    for id, sheet in scene.creatures.items():
        if sheet.name in twins and not (bench.live or sheet.player):
            scene = edited(scene, id, numbered=True)
    return bench.work.change(with_creatures(scene, sheets, near))


def remove(bench: Bench, id: str) -> None:
    bench.change(without(bench.scene, id))


def edit(bench: Bench, id: str) -> None:
    before = bench.scene.creatures.get(id)
    if before is None:
        return

    def save(after: Sheet) -> Text | None:
        if id not in bench.scene.creatures:
            return Text(
                "This creature is no longer in the encounter.", "Diese Kreatur ist nicht mehr in der Begegnung."
            )
        changes = {key: value for key, value in structs.asdict(after).items() if value != getattr(before, key)}
        scene = edited(bench.scene, id, **changes)
        return bench.work.change(scene if bench.live else placed(tidied(scene)))

    edit_sheet(
        bench.page, bench.host, bench.scene, before, save, id=id, running=bench.live, unsaved=_unsaved(bench, id)
    )


def reopen_unsaved(bench: Bench) -> None:
    """Opens the sheet again that was being edited when the page was reloaded."""
    _unsaved(bench).reopen_with(lambda id: edit(bench, id))


def _unsaved(bench: Bench, id: str = "") -> UnsavedInput:
    return UnsavedInput(f"sheet live={bench.live}", id)

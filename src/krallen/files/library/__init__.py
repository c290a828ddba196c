"""The GM's saved creatures, parties, maps and encounters, together with the stock that comes with the package."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from krallen.board import Layout
from krallen.engine.scene import Scene
from krallen.engine.sheet import Name, Sheet
from krallen.files.examples import examples, open_example
from krallen.files.library.shelf import Item, Shelf
from krallen.files.shipped import shipped
from krallen.games.kuk.armoury import look_up
from krallen.words import Language, Text

__all__ = ["Item", "Library", "Party", "SavedMap", "Shelf"]

Party = dict[Name, Sheet]


class SavedMap(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    layout: Layout
    picture: Name | None = None


class Library:
    """Four shelves in one folder, which is made when something is first saved."""

    def __init__(self, folder: Path) -> None:
        self._listeners: list[Callable[[], object]] = []
        tell = self._tell
        self.creatures: Shelf[Sheet] = Shelf(folder / "creatures", Sheet, _stock_creatures, _words_of_sheet, tell)
        self.parties: Shelf[Party] = Shelf(folder / "parties", Party, _stock_parties, _names_in, tell)
        self.maps: Shelf[SavedMap] = Shelf(folder / "maps", SavedMap, _stock_maps, lambda _: (), tell)
        self.encounters: Shelf[Scene] = Shelf(folder / "encounters", Scene, lambda _: (), _words_of_encounter, tell)

    def listen(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Calls the listener after each change, in the thread that made it. Gives the call that ends this."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def _tell(self) -> None:
        for listener in list(self._listeners):
            listener()


def _stock_creatures(language: Language) -> Iterator[Item[Sheet]]:
    for game in ("kuk", "pf2e"):
        stock = shipped(f"stock/{game}.yaml", language)
        for id, sheet in stock.creatures.items():
            yield Item(id, sheet.name or id, stock.rules, sheet, stock=True)


def _stock_parties(language: Language) -> Iterator[Item[Party]]:
    heroes = {id: sheet for id, sheet in shipped("stock/kuk.yaml", language).creatures.items() if sheet.player}
    yield Item("heroes", Text("The five friends", "Die fünf Gefährten").say(language), "kuk", heroes, stock=True)


def _stock_maps(language: Language) -> Iterator[Item[SavedMap]]:
    for example in examples(language):
        if layout := open_example(example.id, language).layout:
            yield Item(example.id, example.title, None, SavedMap(layout), stock=True)


def _words_of_sheet(sheet: Sheet) -> Iterator[str]:
    yield from (sheet.name or "", sheet.notes)
    for id, weapon in sheet.weapons.items():
        row = look_up(id)
        yield from (weapon.name,) if weapon.name else row.name if row else (id,)
    yield from (spell.name or id for id, spell in sheet.spells.items())


def _names_in(creatures: Party) -> Iterable[str]:
    return (sheet.name or id for id, sheet in creatures.items())


def _words_of_encounter(encounter: Scene) -> Iterable[str]:
    return (encounter.title, encounter.notes, *_names_in(encounter.creatures))

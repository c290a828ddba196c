"""What each section of the library holds. A sheet is read as that of the game under which it was saved."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from msgspec import Struct, ValidationError, convert

from krallen.board import Layout
from krallen.board.drawing import Look
from krallen.engine.ruleset import Ruleset
from krallen.engine.scene import Scene
from krallen.engine.sheet import Name, Sheet
from krallen.files.examples import examples, open_example
from krallen.files.library.section import Content, LibraryItem
from krallen.files.reader.vocabulary import vocabulary_of
from krallen.files.stock import stock_of
from krallen.rules.data import scene_data, scene_from
from krallen.rules.registry import ruleset, ruleset_ids
from krallen.words import Language

Party = dict[Name, Sheet]


class SavedMap(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    layout: Layout
    picture: Name | None = None
    look: Look = "outdoors"
    decor: str = ""

    @classmethod
    def of(cls, scene: Scene) -> "SavedMap | None":
        """Returns the map of a scene, if it has one."""
        return None if (layout := scene.layout) is None else cls(layout, scene.picture, scene.look, scene.decor)


class Creatures(Content[Sheet]):
    def from_data(self, data: Any, rules: str | None) -> Sheet:
        return _sheet_from(data, rules)

    def stock(self, language: Language) -> Iterator[LibraryItem[Sheet]]:
        for game in ruleset_ids():
            for id, sheet in stock.creatures(language).items() if (stock := stock_of(game)) else ():
                yield LibraryItem(id, sheet.name or id, game, sheet, stock=True)

    def words(self, item: LibraryItem[Sheet]) -> Iterator[str]:
        return vocabulary_of(_game_of(item.content)).search_words(item.content)


class Parties(Content[Party]):
    def from_data(self, data: Any, rules: str | None) -> Party:
        return {id: _sheet_from(sheet, rules) for id, sheet in convert(data, dict[Name, Any]).items()}

    def stock(self, language: Language) -> Iterator[LibraryItem[Party]]:
        for number, game in enumerate(ruleset_ids()):
            if (stock := stock_of(game)) and stock.party_name:
                heroes = {id: sheet for id, sheet in stock.creatures(language).items() if sheet.player}
                id = f"heroes_{game}" if number else "heroes"
                yield LibraryItem(id, stock.party_name.say(language), game, heroes, stock=True)

    def words(self, item: LibraryItem[Party]) -> Iterable[str]:
        return _names_in(item.content)


class Maps(Content[SavedMap]):
    def from_data(self, data: Any, rules: str | None) -> SavedMap:
        return convert(data, SavedMap)

    def stock(self, language: Language) -> Iterator[LibraryItem[SavedMap]]:
        for example in examples(language):
            if saved := SavedMap.of(open_example(example.id, language)):
                yield LibraryItem(example.id, example.title, None, saved, stock=True)


class Encounters(Content[Scene]):
    def from_data(self, data: Any, rules: str | None) -> Scene:
        return scene_from(convert(data, dict[str, Any]))

    def to_data(self, content: Scene) -> object:
        return scene_data(content)

    def words(self, item: LibraryItem[Scene]) -> Iterable[str]:
        return (item.content.title, item.content.notes, *_names_in(item.content.creatures))


def _sheet_from(data: object, rules: str | None) -> Sheet:
    """Returns the sheet of that game or, if the item names none, of the first game that has all its keys."""
    *others, last = (ruleset(id).own_type(Sheet) for id in ([rules] if rules else ruleset_ids()))
    for kind in others:
        with suppress(ValidationError):
            return convert(data, kind)
    return convert(data, last)


def _game_of(sheet: Sheet) -> Ruleset:
    return next(rules for rules in map(ruleset, ruleset_ids()) if type(sheet) is rules.own_type(Sheet))


def _names_in(creatures: Mapping[str, Sheet]) -> Iterable[str]:
    return (sheet.name or id for id, sheet in creatures.items())

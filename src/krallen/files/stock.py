"""The creatures that come with a game: the `STOCK` of its package `stock`."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from krallen.engine.scene import Scene
from krallen.engine.sheet import Sheet
from krallen.files.shipped import read_shipped
from krallen.rules.registry import game_object, ruleset
from krallen.words import Language, Text


class Stock(NamedTuple):
    """A folder with `creatures.yaml`, an encounter file in English, and `de.yaml` with its German words."""

    folder: Path
    party_name: Text | None = None
    """If given, the library also offers its heroes as one party."""

    @property
    def glossary(self) -> Path:
        return self.folder / "de.yaml"

    def creatures(self, language: Language) -> Mapping[str, Sheet]:
        """Returns them by id, with names and notes in that language."""
        return read_shipped(self.folder / "creatures.yaml", language, self.glossary).creatures


def stock_of(game: str) -> Stock | None:
    """Returns the stock of the game with that id, if it has one."""
    none: Stock | None = None
    return game_object(ruleset(game), "stock", none)


def patterns_of(game: str, language: Language) -> Scene | None:
    """Returns the abilities, conditions and traps that a game's editor starts from: its stock's `patterns.yaml`."""
    stock = stock_of(game)
    if stock is None or not (file := stock.folder / "patterns.yaml").exists():
        return None
    return read_shipped(file, language, stock.folder / "patterns.de.yaml")

"""How a game imports creatures from other tools: it lists its formats as `IMPORTERS` in its module `importers`."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from krallen.engine.sheet import Sheet
from krallen.files.importers.loose import LooseJson
from krallen.rules.registry import game_object, ruleset, ruleset_ids
from krallen.words import Text


class ImportedCreature(Struct, frozen=True, kw_only=True):
    """A creature of the game `rules`. The `notes` say what was left out or assumed."""

    name: str
    rules: str
    sheet: Sheet
    notes: tuple[Text, ...] = ()

    def facts(self) -> dict[str, object]:
        """Returns its main numbers, as `krallen import --json` prints them."""
        return {"hp": self.sheet.hp}

    def summary(self) -> Text:
        """Returns its main numbers as one line."""
        return Text("{hp} HP.", "{hp} TP.").fill(hp=self.sheet.hp)


class CreatureImporter(NamedTuple):
    """One tool's format."""

    name: Text
    """What such a file is, as in "a Pathbuilder character"."""
    recognises: Callable[[LooseJson], bool]
    read: Callable[[LooseJson, str], ImportedCreature]
    """Takes the file, and the name for a creature that has none. Raises `FileError`."""


def creature_importers() -> list[CreatureImporter]:
    """Returns those of all games."""
    none: tuple[CreatureImporter, ...] = ()
    return [importer for id in ruleset_ids() for importer in game_object(ruleset(id), "importers", none)]

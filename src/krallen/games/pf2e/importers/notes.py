"""What an import tells once, and what it leaves on the sheet as not applied."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from typing import Literal

from krallen.files.importers.loose import Notes, printable
from krallen.games.pf2e.unapplied import in_words

Counts = Literal["attack", "defence", "saves", "other"]
"""Where something would count: a key of the sheet's `unapplied`."""

_MAX_NAMED = 30


class CreatureNotes(Notes):
    """The notes on one creature."""

    def __init__(self) -> None:
        super().__init__()
        self._general: dict[Counts, dict[str, None]] = defaultdict(dict)
        self._by_weapon: dict[str, dict[str, None]] = defaultdict(dict)
        self._weapon: str | None = None

    def unapplied(self, counts: Counts, *names: str) -> None:
        """Marks things that could change a number, and that the sheet cannot hold."""
        of_weapon = counts == "attack" and self._weapon is not None
        found = self._by_weapon[self._weapon or ""] if of_weapon else self._general[counts]
        found.update(dict.fromkeys(filter(None, map(printable, names))))

    @contextmanager
    def about(self, weapon: str) -> Iterator[None]:
        """Within it, what counts for `attack` counts for the weapon of this name alone."""
        before, self._weapon = self._weapon, weapon
        try:
            yield
        finally:
            self._weapon = before

    def lacks(self, thing: str, words: str, counts: Counts = "attack") -> None:
        """Notes and marks a part of a weapon or of an armour that is left out."""
        self.add("“{name}” lacks its “{words}”.", "Bei „{name}“ fehlt „{words}“.", name=thing, words=words)
        with self.about(thing):
            self.unapplied(counts, words)

    def for_sheet(self, weapons: Mapping[str, str]) -> dict[str, object]:
        """Returns the keys of a sheet's `unapplied`, given its weapons' names by id. Notes what no note names yet."""
        of_weapons = {id: names for id, weapon in weapons.items() if (names := self._by_weapon.get(weapon))}
        said = "\n".join(note.en for note in self.all())
        every = (name for names in (*of_weapons.values(), *self._general.values()) for name in names)
        if rest := some(name for name in every if name not in said):
            self.add(
                "Not applied, and named on its card: {names}.",
                "Nicht eingerechnet und auf der Karte der Figur genannt: {names}.",
                names=in_words(rest),
            )
        general = {str(counts): _first(names) for counts, names in self._general.items()}
        return {**general, "weapons": {id: _first(names) for id, names in of_weapons.items()}}


def some(names: Iterable[str]) -> str:
    """Returns names in a row, each once, with an ellipsis for those that are too many."""
    return ", ".join(_first(dict.fromkeys(names)))


def _first(names: Mapping[str, None]) -> list[str]:
    return [*islice(names, _MAX_NAMED), *["…"] * (len(names) > _MAX_NAMED)]

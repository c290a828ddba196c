"""The German and English words that a file may use in place of an id or a choice."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from krallen.engine.ruleset import Ruleset
from krallen.engine.sheet import Sheet, Weapon
from krallen.engine.spelling import fold
from krallen.engine.terms import DETECTIONS, STATUSES
from krallen.rules.registry import game_object

Words = dict[str, str]
"""From a folded word to the id that it stands for."""


def words_for(names: Mapping[str, Iterable[str]]) -> Words:
    """Returns the table in which each id is found by itself, and by each of its names."""
    return {fold(word): id for id, words in names.items() for word in words} | {id: id for id in names}


_CHOICES = {
    "north": ("Norden", "Nord"),
    "east": ("Osten", "Ost"),
    "south": ("Süden", "Süd"),
    "west": ("Westen",),
    "northeast": ("north-east", "Nordosten", "Nordost"),
    "southeast": ("south-east", "Südosten", "Südost"),
    "southwest": ("south-west", "Südwesten", "Südwest"),
    "northwest": ("north-west", "Nordwesten", "Nordwest"),
    "low_light": ("Dämmersicht",),
    "darkvision": ("Dunkelsicht",),
    "fight": ("Kampf",),
}
_SKILLS = {
    "athletics": ("Athletik",),
    "perception": ("Wahrnehmung",),
    "hide": ("Verstecken",),
    "sneak": ("Schleichen",),
}


class Vocabulary:
    """The words of every game. A game adds its own in a subclass: the `VOCABULARY` of its module `vocabulary`."""

    def __init__(self, rules: Ruleset) -> None:
        self.choices = words_for(_CHOICES) | words_for(DETECTIONS) | words_for(STATUSES)
        """For the keys that take one of a fixed set of values."""
        self.ids = {
            "conditions": words_for({id: condition.name for id, condition in rules.conditions.items()}),
            "statuses": words_for(STATUSES),
            "skills": words_for(_SKILLS),
        }
        """What the rules define, by the key of an `IdOf`."""

    def id_of(self, key: str, word: str) -> str | None:
        """Returns the id of what the rules call by that word, if anything."""
        words = self.ids.get(key, {})
        return words.get(word) or words.get(fold(word))

    def synonyms(self, key: str, word: str) -> Iterable[str]:
        """Returns other ids that a sheet may have given to the same thing."""
        return ()

    def weapon_id(self, id: str, weapon: Weapon) -> str:
        """Returns the id under which a sheet keeps a weapon that was written with this one."""
        return id

    def search_words(self, sheet: Sheet) -> Iterator[str]:
        """Yields the words by which the library finds a creature."""
        yield from (sheet.name or "", sheet.notes)
        for id, weapon in sheet.weapons.items():
            yield from (weapon.name,) if weapon.name else (id, *self.synonyms("weapons", id))


@cache
def vocabulary_of(rules: Ruleset) -> Vocabulary:
    """Returns the game's own words, or else those of every game."""
    return game_object(rules, "vocabulary", Vocabulary(rules))

"""The German and English words that a file may use in place of an id."""

from collections.abc import Mapping
from functools import cache

from krallen.engine.spelling import fold
from krallen.engine.terms import DETECTIONS, STATUSES
from krallen.games.kuk.manoeuvres import MANOEUVRES
from krallen.games.kuk.skills import ATTRIBUTES, SKILLS
from krallen.rules import ruleset
from krallen.words import Text

Words = dict[str, str]
"""From a folded word to the id that it stands for."""


def _words(names: Mapping[str, Text | tuple[str, ...]]) -> Words:
    return {fold(word): id for id, words in names.items() for word in words} | {id: id for id in names}


_DIRECTIONS = {
    "north": ("Norden", "Nord"),
    "east": ("Osten", "Ost"),
    "south": ("Süden", "Süd"),
    "west": ("Westen",),
    "northeast": ("north-east", "Nordosten", "Nordost"),
    "southeast": ("south-east", "Südosten", "Südost"),
    "southwest": ("south-west", "Südwesten", "Südwest"),
    "northwest": ("north-west", "Nordwesten", "Nordwest"),
}
_OTHER_CHOICES = {
    "low_light": ("Dämmersicht",),
    "darkvision": ("Dunkelsicht",),
    "advantage": ("Vorteil",),
    "disadvantage": ("Nachteil",),
    "fight": ("Kampf",),
    "front": ("vorn", "vorne"),
    "rear": ("hinten",),
}
_SHORT_MANOEUVRES = {"unbalance": ("Aus dem Gleichgewicht",), "heavy": ("Heftig",), "aimed": ("Gezielt",)}
_POISONS = {"poisoned": ("Vergiftet - Schadensgift",), "sleep_poisoned": ("Vergiftet - Schlaf",)}

STATUS_WORDS = _words(STATUSES)
CHOICE_WORDS = _words(_DIRECTIONS) | _words(_OTHER_CHOICES) | _words(ATTRIBUTES) | _words(DETECTIONS) | STATUS_WORDS
"""For the keys that take one of a fixed set of values."""
SKILL_WORDS = _words(SKILLS)
UNARMED_WORDS = _words({"unarmed": SKILLS["unarmed"]})
MANOEUVRE_WORDS = _words(_SHORT_MANOEUVRES) | _words({id: manoeuvre.name for id, manoeuvre in MANOEUVRES.items()})


@cache
def condition_words(game: str) -> Words:
    return _words(_POISONS) | _words({id: condition.name for id, condition in ruleset(game).conditions.items()})

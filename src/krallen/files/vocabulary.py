"""The German and English words that a file may use in place of an id."""

from collections.abc import Mapping
from functools import cache

from krallen.engine.spelling import fold
from krallen.engine.terms import STATUSES
from krallen.rules import ruleset
from krallen.rules.kuk.skills import ATTRIBUTES, SKILLS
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
    "observed": ("Beobachtet",),
    "hidden": ("Versteckt",),
    "undetected": ("Unentdeckt",),
    "unnoticed": ("Unbemerkt",),
    "low_light": ("Dämmersicht",),
    "darkvision": ("Dunkelsicht",),
    "advantage": ("Vorteil",),
    "disadvantage": ("Nachteil",),
    "fight": ("Kampf",),
    "front": ("vorn", "vorne"),
    "rear": ("hinten",),
}

STATUS_WORDS = _words(STATUSES)
CHOICE_WORDS = _words(_DIRECTIONS) | _words(_OTHER_CHOICES) | _words(ATTRIBUTES) | STATUS_WORDS
"""For the keys that take one of a fixed set of values."""
SKILL_WORDS = _words(SKILLS)
UNARMED_WORDS = _words({"unarmed": SKILLS["unarmed"]})
MANOEUVRE_WORDS = _words(
    {
        "unbalance": ("Aus dem Gleichgewicht bringen", "Aus dem Gleichgewicht"),
        "shove": ("Schubsen",),
        "heavy": ("Heftiger Angriff", "Heftig"),
        "nick": ("Zecken",),
        "subdue": ("Betäuben",),
        "aimed": ("Gezielter Schuss", "Gezielt"),
        "aimed_head": ("Gezielter Schuss zum Kopf", "Kopfschuss"),
    }
)


@cache
def condition_words() -> Words:
    """The conditions of both games, with the longer names that the rule text gives the two poisons."""
    names = {id: condition.name for game in ("pf2e", "kuk") for id, condition in ruleset(game).conditions.items()}
    poisons = {"poisoned": ("Vergiftet - Schadensgift",), "sleep_poisoned": ("Vergiftet - Schlaf",)}
    return _words(poisons) | _words(names)

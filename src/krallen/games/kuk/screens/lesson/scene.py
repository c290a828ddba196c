"""The lesson's encounter: one hero, one foe and a pond."""

from msgspec import convert

from krallen.games.kuk.scene import KukScene
from krallen.words import Language, Text

TITLE = Text("Your first fight", "Dein erster Kampf")
TEASER = Text(
    "A badger, a rat and five minutes: an owl shows you the rules and the table.",
    "Ein Dachs, eine Ratte und fünf Minuten: Eine Eule zeigt dir die Regeln und den Spieltisch.",
)
HERO, FOE = "bramble", "rat"
POND = "I3"

_ORCHARD = """\
33..1....13
3.......~~.
........~~~
.2.....~~~.
3...1...~.3
"""
_SEED = 1
"""Its first attack hits. The coach does not count on that: an undo brings new dice."""


def lesson_scene(language: Language) -> KukScene:
    """Returns the scene. Both have the HP to last through the lesson, whatever they roll."""

    def say(english: str, german: str) -> str:
        return Text(english, german).say(language)

    hero = {
        "name": say("Bramble", "Brombert"),
        "portrait": "🦡",
        "side": "party",
        "player": True,
        "at": "B3",
        "hp": 12,
        "initiative": 3,
        "defence": 3,
        "armour": 2,
        "skills": {"melee": 7},
        "weapons": {"staff": {"name": say("Walking staff", "Wanderstab"), "damage": 3}},
    }
    foe = {
        "name": say("Rat", "Ratte"),
        "portrait": "🐀",
        "side": "foes",
        "at": "F3",
        "hp": 16,
        "initiative": 1,
        "defence": 3,
        "armour": 1,
        "move": 4,
        "skills": {"melee": 5},
        "weapons": {"cudgel": {"name": say("Cudgel", "Knüppel"), "damage": 3}},
    }
    scene = {"format": 1, "rules": "kuk", "title": TITLE.say(language), "seed": _SEED, "map": _ORCHARD}
    return convert(scene | {"house_rules": {"stealth": False}, "creatures": {HERO: hero, FOE: foe}}, KukScene)

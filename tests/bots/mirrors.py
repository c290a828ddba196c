"""Encounters in which both sides are the same, so that only the bots differ."""

import json

from krallen.board import column, parse_square, row, square_at, square_name
from krallen.files.reader import parse_encounter
from krallen.lab.arena import Arena
from krallen.lab.trial import trial_of

FIELD = ["." * 14] * 8
RUINS = [
    "................",
    "..2...#.........",
    "......#....##...",
    "...3............",
    "............3...",
    "...##....#......",
    ".........#...2..",
    "................",
]
ROOMS = [
    "....#......#....",
    "....+..^...#....",
    "....#......#....",
    "....#..~~..#....",
    "....#......#....",
    "....#...^..+....",
    "....#......#....",
]

FIGHTER = {"hp": 10, "defence": 3, "armour": 2, "skills": {"melee": 8}, "weapons": {"sword": {"damage": 6}}}
RAT = {"hp": 6, "defence": 2, "skills": {"melee": 5}, "weapons": {"bite": {"damage": 4}}}
ARCHER = {
    "hp": 9,
    "defence": 2,
    "armour": 1,
    "move": 4,
    "skills": {"ranged": 8, "melee": 5, "hide": 7},
    "weapons": {"bow": {"damage": 5, "range": 8}, "knife": {"damage": 4}},
}
DUELLIST = FIGHTER | {"weapons": {"foil": {"damage": 5}, "dagger": {"damage": 4}}, "wielding": ["foil", "dagger"]}
MAGE = RAT | {
    "hp": 8,
    "skills": {"magic": 9, "melee": 5},
    "spells": {
        "spark": {"difficulty": 2, "range": 10, "damage": 5},
        "mend": {"actions": 2, "difficulty": 1, "range": 3, "heal": 4},
    },
}
HERO = {"wound_track": True, "potions": {"tea": {"heal": 4}}}
OGRE = {
    "hp": 30,
    "size": 2,
    "defence": 2,
    "armour": 2,
    "skills": {"melee": 8},
    "weapons": {"jaws": {"damage": 8, "arc": "front"}, "tail": {"damage": 6, "arc": "rear"}},
    "wielding": ["jaws", "tail"],
}
SOLDIER = {"hp": 30, "ac": 16, "weapons": {"sword": {"bonus": 8, "damage": "1d8+3"}}}
RANGER = SOLDIER | {"stealth": 7, "weapons": {"bow": {"bonus": 8, "damage": "1d8+1", "range": 60}}}

MIRRORS = {
    "duel": ("kuk", FIELD, {"B4": FIGHTER}),
    "swarm": ("kuk", FIELD, dict.fromkeys(["B2", "B3", "B4", "B5", "B6", "A4"], RAT)),
    "archers": ("kuk", RUINS, dict.fromkeys(["B2", "B4", "B7"], ARCHER)),
    "party": ("kuk", RUINS, {"C4": FIGHTER | HERO, "C5": DUELLIST | HERO, "A3": ARCHER | HERO, "A6": MAGE | HERO}),
    "rooms": ("kuk", ROOMS, {"B2": FIGHTER, "B4": FIGHTER, "B6": ARCHER}),
    "ogres": ("kuk", FIELD, {"B4": OGRE, "B2": RAT, "B7": RAT}),
    "no map": ("kuk", None, {"A1": FIGHTER, "A2": FIGHTER, "A3": ARCHER}),
    "pathfinder": ("pf2e", RUINS, {"B3": SOLDIER, "B5": SOLDIER, "A2": RANGER, "A7": RANGER}),
}


def scene_of(creatures, rows=None, rules="kuk", **keys):
    written = {"format": 1, "rules": rules, "creatures": creatures, **keys}
    if rows:
        written["map"] = "\n".join(rows)
    return parse_encounter(json.dumps(written).encode(), "test").scene


def mirrored(name):
    """The same creatures for `west` and, turned half round, for `east`."""
    rules, rows, sheets = MIRRORS[name]
    creatures = {}
    for number, (at, sheet) in enumerate(sheets.items()):
        for side in ("west", "east"):
            creatures[f"{side}{number}"] = sheet | {"side": side}
        if rows:
            square, size = parse_square(at), sheet.get("size", 1)
            across = square_at(len(rows[0]) - size - column(square), len(rows) - size - row(square))
            creatures[f"west{number}"]["at"], creatures[f"east{number}"]["at"] = at, square_name(across)
    return scene_of(creatures, rows, rules)


def share_won(name, bot, against, fights):
    """The share of fights that `bot` wins, half of them from each side. A draw is not a win."""
    won = 0
    for own, other in (("west", "east"), ("east", "west")):
        arena = Arena(trial_of(mirrored(name), {own: bot, other: against}))
        won += sum(arena.play(number)[0].winner == own for number in range(fights // 2))
    return won / fights

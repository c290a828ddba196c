"""Encounters for bots. In the mirrored ones both sides are the same, so that only the bots differ."""

import itertools
import json
import random

from krallen.board import column, parse_square, row, square_at, square_name
from krallen.bots import BOTS
from krallen.files.reader import parse_encounter
from krallen.lab.replay import Replay
from krallen.lab.simulation import simulation_of
from krallen.lab.simulator import Simulator
from krallen.rules import ruleset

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
BAT = SOLDIER | {"speed": 5, "speeds": {"fly": 30}}
CROSSBOW = ARCHER | {
    "weapons": {"crossbow": {"damage": 9, "range": 6, "reload": 2}, "pike": {"damage": 5, "reach": 2, "hands": 2}}
}

TRICKS = {
    "kuk": {
        "breath": {
            "actions": 2,
            "cost": {"fire": 1},
            "area": {"cone": 3},
            "save": {"skill": "athletics", "difficulty": 3},
            "failure": {"damage": 10, "gives": {"burning": 2}},
        },
        "inhale": {"target": "self", "effect": {"gain": {"fire": 2}}},
        "rage": {"actions": 0, "target": "self", "effect": {"gives": {"mighty": 3}}},
        "glare": {"actions": 0, "range": 5, "effect": {"harm": 1}},
        "bolt": {
            "range": 3,
            "check": {"skill": "melee", "difficulty": 1},
            "success": {"damage": 6},
            "boosts": {"far": {"cost": {"fire": 1}, "range": 4}},
        },
        "rend": {"when": "attack", "extras": {"bow": {}, "daze": {"effect": {"harm": 2}, "most": 2}}},
        "smite": {"when": "attack", "cost": {"fire": 1}, "success": {"harm": 4}},
        "thorns": {"when": "hurt", "effect": {"harm": 1}},
        "song": {"text": "Everyone weeps."},
    },
    "pf2e": {
        "fireball": {
            "actions": 2,
            "cost": {"fire": 1},
            "range": 12,
            "area": {"burst": 2},
            "save": {"skill": "reflex", "difficulty": 18, "basic": True},
            "effect": {"damage": "6d6", "type": "fire"},
        },
        "heal": {"cost": {"fire": 1}, "target": "ally", "effect": {"heal": "1d8+8"}},
        "smite": {"when": "attack", "cost": {"fire": 1}, "success": {"damage": "2d6"}},
        "stomp": {"cooldown": 1, "area": {"around": 1}, "effect": {"gives": {"prone": None}, "push": 1}},
    },
}
TRAINING = {
    "kuk": [{}],
    "pf2e": [
        {},
        {"player": True, "skills": {"athletics": 12, "intimidation": 9, "medicine": 8}},
        {"player": True, "shield": {"hardness": 5, "hp": 20}, "reactions": ["shield_block", "reactive_strike"]},
    ],
}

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
    return parse_encounter(json.dumps(written).encode(), "test")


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
        simulator = Simulator(simulation_of(mirrored(name), {own: bot, other: against}))
        won += sum(simulator.play(number)[0].winner == own for number in range(fights // 2))
    return won / fights


def cast(me, *others):
    """`me` has the first turn. The others are `foe`, `foe2` and so on, unless they bring an `id` and a `side`."""
    creatures = {"me": {"side": "party", "initiative": 9} | me}
    for number, sheet in enumerate(others, 1):
        sheet = {"side": "foes", "initiative": 1} | sheet
        creatures[sheet.pop("id", f"foe{number}" if number > 1 else "foe")] = sheet
    return creatures


def played(bot, creatures, rows=FIELD, number=1, **keys):
    """A whole fight, in which `bot` plays the party."""
    return Replay(simulation_of(scene_of(creatures, rows, **keys), {"party": bot}), number)


def first_turn(bot, creatures, rows=FIELD, **keys):
    """The commands of the first turn of `me`, but for the one that ends it."""
    own = (command for command in played(bot, creatures, rows, **keys).commands if command.who == "me")
    return list(itertools.takewhile(lambda command: command.do != "end_turn", own))


def actions(commands):
    return [command.do for command in commands]


def jumble(seed):
    """A random encounter with a bit of everything, and a random bot for each side."""
    luck = random.Random(seed)
    rules = "pf2e" if luck.random() < 0.2 else "kuk"
    width, height = luck.randint(6, 16), luck.randint(5, 10)
    ground = "." * luck.choice([8, 25, 60]) + "###+/~^23:*"
    rows = [[luck.choice(ground) for _ in range(width)] for _ in range(height)]
    corners = luck.sample([(x, y) for x in range(0, width - 1, 2) for y in range(0, height - 1, 2)], luck.randint(2, 6))
    conditions = [id for id in ruleset(rules).conditions if id not in ("persistent", "dying")]
    mapped, creatures = luck.random() < 0.85, {}
    for number, (x, y) in enumerate(corners):
        kinds = [FIGHTER, RAT, ARCHER, DUELLIST, MAGE, OGRE, CROSSBOW] if rules == "kuk" else [SOLDIER, RANGER, BAT]
        sheet = luck.choice(kinds) | {"side": "ab"[number] if number < 2 else luck.choice(["a", "b", "c", "neutral"])}
        if rules == "kuk":
            curse = {luck.choice(conditions): luck.choice([1, 2, "fight"])}
            sheet |= luck.choice([{}, HERO, HERO | {"player": True}, {"flying": True}, {"move": luck.randint(0, 2)}])
            sheet |= luck.choice(
                [
                    {},
                    {"spells": {"hex": {"actions": luck.randint(1, 5), "range": 6, "area": 3, "gives": curse}}},
                    {"manoeuvres": {"trick": {"gives": curse}}},
                    {"potions": {"brew": {"gives": curse}}},
                ]
            )
        tricks = luck.sample(list(TRICKS[rules].items()), luck.choice([0, 0, 1, 3]))
        sheet |= {"abilities": dict(tricks), "resources": {"fire": {"max": 2}}} | luck.choice(TRAINING[rules])
        source = f"c{(number + 1) % len(corners)}"
        given = luck.sample(conditions, luck.choice([0, 0, 1, 2]))
        sheet["conditions"] = {id: {"rounds": luck.randint(1, 4), "source": source} for id in given}
        if luck.random() < 0.2:
            sheet["detection"] = {"all": luck.choice(["hidden", "undetected", "unnoticed"])}
        if mapped:
            sheet["at"] = square_name(square_at(x, y))
            for across, down in itertools.product(range(sheet.get("size", 1)), repeat=2):
                rows[y + down][x + across] = "."
        creatures[f"c{number}"] = sheet
    scene = scene_of(
        creatures,
        ["".join(row) for row in rows] if mapped else None,
        rules,
        house_rules={"dying": True} if rules == "pf2e" else {},
    )
    sides = {sheet["side"] for sheet in creatures.values()} - {"neutral"}
    return simulation_of(scene, {side: luck.choice(list(BOTS)) for side in sorted(sides)}, seed=seed)

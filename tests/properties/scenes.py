"""Hypothesis strategies for encounter files. Each shrinks towards two plain creatures on an empty floor."""

from typing import get_args

from hypothesis import strategies as st

from krallen.board import square_at, square_name
from krallen.engine.sheet import Clock, DetectionName
from krallen.rules import ruleset
from tests.properties.abilities import RESOURCES, abilities, hazards, own_conditions

WIDTH, HEIGHT = 9, 7
STATES = get_args(DetectionName)
LANTERNS = st.fixed_dictionaries(
    {"range": st.integers(0, 2), "dim": st.integers(0, 2), "lit": st.sampled_from([True, True, False])}
)

_TERRAIN = "." * 42 + "###22314~~::::****^^+/%&&"
_CORNERS = [(x, y) for y in range(0, HEIGHT - 1, 2) for x in range(0, WIDTH - 1, 2)]
_SENSES = [
    [],
    ["darkvision"],
    ["low_light"],
    ["see_invisible"],
    [{"name": "nose", "range": 2}],
    [{"name": "scent", "range": 5}],
    [{"name": "tremorsense", "range": 3, "precise": True}],
]


def one_in(count):
    return st.sampled_from([False] * (count - 1) + [True])


@st.composite
def files(draw, rules, mapless=False):
    """Creature c0 is a hero, and c1 a foe."""
    terrain = [
        _TERRAIN[byte % len(_TERRAIN)] for byte in draw(st.binary(min_size=WIDTH * HEIGHT, max_size=WIDTH * HEIGHT))
    ]
    corners = draw(st.lists(st.sampled_from(_CORNERS), min_size=2, max_size=6, unique=True))
    ids = [f"c{number}" for number in range(len(corners))]
    creatures = {id: draw(_sheets(rules, number, ids)) for number, id in enumerate(ids)}
    file = {"format": 1, "rules": rules, "creatures": creatures}
    file |= {"seed": draw(st.integers(0, 999)), "earshot": draw(st.sampled_from([12, 3]))}
    file["conditions"] = draw(own_conditions(rules))
    if not mapless:
        squares = [square_name(square_at(x, y)) for y in range(HEIGHT) for x in range(WIDTH)]
        file["hazards"] = draw(hazards(rules, squares))
        for sheet, (x, y) in zip(creatures.values(), corners, strict=True):
            sheet["at"], floor = square_name(square_at(x, y)), draw(st.sampled_from("..:"))
            for row in range(y, y + sheet["size"]):
                terrain[row * WIDTH + x : row * WIDTH + x + sheet["size"]] = floor * sheet["size"]
        file["map"] = "\n".join("".join(terrain[row * WIDTH :][:WIDTH]) for row in range(HEIGHT))
        file["walls"] = draw(st.sampled_from(["", "4,0 4,3\n", "6,2 8,4.5\n"]))
        file |= draw(_lights_and_windows())
        for sheet in creatures.values():
            sheet["patrol"] = draw(st.lists(st.sampled_from(squares), max_size=3))
    if rules == "kuk":
        file["karma"] = {"party": 3}
        file["tasks"] = {"lock": {"actions": 2, "skill": "athletics"}, "crank": {"actions": 4, "interruptible": True}}
        file["house_rules"] = {
            "advantage": draw(st.sampled_from(["threshold", "reroll", "best_of_two"])),
            "wounds_stack": draw(one_in(3)),
            "stealth": not draw(one_in(5)),
            "brawl": draw(one_in(10)),
        }
    return file


def _lights_and_windows():
    lamp = st.fixed_dictionaries(
        {"at": st.sampled_from(["1.5,1.5", "4,3", "7.5,5.5"]), "range": st.integers(0, 2), "dim": st.integers(0, 2)}
    )
    window = st.fixed_dictionaries(
        {
            "line": st.sampled_from(["4,3 4,5", "0,4 3,4"]),
            "window": st.just(True),
            "locked": one_in(3),
            "secret": one_in(5),
        }
    )
    return st.fixed_dictionaries(
        {"lights": st.dictionaries(st.just("lamp"), lamp), "doors": st.dictionaries(st.just("window"), window)}
    )


@st.composite
def _sheets(draw, rules, number, ids):
    side = ("party", "foes")[number] if number < 2 else draw(st.sampled_from(["foes", "party", "foes", "neutral"]))
    sheet = {"side": side, "player": side == "party", "hp": draw(st.integers(3, 14)), "size": 1 + draw(one_in(4))}
    sheet |= draw(_KUK_SHEETS if rules == "kuk" else _PF2E_SHEETS)
    sheet |= {"abilities": draw(abilities(rules)), "resources": RESOURCES}
    clocks = st.fixed_dictionaries(
        {"rounds": st.sampled_from([1, 2, 4, None, "fight"]), "source": st.sampled_from(ids)}
    )
    givable = [
        id for id, one in ruleset(rules).conditions.items() if id == "persistent" or not one.clock_error(Clock())
    ]
    conditions = st.dictionaries(st.sampled_from(sorted(givable)), clocks, max_size=3)
    sheet["conditions"] = draw(conditions) if draw(st.booleans()) else {}
    if "persistent" in sheet["conditions"]:
        sheet["conditions"]["persistent"]["damage"] = "1d4"
    sheet["objects"], sheet["senses"] = {f"key{number}": {}}, draw(st.sampled_from(_SENSES))
    sheet |= {"light": draw(LANTERNS) if draw(one_in(3)) else None, "avoiding_notice": draw(one_in(4))}
    if draw(one_in(3)):
        sheet["detection"] = {"all": draw(st.sampled_from(STATES))}
    if rules == "kuk" and side == "party" and number and draw(one_in(3)):
        sheet |= {"player": False, "companion_of": ids[0]}
    return sheet


def _weapons(condition):
    fang = {"damage": 5, "arc": "front", "gives": {condition: 2}}
    sling = {"damage": 4, "range": 4, "small": True}
    return {"sling": sling, "sword": {}, "buckler": {}, "hand_crossbow": {}, "pike": {}, "fang": fang}


_SPELLS = {
    "spark": {"range": 5, "damage": 4, "gives": {"burning": 2}},
    "frost": {"range": 4, "area": 3, "actions": 4, "gives": {"frozen": 2}},
    "hail": {"range": 6, "area": 5, "actions": 1, "damage": 3},
    "mend": {"range": 3, "actions": 1, "heal": 2},
}
_KUK_SHEETS = st.fixed_dictionaries(
    {
        "defence": st.integers(1, 4),
        "armour": st.integers(0, 2),
        "move": st.integers(1, 4),
        "flying": one_in(7),
        "skills": st.fixed_dictionaries(
            {"melee": st.integers(1, 9), "ranged": st.just({"attribute": "senses", "dice": 5})}
            | dict.fromkeys(("self_control", "magic", "hide", "sneak", "perception"), st.integers(2, 6))
        ),
        "weapons": st.sampled_from(["bleeding", "panic", "stunned", "bound"]).map(_weapons),
        "wielding": st.sampled_from(
            [["sword"], ["sling"], ["sword", "buckler"], ["sling", "sword"], ["hand_crossbow", "fang"], ["pike"], []]
        ),
        "potions": st.just({"tonic": {"heal": 3, "cures": ["poisoned"], "gives": {"hasted": 2}}}),
        "spells": st.just(_SPELLS),
        "manoeuvres": st.just({"trip": {"difficulty": 1, "gives": {"prone": None}}}),
    }
)
_PF2E_SHEETS = st.fixed_dictionaries(
    {
        "stealth": st.integers(0, 9),
        "perception": st.integers(0, 9),
        "ac": st.integers(10, 18),
        "speeds": st.sampled_from([{}, {"fly": 20}, {"climb": 10, "swim": 10}, {"burrow": 10}]),
        "weapons": st.just(
            {"knife": {"bonus": 5, "damage": "1d4", "small": True}, "bow": {"bonus": 4, "damage": "1d6+1", "range": 15}}
        ),
    }
)

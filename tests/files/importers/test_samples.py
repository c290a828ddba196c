"""Small whole files in each layout, with their numbers worked out from the game's rules."""

from pathlib import Path

import pytest

from krallen.engine.sheet import Sense
from krallen.files.importers import import_bytes
from tests.files.importers.made_up import said, strikes


def sample(name):
    return import_bytes((Path(__file__).parent / "samples" / f"{name}.json").read_bytes(), name, None)


STRIKES = {
    "hero-predicate-or-nor-strike": ["Battle Axe +12 1d8+6", "Shortsword +11 1d6+4", "Fist +11 1d4+4"],
    "hero-formula-ternary-damage": ["Longsword +11 1d8+7", "Fist +11 1d4+7", "Shortbow +9 1d6 range 60"],
    "hero-handwraps": ["Fist +11 2d4+4", "Mace +10 1d6+4"],
    "hero-strike-rule-claws": ["Claw +7 1d6+2", "Fist +7 1d4+2"],
    "hero-martial-proficiency": ["Battle Axe +9 1d8+4", "Fist +9 1d4+4", "Longsword +4 1d8+4"],
    "npc-maximum-range": ["Spittle +9 1d6+2 max 30", "Sling +7 1d6 range 50"],
    "old-npc-bare-reach": ["Ranseur +11 1d10+4 reach 2"],
    "old-npc-persistent-damage": ["Jaws +11 1d10+3", "Claw +11 1d6+3"],
    "old-hero-thrown-weapon": ["Spear +7 1d6+4", "Fist +7 1d4+4", "Spear (20 ft) +4 1d6+4 range 20"],
    "pathbuilder-reach-and-thrown": [
        "Longspear +7 1d8+4 reach 2",
        "Dagger +7 1d4+4",
        "Dagger (10 ft) +5 1d4+4 range 10",
    ],
    "pathbuilder-mythic-striking": ["+3 Mythic Striking Longsword +35 5d8+6"],
}
FIELDS = {
    "hero-predicate-not-speed": {"speed": 35},
    "hero-formula-match-when-speed": {"speed": 40},
    "hero-armour-penalty-lifted": {"speed": 20},
    "hero-tower-shield": {"speed": 20},
    "npc-base-speed-rule": {"speed": 25, "speeds": {"fly": 40}},
    "npc-no-land-speed": {"speed": 0, "speeds": {"swim": 35}},
    "npc-stored-condition": {"conditions": {"invisible": None}},
    "npc-sense-in-details": {"senses": (Sense(name="tremorsense", range=6),)},
    "old-npc-sense-without-acuity": {"senses": (Sense(name="motion-sense", range=12, precise=True),)},
}


@pytest.mark.parametrize("name", STRIKES)
def test_the_strikes_are_right(name):
    assert strikes(sample(name)) == STRIKES[name]


@pytest.mark.parametrize("name", FIELDS)
def test_speeds_senses_and_conditions_are_right_and_need_no_note(name):
    result = sample(name)
    assert {field: getattr(result.sheet, field) for field in FIELDS[name]} == FIELDS[name]
    assert "“" not in said(result)


def test_persistent_damage_is_named():
    notes = said(sample("old-npc-persistent-damage"))
    assert "“Claw” lacks its “1d4 bleed”" in notes
    assert "“Jaws” lacks its “1d6 persistent fire”" in notes

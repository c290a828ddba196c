"""Each game brings its own keys, words and stock, and the files know none of them."""

from typing import Annotated

import pytest
from jsonschema import Draft7Validator

from krallen import api
from krallen.engine.command import Command
from krallen.engine.sheet import CreatureId, IdOf, Name
from krallen.files.editing.draft import Draft, blank_encounter
from krallen.files.library import Library
from krallen.files.reader import parse_encounter, read_command
from krallen.files.reader.names import NameResolver
from krallen.files.schema import encounter_schema
from krallen.files.writer import write_encounter
from krallen.rules import registry
from krallen.rules.data import scene_data, scene_from
from tests.files.encounters import KUK, PF2E, read

OWLS = {"format": 1, "rules": "owls", "fog": 2, "creatures": {"Hoot": {"side": "party", "hp": 3, "wits": 4}}}


def pathfinder(sheet=(), weapon=(), **keys):
    thief = {"side": "party", "hp": 9, "at": "A1", "initiative": 9, "weapons": {"knife": {"damage": 2, **dict(weapon)}}}
    guard = {"side": "foes", "hp": 9, "at": "B1", "initiative": 1}
    creatures = {"thief": thief | dict(sheet), "guard": guard}
    return api.load({"format": 1, "rules": "pf2e", "map": "...\n...", "creatures": creatures, **keys})


@pytest.fixture
def owls(monkeypatch):
    monkeypatch.setitem(registry._packages, "owls", "tests.third_game")
    return api.load(OWLS)


def test_a_third_game_is_kept_in_the_library_and_as_a_draft(owls, tmp_path):
    library, hoot = Library(tmp_path), owls.creatures["Hoot"]
    library.creatures.save("Hoot", hoot, "owls")
    library.encounters.save("Night", owls, "owls")
    Draft(tmp_path).change(owls)
    assert [item.content for item in library.creatures.search("en", "hoot", "owls")] == [hoot]
    assert [item.content for item in library.encounters.search("en")] == [owls] == [Draft(tmp_path).scene]
    assert (hoot.wits, blank_encounter("owls").fog) == (4, 0)


def test_a_third_game_has_its_schema(owls):
    validator = Draft7Validator(encounter_schema())
    assert validator.is_valid(OWLS) and not validator.is_valid(OWLS | {"rules": "kuk"})


def test_a_new_command_says_by_its_types_what_its_fields_name():
    class Teach(Command, frozen=True, kw_only=True, tag="teach"):
        pupils: tuple[CreatureId, ...]
        lesson: Annotated[Name, IdOf("skills")] | None
        motto: Name

    typed = Teach(who="MIRA", pupils=("Rat", "nobody"), lesson="KNOTS", motto="RAT")
    resolved = NameResolver({}, KUK, read()).resolved(typed)
    assert resolved == Teach(who="mira", pupils=("rat", "nobody"), lesson="knots", motto="RAT")


def test_the_other_games_keys_may_stand_in_a_file_where_they_change_nothing():
    keys = {"weather": 2, "house_rules": {"brawl": True}}
    assert pathfinder({"armour": 0, "wielding": None}, {"piercing": 0}, **keys) == pathfinder()


@pytest.mark.parametrize(
    ("keys", "place"),
    [({"sheet": {"armour": 2}}, "thief.armour"), ({"weapon": {"piercing": 1}}, "thief.weapons.knife.piercing")],
)
def test_a_key_that_only_the_other_game_would_heed_is_an_error(keys, place):
    with pytest.raises(api.FileError, match=f"creatures.{place}: .* belongs to Krallen und Kräuter"):
        pathfinder(**keys)


@pytest.mark.parametrize(
    ("command", "harmless"),
    [
        ({"who": "thief", "do": "seek"}, {"go_down": ["guard"], "karma": 0}),
        ({"who": "thief", "do": "attack", "target": "guard"}, {"attribute": "Stärke", "manoeuvres": []}),
        ({"do": "set", "target": "thief", "ac": 12}, {"wounds": 0, "coordination": 1}),
        ({"do": "add", "id": "cat", "creature": {"side": "foes", "hp": 1, "ac": 12}}, {"karma": 0}),
    ],
)
def test_a_command_may_carry_the_other_games_keys_where_they_change_nothing(command, harmless):
    assert read_command(command | harmless, PF2E) == read_command(command, PF2E)


CAT = {"side": "foes", "hp": 1, "ac": 12}


@pytest.mark.parametrize(
    ("command", "word"),
    [
        ({"who": "thief", "do": "defend"}, "defend"),
        ({"who": "thief", "do": "attack", "target": "guard", "karma": 1}, "karma"),
        ({"who": "thief", "do": "seek", "karma": 1}, "karma"),
        ({"do": "set", "target": "thief", "ac": 12, "Armour": 2}, "armour"),
        ({"do": "set", "target": "thief", "weapons": {"knife": {"damage": 2, "piercing": 1}}}, "piercing"),
        ({"do": "add", "id": "cat", "creature": CAT | {"armour": 2}}, "armour"),
    ],
)
def test_what_only_the_other_game_can_do_is_read_and_stored_and_then_refused(command, word):
    scene = pathfinder(script=[command])
    assert parse_encounter(write_encounter(scene), "file") == scene == scene_from(scene_data(scene))
    with pytest.raises(api.Refusal, match=f"not_possible.*`{word}`"):
        api.Game(scene).do(**command)


@pytest.mark.parametrize("command", [{"do": "set", "target": "thief", "armour": "x"}, {"do": "seek", "karma": -1}])
def test_the_other_games_key_must_still_be_well_formed(command):
    with pytest.raises(api.FileError):
        pathfinder(script=[{"who": "thief", **command}])


def test_a_pathfinder_game_keeps_count_of_karma():
    game = api.Game(pathfinder(karma={"party": 2}))
    assert game.view()["pools"]["party"]["karma"] == 2
    assert game.do("set_karma", side="party", amount=5)["pools"]["party"]["karma"] == 5


def test_a_reactive_strike_may_be_written_as_an_opportunity_attack_is():
    view = api.Game(pathfinder()).do("move", who="thief", to="A2", opportunity={"guard": {"shove": 2}})
    assert view["creatures"]["thief"]["at"] == "A2"


def test_a_dc_is_pointed_to_its_key():
    with pytest.raises(api.FileError, match="Did you mean “difficulty”"):
        read_command({"who": "thief", "do": "check", "skill": "perception", "DC": 15}, PF2E)


def test_a_pathfinder_creature_can_turn_on_the_spot():
    view = api.Game(pathfinder()).do("face", who="thief", direction="Osten")
    assert view["creatures"]["thief"]["facing"] == "east"

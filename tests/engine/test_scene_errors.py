import pytest

from krallen.engine.scene_errors import errors_of_scene
from krallen.rules import ruleset
from krallen.rules.data import scene_from


def paths(creatures, rules="kuk", running=False, **keys):
    sheets = {id: {"side": "party", "hp": 5} | sheet for id, sheet in creatures.items()}
    scene = scene_from({"format": 1, "rules": rules, "creatures": sheets} | keys)
    return [".".join(map(str, error.path)) for error in errors_of_scene(scene, ruleset(rules), running)]


def test_the_gm_may_stack_creatures_and_fill_their_hands():
    arms = {"weapons": {"sword": {}, "club": {}, "pike": {}}, "wielding": ["sword", "club", "pike", "unarmed"]}
    assert paths({"a": {"at": "A1"} | arms, "b": {"at": "A1"}}, map="..") == []


def test_only_a_flier_starts_over_a_pit():
    assert paths({"a": {"at": "A1", "flying": True}, "b": {"at": "A1"}}, map="^.") == ["creatures.b.at"]
    assert paths({"a": {"at": "A1", "speeds": {"fly": 20}}}, "pf2e", map="^.") == []


def test_all_of_a_large_creature_must_fit():
    assert paths({"a": {"at": "A1", "size": 2}, "b": {"at": "B1", "size": 2}}, map="...\n..#") == ["creatures.b.at"]


def test_without_a_map_nothing_has_a_place():
    assert paths({"a": {"at": "A1"}}, walls="0,0 1,1") == ["walls", "creatures.a.at"]


def test_companions_form_neither_chains_nor_circles():
    assert paths({"a": {}, "b": {"companion_of": "a", "wounds": 1}}) == []
    assert paths({"a": {}, "b": {"companion_of": "a"}, "c": {"companion_of": "b"}}) == ["creatures.c.companion_of"]
    assert len(paths({"a": {"companion_of": "b"}, "b": {"companion_of": "a"}, "c": {"companion_of": "c"}})) == 3


def test_an_object_has_one_carrier():
    assert paths({"a": {"objects": {"key": {}}}, "b": {"objects": {"key": {}}}}) == ["creatures.b.objects.key"]


def test_a_scene_may_add_conditions_but_not_replace_them():
    cursed = {"a": {"conditions": {"cursed": 2}, "potions": {"tea": {"cures": ["cursed"]}}}}
    assert paths(cursed) == ["creatures.a.conditions.cursed", "creatures.a.potions.tea.cures.0"]
    assert paths(cursed, conditions={"cursed": {}}, names={"cursed": "Hexed", "down": "Resting"}) == []
    assert paths({}, conditions={"prone": {}}, names={"nothing": "x"}) == ["conditions.prone", "names.nothing"]


@pytest.mark.parametrize(
    ("weapon", "expected"),
    [
        ({"damage": "1d6+2"}, []),
        ({"damage": 3}, []),
        ({}, ["creatures.a.weapons.sword"]),
        ({"damage": "much"}, ["creatures.a.weapons.sword.damage"]),
    ],
)
def test_a_pathfinder_weapon_needs_a_formula(weapon, expected):
    assert paths({"a": {"weapons": {"sword": weapon}}}, "pf2e") == expected


def test_a_running_game_is_not_held_to_its_set_up():
    left_behind = {
        "at": "Z9",
        "max_hp": 2,
        "wounds": 1,
        "detection": {"gone": "hidden"},
        "conditions": {"terror": {"source": "gone"}},
    }
    creatures = {"a": left_behind, "b": {"companion_of": "gone"}}
    keys = {"map": "..", "initiative": {"gone": {}}, "karma": {"gone": 1}}
    assert len(paths(creatures, **keys)) == 9
    assert paths(creatures, running=True, **keys) == []
    assert paths({"a": {"wielding": ["axe"]}}, running=True, map="..\n.") == ["map.1", "creatures.a.wielding.0"]

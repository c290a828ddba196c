"""Traps and dangerous places."""

import pytest

from tests.rules.scenes import at, kuk, made, pf2e, refused

SPIKES = {"at": ["D3"], "notice": 2, "effect": {"harm": 3}}


def test_a_push_ends_on_it_and_springs_it_but_placing_does_not():
    gust = {"gust": {"effect": {"push": 4}}}
    game = kuk(fox=at("B3", abilities=gust), rat="C3", toad="H8", hazards={"spikes": SPIKES | {"once": False}})
    game.fox.use(ability="gust", target="rat")
    game.gm.place(target="toad", to="D3")
    assert (game.rat.at, game.rat.hp, game.toad.hp) == ("D3", 17, 20)


def test_a_sneak_ends_there_without_a_roll_and_a_flier_passes():
    game = kuk(fox="C3", owl=at("D2", flying=True), begin="explore", hazards={"spikes": SPIKES})
    game.owl.move(path=["D3", "D4"])
    assert (made(game.fox.sneak(path=["D3", "E3"])), game.fox.at, game.fox.hp, game.owl.hp) == ([], "D3", 7, 10)


@pytest.mark.parametrize(("rate", "end"), [(4, "E3"), (3, "D3")])
def test_to_goes_round_a_known_one_only_if_the_move_is_long_enough(rate, end):
    game = kuk(fox=at("C3", move=rate), hazards={"spikes": {"at": ["D3"], "effect": {"harm": 3}}})
    game.fox.move(to="E3")
    assert game.fox.at == end


def test_behind_a_wall_it_is_neither_found_nor_seen_to_spring():
    game = kuk(".#...\n.#...\n.#...", fox="A3", rat="E3", begin="explore", hazards={"spikes": SPIKES})
    game.fox.look_around(dice=[6])
    game.rat.step(to="D3")
    assert (game.hazards.spikes.found_by, game.seen_by("fox").hazards) == (["foes"], {})


def test_one_in_plain_sight_is_found_when_it_comes_into_view():
    game = kuk(".+...", fox="A1", begin="explore", hazards={"embers": {"at": ["D1"]}})
    assert game.hazards.embers.found_by == []
    game.fox.door(square="B1")
    assert game.hazards.embers.found_by == ["party"]


def test_the_victims_own_dice_add_nothing_to_its_damage():
    game = kuk(fox=at("C3", conditions={"supported": None}), hazards={"blade": SPIKES | {"effect": {"damage": 4}}})
    assert game.fox.step(to="D3", dice=[2])[0].dice == 4


def test_pathfinder_seeks_and_disarms_with_a_d20():
    trap = SPIKES | {"notice": 15, "disarm": {"skill": "thievery", "difficulty": 12}}
    game = pf2e(fox="A3", begin="explore", hazards={"spikes": trap})
    game.fox.seek(square="D3", dice=[11])
    with refused("too_far"):
        game.fox.disarm(hazard="spikes")
    game.fox.move(to="C3")
    game.fox.disarm(hazard="spikes", dice=[12])
    assert not game.hazards.spikes.armed


def test_an_edit_of_the_scene_keeps_the_state_of_those_that_stay_where_they_are():
    game = kuk(fox="C3", hazards={"spikes": SPIKES})
    game.fox.step(to="D3")
    game.gm.edit_scene(changes={"hazards": {"spikes": SPIKES | {"name": "Spikes"}, "pit": SPIKES | {"side": "foes"}}})
    assert [(it.armed, it.found_by) for it in game.hazards.values()] == [(False, ["party"]), (True, ["foes"])]

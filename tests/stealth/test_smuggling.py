"""Concealing an object (S10). The fox has Stealth +7, so its DC is 17; the rat's DC is 15, the toad's 19."""

import pytest

from tests.rules.scenes import at, made, pf2e, refused
from tests.stealth.places import HEDGE, lurking

GOODS = {"ring": {}, "barrel": {"small": False}}


def smuggler(fox="A1", **keys):
    return pf2e(fox=at(fox, objects=GOODS), begin="explore", **keys)


@pytest.mark.parametrize(("face", "found_by"), [(12, []), (11, ["toad"]), (8, ["toad"]), (7, ["rat", "toad"])])
def test_one_secret_roll_meets_everyone_who_watches(face, found_by):
    game = smuggler(toad="G1", rat="E5")
    (roll,) = game.fox.conceal(object="ring", dice=[face])
    assert (roll.purpose, roll.total, roll.dc, game.objects.ring.found_by) == ("conceal", face + 7, None, found_by)


def test_the_same_roll_meets_those_who_come_within_six_squares_later_even_in_passing():
    game = smuggler(rat="H1", toad="A8", hen="P8")
    game.fox.conceal(object="ring", dice=[2])
    assert game.objects.ring.found_by == []
    assert game.fox.move(path=["B1", "A1"]) == []
    assert game.objects.ring.found_by == ["rat"]
    game.toad.move(path=["A7", "A8"])
    game.gm.place(target="hen", to="B2")
    assert game.objects.ring.found_by == ["hen", "rat", "toad"]


def test_cover_does_not_help_the_roll_but_those_who_do_not_observe_get_no_look():
    game = pf2e(HEDGE, fox=lurking("B2", objects=GOODS), rat="F2", begin="explore")
    game.fox.conceal(object="ring", unobtrusive=True, dice=[7])
    game.fox.sneak(to="B3", dice=[20])
    assert game.objects.ring.found_by == []
    game.fox.other()
    assert game.objects.ring.found_by == ["rat"]


def test_neither_allies_nor_those_who_are_out_find_anything():
    game = smuggler(owl="A2", rat=at("B1", hp=0, max_hp=5))
    game.fox.conceal(object="ring", dice=[1])
    assert game.objects.ring.found_by == []


def test_concealing_anew_replaces_the_roll():
    game = smuggler(rat="P1")
    game.fox.conceal(object="ring", dice=[2])
    game.fox.conceal(object="ring", dice=[15])
    game.gm.place(target="rat", to="B1")
    assert game.objects.ring.found_by == []


@pytest.mark.parametrize("concealed_with", [8, 20])
def test_a_search_rolls_against_the_stealth_dc_not_against_that_roll(concealed_with):
    game = smuggler(rat="B2")
    game.fox.conceal(object="ring", dice=[concealed_with])
    for face, found_by in ((11, []), (12, ["rat"])):
        (roll,) = game.rat.search(target="fox", dice=[face])
        assert (roll.purpose, roll.dc, game.objects.ring.found_by) == ("search", None, found_by)


def test_a_search_needs_a_neighbour_and_is_rolled_even_if_there_is_nothing_to_find():
    game = smuggler(rat="B2", toad="C1")
    with refused("too_far"):
        game.fox.search(target="toad")
    assert made(game.fox.search(target="rat")) == ["fox search"]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"object": "barrel"}, "not_possible"),
        ({"object": "crown"}, "not_possible"),
        ({"object": "ring", "square": "C1"}, "too_far"),
    ],
)
def test_only_a_small_thing_of_ones_own_goes_on_the_person_and_a_stash_is_within_reach(fields, code):
    with refused(code):
        smuggler().fox.conceal(**fields)


def test_a_stash_is_not_rolled_for_and_is_found_only_by_a_seek_there():
    game = smuggler(rat="C2")
    assert game.fox.conceal(object="barrel", square="B2") == []
    game.rat.step(to="B2")
    game.rat.search(target="fox", dice=[20])
    game.rat.seek(square="F2", dice=[20])
    game.rat.seek(square="E2", dice=[11])
    assert game.objects.barrel.found_by == []
    game.rat.seek(square="E2", dice=[12])
    assert game.objects.barrel.found_by == ["rat"]


def test_a_stash_is_retrieved_from_beside_it_by_whoever_knows_of_it():
    game = smuggler(rat="B2")
    game.fox.conceal(object="ring", square="A1")
    game.fox.move(to="D1")
    with refused("too_far"):
        game.fox.retrieve(object="ring")
    with refused("not_possible"):
        game.rat.retrieve(object="ring")
    game.rat.seek(square="A1", dice=[20])
    game.rat.retrieve(object="ring")
    assert (game.objects.ring.keeper, game.objects.ring.square) == ("rat", None)


def test_what_is_taken_out_again_is_no_longer_concealed():
    game = smuggler()
    game.fox.conceal(object="ring", dice=[2])
    game.fox.retrieve(object="ring")
    assert not game.objects.ring.concealed
    with refused("not_possible"):
        game.fox.retrieve(object="ring")


def test_a_stash_outlasts_the_one_who_made_it():
    game = smuggler(rat="C2")
    game.fox.conceal(object="ring", square="A1")
    game.gm.remove(target="fox")
    game.rat.seek(square="A1", dice=[12])
    assert {id: item.found_by for id, item in game.objects.items()} == {"ring": ["rat"]}

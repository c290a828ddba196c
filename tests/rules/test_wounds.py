"""Damage, the wound track, going down, rest and treatment (K31 to K33, K44)."""

import pytest

from tests.rules.scenes import at, kuk, refused

LAID_LOW = {"prone", "incapacitated"}


def wounded(boxes, **sheet):
    return at("B2", hp=0, max_hp=10, wounds=boxes, **sheet)


def test_without_a_wound_track_the_last_hp_is_the_end():
    game = kuk(fox=at("B2", wound_track=False), rat="H2")
    game.gm.damage(target="rat", amount=19)
    assert game.rat.status == "fighting"
    game.gm.damage(target="fox", amount=99)
    assert (game.fox.hp, game.fox.wounds, game.fox.status, game.turn) == (0, 0, "defeated", "rat")


@pytest.mark.parametrize(
    ("boxes", "conditions", "actions", "scars"),
    [
        (0, set(), 3, 0),
        (1, {"off_balance"}, 3, 0),
        (3, {"off_balance"}, 3, 0),
        (4, {"off_balance", "dazed"}, 2, 0),
        (5, {"off_balance", "dazed"}, 2, 0),
        (6, {"off_balance", "stunned"}, 1, 1),
    ],
)
def test_a_hero_fights_on_at_no_hp_and_each_further_point_ticks_a_box(boxes, conditions, actions, scars):
    game = kuk(fox="B2")
    game.gm.damage(target="fox", amount=10 + boxes)
    fox = game.fox
    assert (fox.hp, fox.wounds, fox.status, fox.actions, fox.scars) == (0, boxes, "fighting", actions, scars)
    assert fox.conditions == dict.fromkeys(conditions)


def test_the_seventh_box_is_dying_and_damage_beyond_it_is_lost():
    game = kuk(fox="B2", rat=at("H2", wound_track=True))
    game.gm.damage(target="rat", amount=99)
    assert (game.rat.wounds, game.rat.scars, game.rat.status, game.winner) == (7, 1, "dying", "party")
    assert set(game.rat.conditions) >= LAID_LOW


def test_if_wounds_stack_the_sixth_box_leaves_no_action():
    fox = kuk(fox=wounded(6), house_rules={"wounds_stack": True}).fox
    assert (set(fox.conditions), fox.actions) == ({"off_balance", "dazed", "stunned", "incapacitated"}, 0)


def test_regained_hp_are_lost_before_further_boxes():
    game = kuk(fox=wounded(2))
    game.gm.heal(target="fox", amount=3)
    game.gm.damage(target="fox", amount=4)
    assert (game.fox.hp, game.fox.wounds) == (0, 3)


def test_the_painless_ignore_their_wounds_until_it_ends_but_not_dying():
    game = kuk(fox=wounded(6, conditions={"painless": 1}), rat="H2")
    assert (game.fox.conditions, game.fox.actions) == ({"painless": 1}, 3)
    game.skip_to("fox")
    assert game.fox.actions == 1
    game.gm.give(target="fox", condition="painless")
    game.gm.damage(target="fox", amount=1)
    assert game.fox.status == "dying"


def test_going_down_needs_a_box_ticked_before_and_real_damage():
    game = kuk(fox="B2", rat=at("C2", initiative=9))
    game.gm.damage(target="fox", amount=11, go_down=["fox"])
    game.rat.attack(target="fox", go_down=["fox"], dice=[1, 1])
    assert (game.fox.wounds, game.fox.status) == (1, "fighting")
    game.rat.attack(target="fox", go_down=["fox"], dice=[2, 5])
    assert (game.fox.wounds, game.fox.status, game.order) == (1, "down", ["rat"])
    assert set(game.fox.conditions) >= LAID_LOW


def test_going_down_spares_hp_too_and_stops_what_burns_and_bleeds():
    game = kuk(fox=at("B2", wounds=1, conditions={"burning": 3, "bleeding": 3}), owl="B3", rat="H2")
    game.fox.end_turn(go_down=["fox"])
    game.skip_to("owl")
    assert (game.fox.hp, game.fox.wounds, game.fox.status) == (10, 1, "down")


def test_after_the_fight_the_down_and_unconscious_get_up_and_the_dying_do_not():
    game = kuk(fox=wounded(1), owl="B3", pup="B4", rat="H2", house_rules={"brawl": True})
    game.gm.damage(target="fox", amount=1, go_down=["fox"])
    game.gm.damage(target="owl", amount=10)
    game.gm.damage(target="rat", amount=20)
    game.gm.set(target="pup", wounds=7)
    game.gm.end_fight()
    statuses = [one.status for one in game.creatures.values()]
    assert (statuses, game.owl.conditions) == (["fighting", "fighting", "dying", "unconscious"], {})
    game.gm.rest()
    assert (game.rat.status, game.rat.hp, game.pup.status) == ("fighting", 20, "dying")


def test_rest_restores_hp_and_ends_timed_conditions_but_heals_no_box():
    tired = at("B3", hp=2, max_hp=10)
    game = kuk(fox=wounded(2, conditions={"poisoned": 4, "blinded": None}), owl=tired, begin="explore")
    game.fox.rest()
    assert (game.fox.hp, game.fox.wounds, game.owl.hp) == (10, 2, 2)
    assert game.fox.conditions == {"blinded": None, "off_balance": None}
    game.gm.rest()
    assert game.owl.hp == 10


def test_rest_does_not_raise_the_defeated():
    game = kuk(fox="B2", rat=at("H2", hp=0, max_hp=5), begin="explore")
    game.gm.rest()
    assert (game.rat.status, game.rat.hp) == ("defeated", 0)


@pytest.mark.parametrize("step", [{"do": "rest"}, {"who": "fox", "do": "rest"}, {"who": "fox", "do": "treat"}])
def test_rest_and_treatment_wait_for_the_end_of_the_fight(step):
    with refused("in_fight"):
        kuk(fox=wounded(1)).do(**step)


@pytest.mark.parametrize(("boxes", "needed"), [(1, 1), (3, 1), (4, 2), (5, 2), (6, 3), (7, 4)])
def test_the_worst_box_sets_the_difficulty_and_each_extra_heals_one(boxes, needed):
    game = kuk(fox=wounded(boxes), owl="B3", begin="explore")
    for successes in (needed - 1, needed):
        (roll,) = game.owl.treat(target="fox", dice=[successes])
        assert (roll.purpose, roll.dice, roll.difficulty, game.fox.wounds) == ("treat", 7, needed, boxes)
    game.owl.treat(target="fox", dice=[needed + 2])
    assert (game.fox.wounds, game.fox.hp, game.fox.status) == (max(0, boxes - 2), 0, "fighting")


def test_the_dying_treat_nobody_and_the_whole_need_no_treatment():
    game = kuk(fox=wounded(7), owl="B3", begin="explore")
    with refused("no_actions"):
        game.fox.treat(target="fox")
    with refused("not_possible"):
        game.owl.treat(target="owl")


def test_a_scar_gets_its_name_outlasts_the_wound_and_may_be_joined_by_another():
    game = kuk(fox=wounded(5), owl="B3", begin="explore")
    with refused("not_possible"):
        game.fox.name_scar(name="a notched ear")
    game.gm.damage(target="fox", amount=1)
    game.fox.name_scar(name="a notched ear")
    game.owl.treat(target="fox", dice=[4])
    game.gm.damage(target="fox", amount=1)
    assert (game.fox.scars, game.fox.scar_names) == (2, ["a notched ear", ""])

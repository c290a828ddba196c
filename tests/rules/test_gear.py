"""Potions, drawing weapons, and weapons' properties (K30)."""

import pytest

from krallen.games.kuk.armoury import ARMOURY
from tests.rules.scenes import at, kuk, made, refused

MISS = [0]
PLAIN_WEAPONS = {"weapon_properties": False}


def carrying(*weapons, rat="C2", in_hand=None, **keys):
    return kuk(fox=at("B2", weapons={id: {} for id in weapons}, wielding=in_hand), rat=rat, **keys)


def test_potions_take_an_action_each_work_at_once_and_run_out():
    game = kuk(fox=at("B2", hp=3, max_hp=10, potions={"brew": {"count": 2, "heal": 4, "gives": {"hasted": 1}}}))
    game.fox.drink(potion="brew")
    assert (game.fox.hp, game.fox.actions) == (7, 3)
    game.fox.drink(potion="brew")
    assert (game.fox.hp, game.fox.actions) == (10, 2)
    for potion in ("brew", "mud"):
        with refused("not_possible"):
            game.fox.drink(potion=potion)


def test_the_first_weapon_begins_in_hand_and_one_action_changes_both_hands():
    game = kuk(fox="B2")
    assert game.fox.wielding == ["blade"]
    game.fox.wield(weapons=["knife", "sling"])
    assert (game.fox.wielding, game.fox.actions) == (["knife", "sling"], 2)
    game.fox.wield(weapons=[])
    assert game.fox.wielding == []


@pytest.mark.parametrize("hands", [["spear", "buckler"], ["club", "buckler", "foil"], ["club", "club"], ["rapier"]])
def test_two_hands_hold_only_so_much_and_only_what_one_owns(hands):
    with refused("not_possible"):
        carrying("club", "spear", "buckler", "foil").fox.wield(weapons=hands)


@pytest.mark.parametrize(("in_hand", "house", "needed"), [(2, {}, 5), (1, {}, 3), (2, PLAIN_WEAPONS, 3)])
def test_a_shield_in_hand_adds_to_the_defence_of_a_defender(in_hand, house, needed):
    game = carrying("club", "tower_shield", in_hand=["club", "tower_shield"][:in_hand], house_rules=house)
    assert game.rat.opportunity_attack(target="fox", dice=MISS)[0].difficulty == 1
    game.fox.defend()
    game.skip_to("rat")
    assert game.rat.attack(target="fox", dice=MISS)[0].difficulty == needed


@pytest.mark.parametrize(("armour", "house", "needed"), [(2, {}, 1), (0, {}, 0), (2, PLAIN_WEAPONS, 2)])
def test_a_piercing_weapon_takes_from_the_armour(armour, house, needed):
    game = carrying("morning_star", rat=at("C2", armour=armour), house_rules=house)
    assert game.fox.attack(target="rat", dice=[1, 0])[1].difficulty == needed


def test_a_crossbow_begins_loaded_and_is_reloaded_over_turns_provoking_each_time():
    game = carrying("crossbow", rat=at("C2", hp=99))
    with refused("not_possible"):
        game.fox.reload()
    game.fox.attack(target="rat", decline=["rat"])
    assert made(game.fox.reload(dice=MISS)) == ["rat attack"]
    game.skip_to("fox")
    with refused("not_possible"):
        game.fox.attack(target="rat")
    assert made(game.fox.reload(weapon="crossbow", dice=MISS)) == ["rat attack"]
    assert (game.fox.actions, game.fox.attack(target="rat")[0].purpose) == (2, "attack")


def test_putting_a_crossbow_away_does_not_load_it():
    game = carrying("crossbow", "club", rat="F2", begin="explore")
    game.fox.attack(target="rat")
    game.fox.wield(weapons=["club"])
    game.fox.wield(weapons=["crossbow"])
    with refused("not_possible"):
        game.fox.attack(target="rat")


def test_a_long_weapon_attacks_two_squares_away_but_threatens_only_neighbours():
    game = carrying("pike", rat="D2", toad="E2")
    assert made(game.fox.attack(target="rat", dice=MISS)) == ["fox attack"]
    with refused("too_far"):
        game.fox.attack(target="toad")
    game.skip_to("rat")
    assert game.rat.move(to="D5") == []


def test_without_properties_nothing_is_long_two_handed_or_in_need_of_reloading():
    game = carrying("pike", "crossbow", rat=at("D2", hp=99), house_rules=PLAIN_WEAPONS)
    with refused("too_far"):
        game.fox.attack(target="rat")
    game.fox.wield(weapons=["crossbow", "pike"])
    assert [game.fox.attack(target="rat")[0].difficulty for _ in range(2)] == [0, 1]


def test_what_a_weapon_gives_comes_with_any_hit():
    game = kuk(fox=at("B2", weapons={"fang": {"damage": 2, "gives": {"poisoned": 3}}}), rat="C2")
    game.fox.attack(target="rat", dice=MISS)
    assert game.rat.conditions == {}
    game.fox.attack(target="rat", dice=[2, 0])
    assert game.rat.conditions == {"poisoned": 3}


DAMAGE = {
    4: "buckler tower_shield fist",
    5: "long_dagger parrying_dagger claws",
    6: "club round_shield short_sword quarterstaff foil thrusting_dagger",
    8: "large_shield morning_star battle_axe sabre sword swordstaff rapier spear hand_crossbow short_bow",
    10: "war_hammer long_axe longsword halberd pike crossbow",
    12: "greatsword war_bill",
    14: "windlass_crossbow",
}


@pytest.mark.parametrize("id", ARMOURY)
def test_each_weapon_of_the_table_is_chosen_by_name_and_does_its_damage(id):
    blow, damage = carrying(id, rat=at("C2", conditions={"frozen": 1})).fox.attack(target="rat", dice=[2, 0])
    assert id in DAMAGE[damage.dice - (2 - blow.difficulty)].split()


def test_a_table_weapon_rolls_the_best_category_that_its_bearer_has_learnt_or_else_melee():
    def pool(**skills):
        game = kuk(fox=at("B2", weapons={"Parierdolch": {}}, skills=skills), rat="C2")
        return game.fox.attack(target="rat")[0].dice

    assert (pool(), pool(blades=6), pool(blades=6, thrusting=11)) == (9, 6, 11)

"""The same stealth with K&K's dice (X1 to X5). Against the rat one needs 3, against the toad 5, less cover."""

import pytest

from tests.rules.scenes import at, kuk, made, refused
from tests.stealth.places import DARK, DUSK, HEDGE, INVISIBLE, WALL, hedge, lurking

MISS = [0]
NO_STEALTH = {"stealth": False}


@pytest.mark.parametrize(("map", "needed"), [(DUSK, 3), (HEDGE, 2), (hedge(3), 1)])
def test_hiding_needs_half_the_observers_perception_and_one_less_the_cover(map, needed):
    for successes, state in ((needed - 1, "observed"), (needed, "hidden")):
        game = kuk(map, fox="B2", rat="H2", toad="H3")
        (roll,) = game.fox.hide(dice=[successes])
        assert (roll.dice, roll.difficulty, game.detection.fox) == (8, None, {"rat": state, "toad": "observed"})


def test_hiding_again_in_a_turn_is_one_harder_each_time():
    game = kuk(DUSK, fox="B2", rat="H2")
    for successes, state in ((2, "observed"), (3, "observed"), (5, "hidden")):
        game.fox.hide(dice=[successes])
        assert game.state("fox", "rat") == state


def test_the_gms_modifier_and_pool_dice_count_for_a_secret_roll():
    game = kuk(DUSK, fox="B2", rat="H2", karma={"party": 2})
    assert game.fox.hide(modifier=-2, karma=2, dice=[1])[0].dice == 10
    assert (game.state("fox", "rat"), game.pools.party.karma) == ("hidden", 0)


@pytest.mark.parametrize(
    ("dice", "state"),
    [
        (5, "undetected"),
        ({"successes": 5, "fumble": True}, "undetected"),
        (3, "hidden"),
        (2, "observed"),
        ({"successes": 4, "fumble": True}, "observed"),
    ],
)
def test_falling_short_by_three_or_with_a_fumble_is_a_critical_failure(dice, state):
    game = kuk(DUSK, fox=lurking("B2", skills={"sneak": 12}), toad="H2")
    assert game.fox.sneak(to="B3", dice=[dice])[0].dice == 12
    assert game.state("fox", "toad") == state


def test_a_sneak_goes_half_its_moves_rate_rounded_up_and_is_no_harder_for_being_repeated():
    game = kuk(DUSK, fox=lurking("A1"), rat="H2")
    for too_far, far_enough in (("A4", "A3"), ("A6", "A5"), ("B6", "B5")):
        with refused("too_far"):
            game.fox.sneak(to=too_far)
        game.fox.sneak(to=far_enough, dice=[3])
        assert game.state("fox", "rat") == "undetected"


def test_a_sneak_lowers_the_rate_of_the_next_move():
    game = kuk(fox="A1")
    game.fox.sneak(to="B1")
    with refused("too_far"):
        game.fox.move(to="F1")


@pytest.mark.parametrize(
    ("map", "successes", "state"),
    [
        (DUSK, 2, "undetected"),
        (DUSK, 3, "hidden"),
        (DUSK, 5, "hidden"),
        (DUSK, 6, "observed"),
        (HEDGE, 3, "undetected"),
        (HEDGE, 4, "hidden"),
        (WALL, 4, "undetected"),
        (WALL, 5, "hidden"),
    ],
)
def test_looking_around_needs_half_the_hiders_pool_and_its_cover_and_three_extras_find_twice(map, successes, state):
    game = kuk(map, fox="H2", rat=lurking("B2", "undetected"))
    game.fox.look_around(dice=[0])
    (roll,) = game.fox.look_around(dice=[successes])
    assert (roll.purpose, roll.dice, roll.difficulty, game.state("rat", "fox")) == ("look_around", 6, None, state)


@pytest.mark.parametrize(("map", "state"), [(HEDGE, "hidden"), (WALL, "unnoticed")])
def test_looking_around_reaches_beyond_earshot_only_along_a_line_of_sight(map, state):
    game = kuk(map, fox="P2", rat=lurking("B2", "unnoticed"))
    game.fox.look_around(dice=[6])
    assert game.state("rat", "fox") == state


def test_concealing_and_searching_again_are_one_harder_too():
    game = kuk(fox=at("B2", objects={"ring": {}, "pin": {}}), rat="C2")
    game.fox.conceal(object="ring", dice=[3])
    game.fox.conceal(object="pin", dice=[3])
    assert (game.objects.ring.found_by, game.objects.pin.found_by) == ([], ["rat"])
    game.skip_to("rat")
    game.rat.search(target="fox", dice=[3])
    game.rat.search(target="fox", dice=[4])
    assert game.objects.ring.found_by == []
    game.skip_to("rat")
    game.rat.search(target="fox", dice=[4])
    assert game.objects.ring.found_by == ["rat"]


def test_looking_around_finds_a_stash():
    game = kuk(fox=at("B2", objects={"ring": {}}), rat="H2", begin="explore")
    game.fox.conceal(object="ring", square="A1")
    for successes, found_by in ((3, []), (4, ["rat"])):
        game.rat.look_around(dice=[successes])
        assert game.objects.ring.found_by == found_by


def ambush(**fox):
    return kuk(DUSK, fox=lurking("B2", **fox), rat=at("C2", defence=4, conditions={"protected": None}), ready=True)


def test_the_off_guard_have_no_defence_and_count_as_off_balance_for_that_attack_alone():
    game = ambush()
    blow, _ = game.fox.attack(target="rat", manoeuvres=["shove", "heavy"], dice=[1, 0])
    assert (blow.difficulty, game.rat.at, game.rat.conditions) == (1, "D2", {"protected": None})
    game.fox.step(to="C2")
    assert game.fox.attack(target="rat", dice=MISS)[0].difficulty == 4 + 1


def test_two_weapons_both_strike_before_their_bearer_is_revealed():
    game = ambush(wielding=["blade", "knife"])
    assert [roll.difficulty for roll in game.fox.attack(target="rat", split=[5, 4], dice=[0, 0])] == [1, 1]
    assert game.state("fox", "rat") == "observed"


@pytest.mark.parametrize(("rat", "needed"), [(at("B2"), 2), (lurking("B2"), 4)])
def test_a_flat_check_is_a_d6_and_a_failed_one_counts_as_an_attack(rat, needed):
    game = kuk(DUSK, fox="C2", rat=rat)
    assert made(game.fox.attack(target="rat", dice=[needed - 1])) == ["fox flat"]
    assert game.fox.attack(target="rat", dice=[needed, 0])[1].difficulty == 2


def test_each_of_two_weapons_has_its_own_flat_check():
    game = kuk(DUSK, fox="C2", rat="B2")
    rolls = game.fox.attack(target="rat", weapon="unarmed", split=[3, 2], dice=[1, 2, 0])
    assert made(rolls) == ["fox flat", "fox flat", "fox attack"]


def test_a_blind_attack_meets_the_true_defence_of_whoever_is_there():
    game = kuk(fox="C2", rat=at("B2", conditions=INVISIBLE), ready=True)
    assert len(game.fox.attack(square="B2", dice=[4, 1])) == 2
    game.fox.attack(square="B2", dice=[4, 3, 5])
    assert game.rat.hp == 17


def test_a_shot_from_hiding_provokes_nobody_but_a_potion_does():
    assert made(ambush(wielding=["sling"]).fox.attack(target="rat", dice=MISS))[0] == "fox attack"
    drunk = ambush(potions={"tea": {}}).fox.drink(potion="tea", dice=[2, 0])
    assert made(drunk) == ["rat flat", "rat attack"]


def test_a_spell_reveals_before_it_is_cast():
    game = ambush(spells={"glow": {}})
    assert made(game.fox.cast(spell="glow", dice=[1, 0])) == ["rat flat", "fox cast"]


def test_nobody_takes_an_opportunity_attack_on_what_it_only_hears():
    assert kuk(DARK, fox="B2", rat="C2").fox.move(to="A2") == []


def test_a_sneak_provokes_only_those_who_observed_it_at_its_start_and_is_rolled_last():
    game = kuk("::.. .... ::..", fox=at("B1", detection={"rat": "hidden"}), rat="C2", toad="A2")
    rolls = game.fox.sneak(path=["B2", "B3"], dice=[2, 0, 0])
    assert made(rolls) == ["toad flat", "toad attack", "fox sneak"]


def test_a_sneak_that_is_cut_down_is_not_rolled():
    fox = at("B1", detection={"rat": "hidden"}, hp=0, max_hp=5, wounds=6)
    game = kuk("::.... ...... ::....", fox=fox, rat="F2", toad="A3")
    assert made(game.fox.sneak(path=["B2", "B3"], dice=[1, 3])) == ["toad attack", "toad damage"]
    assert (game.fox.at, game.state("fox", "rat")) == ("B2", "observed")


def test_a_lurkers_opportunity_attack_finds_its_target_off_guard_and_reveals_it():
    game = kuk(DUSK, fox="C2", rat=lurking("B2", "undetected"))
    game.fox.defend()
    assert game.fox.move(to="D2", dice=MISS)[0].difficulty == 1
    assert game.state("rat", "fox") == "observed"


def test_a_sprint_into_the_undetected_stops_short():
    game = kuk("." * 9, fox="A1", rat=at("F1", conditions=INVISIBLE))
    game.fox.sprint(direction="east")
    assert (game.fox.at, game.state("rat", "fox")) == ("E1", "hidden")


def test_an_ambush_flows_from_exploring_into_the_fight():
    game = kuk(HEDGE, fox=at("B2", initiative=None), rat=at("H2", initiative=None), begin="explore")
    game.fox.hide(dice=[2])
    game.fox.sneak(to="B3", dice=[2])
    game.gm.start_fight(initiative={"party": {"skill": "hide"}, "foes": {"difficulty": 2}}, dice=[1, 2])
    assert (game.turn, game.state("fox", "rat")) == ("fox", "undetected")


def test_with_stealth_off_everyone_is_observed_and_the_rolls_are_for_the_gm_to_judge():
    game = kuk(DARK, fox=at("B2", conditions=INVISIBLE), rat="B3", house_rules=NO_STEALTH)
    assert made(game.fox.hide(dice=[8]) + game.fox.look_around()) == ["fox hide", "fox look_around"]
    assert game.state("fox", "rat") == game.state("rat", "fox") == "observed"
    assert made(game.fox.attack(target="rat", dice=MISS)) == ["fox attack"]
    assert kuk(WALL, fox="B2", rat="H2", house_rules=NO_STEALTH).state("rat", "fox") == "observed"


def test_with_stealth_off_the_gm_hides_and_reveals_by_hand():
    game = kuk(fox="B2", rat="C2", house_rules=NO_STEALTH, begin="explore")
    game.gm.set_detection(target="rat", state="undetected")
    game.rat.other()
    game.fox.look_around(dice=[6])
    with refused("unknown_target"):
        game.fox.attack(target="rat")
    game.gm.set_detection(target="rat", state="observed")
    assert game.state("rat", "fox") == "observed"

"""Conditions and their clocks (K15, K34 to K36, K39)."""

import pytest

from tests.rules.scenes import at, kuk, made, refused

MISS = [0]


def with_conditions(rat="H2", owl="B3", **conditions):
    return kuk(fox=at("B2", conditions=conditions), owl=owl, rat=rat)


@pytest.mark.parametrize("harm", ["poisoned", "burning", "bleeding"])
def test_a_harm_does_one_damage_past_armour_at_the_end_of_each_turn_and_runs_out(harm):
    game, history = with_conditions(**{harm: 3}), []
    for _ in range(4):
        game.fox.end_turn()
        history.append((game.fox.hp, game.fox.conditions.get(harm)))
        game.skip_to("fox")
    assert history == [(9, 2), (8, 1), (7, None), (7, None)]


def test_harms_add_up_and_tick_boxes():
    game = kuk(fox=at("B2", hp=1, conditions={"poisoned": 1, "burning": None, "bleeding": "fight"}))
    game.fox.end_turn()
    assert (game.fox.wounds, game.fox.conditions) == (2, dict.fromkeys(["burning", "bleeding", "off_balance"]))


def test_a_foe_that_a_harm_fells_passes_the_turn_on_once():
    game = kuk(fox="B2", rat=at("H2", hp=1, conditions={"poisoned": 2}), toad="H4")
    game.skip_to("rat")
    game.rat.end_turn()
    assert (game.rat.status, game.turn, game.round) == ("defeated", "toad", 1)


def test_an_antidote_in_ones_own_turn_spares_the_damage():
    game = kuk(fox=at("B2", conditions={"poisoned": 3}, potions={"antidote": {"cures": ["poisoned"]}}))
    game.fox.drink(potion="antidote")
    game.fox.end_turn()
    assert (game.fox.hp, game.fox.conditions) == (10, {})


def test_a_condition_gained_in_ones_own_turn_first_runs_at_the_end_of_the_next():
    game = with_conditions()
    for id in ("fox", "owl"):
        game.gm.give(target=id, condition="poisoned", rounds=2)
    game.skip_to("fox")
    assert (game.fox.hp, game.fox.conditions, game.owl.hp) == (10, {"poisoned": 2}, 9)
    game.fox.end_turn()
    assert (game.fox.hp, game.fox.conditions) == (9, {"poisoned": 1})


@pytest.mark.parametrize(("again", "left"), [(1, 1), (5, 4), ("fight", None), (None, None)])
def test_gaining_a_condition_again_keeps_the_longer_duration_and_does_not_stop_its_clock(again, left):
    game = with_conditions(poisoned=2)
    game.gm.give(target="fox", condition="poisoned", rounds=again)
    game.fox.end_turn()
    assert (game.fox.hp, game.fox.conditions) == (9, {"poisoned": left})


def test_the_blessed_never_fumble():
    assert with_conditions(blessed=1).fox.check(pool=3, difficulty=1, dice=[[1, 1, 1]])[0].fumble is None


def test_the_supported_add_two_dice_to_every_check_damage_included():
    game = with_conditions("C2", supported=2)
    assert [roll.dice for roll in game.fox.attack(target="rat", dice=[1, 0])] == [9 + 2, 7 + 2]
    assert (game.fox.hide()[0].dice, game.fox.check(pool=1)[0].dice) == (8 + 2, 1 + 2)


@pytest.mark.parametrize(("boon", "edges"), [("eagle_eyed", ["advantage", None]), ("mighty", [None, "advantage"])])
def test_an_eagle_eye_helps_to_hit_and_might_to_hurt(boon, edges):
    game = with_conditions("C2", **{boon: 1})
    assert [roll.edge for roll in game.fox.attack(target="rat", dice=[1, 0])] == edges
    assert game.fox.check(pool=2)[0].edge is None


@pytest.mark.parametrize(
    "step",
    [{"do": "move", "to": "A2"}, {"do": "sneak", "to": "A2"}, {"do": "sprint", "direction": "east"}, {"do": "defend"}],
)
def test_the_prone_neither_walk_nor_defend(step):
    with refused("prone"):
        with_conditions(prone=None).do(who="fox", **step)


def test_the_prone_crawl_and_attack():
    game = with_conditions("D2", prone=None)
    game.fox.step(to="C2")
    assert game.fox.attack(target="rat", dice=MISS)[0].difficulty == 1


def test_standing_up_is_one_action_that_provokes_while_still_on_the_ground():
    game = with_conditions("C2", prone=None, protected=2)
    assert game.fox.stand(dice=MISS)[0].difficulty == 1
    assert (game.fox.actions, game.fox.conditions) == (2, {"protected": 2})
    with refused("not_possible"):
        game.fox.stand()


def test_standing_up_carefully_takes_three_actions_over_two_turns_if_need_be():
    game = with_conditions("C2", prone=None)
    game.fox.other()
    assert (game.fox.stand(carefully=True), game.fox.actions, game.fox.conditions) == ([], 0, {"prone": None})
    game.skip_to("fox")
    assert (game.fox.stand(carefully=True), game.fox.actions, game.fox.conditions) == ([], 2, {})


def test_dropping_prone_puts_out_fire_in_one_action():
    game = with_conditions(burning=3)
    game.fox.drop_prone()
    assert (game.fox.actions, game.fox.conditions) == (2, {"prone": None})


def test_putting_out_fire_standing_takes_three_actions():
    game = with_conditions(burning=3, dazed=1)
    game.fox.extinguish()
    game.skip_to("fox")
    game.fox.extinguish()
    assert (game.fox.hp, game.fox.actions, game.fox.conditions) == (9, 2, {})


def test_pressing_a_wound_spares_this_turns_bleeding_alone_while_the_clock_runs():
    game = with_conditions(bleeding=3, poisoned=1)
    game.fox.press_wound()
    game.skip_to("fox")
    assert (game.fox.hp, game.fox.conditions) == (9, {"bleeding": 2})
    game.fox.end_turn()
    assert game.fox.hp == 8


def test_each_success_of_a_bandage_takes_a_round_off_ones_own_or_a_neighbours_bleeding():
    game = with_conditions(bleeding=6)
    (roll,) = game.fox.bandage(dice=[2])
    assert (roll.purpose, roll.dice, roll.difficulty, game.fox.actions) == ("bandage", 7, 0, 0)
    assert game.fox.conditions == {"bleeding": 4}
    game.fox.end_turn()
    game.owl.bandage(target="fox", dice=[5])
    assert game.fox.conditions == {}


@pytest.mark.parametrize(("step", "condition"), [("bandage", "bleeding"), ("break_ice", "frozen")])
def test_help_must_come_from_a_neighbour(step, condition):
    game = with_conditions(owl="B4", **{condition: 3})
    game.fox.end_turn()
    with refused("too_far"):
        game.do(who="owl", do=step, target="fox")


@pytest.mark.parametrize("step", ["extinguish", "press_wound", "bandage", "break_free"])
def test_there_is_no_remedy_without_its_ill(step):
    with refused("not_possible"):
        with_conditions().do(who="fox", do=step)


def test_breaking_the_ice_is_one_action_and_hurts_as_much_as_rounds_were_left():
    game = with_conditions(frozen=4)
    with refused("no_actions"):
        game.fox.break_ice(target="fox")
    game.fox.end_turn()
    assert game.owl.break_ice(target="fox") == []
    assert (game.fox.hp, game.fox.conditions, game.owl.actions) == (7, {}, 2)


def test_the_bound_can_only_try_to_break_free_with_the_check_that_binds_them():
    game = with_conditions(bound={"skill": "lead", "difficulty": 3})
    assert set(game.fox.conditions) == {"bound", "incapacitated"}
    with refused("no_actions"):
        game.fox.defend()
    (roll,) = game.fox.break_free(dice=[2])
    assert (roll.purpose, roll.dice, roll.difficulty, "bound" in game.fox.conditions) == ("break_free", 5, 3, True)
    game.skip_to("fox")
    game.fox.break_free(dice=[3])
    assert (game.fox.conditions, game.fox.actions) == ({}, 0)


def test_the_bound_keep_their_progress_and_then_use_what_is_left_of_the_turn():
    game = with_conditions(bound=None, dazed=None)
    assert game.fox.break_free() == []
    game.skip_to("fox")
    (roll,) = game.fox.break_free(dice=[1])
    assert (roll.dice, roll.difficulty, game.fox.actions) == (6, 1, 1)


def test_one_who_is_bound_and_frozen_cannot_even_struggle():
    with refused("no_actions"):
        with_conditions(bound=None, frozen=2).fox.break_free()


def test_sleep_poison_dazes_then_stuns_then_paralyses_for_as_long_as_it_lasts():
    game, history = kuk(fox="B2", rat=at("H2", conditions={"sleep_poisoned": 4})), []
    assert game.rat.conditions == {"sleep_poisoned": 4}
    for _ in range(5):
        game.skip_to("rat")
        actions = game.rat.actions
        game.rat.end_turn()
        history.append((actions, set(game.rat.conditions) - {"sleep_poisoned"}))
    asleep = {"paralysed", "incapacitated"}
    assert history == [(2, {"dazed"}), (1, {"stunned"}), (0, asleep), (0, set()), (3, set())]


def test_a_second_dose_prolongs_sleep_poison_and_a_cure_ends_it_at_once():
    game = with_conditions(sleep_poisoned=2)
    game.gm.give(target="fox", condition="sleep_poisoned", rounds=5)
    game.skip_to("fox")
    assert game.fox.actions == 1
    game.gm.lift(target="fox", condition="sleep_poisoned")
    assert (game.fox.actions, game.fox.conditions) == (3, {})


def terrified(square, **rat):
    spells = {"bolt": {"range": 9, "damage": 3}, "storm": {"range": 9, "damage": 3, "area": 3}, "hex": {"range": 9}}
    fox = at(square, conditions={"terror": {"source": "rat"}}, spells=spells, wielding=["blade", "sling"])
    return kuk(fox=fox, rat=at("E2", **rat), toad="A1")


@pytest.mark.parametrize(
    "step",
    [
        {"do": "attack", "target": "rat", "weapon": "sling"},
        {"do": "attack", "square": "E2", "weapon": "sling"},
        {"do": "cast", "spell": "bolt", "target": "rat"},
        {"do": "cast", "spell": "storm", "square": "F2"},
        {"do": "step", "to": "D3"},
        {"do": "move", "path": ["D2", "C2"]},
        {"do": "sneak", "to": "D2"},
        {"do": "sprint", "direction": "east"},
    ],
)
def test_terror_bans_harming_its_source_and_coming_next_to_it(step):
    with refused("terror"):
        terrified("C2").do(who="fox", **step)


def test_terror_allows_other_targets_harmless_spells_and_staying_close():
    game = terrified("D2")
    game.fox.step(to="D3")
    game.fox.cast(spell="hex", target="rat", decline=["rat"])
    assert made(game.fox.attack(target="toad", weapon="sling", decline=["rat"]))[0] == "fox attack"
    game.skip_to("rat")
    assert game.rat.move(to="G2") == []


def test_terror_does_not_betray_where_an_undetected_source_is():
    game = terrified("C2", conditions={"invisible": None})
    game.fox.step(to="D2")
    assert game.fox.at == "D2"


def taunted():
    return kuk(fox="B2", owl="D2", rat=at("C2", conditions={"taunted": {"source": "owl"}}))


def test_the_taunted_threaten_only_the_taunter_but_may_attack_anyone():
    game = taunted()
    assert game.fox.wield(weapons=["knife"]) == []
    game.skip_to("owl")
    assert made(game.owl.wield(weapons=["knife"], dice=MISS)) == ["rat attack"]
    game.skip_to("rat")
    assert made(game.rat.attack(target="fox", dice=MISS)) == ["rat attack"]


@pytest.mark.parametrize(
    "step",
    [
        {"do": "damage", "amount": 99},
        {"do": "give", "condition": "paralysed"},
        {"do": "set", "status": "fled"},
        {"do": "remove"},
    ],
)
def test_a_taunt_ends_when_the_taunter_drops_out(step):
    game = taunted()
    game.do(target="owl", **step)
    assert game.rat.conditions == {}


def test_a_condition_of_the_gms_own_merely_counts_down():
    game = kuk(fox=at("B2", conditions={"soggy": 2}), conditions={"soggy": {"name": "Soaked"}})
    game.fox.end_turn()
    assert (game.fox.conditions, game.fox.actions) == ({"soggy": 1}, 3)
    game.fox.end_turn()
    assert "Soaked" in game.log[0]


def test_a_group_may_have_its_own_words_for_conditions_and_statuses():
    game = kuk(fox="B2", rat="H2", names={"bleeding": "Scratched", "defeated": "sent home"})
    game.gm.give(target="rat", condition="bleeding")
    assert ("Scratched" in game.log[0], game.rat.conditions) == (True, {"bleeding": None})
    game.gm.damage(target="rat", amount=20)
    assert ("sent home" in game.log[-1], game.rat.status) == (True, "defeated")

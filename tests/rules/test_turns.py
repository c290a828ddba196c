"""Initiative, rounds, actions, and how a fight ends (K6 to K10, K42 to K44)."""

import pytest

from tests.rules.scenes import KUK, at, kuk, made, refused

UNROLLED = {"initiative": None}


def latecomer(square, initiative, side="foes"):
    return {"side": side, "hp": 5, "at": square, "initiative": initiative}


def test_initiative_is_rolled_in_file_order_and_the_best_goes_first():
    game = kuk(rat=at("H2", **UNROLLED), fox=at("B2", **UNROLLED), toad="H4", begin="explore")
    rolls = game.gm.start_fight(dice=[1, 4])
    assert [(roll.who, roll.purpose, roll.dice, roll.difficulty) for roll in rolls] == [
        ("rat", "initiative", 5, 0),
        ("fox", "initiative", 6, 0),
    ]
    assert (game.round, game.turn, game.order) == (1, "fox", ["fox", "toad", "rat"])


def test_any_check_serves_for_initiative_and_a_result_may_be_negative():
    checks = {"party": {"difficulty": 3}, "foes": {"skill": "hide"}, "toad": {"skill": "swimming"}}
    cast = {"fox": at("B2", **UNROLLED), "rat": at("H2", **UNROLLED), "toad": at("H4", **UNROLLED)}
    game = kuk(**cast, begin="explore", initiative=checks)
    assert [roll.dice for roll in game.gm.start_fight(dice=[1, 0, 2])] == [6, 6, 4]
    assert (game.fox.initiative, game.order) == (-2, ["toad", "rat", "fox"])


def test_identical_foes_may_roll_together():
    pack = {f"rat{n}": KUK["rat"] | {"at": f"H{n}", "initiative": None} for n in (1, 2)}
    game = kuk(toad=at("H4", **UNROLLED), creatures=pack, begin="explore")
    assert made(game.gm.start_fight(initiative={"foes": {"together": True}}, dice=[1, 3])) == [
        "toad initiative",
        "rat1 initiative",
    ]
    assert (game.rat2.initiative, game.order) == (3, ["rat1", "rat2", "toad"])
    assert game.log[2].startswith("rat1, Initiative for all 2: ")


def test_a_patrol_or_a_lantern_makes_no_foe_of_another_kind():
    rat = KUK["rat"] | {"initiative": None}
    pack = {"rat1": rat | {"at": "H1"}, "rat2": rat | {"at": "H2", "patrol": ["H4", "H2"], "light": {"range": 2}}}
    game = kuk(creatures=pack, begin="explore")
    assert made(game.gm.start_fight(initiative={"foes": {"together": True}})) == ["rat1 initiative"]


def test_what_the_file_says_of_initiative_holds_for_the_first_fight_only():
    game = kuk(fox="B2", rat="H2", initiative={"foes": {"skill": "hide", "difficulty": 1}})
    assert game.rolls == []
    game.gm.end_fight()
    rolls = game.gm.start_fight(dice=[0, 1])
    assert [(roll.dice, roll.difficulty) for roll in rolls] == [(6, 0), (5, 0)]
    assert (game.round, game.order) == (1, ["rat", "fox"])


def tied(**keys):
    squares = {"toad": "H4", "rat": "H2", "owl": "B4", "fox": "B2"}
    return kuk(**{id: at(square, initiative=2) for id, square in squares.items()}, **keys)


def test_ties_go_to_players_and_then_by_the_file():
    assert tied().order == ["owl", "fox", "toad", "rat"]


def test_a_tie_is_rearranged_at_once_while_none_of_them_has_acted():
    game = tied()
    game.gm.reorder(ids=["fox", "owl"])
    game.fox.defend()
    game.gm.reorder(ids=["rat", "toad"])
    assert (game.turn, game.order) == ("fox", ["fox", "owl", "rat", "toad"])


def test_once_one_of_them_has_acted_the_new_order_waits_for_the_next_round():
    game = tied()
    game.owl.defend()
    game.gm.reorder(ids=["fox", "owl"])
    assert (game.turn, game.order[:2]) == ("owl", ["owl", "fox"])
    game.skip_to("rat")
    game.rat.end_turn()
    assert (game.round, game.turn, game.order[:2]) == (2, "fox", ["fox", "owl"])


def test_whoever_lets_an_equal_go_first_keeps_defending_until_its_own_turn():
    game = tied(ready=True)
    game.gm.reorder(ids=["fox", "owl"])
    assert (game.fox.defending, game.owl.defending) == (False, True)
    game.fox.end_turn()
    assert not game.owl.defending


def test_a_roll_off_is_a_d6_each_until_they_differ():
    game = tied()
    rolls = game.gm.reorder(ids=["owl", "fox"], roll_off=True, dice=[3, 3, 2, 5])
    assert [(roll.who, roll.face) for roll in rolls] == [("owl", 3), ("fox", 3), ("owl", 2), ("fox", 5)]
    assert game.turn == "fox"


@pytest.mark.parametrize("ids", [["rat", "fox"], ["fox"], ["fox", "fox"]])
def test_players_and_others_do_not_change_places(ids):
    with refused("not_possible"):
        tied().gm.reorder(ids=ids)


def test_unequal_initiatives_do_not_change_places():
    with refused("not_possible"):
        kuk(fox="B2", owl="B3").gm.reorder(ids=["owl", "fox"])


def test_a_turn_has_three_actions_and_ends_only_when_told_to():
    game = kuk(fox="B2", rat="H2")
    game.fox.other(actions=2)
    with refused("no_actions"):
        game.fox.other(actions=2)
    game.fox.other()
    with refused("no_actions"):
        game.fox.defend()
    assert (game.turn, game.fox.actions, game.rat.actions) == ("fox", 0, None)
    game.fox.end_turn()
    assert (game.turn, game.fox.actions, game.rat.actions) == ("rat", None, 3)
    game.rat.end_turn()
    assert (game.round, game.turn, game.fox.actions) == (2, "fox", 3)


@pytest.mark.parametrize("step", ["defend", "end_turn", "flee", "surrender", "hide", "other"])
def test_actions_wait_for_ones_turn(step):
    with refused("not_your_turn"):
        kuk(fox="B2", rat="H1").do(who="rat", do=step)


def test_words_are_free_at_any_time_and_turning_in_ones_own_turn():
    game = kuk(fox="B2", rat="H2")
    game.rat.speak(note="Halt!")
    assert "Halt!" in game.log[0]
    with refused("not_your_turn"):
        game.rat.face(direction="west")
    game.fox.other(actions=3)
    game.fox.face(direction="east")
    assert game.fox.facing == "east"


def test_the_turn_the_actions_and_hampering_are_objected_to_before_anything_else():
    game = kuk(fox=at("B2", conditions={"hampered": None}), rat="H2")
    with refused("not_your_turn"):
        game.rat.attack(target="nobody")
    game.fox.move(to="B3")
    game.gm.give(target="fox", condition="prone")
    with refused("hampered"):
        game.fox.move(to="P8")
    game.fox.other(actions=2)
    with refused("no_actions"):
        game.fox.move(to="P8")


def test_looking_around_raises_initiative_each_time_and_reorders_next_round():
    game = kuk(fox="B2", owl="B4", rat="H2")
    game.skip_to("owl")
    game.owl.look_around()
    game.owl.look_around()
    assert (game.owl.initiative, game.order) == (7, ["fox", "owl", "rat"])
    game.owl.end_turn()
    assert game.turn == "rat"
    game.rat.end_turn()
    assert game.order == ["owl", "fox", "rat"]


def test_a_latecomer_acts_this_round_only_if_its_place_is_still_to_come():
    game = kuk(fox="B2", rat="H2")
    game.gm.add(id="hare", creature=latecomer("H4", 9))
    game.gm.add(id="snail", creature=latecomer("H5", None), dice=[0])
    assert (game.turn, game.order) == ("fox", ["hare", "fox", "rat", "snail"])
    game.skip_to("snail")
    assert game.round == 1
    game.snail.end_turn()
    assert (game.round, game.turn) == (2, "hare")


def test_an_incapacitated_creature_has_an_empty_turn_in_which_its_conditions_run():
    game = kuk(fox=at("B2", conditions={"incapacitated": 1}), rat="H2")
    assert (game.turn, game.fox.actions) == ("fox", 0)
    with refused("no_actions"):
        game.fox.other()
    game.fox.speak()
    game.fox.end_turn()
    assert game.fox.conditions == {}


def test_whoever_is_out_has_no_turn_takes_no_damage_and_is_no_target():
    game = kuk(fox="B2", rat="C2", toad="H2")
    game.skip_to("rat")
    game.rat.surrender()
    assert (game.turn, game.order, game.winner) == ("toad", ["fox", "toad"], None)
    game.gm.damage(target="rat", amount=5)
    game.toad.end_turn()
    with refused("not_possible"):
        game.fox.attack(target="rat")
    assert (game.rat.hp, game.rat.status) == (20, "surrendered")


def test_fleeing_is_free_but_needs_the_edge_of_the_map():
    game = kuk(fox="B2", rat="H2")
    with refused("not_possible"):
        game.fox.flee()
    game.fox.move(to="A2")
    game.fox.other(actions=2)
    game.fox.flee()
    assert (game.fox.status, game.turn, game.winner) == ("fled", "rat", "foes")


@pytest.mark.parametrize(
    ("conditions", "code"), [(["prone"], "prone"), (["frozen"], "no_actions"), (["prone", "frozen"], "no_actions")]
)
def test_neither_the_prone_nor_the_incapacitated_flee(conditions, code):
    with refused(code):
        kuk(fox=at("A2", conditions=dict.fromkeys(conditions)), rat="H2").fox.flee()


def test_turns_go_on_after_a_side_has_won_and_the_winner_stands_until_the_next_fight():
    game = kuk(fox="B2", rat=at("C2", hp=1), hen="H2")
    game.fox.attack(target="rat", dice=[1, 3])
    game.skip_to("fox")
    assert (game.round, game.winner) == (2, "party")
    game.gm.end_fight()
    game.gm.add(id="stoat", creature=latecomer("H5", 1))
    assert (game.round, game.turn, game.order, game.winner) == (0, None, [], "party")
    game.gm.start_fight()
    assert game.winner is None


def test_a_fight_neither_starts_nor_ends_twice():
    game = kuk(fox="B2")
    with refused("in_fight"):
        game.gm.start_fight()
    game.gm.end_fight()
    with refused("not_possible"):
        game.gm.end_fight()


def test_the_end_of_a_fight_ends_defending_and_what_was_to_last_for_it():
    game = kuk(fox=at("B2", conditions={"blessed": "fight", "poisoned": 3, "mighty": None}), rat="H2")
    game.fox.defend()
    game.gm.end_fight()
    assert (game.fox.defending, game.fox.conditions) == (False, {"poisoned": 3, "mighty": None})
    game.gm.start_fight(dice=[3, 0])
    game.fox.end_turn()
    assert (game.fox.hp, game.fox.conditions.poisoned) == (9, 2)


def test_exploring_knows_no_turns_penalties_or_opportunity_attacks():
    game = kuk(fox="B2", rat="C2", begin="explore")
    assert (game.round, game.turn, game.order, game.winner, game.fox.actions) == (0, None, [], None, None)
    assert [game.fox.attack(target="rat", dice=[0])[0].difficulty for _ in range(4)] == [1] * 4
    assert game.rat.move(to="F2") + game.rat.move(to="I2") == []
    with refused("too_far"):
        game.rat.move(to="M2")
    with refused("not_possible"):
        game.fox.end_turn()


@pytest.mark.parametrize(
    ("conditions", "actions", "incapacitated"),
    [
        (["hasted"], 4, False),
        (["dazed"], 2, False),
        (["stunned"], 1, False),
        (["paralysed"], 0, True),
        (["dazed", "stunned"], 0, True),
        (["hasted", "paralysed"], 1, False),
        (["hasted", "dazed", "paralysed"], 0, True),
    ],
)
def test_conditions_add_up_to_the_actions_of_a_turn(conditions, actions, incapacitated):
    fox = kuk(fox=at("B2", conditions=dict.fromkeys(conditions, 2))).fox
    assert (fox.actions, "incapacitated" in fox.conditions) == (actions, incapacitated)


def test_the_same_condition_from_two_sources_counts_once():
    assert kuk(fox=at("B2", hp=0, max_hp=10, wounds=4, conditions={"dazed": 2})).fox.actions == 2


def test_a_change_in_mid_turn_counts_at_once():
    game = kuk(fox="B2")
    game.fox.other()
    game.gm.give(target="fox", condition="stunned", rounds=1)
    assert (game.fox.actions, "incapacitated" in game.fox.conditions) == (0, False)
    game.gm.lift(target="fox", condition="stunned")
    game.gm.give(target="fox", condition="hasted", rounds=1)
    assert game.fox.actions == 3


def test_a_companion_acts_directly_after_its_owner_even_in_a_tie():
    game = kuk(pup="A1", fox="B2", owl=at("B4", initiative=6), rat="H2")
    assert (game.rolls, game.order, game.pup.initiative) == ([], ["fox", "pup", "owl", "rat"], 6)
    game.gm.reorder(ids=["owl", "fox"])
    assert game.order == ["owl", "fox", "pup", "rat"]


def test_an_owner_and_its_companion_swap_and_the_last_order_stands():
    game = kuk(fox="B2", pup="A1", rat="H2")
    game.fox.reorder(ids=["pup", "fox"])
    assert game.turn == "pup"
    game.skip_to("pup")
    assert (game.round, game.order) == (2, ["pup", "fox", "rat"])


def test_a_companion_follows_its_owners_initiative_and_fights_on_without_it():
    game = kuk(fox=at("B2", initiative=3), pup="A1", rat=at("H2", initiative=4))
    game.skip_to("fox")
    game.fox.look_around()
    game.skip_to("pup")
    game.pup.end_turn()
    assert game.order == ["fox", "pup", "rat"]
    game.gm.remove(target="fox")
    game.skip_to("pup")
    assert (game.round, game.order, game.winner) == (3, ["pup", "rat"], None)


def test_a_bystander_neither_threatens_nor_is_threatened_but_can_be_attacked():
    game = kuk(fox="B2", hen="C2")
    assert game.winner == "party"
    assert game.fox.move(to="B3") == []
    game.fox.attack(target="hen", dice=[1, 1])
    game.skip_to("hen")
    assert (game.hen.hp, game.hen.move(to="E2")) == (3, [])


def three_equals():
    wren = {"side": "party", "player": True, "hp": 5, "at": "B6", "initiative": 6}
    return kuk(fox="B2", owl=at("B4", initiative=6), rat="H2", creatures={"wren": wren})


def test_changing_places_with_one_who_is_out_gives_it_no_turn():
    game = three_equals()
    game.gm.set(target="owl", status="surrendered", conditions={"panic": 2})
    assert game.gm.reorder(ids=["owl", "wren", "fox"]) == []
    assert (game.turn, game.order) == ("wren", ["wren", "fox", "rat"])


def test_changing_places_with_one_whose_place_has_passed_costs_nobody_a_turn():
    game = three_equals()
    game.gm.set_turn(target="owl")
    game.gm.reorder(ids=["wren", "owl", "fox"])
    assert game.turn == "wren"
    game.wren.end_turn()
    assert (game.round, game.turn) == (1, "owl")


def test_a_turn_that_was_given_up_and_never_taken_does_not_spare_the_next_its_rolls():
    game = three_equals()
    game.gm.reorder(ids=["owl", "fox"])
    game.gm.give(target="fox", condition="panic")
    game.gm.set_turn(target="rat")
    assert made(game.skip_to("fox")) == ["fox panic"]

"""Checks and their dice (K1 to K5, K40), and how a script gives real dice."""

import pytest

from tests.rules.scenes import at, kuk, made, refused


def test_each_four_five_or_six_is_a_success():
    (roll,) = kuk(fox="B2").fox.check(pool=7, dice=[[2, 2, 3, 4, 5, 5, 5]])
    assert (roll.purpose, roll.dice, roll.difficulty, roll.successes, roll.fumble) == ("check", 7, 0, 4, None)


def test_a_skill_that_is_not_listed_has_four_dice():
    assert kuk(fox="B2").fox.check(skill="juggling")[0].dice == 4


def test_a_pool_is_attribute_group_skill_and_one_for_a_specialisation():
    climbing = {"attribute": "strength", "dice": 2, "group": "body", "specialisation": "trees"}
    sheet = at("B2", attributes={"strength": 2, "dexterity": 5}, skill_groups={"body": 3}, skills={"climb": climbing})
    game = kuk(fox=sheet)
    assert game.fox.check(skill="climb")[0].dice == 8
    assert game.fox.check(skill="climb", attribute="dexterity")[0].dice == 11
    assert game.fox.check(skill="climb", attribute="empathy")[0].dice == 6


def test_a_check_is_free_and_needs_no_turn():
    game = kuk(fox="B2", rat="H2")
    game.fox.check(skill="lead", difficulty=2)
    assert game.rat.check(skill="melee", difficulty=3, modifier=-1)[0].difficulty == 2
    assert (game.turn, game.fox.actions) == ("fox", 3)


def test_a_check_needs_something_to_roll():
    with refused("not_possible"):
        kuk(fox="B2").fox.check()


def test_a_difficulty_never_drops_below_zero():
    blow, damage = kuk(fox="B2", rat="C2").fox.attack(target="rat", modifier=-4, dice=[2, 0])
    assert (blow.difficulty, damage.dice) == (0, 7 + 2)


@pytest.mark.parametrize(
    ("conditions", "manoeuvres", "edge", "successes"),
    [
        ({}, [], None, 3),
        ({"mighty": 2}, [], "advantage", 5),
        ({"mighty": 2}, ["heavy"], "advantage", 5),
        ({}, ["nick"], "disadvantage", 2),
        ({"mighty": 2}, ["heavy", "nick"], None, 3),
    ],
)
def test_edges_move_the_threshold_count_once_and_cancel(conditions, manoeuvres, edge, successes):
    game = kuk(fox=at("B2", conditions=conditions), rat="C2")
    needed = 1 + ("heavy" in manoeuvres) - ("nick" in manoeuvres)
    _, damage = game.fox.attack(target="rat", manoeuvres=manoeuvres, dice=[needed, [1, 2, 3, 3, 4, 5, 6]])
    assert (damage.edge, damage.successes) == (edge, successes)


@pytest.mark.parametrize(("rule", "share"), [("threshold", 2 / 3), ("reroll", 3 / 4), ("best_of_two", 0.545)])
def test_the_advantage_switch_changes_how_seeded_dice_fall(rule, share):
    archer = at("B2", skills={"melee": 40}, conditions={"eagle_eyed": None})
    game = kuk(fox=archer, rat=at("C2", armour=99), begin="explore", house_rules={"advantage": rule})
    successes = sum(game.fox.attack(target="rat")[0].successes for _ in range(30))
    assert successes / (30 * 40) == pytest.approx(share, abs=0.04)


@pytest.mark.parametrize(
    ("rule", "faces", "fumble"),
    [
        ("more_than_half", [1, 1, 1, 6], "fumble"),
        ("more_than_half", [1, 1, 1, 2], "critical"),
        ("more_than_half", [1, 1, 2, 2], None),
        ("half", [1, 1, 2, 6], "fumble"),
        ("half", [1, 2, 2, 2], None),
        ("more_ones_than_successes", [1, 2, 2, 2], "critical"),
        ("more_ones_than_successes", [1, 1, 6, 6], None),
    ],
)
def test_a_fumble_goes_by_the_ones_and_is_critical_if_the_check_fails(rule, faces, fumble):
    game = kuk(fox="B2", house_rules={"fumble": rule})
    assert game.fox.check(pool=4, difficulty=1, dice=[faces])[0].fumble == fumble


def test_a_fumble_is_announced_and_changes_nothing():
    game = kuk(fox="B2", rat="C2")
    game.fox.attack(target="rat", dice=[{"successes": 1, "fumble": True}, 5])
    assert game.rat.hp == 17
    assert any("Fumble" in line for line in game.log)


@pytest.mark.parametrize("dice", [[10], [[6, 6]], [0, 3], [1, 8], [1, 2, 3], [[7, 1, 1, 1, 1, 1, 1, 1, 1]]])
def test_dice_that_cannot_have_been_rolled_refuse_the_step(dice):
    with refused("bad_dice"):
        kuk(fox="B2", rat="C2").fox.attack(target="rat", dice=dice)


def test_rolls_beyond_the_given_ones_come_from_the_seed():
    def damages(seed):
        game = kuk(fox="B2", rat=at("C2", hp=500), begin="explore", seed=seed)
        return [game.fox.attack(target="rat", dice=[5])[1].successes for _ in range(6)]

    assert damages(1) == damages(1) != damages(2)


def test_a_refused_step_does_not_use_up_the_seed():
    plain, troubled = kuk(fox="B2", rat="C2"), kuk(fox="B2", rat="C2")
    with refused("bad_dice"):
        troubled.fox.attack(target="rat", dice=[0, 0])
    assert troubled.fox.attack(target="rat") == plain.fox.attack(target="rat")


def test_a_damage_roll_may_be_given_as_just_the_damage():
    game = kuk(fox="B2", rat="C2")
    assert game.fox.attack(target="rat", dice=[1, {"extras": 3}])[1].successes == 5
    assert game.rat.hp == 17


@pytest.mark.parametrize(("condition", "word"), [("frightened", "cautious"), ("enraged", "risky")])
def test_only_outside_a_fight_does_a_mood_remind_of_its_kind_of_check(condition, word):
    game = kuk(fox=at("B2", conditions={condition: None}, initiative=None), begin="explore")
    game.fox.check(skill="lead")
    assert word in " ".join(game.log)
    game.gm.start_fight()
    assert word not in " ".join(game.log)
    game.fox.check(skill="lead")
    assert word not in " ".join(game.log)


def coordinated(dice, **keys):
    game = kuk(fox="B2", owl="B3", rat="C3", **keys)
    game.fox.coordinate(dice=[dice])
    return game


def test_coordinating_puts_each_success_of_lead_aside():
    game = coordinated(4)
    assert (game.rolls[0].purpose, game.rolls[0].dice, game.rolls[0].difficulty) == ("coordinate", 5, 0)
    assert (game.pools.party.coordination, game.pools.foes.coordination, game.fox.actions) == (4, 0, 2)


def test_a_new_coordination_replaces_the_old_without_a_penalty():
    game = coordinated(4)
    assert game.fox.coordinate(dice=[1])[0].difficulty == 0
    assert game.pools.party.coordination == 1


def test_allies_draw_on_the_coordination_for_any_check_in_any_round():
    game = coordinated(4)
    assert game.owl.check(skill="lead", coordination=1)[0].dice == 6
    game.skip_to("fox")
    game.skip_to("owl")
    blow, damage = game.owl.attack(target="rat", coordination={"damage": 2}, dice=[1, 0])
    assert (blow.dice, damage.dice, game.pools.party.coordination) == (9, 9, 1)


def test_neither_the_leader_nor_an_enemy_draws_on_it():
    game = coordinated(4)
    for hand in (game.fox, game.rat):
        with refused("not_possible"):
            hand.check(pool=3, coordination=1)


def test_a_former_leader_may_draw_on_the_new_leaders_pool():
    game = coordinated(4)
    game.skip_to("owl")
    game.owl.coordinate(dice=[2])
    assert game.fox.check(pool=3, coordination=2)[0].dice == 5


def test_whoever_will_not_be_ordered_about_gets_no_dice():
    game = coordinated(4)
    game.owl.follow(follows=False)
    with refused("not_possible"):
        game.owl.check(pool=3, coordination=1)
    game.owl.follow()
    assert game.owl.check(pool=3, coordination=1)[0].dice == 4


def test_karma_is_spent_like_coordination_by_the_leader_too():
    game = coordinated(2, karma={"party": 3})
    assert game.owl.check(pool=3, coordination=1, karma=1)[0].dice == 5
    assert game.fox.check(pool=3, karma=2)[0].dice == 5
    with refused("not_possible"):
        game.fox.check(pool=3, karma=1)
    game.gm.set_karma(side="party", amount=6)
    game.gm.end_fight()
    assert (game.pools.party.karma, game.pools.party.coordination) == (6, 0)


def test_pool_dice_for_a_roll_that_is_never_made_stay_in_the_pool():
    game = kuk(fox="B2", rat="C2", karma={"party": 3})
    assert made(game.fox.attack(target="rat", karma={"attack": 1, "damage": 2}, dice=[0])) == ["fox attack"]
    assert game.pools.party.karma == 2


def test_pool_dice_and_the_modifier_never_reach_an_opportunity_attack():
    game = kuk(fox=at("B2", wielding=["sling"]), rat="C2", toad="E2", karma={"party": 2, "foes": 2})
    bite, shot = game.fox.attack(target="toad", karma={"attack": 2}, modifier=3, dice=[0, 0])
    assert (bite.dice, bite.difficulty, shot.dice, shot.difficulty) == (6, 1, 9, 3)
    assert game.pools.foes.karma == 2

"""Threat and opportunity attacks (K18 to K20), and a fight without a map (K45)."""

import pytest

from tests.rules.scenes import at, kuk, made, refused

MISS = [0]
ON_HIS_LAST_LEGS = {"hp": 0, "max_hp": 10, "wounds": 3}
LAID_OUT = [1, 5]
"""A rat's attack and damage that take one on his last legs to box 7."""


@pytest.mark.parametrize("square", ["B2", "C2", "D2", "B3", "D3", "B4", "C4", "D4", "C3"])
def test_a_creature_threatens_the_eight_squares_around_it_and_its_own(square):
    game = kuk(fox="H8", rat="C3")
    game.gm.place(target="fox", to=square)
    assert made(game.fox.wield(weapons=["knife"], dice=MISS)) == ["rat attack"]


def test_entering_a_threatened_square_is_safe_and_leaving_it_is_not_even_for_another():
    game = kuk(fox="A2", rat="D3")
    assert game.fox.move(to="C2") == []
    assert made(game.fox.move(to="D2", dice=MISS)) == ["rat attack"]


@pytest.mark.parametrize(
    ("step", "provokes"),
    [
        ({"do": "move", "to": "A3"}, True),
        ({"do": "sneak", "to": "A3"}, True),
        ({"do": "sprint", "direction": "south"}, True),
        ({"do": "attack", "target": "rat", "weapon": "sling"}, True),
        ({"do": "drink", "potion": "tea"}, True),
        ({"do": "wield", "weapons": ["knife"]}, True),
        ({"do": "cast", "spell": "loud"}, True),
        ({"do": "extinguish"}, True),
        ({"do": "flee"}, True),
        ({"do": "cast", "spell": "quiet"}, False),
        ({"do": "step", "to": "A3"}, False),
        ({"do": "attack", "target": "rat"}, False),
        ({"do": "defend"}, False),
        ({"do": "look_around"}, False),
        ({"do": "coordinate"}, False),
        ({"do": "work", "task": "knot"}, False),
        ({"do": "drop_prone"}, False),
        ({"do": "press_wound"}, False),
        ({"do": "bandage"}, False),
        ({"do": "hide"}, False),
        ({"do": "other"}, False),
        ({"do": "surrender"}, False),
    ],
    ids=lambda value: "-".join(map(str, value.values())) if isinstance(value, dict) else None,
)
def test_what_provokes(step, provokes):
    spells, ills = {"loud": {}, "quiet": {"provokes": False}}, {"burning": 2, "bleeding": 2}
    fox = at("A2", wielding=["blade", "sling"], potions={"tea": {}}, spells=spells, conditions=ills)
    game = kuk(fox=fox, rat="B2", tasks={"knot": {"actions": 2}})
    assert ("rat attack" in made(game.do(who="fox", **step))) == provokes


def test_enemies_strike_in_initiative_order_before_the_action():
    game = kuk(fox=at("B2", wielding=["sling"]), toad="C2", rat="C3")
    assert made(game.fox.attack(target="toad", dice=[1, 0, 0, 0])) == [
        "rat attack",
        "rat damage",
        "toad attack",
        "fox attack",
    ]


def test_along_a_path_each_enemy_strikes_where_its_square_is_left():
    game = kuk(fox="A2", toad="B1", rat="E1")
    assert made(game.fox.move(to="E2", dice=[0, 0])) == ["toad attack", "rat attack"]


def test_everyone_has_one_a_round_and_it_comes_back_with_the_round_not_the_turn():
    game = kuk(fox="B2", owl=at("D2", initiative=1), rat="C2")
    assert made(game.fox.wield(weapons=["knife"], dice=MISS)) == ["rat attack"]
    assert game.fox.wield(weapons=["blade"]) == []
    game.skip_to("owl")
    assert game.owl.wield(weapons=["knife"]) == []
    game.skip_to("fox")
    assert made(game.fox.wield(weapons=["knife"], dice=MISS)) == ["rat attack"]


def test_one_that_is_declined_is_kept():
    game = kuk(fox="B2", rat="C2")
    assert game.fox.move(path=["B3", "C3"], decline=["rat"]) == []
    assert made(game.fox.move(to="D3", dice=MISS)) == ["rat attack"]


def test_it_costs_no_action_and_neither_has_nor_adds_a_repeat_penalty():
    game = kuk(fox="B2", rat="C2", toad="A2")
    game.fox.wield(weapons=["knife"], decline=["toad"], dice=MISS)
    game.fox.attack(target="rat", dice=MISS)
    game.skip_to("rat")
    assert (game.rat.actions, game.rat.attack(target="fox", dice=MISS)[0].difficulty) == (3, 1)
    assert game.rat.move(to="D2", dice=MISS)[0].difficulty == 1


def test_defending_helps_against_it():
    game = kuk(fox="B2", rat="C2")
    game.fox.defend()
    assert game.fox.move(to="A2", dice=MISS)[0].difficulty == 3


@pytest.mark.parametrize(("in_hand", "dice", "damage"), [(["sling", "knife"], 9, 3), (["sling"], 5, 4), ([], 5, 4)])
def test_it_is_made_with_the_first_melee_weapon_in_hand_or_else_unarmed(in_hand, dice, damage):
    game = kuk(fox=at("B2", wielding=in_hand), rat=at("C2", initiative=9))
    assert [roll.dice for roll in game.rat.move(to="D2", dice=[1, 0])] == [dice, damage]


def test_it_may_carry_a_weapon_and_manoeuvres():
    game = kuk(fox=at("B2", wielding=["blade", "knife"]), rat=at("C2", initiative=9))
    how = {"fox": {"weapon": "knife", "manoeuvres": ["heavy", "unbalance"]}}
    blow, damage = game.rat.move(to="D2", opportunity=how, dice=[3, 0])
    assert (blow.difficulty, damage.dice, damage.edge, game.rat.conditions) == (3, 3, "advantage", {"off_balance": 1})


def test_a_manoeuvre_that_cannot_be_made_leaves_a_plain_attack():
    game = kuk(fox="B2", rat="C2")
    assert game.fox.move(to="A2", opportunity={"rat": {"manoeuvres": ["shove"]}}, dice=MISS)[0].difficulty == 1


@pytest.mark.parametrize(("condition", "threatens"), [("prone", True), ("stunned", True), ("bound", False)])
def test_only_the_incapacitated_threaten_nobody(condition, threatens):
    game = kuk(fox="B2", rat=at("C2", conditions={condition: None}))
    assert bool(game.fox.move(to="A2")) == threatens


def test_one_that_fells_the_mover_ends_the_move_the_turn_and_the_other_attacks():
    game = kuk(fox=at("A2", **ON_HIS_LAST_LEGS), rat="D1", toad="D3")
    assert made(game.fox.move(path=["B2", "C2", "D2"], dice=LAID_OUT)) == ["rat attack", "rat damage"]
    assert (game.fox.at, game.fox.status, game.turn) == ("C2", "dying", "rat")


def test_a_mover_stopped_on_an_allys_square_goes_back_to_the_last_free_one():
    game = kuk(fox=at("A2", **ON_HIS_LAST_LEGS), owl="C2", rat="D1")
    game.fox.move(path=["B2", "C2", "C3"], go_down=["fox"], dice=[1, 2])
    assert (game.fox.at, game.fox.status) == ("B2", "down")


def test_the_action_under_way_is_completed_though_a_wound_has_taken_it_away():
    game = kuk(fox=at("B2", **ON_HIS_LAST_LEGS), rat="C2")
    game.fox.other(actions=2)
    game.fox.move(to="B5", dice=[1, 2])
    assert (game.fox.at, game.fox.wounds, game.fox.actions) == ("B5", 4, 0)


def test_a_stopped_action_spends_its_action_but_no_potion_pool_dice_or_bolt():
    numbing = {"sting": {"damage": 1, "gives": {"paralysed": 1}}}
    fox = at("B2", potions={"tea": {"heal": 1}}, weapons={"crossbow": {}})
    game = kuk(fox=fox, rat=at("C2", weapons=numbing), karma={"party": 2})
    for step in ({"do": "drink", "potion": "tea"}, {"do": "attack", "target": "rat", "karma": 2}):
        assert made(game.do(who="fox", **step, dice=[1, 0])) == ["rat attack", "rat damage"]
        game.gm.lift(target="fox", condition="paralysed")
        assert (game.fox.actions, game.fox.potions, game.fox.unloaded) == (2, {"tea": 1}, [])
        assert game.pools.party.karma == 2
        game.skip_to("fox")


def test_a_shove_ends_the_move_where_it_leaves_the_mover():
    game = kuk(fox=at("C2", conditions={"off_balance": 1}), rat="D2", toad="C1")
    rolls = game.fox.move(to="C5", opportunity={"rat": {"manoeuvres": ["shove"]}}, dice=[1, 0])
    assert (made(rolls), game.fox.at, game.fox.actions) == (["rat attack", "rat damage"], "B2", 2)


def test_being_shoved_or_placed_provokes_nobody():
    game = kuk(fox="B2", owl="C1", rat=at("C2", conditions={"off_balance": 1}))
    assert made(game.fox.attack(target="rat", manoeuvres=["shove"], dice=[1, 0])) == ["fox attack", "fox damage"]
    assert game.gm.place(target="rat", to="H8") == []


def wyrm(facing):
    arms = {"jaws": {"damage": 12, "arc": "front"}, "tail": {"damage": 8, "arc": "rear"}}
    return at("D4", size=2, facing=facing, weapons=arms, wielding=["jaws", "tail"])


@pytest.mark.parametrize(
    ("facing", "square", "damage"),
    [
        *[("north", square, 12) for square in ("C3", "D3", "F3")],
        *[("north", square, 8) for square in ("C6", "E6", "F6")],
        *[("north", square, 4) for square in ("C4", "F5")],
        ("west", "C6", 12),
        ("west", "F4", 8),
        ("west", "E3", 4),
        ("south", "D6", 12),
        ("east", "F3", 12),
    ],
)
def test_a_large_creature_threatens_all_round_with_whatever_points_that_way(facing, square, damage):
    game = kuk(fox=square, rat=wyrm(facing))
    assert game.fox.wield(weapons=["knife"], dice=[1, 0])[1].dice == damage


def test_a_large_creature_turns_for_free_to_bring_its_jaws_to_bear():
    game = kuk(fox="F5", rat=wyrm("north"))
    assert made(game.fox.attack(target="rat", dice=MISS)) == ["fox attack"]
    game.skip_to("rat")
    with refused("too_far"):
        game.rat.attack(target="fox")
    game.rat.face(direction="east")
    assert (game.rat.attack(target="fox", dice=[1, 0])[1].dice, game.rat.actions) == (12, 2)


def test_a_large_mover_provokes_with_any_of_its_squares():
    game = kuk(fox="F6", rat=wyrm("north") | {"initiative": 9})
    assert made(game.rat.move(to="C4", dice=MISS)) == ["fox attack"]


def mapless(**sheet):
    return kuk(None, fox=at(None, **sheet), rat=at(None), weather=1)


def test_without_a_map_everyone_is_in_reach_and_moves_only_cost_actions():
    game = mapless()
    assert made(game.fox.attack(target="rat", dice=MISS)) == ["fox attack"]
    assert game.fox.move() + game.fox.step() == []
    assert (game.fox.at, game.fox.actions, game.state("fox", "rat")) == (None, 0, "observed")
    assert game.fox.flee() == []


def test_without_a_map_a_shot_knows_only_the_weather_and_what_the_gm_supplies():
    game = mapless(wielding=["sling"])
    game.skip_to("rat")
    game.rat.sprint()
    game.skip_to("fox")
    assert [roll.difficulty for roll in game.fox.attack(target="rat", dice=MISS)] == [1]
    assert game.fox.attack(target="rat", factors={"cover": 3, "distance": 2}, dice=MISS)[0].difficulty == 4


def test_without_a_map_a_shove_moves_nobody_and_costs_no_extras():
    game = mapless()
    game.gm.give(target="rat", condition="off_balance")
    assert game.fox.attack(target="rat", manoeuvres=["shove"], shove=3, dice=[5, 0])[1].dice == 11


def test_the_gm_calls_an_opportunity_attack_which_uses_up_the_rounds_one():
    game = mapless()
    blow, _ = game.rat.opportunity_attack(target="fox", manoeuvres=["heavy"], dice=[2, 3])
    assert (blow.difficulty, game.fox.hp, game.turn, game.fox.actions) == (2, 8, "fox", 3)
    with refused("not_possible"):
        game.rat.opportunity_attack(target="fox")
    game.skip_to("fox")
    game.gm.give(target="rat", condition="frozen")
    with refused("no_actions"):
        game.rat.opportunity_attack(target="fox")


def biter(square, condition):
    """A rat whose bite gives a condition."""
    return at(square, weapons={"teeth": {"damage": 5, "gives": {condition: 2}}})


GRAZE = [1, 0]


@pytest.mark.parametrize(
    ("condition", "pools", "difficulty"),
    [("enraged", [4, 3], 2), ("frightened", [4, 3], 0), ("supported", [5, 4], 1), ("dazed", [4, 3], 1)],
)
def test_what_the_attack_gives_counts_for_the_two_blows_that_provoked_it(condition, pools, difficulty):
    game = kuk(fox=at("B2", wielding=["knife", "sling"]), rat=biter("C2", condition))
    rolls = game.fox.attack(target="rat", split=[4, 3], dice=GRAZE)
    blows = [roll for roll in rolls if (roll.who, roll.purpose) == ("fox", "attack")]
    assert ([blow.dice for blow in blows], blows[0].difficulty) == (pools, difficulty)


SHOT = {"do": "attack", "weapon": "sling"}
SPELL = {"do": "cast", "spell": "dart"}


def provoking(condition):
    fox = at("B2", wielding=["sling"], spells={"dart": {"range": 9, "damage": 3}})
    return kuk(fox=fox, rat=biter("C2", condition), toad="E2")


@pytest.mark.parametrize(("action", "pool"), [(SHOT, 7), (SPELL, 8)])
def test_what_the_attack_gives_counts_for_the_shot_or_spell_that_provoked_it(action, pool):
    def own_roll(condition):
        return provoking(condition).do(who="fox", target="toad", dice=GRAZE, **action)[2]

    assert own_roll("supported").dice == pool + 2
    assert own_roll("blinded").purpose == "flat"
    assert own_roll("eagle_eyed").edge == ("advantage" if action is SHOT else None)
    assert own_roll("terror").who == "fox"


@pytest.mark.parametrize("action", [SHOT, SPELL])
def test_terror_from_the_attack_wastes_an_action_against_its_source(action):
    game = provoking("terror")
    assert made(game.do(who="fox", target="rat", dice=GRAZE, **action)) == ["rat attack", "rat damage"]
    assert game.fox.actions == 2


def test_terror_from_the_attack_ends_a_move_before_it_comes_back_to_its_source():
    game = kuk(fox="B2", rat=biter("C3", "terror"))
    game.fox.move(path=["B1", "C1", "C2"], dice=GRAZE)
    assert game.fox.at == "C1"


def test_an_object_is_noticed_where_its_carrier_is_revealed_before_the_attack_and_the_first_step():
    fox = at("B2", objects={"ring": {}}, detection={"all": "hidden"})
    game = kuk("::......\n" * 4, fox=fox, rat="C2", toad="H2")
    game.fox.conceal(object="ring", unobtrusive=True, dice=[0])
    game.fox.move(path=["A2"], dice=[1])
    assert game.objects.ring.found_by == ["rat", "toad"]

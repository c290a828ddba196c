"""Pathfinder's fight (P4 to P10, P12). The fox has AC 16 and a dagger at +6; the rat AC 15 and a club at +5."""

import pytest

from krallen.files.errors import FileError
from tests.rules.scenes import at, made, pf2e, refused

DYING = {"dying": True}
REACTS = ["reactive_strike"]


def armed(square="B2", sheet=None, **weapon):
    return at(square, weapons={"blade": {"bonus": 6, "damage": "1d6+2", "type": "slashing"} | weapon}, **sheet or {})


def test_penalties_of_one_type_do_not_add_up_and_those_of_two_types_do():
    game = pf2e(fox="B2", rat=at("C2", conditions={"frightened": 1, "clumsy": 2, "prone": None}))
    assert game.fox.attack(target="rat", dice=[2])[0].dc == 15 - 2 - 2


@pytest.mark.parametrize(("agile", "totals"), [(False, [8, 3, -2]), (True, [8, 4, 0])])
def test_later_attacks_are_harder(agile, totals):
    game = pf2e(fox=armed(agile=agile), rat="C2")
    assert [game.fox.attack(target="rat", dice=[2])[0].total for _ in totals] == totals


@pytest.mark.parametrize(
    ("weapon", "target", "dice", "damage"),
    [
        ({"deadly": "2d8"}, {}, [5, 9], 10 + 9),
        ({"fatal": "d12"}, {}, [13, 2], 26 + 2),
        ({"extra": {"fire": "1d4"}}, {"weaknesses": {"fire": 3}}, [5, 2], 10 + 4 + 3),
        ({"deadly": "d8"}, {"immunities": ["critical_hits"]}, [5, 4], 5 + 4),
        ({}, {"resistances": {"physical": 3, "slashing": 1}}, [5], 10 - 3),
        ({"extra": {"cold": 2}}, {"immunities": ["physical"]}, [5, 2], 4),
        ({}, {"temp_hp": 4}, [5], 10 - 4),
    ],
)
def test_the_damage_of_a_critical_hit(weapon, target, dice, damage):
    game = pf2e(fox=armed(**weapon), rat=at("C2", **target))
    game.fox.attack(target="rat", dice=[20, *dice])
    assert game.rat.hp == 30 - damage


@pytest.mark.parametrize(("owl", "flanks"), [("E3", True), ("E4", True), ("C5", False), ("D2", False), ("E5", False)])
def test_a_large_creature_is_flanked_across_opposite_sides(owl, flanks):
    game = pf2e(fox=armed("B3", {"sneak_attack": "1d6"}, finesse=True), owl=owl, rat=at("C3", size=2))
    rolls = game.fox.attack(target="rat", dice=[12])
    assert (rolls[0].dc, len(rolls)) == ((13, 3) if flanks else (15, 2))


def test_the_stunned_flank_nobody():
    game = pf2e(fox="B2", owl=at("D2", conditions={"stunned": 1}), rat="C2")
    assert game.fox.attack(target="rat", dice=[2])[0].dc == 15


@pytest.mark.parametrize(
    ("conditions", "actions"),
    [({"slowed": 1}, 2), ({"stunned": 1, "slowed": 2}, 1), ({"stunned": 2, "quickened": None}, 2), ({"slowed": 5}, 0)],
)
def test_actions_are_counted_when_a_turn_begins(conditions, actions):
    game = pf2e(fox=at("B2", conditions=conditions), rat="H8")
    game.gm.give(target="fox", condition="slowed", value=9)
    assert (game.fox.actions, "incapacitated" in game.fox.conditions) == (actions, False)


def test_a_hold_ends_when_its_holder_is_put_elsewhere():
    game = pf2e(fox=at("B2", conditions={"grabbed": {"source": "rat"}}), rat="C2")
    with refused("not_possible"):
        game.fox.move(to="A2")
    game.gm.place(target="rat", to="C3")
    assert game.fox.conditions == {}


def test_persistent_damage_needs_its_formula():
    with pytest.raises(FileError, match="needs `damage`"):
        pf2e(fox=at("B2", conditions={"persistent": None}))
    with refused("not_possible"):
        pf2e(fox="B2").gm.give(target="fox", condition="persistent", damage="lots")


def test_two_who_fall_in_one_turn_keep_their_new_places():
    game = pf2e(fox="B2", owl="B3", rat="C2", toad="H8", house_rules=DYING)
    game.skip_to("toad")
    game.gm.damage(target="owl", amount=20)
    game.gm.damage(target="fox", amount=20)
    game.toad.end_turn()
    assert (game.round, game.order, game.fox.initiative) == (2, ["rat", "owl", "fox", "toad"], 20)


@pytest.mark.parametrize(
    ("face", "status", "values"),
    [(20, "unconscious", {"wounded": 2}), (12, "dying", {"wounded": 1, "dying": 1}), (2, "dead", {"wounded": 1})],
)
def test_a_recovery_check(face, status, values):
    game = pf2e(fox=at("B2", conditions={"wounded": 1}), rat="C2", house_rules=DYING)
    game.gm.damage(target="fox", amount=20)
    assert made(game.skip_to("rat")) == []
    game.rat.end_turn(dice=[face])
    assert (game.fox.status, game.view.creatures["fox"]["values"]) == (status, values)


def test_doom_that_catches_up_with_the_dying_kills_and_the_dead_are_not_healed():
    game = pf2e(fox="B2", rat="C2", house_rules=DYING)
    game.gm.damage(target="fox", amount=20)
    game.gm.give(target="fox", condition="doomed", value=3)
    game.gm.heal(target="fox", amount=5)
    game.gm.end_fight()
    game.gm.rest()
    assert (game.fox.status, game.fox.hp) == ("dead", 0)


def test_the_dying_can_only_end_their_turn():
    game = pf2e(fox="B2", rat="C2", house_rules=DYING)
    game.gm.damage(target="fox", amount=20)
    for step in ("hide", "delay", "surrender", "flee"):
        with refused("no_actions"):
            game.do(who="fox", do=step)
    game.fox.end_turn()
    assert game.turn == "rat"


def test_a_long_weapon_reacts_at_its_reach_and_only_once():
    pike = {"pike": {"bonus": 5, "damage": "1d6", "reach": 2}}
    game = pf2e(fox="B2", rat=at("D2", reactions=REACTS, weapons=pike))
    assert made(game.fox.move(path=["B3", "B4"], dice=[2])) == ["rat attack"]


def test_a_reaction_that_fells_the_mover_ends_its_move():
    game = pf2e(fox=at("B2", hp=1), rat=at("C2", reactions=REACTS), house_rules=DYING)
    game.fox.move(to="A2", dice=[20, 3])
    assert (game.fox.at, game.view.creatures["fox"]["values"], game.turn) == ("B2", {"dying": 2}, "fox")


def test_a_shield_blocks_only_physical_damage():
    torch = {"torch": {"bonus": 9, "damage": "1d8", "type": "bludgeoning", "extra": {"fire": "1d6"}}}
    shield = {"shield": {"hardness": 5, "hp": 20}, "reactions": ["shield_block"]}
    game = pf2e(fox=at("B2", **shield), rat=at("C2", weapons=torch))
    game.fox.raise_shield()
    game.skip_to("rat")
    game.rat.attack(target="fox", dice=[10, 3, 4])
    assert (game.fox.hp, game.fox.shield_hp) == (16, 20)


def test_a_turn_put_off_until_the_next_round_is_the_only_one_in_that_round():
    game = pf2e(fox="B2", rat="H2", toad="H8")
    game.skip_to("toad")
    game.toad.delay()
    game.toad.resume()
    turns = [game.do(who=game.turn, do="end_turn") or (game.round, game.turn) for _ in range(4)]
    assert turns == [(2, "toad"), (2, "rat"), (3, "fox"), (3, "toad")]


def test_a_player_is_told_only_of_the_conditions_that_their_side_gave():
    game = pf2e(fox="B2", rat="C2")
    game.gm.give(target="rat", condition="clumsy", value=2)
    assert game.seen_by("fox").log == []
    game.gm.give(target="rat", condition="sickened", value=2, source="fox")
    seen = game.seen_by("fox")
    assert (seen.creatures["rat"]["values"], "Sickened 2" in seen.log[0]) == ({"sickened": 2}, True)


@pytest.mark.parametrize("resumes", [True, False])
def test_a_turn_that_is_put_off_counts_once_for_a_cooldown(resumes):
    game = pf2e(fox=at("B2", abilities={"howl": {"cooldown": 1}}), rat="H2")
    game.fox.use(ability="howl")
    game.skip_to("fox")
    game.fox.delay()
    if resumes:
        game.fox.resume()
        game.rat.end_turn()
        with refused("used_up"):
            game.fox.use(ability="howl")
        game.fox.end_turn()
    game.rat.end_turn()
    game.fox.use(ability="howl")
    assert (game.round, game.fox.actions) == (3, 2)


def test_a_closed_window_bars_a_hand_and_not_a_voice():
    doors = {"pane": {"line": "2,0 2,3", "window": True}}
    game = pf2e("#..# #..# #..#", doors=doors, house_rules=DYING, fox="B2", owl="C1", rat="C2")
    game.gm.damage(target="owl", amount=20)
    for ability, target in (("trip", "rat"), ("grapple", "rat"), ("shove", "rat"), ("first_aid", "owl")):
        with refused("blocked"):
            game.fox.use(ability=ability, target=target)
    assert made(game.fox.use(ability="demoralise", target="rat")) == ["fox use"]


@pytest.mark.parametrize(("conditions", "hp"), [({}, 27), ({"prone": None}, 25)])
def test_an_abilitys_damage_gets_the_modifiers_that_need_something_of_its_target(conditions, hp):
    bully = {"when": "always", "modifiers": [{"to": "damage", "by": 2, "needs": {"target_has": "prone"}}]}
    fox = at("B2", abilities={"bully": bully, "kick": {"effect": {"damage": "1d6"}}})
    game = pf2e(fox=fox, rat=at("C2", conditions=conditions))
    game.fox.use(ability="kick", target="rat", dice=[3])
    assert game.rat.hp == hp


@pytest.mark.parametrize("step", [{"do": "move"}, {"do": "use", "ability": "shove", "target": "rat", "dice": [15]}])
def test_without_a_map_a_move_or_a_push_ends_a_hold(step):
    game = pf2e(None, fox=None, rat=at(None, conditions={"grabbed": {"source": "fox"}}))
    game.do(who="fox", **step)
    assert game.rat.conditions == {}


def test_a_push_ends_a_hold_that_has_no_holder():
    game = pf2e(fox="B2", rat=at("C2", conditions={"grabbed": None}))
    game.fox.use(ability="shove", target="rat", dice=[15])
    assert (game.rat.at, game.rat.conditions) == ("D2", {})


def test_the_immune_get_a_condition_by_no_way_at_all():
    rat = at("C2", immunities=["paralysed", "off_guard"], conditions={"paralysed": 1, "stung": 1, "prone": None})
    game = pf2e(conditions={"stung": {"implies": ["paralysed", "clumsy"]}}, fox="B2", rat=rat)
    assert set(game.rat.conditions) == {"stung", "clumsy", "prone"}
    game.gm.set(target="rat", conditions={"paralysed": 2})
    assert game.rat.conditions == {}


def test_doom_kills_the_dying_when_it_is_only_implied():
    game = pf2e(house_rules=DYING, conditions={"cursed": {"implies": ["doomed"]}}, fox="B2", rat="C2")
    for _ in range(3):
        game.gm.damage(target="fox", amount=20)
    game.gm.give(target="fox", condition="cursed")
    assert game.fox.status == "dead"


@pytest.mark.parametrize(("changes", "ac"), [({"shield_hp": 11}, 18), ({"shield_hp": 10}, 16), ({"shield": None}, 16)])
def test_a_raised_shield_that_the_gm_breaks_or_takes_gives_no_bonus(changes, ac):
    game = pf2e(fox=at("B2", shield={"hardness": 5, "hp": 20}), rat="C2")
    game.fox.raise_shield()
    game.gm.set(target="fox", **changes)
    game.fox.end_turn()
    assert game.rat.attack(target="fox", dice=[2])[0].dc == ac


@pytest.mark.parametrize("condition", ["prone", "grabbed"])
def test_a_stride_ends_where_a_reaction_fells_or_holds_the_mover(condition):
    catch = {"when": "hit", "effect": {"gives": {condition: None}}}
    game = pf2e(fox="B2", rat=at("C2", reactions=REACTS, abilities={"catch": catch}))
    game.fox.move(to="B6", dice=[15, 2])
    assert (game.fox.at, game.fox.actions, condition in game.fox.conditions) == ("B2", 2, True)


def test_a_crawl_goes_on_after_a_reactive_strike():
    game = pf2e(fox=at("B2", conditions={"prone": None}), rat=at("C2", reactions=REACTS))
    game.fox.step(to="A2", dice=[15, 2])
    assert game.fox.at == "A2"

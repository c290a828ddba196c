"""Using an ability: its price, its aim, its rolls and its effects."""

import pytest
from msgspec import to_builtins

from tests.rules.scenes import at, kuk, made, pf2e, refused

ATHLETICS = {"skill": "athletics", "difficulty": 2}
MAGIC = {"skill": "magic", "difficulty": 1}


def fox_with(ability, square="C3", **sheet):
    return at(square, abilities={"trick": ability}, resources={"sap": {"max": 2}}, **sheet)


def use(game, **fields):
    return game.fox.use(ability="trick", **fields)


@pytest.mark.parametrize(("successes", "hp"), [(0, 19), (1, 19), (3, 18), (6, 17)])
def test_each_degree_has_its_outcome_and_a_missing_critical_one_falls_back(successes, hp):
    outcomes = {"failure": {"harm": 1}, "success": {"harm": 2}, "critical_success": {"harm": 3}}
    game = kuk(fox=fox_with({"check": {"skill": "magic", "difficulty": 3}, **outcomes}), rat="D3")
    use(game, target="rat", dice=[successes])
    assert game.rat.hp == hp


def test_one_who_drops_out_gets_only_the_push_and_the_self_still_counts():
    effect = {"harm": 20, "heal": 5, "gives": {"dazed": 1}, "push": 2}
    game = kuk(
        fox=fox_with({"save": ATHLETICS, "effect": effect, "failure": {"self": {"gain": {"sap": -1}}}}), rat="D3"
    )
    use(game, target="rat", dice=[1])
    assert (game.rat.hp, game.rat.conditions, game.rat.at, game.fox.resources) == (0, {}, "F3", {"sap": 1})


def test_a_failed_flat_check_is_paid_for_and_leaves_only_the_effects_self():
    ability = {
        "cost": {"sap": 1},
        "check": MAGIC,
        "effect": {"harm": 3, "self": {"harm": 1}},
        "failure": {"self": {"harm": 5}},
    }
    game = kuk(fox=fox_with(ability), rat=at("D3", conditions={"invisible": None}, detection={"all": "hidden"}))
    assert made(use(game, target="rat", dice=[1])) == ["fox flat"]
    assert (game.rat.hp, game.fox.hp, game.fox.resources) == (20, 9, {"sap": 1})


def test_unspent_extras_go_to_the_first_damage_on_each_target_alone():
    ability = {"area": {"around": 1}, "check": MAGIC, "effect": {"damage": 2}, "success": {"damage": 3}}
    game = kuk(fox=fox_with(ability), rat="D3", toad="B3")
    assert [roll.dice for roll in use(game, dice=[3, 0, 0, 0, 0])] == [8, 4, 3, 4, 3]


def test_a_free_ability_needs_no_action_keeps_progress_and_ends_hiding():
    abilities = {"rite": {"actions": 5}, "wink": {"actions": 0}}
    game = kuk("..:....", fox=at("C1", abilities=abilities), rat="G1")
    game.fox.use(ability="rite")
    game.gm.set_detection(target="fox", state="hidden")
    game.fox.use(ability="wink")
    assert (game.fox.effort, game.state("fox", "rat")) == (["use rite", 3, 5], "observed")
    game.gm.give(target="fox", condition="frozen")
    with refused("no_actions"):
        game.fox.use(ability="wink")


def test_what_counts_as_an_attack_is_one_for_terror_and_panic_but_not_for_the_hampered():
    kick = {"counts_as": "attack", "target": "enemy", "effect": {"gives": {"dazed": 1}}}
    game = kuk(fox=fox_with(kick, conditions={"hampered": None, "terror": {"source": "toad"}}), rat="D3", toad="B3")
    with refused("terror"):
        use(game, target="toad")
    use(game, target="rat")
    assert game.fox.attack(target="rat", dice=[0])[0].difficulty == 2
    game.gm.give(target="fox", condition="panic")
    game.skip_to("fox", dice=[6])
    use(game, target="rat")


def test_a_large_creatures_line_is_as_wide_as_it_is_and_its_cone_begins_at_its_edge():
    abilities = {
        "ram": {"area": {"line": 2}, "effect": {"harm": 1}},
        "roar": {"area": {"cone": 2}, "effect": {"harm": 1}},
    }
    game = kuk(fox=at("B3", size=2, abilities=abilities), rat="E4", toad="E2", hen="D2")
    game.fox.use(ability="ram", direction="east")
    assert (game.rat.hp, game.toad.hp, game.hen.hp) == (19, 20, 4)
    game.fox.use(ability="roar", direction="east")
    assert (game.rat.hp, game.toad.hp, game.hen.hp) == (18, 19, 4)


def test_in_pathfinder_every_second_diagonal_shortens_a_line_and_all_actions_fit_into_a_turn():
    game = pf2e(fox=fox_with({"actions": 2, "area": {"line": 3}, "effect": {"harm": 1}}, "A1"), rat="C3", toad="D4")
    use(game, direction="southeast")
    assert (game.rat.hp, game.toad.hp) == (29, 30)
    with refused("no_actions"):
        use(game, direction="southeast")


def test_one_check_against_several_shows_no_dc_and_meets_each_ones_own():
    glare = {"area": {"around": 2}, "check": {"bonus": 5, "against": "perception"}, "success": {"harm": 1}}
    game = pf2e(fox=fox_with(glare), rat="D3", toad="B3")
    assert (use(game, dice=[11])[0].dc, game.rat.hp, game.toad.hp) == (None, 29, 30)


def test_a_formula_heals_and_wakes_the_dying():
    game = pf2e(fox=fox_with({"effect": {"heal": "2d4"}}), owl="D3", rat="H8", house_rules={"dying": True})
    game.gm.damage(target="owl", amount=20)
    assert made(use(game, target="owl", dice=[5])) == ["fox heal"]
    assert (game.owl.hp, game.owl.status) == (5, "fighting")


def test_the_restrained_may_escape_but_not_trip_and_escape_ends_what_implies_the_hold():
    conditions = {"webbed": {"implies": ["restrained"]}}
    game = pf2e(fox=at("C3", conditions={"webbed": {"difficulty": 12}}), rat="D3", conditions=conditions)
    with refused("not_possible"):
        game.fox.use(ability="trip", target="rat")
    assert game.fox.use(ability="escape", dice=[12])[0].dc == 12
    assert game.fox.conditions == {}


class TestDeclaredWithAnAttack:
    def test_it_is_paid_once_for_two_weapons_and_its_dice_are_in_the_split(self):
        flurry = {
            "when": "attack",
            "cost": {"sap": 1},
            "modifiers": [{"to": "attack", "by": 1}],
            "success": {"harm": 1},
        }
        game = kuk(fox=fox_with(flurry, wielding=["blade", "knife"]), rat="D3")
        game.fox.attack(target="rat", manoeuvres=["trick"], split=[5, 5], dice=[1, 0, 1, 0])
        assert (game.rat.hp, game.fox.resources) == (18, {"sap": 1})

    def test_one_that_needs_a_wound_is_paid_for_and_works_only_if_damage_gets_through(self):
        gash = {"when": "attack", "cost": {"sap": 1}, "needs": {"wounding": True}, "success": {"harm": 5}}
        game = kuk(fox=fox_with(gash), rat="D3")
        for damage_roll in 2, 3:
            game.fox.attack(target="rat", manoeuvres=["trick"], dice=[3, damage_roll])
        assert (game.rat.hp, game.fox.resources) == (14, {"sap": 0})

    def test_several_must_be_affordable_together(self):
        dear = {"when": "attack", "cost": {"sap": 2}}
        game = kuk(fox=at("C3", abilities={"one": dear, "two": dear}, resources={"sap": {"max": 3}}), rat="D3")
        with refused("used_up"):
            game.fox.attack(target="rat", manoeuvres=["one", "two"])

    def test_a_blind_miss_is_the_same_with_and_without_someone_there(self):
        wild = {"when": "attack", "failure": {"gives": {"dazed": 1}, "self": {"harm": 1}}}
        game = kuk(fox=fox_with(wild), rat=at("D3", conditions={"invisible": None}))
        for square, dice in (("D3", [6, 0]), ("B3", [6, 5]), ("B3", [1])):
            game.fox.attack(square=square, manoeuvres=["trick"], dice=dice)
        assert (game.fox.hp, "dazed" in game.rat.conditions) == (7, False)

    def test_a_strike_takes_it_too_and_then_come_the_triggers(self):
        power = {"when": "attack", "modifiers": [{"to": "damage", "by": 3}], "success": {"gives": {"sickened": 1}}}
        spines = {"spines": {"when": "hurt", "effect": {"damage": "1d4"}}}
        game = pf2e(fox=fox_with(power), rat=at("D3", abilities=spines))
        rolls = game.fox.attack(target="rat", manoeuvres=["trick"], dice=[10, 4, 2])
        assert made(rolls) == ["fox attack", "fox damage", "rat damage"]
        assert (game.rat.hp, game.rat.conditions, game.fox.hp) == (23, {"sickened": None}, 18)


class TestTriggers:
    def test_what_a_trigger_does_triggers_nothing(self):
        thorns = {"when": "hurt", "effect": {"damage": 5}}
        game = kuk(fox=fox_with(thorns), rat=at("D3", abilities={"thorns": thorns}))
        assert made(game.fox.attack(target="rat", dice=[1, 5, 4])) == ["fox attack", "fox damage", "rat damage"]

    def test_hurt_needs_the_attacker_in_range_unless_it_is_on_the_bearer(self):
        abilities = {
            "thorns": {"when": "hurt", "effect": {"harm": 1}},
            "rage": {"when": "hurt", "target": "self", "effect": {"gives": {"enraged": 2}}},
        }
        game = kuk(fox=at("C3", wielding=["sling"]), rat=at("F3", abilities=abilities))
        game.fox.attack(target="rat", dice=[1, 4])
        assert (game.fox.hp, game.rat.conditions) == (10, {"enraged": 2})

    def test_a_cooldown_of_0_ends_with_anyones_turn(self):
        game = kuk(
            fox="C3",
            owl="E3",
            rat=at("D3", abilities={"sting": {"when": "hurt", "cooldown": 0, "effect": {"harm": 1}}}),
        )
        for _ in range(2):
            game.fox.attack(target="rat", dice=[3, 3])
        game.fox.end_turn()
        game.owl.attack(target="rat", dice=[3, 3])
        assert (game.fox.hp, game.owl.hp) == (9, 9)

    def test_turns_go_on_past_all_who_drop_out_as_theirs_begins(self):
        doom = {"doom": {"when": "turn_start", "effect": {"harm": 99}}}
        game = kuk(fox="A1", rat=at("D3", abilities=doom), toad=at("F3", abilities=doom))
        game.fox.end_turn()
        assert (game.round, game.turn, game.winner) == (2, "fox", "party")

    def test_a_fight_begins_for_a_latecomer_when_it_comes_in(self):
        game = kuk(fox="A1", rat="D3")
        howl = {"when": "fight_start", "cost": {"wind": 1}, "effect": {"gives": {"hasted": 1}}}
        wolf = {"side": "foes", "hp": 5, "at": "H5", "initiative": 0, "abilities": {"howl": howl}}
        game.gm.add(id="wolf", creature=wolf | {"resources": {"wind": {"max": 3, "left": 0, "reset": "fight"}}})
        assert (game.wolf.conditions, game.wolf.resources) == ({"hasted": 1}, {"wind": 2})


class TestModifiersAndOwnConditions:
    def test_no_pool_drops_below_1_in_whatever_order_they_come(self):
        game = kuk(
            fox=fox_with({"when": "always", "modifiers": [{"to": "magic", "by": -20}, {"to": "magic", "by": 2}]})
        )
        assert game.fox.check(skill="magic", dice=[0])[0].dice == 1

    def test_one_that_needs_a_weapon_comes_and_goes_with_it(self):
        haste = {"when": "always", "needs": {"weapon": "knife"}, "modifiers": [{"to": "actions", "by": 1}]}
        game = kuk(fox=fox_with(haste), rat="H8")
        game.fox.wield(weapons=["knife"])
        assert game.fox.actions == 3

    def test_what_is_implied_works_in_full_with_the_source_of_its_cause(self):
        conditions = {
            "cursed": {"implies": ["haunted", "burning"]},
            "haunted": {"implies": ["terror", "panic"], "harm": 2},
        }
        game = kuk(fox="C3", rat=at("D3", conditions={"cursed": {"rounds": 1, "source": "fox"}}), conditions=conditions)
        assert made(game.fox.end_turn(dice=[6])) == ["rat panic"]
        with refused("terror"):
            game.rat.attack(target="fox")
        game.rat.end_turn()
        assert (game.rat.hp, game.rat.conditions) == (17, {})

    def test_until_a_rest_is_longer_than_the_fight(self):
        game = kuk(fox=at("C3", conditions={"dazed": "fight"}), rat="H8")
        game.gm.give(target="fox", condition="dazed", rounds="rest")
        game.gm.end_fight()
        assert game.fox.conditions == {"dazed": None}
        game.fox.rest()
        assert game.fox.conditions == {}

    def test_a_definition_travels_with_the_hero_who_can_give_it(self):
        conditions = {"marked": {"implies": ["slow"]}, "slow": {"harm": 1}, "other": {}}
        home = kuk(fox=fox_with({"effect": {"gives": {"marked": 2}}}), conditions=conditions).encounter
        travelling = home.for_travel(home.creatures["fox"])
        assert list(travelling.own_conditions) == ["marked", "slow"]
        game = kuk(rat="D3", creatures={"fox": to_builtins(travelling)})
        use(game, target="rat")
        assert game.rat.conditions == {"marked": 2, "slow": None}


def test_a_property_counts_once_for_two_weapons_and_is_no_longer_a_mere_reminder():
    weapons = {"axe": {"damage": 4, "properties": ["Keen"]}, "saw": {"damage": 4, "properties": ["keen", "Odd"]}}
    keen = {"when": "always", "modifiers": [{"to": "damage", "by": 2}]}
    game = kuk(fox=at("C3", weapons=weapons, wielding=["axe", "saw"]), rat="D3", properties={"Keen": keen})
    assert game.fox.attack(target="rat", weapon="saw", dice=[1, 0])[1].dice == 6
    assert game.fox.attack(target="rat", weapon="unarmed", dice=[2, 0])[1].dice == 4
    assert [name.en for name in game.known("fox").me.stats.weapons["saw"].reminders] == ["Odd"]


def test_editing_the_resources_keeps_what_is_left_within_the_new_bounds():
    game = kuk(fox=at("C3", resources={"sap": {"max": 5, "left": 3}, "coins": {"start": 9}}))
    game.gm.set(target="fox", resources={"sap": {"max": 2}, "luck": {"max": 1}})
    assert game.fox.resources == {"sap": 2, "luck": 1}


def test_an_area_around_its_user_reaches_the_friend_at_its_feet():
    fox = fox_with({"area": {"around": 1}, "effect": {"heal": 2}}, hp=5, max_hp=10)
    game = pf2e(house_rules={"dying": True}, fox=fox, owl="C4", rat="H8")
    game.gm.damage(target="owl", amount=20)
    game.fox.step(to="C4")
    game.fox.use(ability="trick")
    assert (game.fox.hp, game.owl.hp) == (5, 2)


def test_an_undetected_attacker_sees_the_rolls_of_what_answers_its_blow():
    quills = {"when": "hurt", "save": ATHLETICS, "failure": {"damage": 3}}
    game = kuk(fox=at("B2", conditions={"invisible": None}), rat=at("C2", abilities={"quills": quills}))
    game.fox.attack(target="rat", dice=[4, 6, 0, 2])
    assert made(game.seen_by("fox").rolls) == ["fox attack", "fox damage", "fox save", "rat damage"]

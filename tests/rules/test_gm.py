"""The GM outranks the rules: editing, forcing, undoing."""

import pytest

from krallen.board import parse_square
from krallen.engine.perception import look
from tests.rules.scenes import at, kuk, made, refused, state_of
from tests.stealth.places import DUSK, INVISIBLE, WALL, lurking

STOAT = {"side": "foes", "hp": 5, "initiative": 1}


def without_revision(view):
    return state_of(view) | {"revision": None}


@pytest.mark.parametrize(
    "step",
    [
        {"do": "give", "condition": "dazed"},
        {"do": "lift", "condition": "dazed"},
        {"do": "damage", "amount": 1},
        {"do": "heal", "amount": 1},
        {"do": "place", "to": "A1"},
        {"do": "remove"},
        {"do": "set", "hp": 1},
        {"do": "set_turn"},
        {"do": "set_cover", "cover": 2},
        {"do": "set_detection", "state": "hidden"},
    ],
    ids=lambda step: step["do"],
)
def test_a_ruling_on_nobody_is_refused(step):
    with refused("unknown_target"):
        kuk(fox="B2").do(target="ghost", **step)


@pytest.mark.parametrize("step", ["seek", "take_cover"])
def test_an_action_of_the_other_game_is_refused(step):
    with refused("not_possible"):
        kuk(fox="B2").do(who="fox", do=step)


def test_only_a_condition_that_was_given_can_be_lifted():
    game = kuk(fox=at("B2", wounds=1, conditions={"dazed": None}))
    game.gm.lift(target="fox", condition="dazed")
    for condition in ("dazed", "off_balance"):
        with refused("not_possible"):
            game.gm.lift(target="fox", condition=condition)


def test_damage_ignores_armour_and_healing_brings_the_defeated_back():
    game = kuk(fox="B2", rat="H2")
    game.gm.damage(target="rat", amount=20)
    assert (game.order, game.winner) == (["fox"], "party")
    game.gm.heal(target="rat", amount=99)
    assert (game.rat.hp, game.order, game.winner) == (20, ["fox", "rat"], None)


def test_the_gm_places_a_creature_on_another_but_in_a_wall_only_by_force():
    game = kuk("..#", fox="A1", rat="B1")
    game.gm.place(target="rat", to="A1")
    assert made(game.fox.attack(target="rat", dice=[0])) == ["fox attack"]
    with refused("blocked"):
        game.gm.place(target="rat", to="C1")
    game.gm.place(target="rat", to="C1", force=True)
    assert game.rat.at == "C1"


def test_set_edits_the_sheet_and_the_state_at_once():
    game = kuk(fox="B2", rat="H2")
    game.gm.set(target="rat", at="C2", armour=0, hp=3, name="Sniff", conditions={"prone": None})
    game.gm.set(target="fox", skills={"melee": 3}, weapons={"stick": {"damage": 2}}, actions=5)
    blow, damage = game.fox.attack(target="rat", dice=[1, 1])
    assert (blow.dice, damage.dice, damage.difficulty, game.fox.actions) == (3, 2, 0, 4)
    assert (game.rat.name, game.rat.hp, game.rat.conditions) == ("Sniff", 2, {"prone": None})


def test_an_edit_leaves_alone_what_it_does_not_name():
    game = kuk(fox=at("B2", hp=2, max_hp=10, potions={"tea": {}}, conditions={"dazed": 1}), rat="H2")
    game.fox.wield(weapons=["sling"])
    game.fox.drink(potion="tea")
    game.skip_to("rat")
    game.gm.damage(target="fox", amount=3)
    game.gm.place(target="fox", to="D4")
    before = game.creatures.fox
    game.gm.set(target="fox", armour=4)
    assert game.creatures.fox == before


def test_hp_and_wounds_set_by_hand_bring_their_status():
    game = kuk(fox="B2", owl="B3", rat="H2")
    game.gm.set(target="rat", hp=0)
    game.gm.set(target="fox", wounds=7)
    assert (game.rat.status, game.fox.status, game.turn) == ("defeated", "dying", "owl")
    game.gm.set(target="fox", wounds=4)
    game.gm.set(target="rat", hp=30)
    assert (game.order, game.rat.hp, "dazed" in game.fox.conditions) == (["fox", "owl", "rat"], 30, True)


def test_a_turncoat_decides_the_fight_and_a_new_initiative_waits_for_the_next_round():
    game = kuk(fox="B2", rat="C2")
    game.gm.set(target="rat", side="party", initiative=9)
    assert (game.winner, game.order, game.fox.move(to="A2")) == ("party", ["fox", "rat"], [])
    game.fox.end_turn()
    game.rat.end_turn()
    assert (game.round, game.turn) == (2, "rat")


def test_one_who_was_out_when_the_fight_began_rolls_initiative_on_coming_back():
    game = kuk(fox="B2", rat=at("H2", hp=0, max_hp=4, initiative=None))
    assert made(game.gm.set(target="rat", hp=4, dice=[1])) == ["rat initiative"]
    assert game.order == ["fox", "rat"]


def test_the_gm_hands_the_turn_to_anyone_and_play_goes_on_from_there():
    game = kuk(fox=at("B2", conditions={"poisoned": 2}), owl="B3", rat="H2")
    game.gm.set_turn(target="owl")
    assert (game.turn, game.owl.actions, game.fox.hp) == ("owl", 3, 10)
    game.owl.end_turn()
    game.gm.set_turn(target="fox")
    game.fox.end_turn()
    assert (game.round, game.turn, game.fox.hp) == (1, "rat", 9)


def test_removing_a_creature_passes_its_turn_and_frees_its_square_and_its_id():
    game = kuk(fox="B2", owl="B3", rat=at("H2", conditions={"terror": {"source": "fox"}}))
    game.gm.remove(target="fox")
    assert (game.turn, game.order, list(game.detection.rat)) == ("owl", ["owl", "rat"], ["owl"])
    game.owl.step(to="B2")
    game.gm.add(id="fox", creature=STOAT | {"at": "A1"})
    assert game.order == ["owl", "rat", "fox"]


def test_a_fight_with_nobody_left_waits_for_whoever_comes():
    game = kuk(fox="B2")
    game.gm.remove(target="fox")
    assert (game.turn, game.order, game.winner) == (None, [], None)
    game.gm.add(id="stoat", creature=STOAT)
    assert game.turn == "stoat"


def test_newcomers_need_a_fresh_id_and_find_free_squares():
    game = kuk("#...", fox="B1")
    with refused("not_possible"):
        game.gm.add(id="fox", creature=STOAT)
    game.gm.add(id="stoat", creature=STOAT, others={"weasel": STOAT})
    assert {game.stoat.at, game.weasel.at} == {"C1", "D1"}
    with refused("blocked"):
        game.gm.add(id="ferret", creature=STOAT)


def test_the_scene_is_edited_in_mid_fight():
    game = kuk(".....", fox=at("A1", wielding=["sling"]), rat=at("C1", hp=99))
    game.gm.edit_scene(changes={"map": "~....\n", "weather": 3, "tasks": {"dam": {"actions": 2}}})
    assert (game.fox.conditions, game.tasks.dam.progress) == ({"hampered": None}, 0)
    assert game.fox.attack(target="rat")[0].difficulty == 3
    game.gm.edit_scene(changes={"house_rules": {"brawl": True}})
    game.gm.damage(target="rat", amount=99)
    assert game.rat.status == "unconscious"


def test_a_smaller_map_keeps_everyone_on_it():
    game = kuk(fox="A1", rat="P8")
    game.gm.edit_scene(changes={"map": "..\n"})
    assert (game.fox.at, game.rat.at) == ("A1", "B1")


@pytest.mark.parametrize(
    ("step", "code"),
    [
        ({"who": "rat", "do": "attack", "target": "owl"}, "not_your_turn"),
        ({"who": "fox", "do": "other", "actions": 4}, "no_actions"),
        ({"who": "fox", "do": "attack", "target": "rat"}, "too_far"),
        ({"who": "fox", "do": "attack", "target": "toad", "manoeuvres": ["shove"]}, "not_off_balance"),
        ({"who": "fox", "do": "move", "path": ["B2"]}, "diagonal"),
        ({"who": "fox", "do": "move", "path": ["A2", "A3"]}, "blocked"),
        ({"who": "fox", "do": "rest"}, "in_fight"),
        ({"do": "rest"}, "in_fight"),
        ({"do": "place", "target": "fox", "to": "A2"}, "blocked"),
    ],
)
def test_force_carries_out_what_the_rules_refuse_and_logs_a_ruling(step, code):
    game = kuk("..... #.... .....", fox="A1", owl="D1", rat="E1", toad="B1")
    with refused(code):
        game.do(**step)
    game.do(**step, force=True)
    assert "The GM allows it." in game.log


def test_a_forced_action_has_its_usual_effects_and_a_forced_turn_costs_nobody_an_action():
    game = kuk(fox="A1", rat="B1")
    game.fox.attack(target="rat", manoeuvres=["shove"], force=True, dice=[2, 0])
    game.rat.move(to="P8", force=True)
    assert (game.rat.at, game.turn, game.fox.actions) == ("P8", "fox", 2)
    game.skip_to("rat")
    assert game.rat.actions == 3


@pytest.mark.parametrize(
    ("step", "code"),
    [
        ({"do": "attack", "target": "ghost"}, "unknown_target"),
        ({"do": "move", "to": "Z9"}, "blocked"),
        ({"do": "check", "pool": 2, "dice": [3]}, "bad_dice"),
    ],
)
def test_force_does_not_make_nonsense_possible(step, code):
    with refused(code):
        kuk(fox="A1").do(who="fox", force=True, **step)


def test_undo_takes_back_whole_steps_to_any_depth_and_passes_over_refused_ones():
    game = kuk(fox="B2", rat=at("C2", hp=2))
    start = without_revision(game.view)
    game.fox.attack(target="rat", dice=[3, 8])
    won = without_revision(game.view)
    game.gm.remove(target="rat")
    with refused("unknown_target"):
        game.fox.attack(target="rat")
    for state in (won, start):
        game.gm.undo()
        assert without_revision(game.view) == state
    with refused("not_possible"):
        game.gm.undo()
    game.gm.redo()
    assert without_revision(game.view) == won


def test_redo_survives_a_refusal_but_not_a_new_step():
    game = kuk(fox="B2", rat="H2")
    game.fox.defend()
    game.fox.end_turn()
    game.gm.undo()
    game.gm.undo()
    with refused("not_your_turn"):
        game.rat.defend()
    game.gm.redo()
    assert game.fox.defending
    game.fox.speak()
    with refused("not_possible"):
        game.gm.redo()


def test_a_note_enters_the_story():
    game = kuk(fox="B2")
    game.fox.defend(note="behind a {wobbly} stool")
    assert game.log[-1] == "behind a {wobbly} stool"
    game.fox.other(note="kicks the stool")
    assert game.log == ["fox: kicks the stool"]


@pytest.mark.parametrize(
    "changes",
    [
        {"conditions": {"invisible": 3, "dazed": 1}},
        {"conditions": {}, "at": "A2"},
        {"hp": 3, "armour": 1, "name": "Rex", "side": "foes", "at": "H4", "senses": ["darkvision"]},
    ],
)
def test_an_edit_that_leaves_a_creature_screened_leaves_it_hiding(changes):
    game = kuk(DUSK, fox="H2", rat=at("H4", conditions=INVISIBLE))
    game.gm.set(target="rat", **changes)
    assert game.state("rat", "fox") == "undetected"


def test_an_observer_who_stays_blind_through_an_edit_finds_nobody():
    game = kuk(fox=at("H2", conditions={"blinded": 2}), rat=lurking("H4", "undetected"))
    game.gm.set(target="fox", conditions={"dazed": 1, "blinded": 1})
    assert game.state("rat", "fox") == "undetected"


def test_one_edit_puts_a_creature_into_the_shadows_and_hides_it_there():
    game = kuk(DUSK, fox="H2", rat="H4")
    game.gm.set(target="rat", at="A2", detection={"all": "undetected"})
    assert game.state("rat", "fox") == "undetected"


def test_a_condition_that_stays_through_an_edit_keeps_its_source_and_stage():
    game = kuk(fox=at("B2", conditions={"sleep_poisoned": 3, "terror": {"source": "rat"}}), rat="H2")
    game.gm.set(target="fox", conditions={"sleep_poisoned": 2, "terror": 1})
    assert game.fox.conditions == {"sleep_poisoned": 2, "terror": 1, "dazed": None}
    assert game.fox.sources == {"terror": "rat"}


@pytest.mark.parametrize(
    ("before", "changes", "scars"),
    [
        (0, {"wounds": 5}, []),
        (0, {"wounds": 6}, [""]),
        (5, {"wounds": 7}, [""]),
        (6, {"wounds": 7}, []),
        (0, {"wounds": 6, "scars": ["torn ear"]}, ["torn ear"]),
    ],
)
def test_ticking_the_sixth_box_by_hand_gives_one_scar(before, changes, scars):
    game = kuk(fox=at("B2", wounds=before), rat="H2")
    game.gm.set(target="fox", **changes)
    assert game.fox.scar_names == scars


def looks(game):
    """The rat's cover and concealment, to the fox and to the owl."""
    fight = game.known("fox", seat=False).truth
    perceptions = (look(fight, fight.creatures["rat"], fight.creatures[id]) for id in ("fox", "owl"))
    return [(perception.cover, perception.concealed) for perception in perceptions]


def test_one_observer_goes_back_to_the_map_while_the_others_stay_overruled():
    game = kuk(fox="B2", owl="B4", rat="H2")
    game.gm.set_cover(target="rat", cover=3)
    game.gm.set_cover(target="rat", by="fox")
    assert looks(game) == [(0, False), (3, False)]
    game.gm.set_detection(target="rat", concealed=True)
    assert looks(game) == [(0, True), (3, True)]
    game.gm.set_detection(target="rat", cover="map", concealed="map")
    assert not game.known("rat").me.overruled


def test_differing_states_are_pinned_and_freed_as_they_stand():
    game = kuk(DUSK, fox="H2", owl="H4", rat=at("B2", detection={"fox": "undetected"}), begin="explore")
    game.gm.set_detection(target="rat", pinned=True)
    game.rat.move(to="D2")
    game.gm.give(target="rat", condition="invisible")
    assert game.detection.rat == {"fox": "undetected", "owl": "observed"}
    game.gm.set_detection(target="rat", pinned=False)
    assert game.detection.rat == {"fox": "undetected", "owl": "hidden"}


@pytest.mark.parametrize("new_map", [True, False])
def test_heroes_forget_a_map_that_is_replaced_and_remember_one_that_is_edited(new_map):
    game = kuk(WALL, fox="H2", begin="explore")
    game.gm.place(target="fox", to="A2")
    game.gm.edit_scene(changes={"map": WALL.replace(".", "~", 1)}, new_map=new_map)
    explored = game.known("fox").explored
    assert parse_square("A3") in explored
    assert (parse_square("H2") in explored) != new_map


def test_creatures_stand_on_their_places_before_anyone_looks_round_a_new_map():
    game = kuk(WALL, fox="A2", rat="H2", toad="H4", begin="explore")
    game.gm.edit_scene(
        changes={"map": "..........#.....\n" * 6},
        places={"fox": "P2"},
        joining={"stoat": STOAT | {"at": "A1"}},
        edits={"rat": {"hp": 3}},
        leaving=["toad"],
        new_map=True,
    )
    assert (list(game.creatures), game.rat.hp) == (["fox", "rat", "stoat"], 3)
    assert list(game.seen_by("fox").creatures) == ["fox"]
    with refused("blocked"):
        game.gm.edit_scene(changes={}, places={"fox": "Z9"})

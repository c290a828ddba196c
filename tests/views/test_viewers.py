"""What `krallen play --as` shows to a seat and to the shared screen."""

import pytest

from tests.rules.scenes import at, kuk, made, pf2e, refused
from tests.stealth.places import DARK, DUSK, HEDGE, INVISIBLE, WALL, lurking

OF_THE_SHEET = {"hp", "wounds", "scars", "actions", "initiative", "defending", "wielding"}
PLAIN_TO_SEE = ["off_balance", "prone", "incapacitated", "burning", "bleeding", "frozen", "bound"]


def test_ones_own_side_is_shown_in_full_even_out_of_sight():
    game = kuk(WALL, fox="B2", owl=at("H2", conditions={"poisoned": 2}), rat="H3", karma={"party": 1, "foes": 2})
    view = game.seen_by("fox")
    assert view.creatures == {id: game.creatures[id] for id in ("fox", "owl")}
    assert list(view.pools) == ["party"]


@pytest.mark.parametrize("state", ["observed", "hidden"])
def test_of_an_enemy_whose_square_is_known_one_sees_what_is_plain_and_no_clock(state):
    conditions = dict.fromkeys([*PLAIN_TO_SEE, "poisoned", "dazed", "blessed", "protected"], 3)
    rat = kuk(DUSK, fox="H2", rat=lurking("B2", state, conditions=conditions)).seen_by("fox").creatures.rat
    assert (rat.name, rat.at, rat.status, rat.conditions) == ("rat", "B2", "fighting", dict.fromkeys(PLAIN_TO_SEE))
    assert OF_THE_SHEET.isdisjoint(rat)


def test_of_the_undetected_one_knows_name_and_status_and_of_the_unnoticed_nothing():
    view = kuk(DUSK, fox="H2", rat=lurking("B2", "undetected"), toad=lurking("B3", "unnoticed")).seen_by("fox")
    assert view.creatures.rat == {"name": "rat", "status": "fighting"}
    assert (view.order, view.detection) == (["fox", "rat"], {"rat": {"fox": "undetected"}})
    assert "toad" not in str(view)


def test_a_seat_knows_what_its_creature_and_companion_perceive_and_the_table_what_any_hero_does():
    rat, toad = at("B2", detection={"fox": "unnoticed", "pup": "hidden"}), at("B3", detection={"all": "unnoticed"})
    game = kuk(
        DUSK, fox="H2", pup="H3", owl="H4", rat=rat, toad=toad | {"detection": {"all": "unnoticed", "owl": "hidden"}}
    )
    assert game.seen_by("fox").detection == {"rat": {"fox": "unnoticed", "pup": "hidden"}}
    assert game.seen_by("owl").detection == {"rat": {"owl": "observed"}, "toad": {"owl": "hidden"}}
    assert {id: set(row) for id, row in game.seen_by("table").detection.items()} == {
        id: {"fox", "pup", "owl"} for id in ("rat", "toad")
    }


def test_an_ally_of_the_gms_lends_the_table_no_eyes():
    game = kuk(WALL, fox="B2", owl=at("H2", player=False), rat="H4")
    assert list(game.seen_by("table").creatures) == ["fox", "owl"]


def test_the_turn_of_the_unnoticed_is_nobodys():
    game = kuk(WALL, fox="B2", rat="H2")
    game.fox.end_turn()
    view = game.seen_by("fox")
    assert (view.turn, view.order, view.log) == (None, ["fox"], [])


def test_players_hear_of_a_winner_only_after_the_fight_and_then_by_those_they_noticed():
    game = kuk(WALL, fox="B2", rat=at("B3", hp=1), toad="H2")
    game.gm.damage(target="rat", amount=1)
    assert game.seen_by("fox").winner is None
    game.gm.end_fight()
    assert (game.winner, game.seen_by("fox").winner, game.seen_by("table").winner) == (None, "party", "party")


def test_a_player_sees_an_enemys_attack_flat_and_damage_rolls_whole_and_no_other():
    game = kuk(DUSK, fox="B2", rat=at("C2", conditions={"confused": 1}))
    game.skip_to("rat", dice=[3])
    game.rat.coordinate()
    game.rat.check(skill="melee")
    assert [view.rolls for view in game.replay("fox")] == [[]] * 4
    game.rat.attack(target="fox", dice=[2, 3, 4])
    assert game.seen_by("fox").rolls == game.rolls


def test_an_allys_open_rolls_are_seen_and_nobodys_secret_ones():
    game = kuk(DUSK, fox=at("B2", objects={"ring": {}}), owl="B3", rat="C3", begin="explore")
    game.owl.check(pool=3)
    assert game.seen_by("fox").rolls == game.rolls
    game.fox.hide()
    game.fox.sneak(to="A2")
    game.fox.look_around()
    game.fox.conceal(object="ring", unobtrusive="roll")
    game.owl.search(target="rat")
    assert [view.rolls for view in game.replay("table")[2:]] == [[]] * 5


def test_of_initiative_one_sees_only_the_own_sides_rolls():
    game = kuk(fox=at("B2", initiative=None), rat=at("H2", initiative=None))
    assert made(game.seen_by("fox").rolls) == ["fox initiative"]


def test_a_shot_that_reveals_its_archer_is_shown_whole():
    game = pf2e(HEDGE, fox="H2", rat=lurking("B2", "unnoticed", weapons={"bow": {"damage": "1d6", "range": 60}}))
    game.skip_to("rat")
    game.rat.attack(target="fox", dice=[14, 3])
    view = game.seen_by("fox")
    assert (view.rolls, view.creatures.rat.at, view.log[0]) == (game.rolls, "B2", "rat attacks fox.")


def test_a_shot_from_beyond_sight_and_hearing_shows_its_damage_and_no_roll():
    game = pf2e(DARK, fox="P2", rat=at("A2", weapons={"bow": {"damage": "1d6", "range": 100}}))
    game.skip_to("rat")
    game.rat.attack(target="fox", dice=[14, 3])
    view = game.seen_by("fox")
    assert (view.rolls, view.creatures.fox.hp, "at" in view.creatures.rat) == ([], 17, False)


def test_a_refusal_is_told_to_the_seat_whose_creature_it_was_and_to_no_other():
    game = kuk(fox="B2", pup="A1", owl="B3", rat="H2")
    for who in ("fox", "pup", "owl", "rat"):
        with pytest.raises(Exception, match=r"too_far|not_your_turn"):
            game.do(who=who, do="attack", target="fox" if who == "rat" else "rat")
    with refused("unknown_target"):
        game.gm.remove(target="ghost")
    views = game.replay("fox")[1:]
    assert [view.refused for view in views] == ["too_far", "not_your_turn", None, None, None]
    assert [bool(view.message) for view in views] == [True, True, False, False, False]


def test_a_revision_rises_with_what_its_viewer_sees_or_does_and_never_falls():
    game = kuk(WALL, fox="B2", rat="H2", begin="explore")
    game.rat.move(to="H4")
    game.gm.undo()
    game.fox.other()
    game.gm.damage(target="fox", amount=1)
    game.gm.undo()
    with refused("too_far"):
        game.fox.step(to="B5")
    assert [view.revision for view in game.replay("fox")] == [0, 0, 0, 1, 2, 3, 3]
    assert [view.revision for view in game.replay("gm")] == [0, 1, 2, 3, 4, 5, 5]


def test_a_source_is_named_only_once_it_has_been_noticed():
    game = kuk(WALL, fox=at("B2", conditions={"terror": {"source": "rat"}}), rat="H2")
    assert "rat" not in str(game.seen_by("fox"))
    game.rat.speak()
    assert game.seen_by("fox").creatures.fox.sources == {"terror": "rat"}


def test_an_enemys_object_appears_when_it_is_found_and_ones_own_never_says_by_whom():
    game = pf2e(fox=at("B2", objects={"ring": {}}), rat=at("C2", objects={"letter": {}}), begin="explore")
    game.fox.conceal(object="ring", dice=[2])
    game.rat.conceal(object="letter", dice=[20])
    assert "letter" not in str(game.replay("fox"))
    game.fox.search(target="rat", dice=[20])
    objects = game.seen_by("fox").objects
    assert (objects.letter.found_by, "found_by" in objects.ring) == (["fox"], False)


def test_copies_are_numbered_as_the_players_meet_them():
    mole = {"name": "Mole", "side": "foes", "hp": 3, "numbered": True}
    moles = {"m-x": mole | {"at": "H2"}, "m-y": mole | {"at": "H1"}, "m-q": mole | {"at": "A1"}}
    game = kuk(WALL, fox="B2", creatures=moles)
    assert game.seen_by("fox").creatures["m-q"].name == "Mole 1"
    assert [game.creatures[id].name for id in ("m-x", "m-y")] == ["Mole A", "Mole B"]
    game.gm.place(target="m-y", to="A2")
    assert game.seen_by("fox").creatures["m-y"].name == "Mole 2"


def test_a_players_map_holds_what_was_seen_as_it_was_seen():
    game = kuk("..#.. ..+.~ ..#..", fox="B2", begin="explore")
    assert "~" not in "".join(game.seen_by("fox").map)
    game.fox.door(square="C2")
    game.fox.door(square="C2")
    game.gm.edit_scene(changes={"map": "..#..\n..+.^\n..#..\n"})
    assert game.seen_by("fox").map[1] == "..+.~"


def test_the_shared_screen_is_told_nothing_of_invisible_work():
    game = kuk(fox="B2", rat=at("H2", conditions=INVISIBLE), tasks={"fuse": {"actions": 3}}, begin="explore")
    game.rat.work(task="fuse", unobtrusive=True)
    assert (game.tasks.fuse.progress, game.seen_by("table").tasks.fuse.progress) == (1, 0)

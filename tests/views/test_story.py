"""The story: what it tells, to whom, and in both languages."""

import re

import pytest

from krallen.engine.answers import Scripted
from krallen.engine.steps import perform
from krallen.files.reader import read_command
from krallen.views import GM, TABLE, seat, story_of
from tests.rules.scenes import at, kuk, pf2e
from tests.stealth.places import HEDGE, lurking


def lines_of(game, viewer, **step):
    """The story of one more step, with what each line unfolds into."""
    fight = game.known("fox", seat=False).truth
    command = read_command(step, fight.rules)
    outcome = perform(fight, command, Scripted(command))
    return story_of(outcome.report, outcome.fight, viewer, "en")


def small_fight():
    fox = at("B2", hp=2, potions={"tea": {"gives": {"hasted": 1}}}, spells={"zap": {"range": 5, "damage": 3}})
    game = kuk(HEDGE, fox=fox, rat=at("B3", hp=3), toad=lurking("A6"))
    game.fox.drink(potion="tea", dice=[3, 7])
    game.fox.attack(target="rat", manoeuvres=["unbalance"], dice=[{"successes": 2, "fumble": True}, 3])
    game.fox.hide()
    game.skip_to("rat")
    game.rat.defend()
    game.rat.move(to="A4", decline=["fox"])
    game.skip_to("fox")
    game.fox.cast(spell="zap", target="rat", dice=[4, 7])
    game.gm.end_fight()
    game.fox.treat(dice=[5])
    game.gm.rest()
    return game


@pytest.mark.parametrize("viewer", ["gm", "fox"])
def test_each_line_has_its_german_and_no_gap_is_left_open(viewer):
    game = small_fight()
    english, german = ([line for view in game.replay(viewer, tongue) for line in view.log] for tongue in ("en", "de"))
    assert len(english) > 25
    assert [en for en, de in zip(english, german, strict=True) if en == de or re.search("[{}]|None", en + de)] == []


def test_a_roll_unfolds_into_its_reasons_for_its_own_side_alone():
    game = kuk(fox=at("B2", conditions={"protected": 2}), rat=at("C2", initiative=9, conditions={"supported": 2}))
    step = {"who": "rat", "do": "attack", "target": "fox", "manoeuvres": ["heavy"], "dice": [0]}
    reasons = " ".join(lines_of(game, GM, **step)[1].details)
    assert all(word in reasons for word in ("Supported +2", "defence 3", "Heavy attack +1"))
    assert lines_of(game, seat("fox"), **step)[1].details == ()


def test_a_secret_roll_is_explained_to_the_gm_for_each_observer():
    game, step = pf2e(HEDGE, fox="B2", rat="H2", toad="H3"), {"who": "fox", "do": "hide", "dice": [7]}
    rat, toad = (line for line in lines_of(game, GM, **step) if "Perception DC" in " ".join(line.details))
    assert (rat.kind, toad.kind) == ("secret", "secret")
    assert rat.text == "For rat: 14 + 2 (cover) against 15, success. Now hidden."
    assert toad.text == "For toad: 14 + 2 (cover) against 19, failure."
    assert toad.details == ("Difficulty 19: Perception DC 19",)
    assert [line.text for line in lines_of(game, seat("fox"), **step)] == ["fox tries to hide."]


def test_players_are_told_an_enemys_damage_but_not_what_it_has_left():
    game = kuk(fox="B2", rat="C2")
    game.fox.attack(target="rat", dice=[1, 5])
    assert "17" in game.log[-1]
    assert game.seen_by("fox").log[-1] == "rat takes 3 damage."


def test_a_name_is_told_as_it_is_written():
    game = kuk(fox=at("B2", name="{whom} <b>"), rat="C2")
    game.fox.attack(target="rat", dice=[0])
    assert game.log[0].startswith("{whom} <b> attacks rat")


def test_all_who_meet_at_an_opened_door_are_told_in_two_sentences():
    game = kuk("..#..\n..+..\n..#..", fox="B2", owl="A2", rat="D2", toad="E2")
    step = {"who": "fox", "do": "door", "square": "C2"}
    assert [line.text for line in lines_of(game, GM, **step)] == [
        "fox opens a door.",
        "rat and toad now observe fox and owl.",
        "fox and owl now observe rat and toad.",
    ]
    assert lines_of(game, TABLE, **step)[-1].text == "fox and owl see rat and toad."
    assert lines_of(game, seat("owl"), **step)[-1].text == "owl sees rat and toad."


def test_those_who_learn_of_someone_by_its_opening_a_door_are_told_that_it_did():
    game = kuk("..#..\n..+..\n..#..", fox="A2", rat=at("D2", initiative=9))
    told = lines_of(game, seat("fox"), who="rat", do="door", square="C2")
    assert [line.text for line in told] == ["rat opens a door.", "fox sees rat."]


def test_a_critical_strike_says_that_its_damage_is_doubled():
    game = pf2e(fox="B2", rat="C2")
    game.fox.attack(target="rat", dice=[20, 4])
    assert game.seen_by("fox").log[-2:] == ["A critical hit: double damage.", "rat takes 8 damage."]


def test_a_search_that_fails_reads_like_one_of_empty_pockets():
    def search(die, **rat):
        game = pf2e(fox="B2", rat=at("C2", **rat), begin="explore")
        if rat:
            game.rat.conceal(object="key", dice=[20])
        game.fox.search(target="rat", dice=[die])
        return game.seen_by("fox").log

    assert search(1, objects={"key": {}}) == search(20) == ["fox searches rat.", "fox finds nothing."]


def test_the_gm_is_told_which_door_was_changed_and_how():
    game = kuk("..#..\n..+..\n..#..", fox="A2", begin="explore")
    game.gm.set_door(id="C2", locked=True)
    assert game.log == ["The GM locks the door at C2."]


def test_a_spell_under_way_is_named_to_its_own_side_alone():
    game = kuk(fox="B2", rat=at("H2", initiative=9, spells={"storm": {"name": "Storm", "actions": 4}}))
    game.rat.cast(spell="storm")
    assert game.log == ["rat is busy: Storm. Actions to go: 1."]
    assert game.seen_by("fox").log == ["rat is busy with something."]


def test_damage_without_dice_is_told_as_one_number():
    game = pf2e(fox="B2", rat="C2")
    game.gm.give(target="fox", condition="persistent", damage="3")
    assert "fox, Damage roll: 3." in [line.text for line in lines_of(game, TABLE, who="fox", do="end_turn")]


def test_a_hero_who_drops_is_not_said_to_have_lost_sight_of_anyone():
    game = pf2e(fox="B2", owl="B4", rat="C2", house_rules={"dying": True})
    assert lines_of(game, TABLE, do="damage", target="fox", amount=20)[-1].text == "fox is now dying 1."

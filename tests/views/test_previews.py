"""Offers and previews: true to what then happens, and made only of what the creature knows."""

import pytest

from krallen.board import square_name
from krallen.engine.answers import Scripted
from krallen.engine.steps import perform
from krallen.files.reader import read_command
from krallen.games.kuk.planner import KukPlanner
from krallen.rules import ruleset
from krallen.rules.offers import under_way
from krallen.views.offers import offers_for, reach_of
from krallen.views.previews import preview_of
from tests.rules.scenes import at, kuk, pf2e
from tests.stealth.places import DUSK, HEDGE, INVISIBLE, lurking


def preview(game, seat=True, **step):
    known = game.known("fox", seat)
    return preview_of(known, read_command({"who": "fox", **step}, known.rules), "en")


def offers(game, seat=True):
    return {offer.label: offer for offer in offers_for(game.known("fox", seat), "en")}


def test_the_gms_preview_of_an_attack_gives_each_number_with_its_reason():
    game = kuk(fox="B2", rat="C2", ready=True)
    game.fox.attack(target="rat", dice=[0])
    blow, damage = preview(game, seat=False, do="attack", target="rat", manoeuvres=["heavy"]).rolls
    assert (blow.dice, blow.difficulty, [number for _, number in blow.reasons]) == (9, 4, ["2", "+1", "+1"])
    assert (damage.dice, damage.difficulty) == (7, 2)
    assert (blow.notes, damage.notes) == ((), ("Advantage: Heavy attack",))
    assert blow.chance == pytest.approx(382 / 512)


def test_the_chance_of_each_damage_counts_the_flat_check_and_the_miss():
    game = kuk(DUSK, fox=at("C2", skills={"melee": 1}, weapons={"pin": {"damage": 1}}), rat=at("B2", armour=0))
    assert dict(preview(game, seat=False, do="attack", target="rat").damage) == pytest.approx({0: 19 / 24, 1: 5 / 24})


@pytest.mark.parametrize(
    "secret",
    [{"armour": 5}, {"defence": 6}, {"weak_to": ["strength"]}, {"hp": 1}, {"conditions": {"protected": 2}}],
    ids=str,
)
def test_a_players_preview_leaves_out_the_enemys_sheet(secret):
    step = {"do": "attack", "target": "rat", "attribute": "strength"}
    plain = preview(kuk(fox="B2", rat="C2", ready=True), **step)
    assert plain == preview(kuk(fox="B2", rat=at("C2", **secret), ready=True), **step)
    assert [roll.unsure for roll in plain.rolls] == [True, True]


@pytest.mark.parametrize(
    "step",
    [
        {"do": "attack", "target": "rat", "manoeuvres": ["shove"]},
        {"do": "sneak", "to": "A2"},
        {"do": "hide"},
        {"do": "move", "to": "A1"},
    ],
    ids=lambda step: step["do"],
)
def test_a_players_preview_does_not_tell_whether_hiding_worked(step):
    def after_hiding(successes):
        game = kuk(DUSK, fox="B2", rat="C2")
        game.fox.hide(dice=[successes])
        return preview(game, **step), offers(game)

    assert after_hiding(0) == after_hiding(8)


def test_a_path_shows_who_would_strike_and_where_but_no_lurker():
    game = kuk(fox="A2", rat="C1", toad=at("C3", conditions=INVISIBLE))
    for seat in (True, False):
        shown = preview(game, seat, do="move", to="E2")
        assert shown.path == ("B2", "C2", "D2", "E2")
        assert [(one.id, one.square) for one in shown.provokes] == [("rat", "B2")]


def test_an_enemy_that_has_had_its_opportunity_attack_is_no_risk():
    game = kuk(fox="B2", rat="C2")
    move = offers(game)["Move"].choice
    reach = reach_of(game.known("fox"), move)
    assert reach.risky == reach.aims
    game.fox.wield(weapons=["knife"], dice=[0])
    assert reach_of(game.known("fox"), move).risky == ()


def test_the_squares_on_offer_do_not_outline_the_undetected():
    game = kuk("......", fox="A1", owl="B1", rat=at("D1", conditions=INVISIBLE))
    assert reach_of(game.known("fox"), offers(game)["Move"].choice).aims == ("C1", "D1", "E1")


def test_planning_a_sneak_shows_the_cover_kept_and_to_the_gm_the_chance_against_each_observer():
    game = pf2e(HEDGE, fox=lurking("B2"), rat="H2", toad="H3", hen="A6")
    observers = preview(game, seat=False, do="sneak", to="B3").observers
    assert [(one.id, one.shelter, one.chance) for one in observers] == [
        ("rat", 1, 0.75),
        ("toad", 1, 0.55),
        ("hen", 0, 0),
    ]
    players = preview(game, do="sneak", to="B3")
    assert ([one.chance for one in players.observers], players.warnings) == ([None] * 3, ("hen would see you.",))


def test_what_is_not_allowed_is_offered_with_its_reason():
    shown = offers(kuk(fox=at("B2", conditions={"prone": None, "dazed": 1})))
    codes = {label: shown[label].refused and shown[label].refused.code for label in ("Move", "Sprint", "Stand up")}
    assert codes == {"Move": "prone", "Sprint": "no_actions", "Stand up": None}


def test_a_preview_warns_of_a_long_spell_of_friends_in_its_area_and_of_losing_it():
    game = kuk(fox=at("B2", spells={"hail": {"actions": 5, "range": 9, "area": 3, "damage": 2}}), owl="F3")
    shown = preview(game, do="cast", spell="hail", square="G3")
    assert (shown.cost, len(shown.area), shown.rolls, len(shown.warnings)) == (3, 9, (), 2)
    game.fox.cast(spell="hail", square="G3")
    game.skip_to("fox")
    assert preview(game, do="defend").warnings == ("What you have begun would be lost: hail.",)


def test_the_options_of_an_attack_fit_the_weapon_and_the_mood():
    known = kuk(fox=at("B2", wielding=["blade", "sling"], conditions={"enraged": 1})).known("fox")
    blade, sling = map(KukPlanner(known, "en").attack_options, ("blade", "sling"))
    assert ([one.id for one in blade.manoeuvres if one.forced], blade.split) == (["heavy"], 7)
    assert [(one.id, one.forced) for one in sling.manoeuvres] == [("aimed", False), ("aimed_head", False)]


def test_from_a_seat_a_path_round_a_corner_stops_at_what_it_could_not_know():
    game = kuk(".#^ ...", fox="A1")
    assert preview(game, do="move", to="C1").refused.code == "blocked"
    command = read_command({"who": "fox", "do": "move", "path": ["A2", "B2", "C2", "C1"]}, ruleset("kuk"))
    fox = perform(game.known("fox", seat=False).truth, command, Scripted(command), seat=True).fight.creatures["fox"]
    assert (square_name(fox.at), fox.status, fox.actions) == ("C2", "fighting", 2)


def test_one_who_tried_to_hide_is_warned_of_an_action_that_ends_it_whatever_the_roll():
    for die in (1, 20):
        game = pf2e(HEDGE, fox="B2", rat="H2")
        assert preview(game, do="other").warnings == ()
        game.fox.hide(dice=[die])
        assert preview(game, do="other").warnings == ("This ends your hiding.",)
        assert preview(game, do="step", to="B3").warnings == ()


def test_a_seek_shows_the_fifteen_feet_that_it_covers():
    area = preview(pf2e(fox="B2", rat="H2"), do="seek", square="A1").area
    assert area == ("A1", "B1", "C1", "D1", "A2", "B2", "C2", "D2", "A3", "B3", "C3", "A4", "B4")


def test_taking_cover_counts_for_the_preview_of_a_hide_and_not_of_a_sneak():
    game = pf2e(HEDGE, fox="B2", rat="H2")
    game.fox.take_cover()
    assert [(one.shelter, one.chance) for one in preview(game, False, do="hide").observers] == [(2, 0.85)]
    game.fox.hide(dice=[20])
    assert [(one.shelter, one.chance) for one in preview(game, False, do="sneak", to="B3").observers] == [(1, 0.75)]
    assert [one.shelter for one in preview(game, do="sneak", to="B3").observers] == [1]


def test_no_sneak_loses_a_nose_and_only_the_gm_is_told():
    def sneaking(seat, **rat):
        return preview(pf2e(HEDGE, fox=lurking("B2"), rat=at("E2", **rat)), seat, do="sneak", to="B3")

    nose = [{"name": "scent", "range": 6}]
    shown = sneaking(False, senses=nose)
    assert (shown.observers[0].chance, shown.warnings) == (0, ("rat would still sense where you are.",))
    assert sneaking(True, senses=nose) == sneaking(True)


def test_only_the_gm_is_shown_the_guards_that_the_sneak_does_not_know():
    game = pf2e(HEDGE, fox=lurking("B2"), rat="H2", toad=at("A6", conditions=INVISIBLE))
    assert [one.id for one in preview(game, do="sneak", to="B3").observers] == ["rat"]
    assert preview(game, False, do="sneak", to="B3").warnings == ("toad would see you.",)
    sneak = offers(game)["Sneak"].choice
    assert ["B3" in reach_of(game.known("fox", seat), sneak).screened for seat in (True, False)] == [True, False]


@pytest.mark.parametrize(
    "step",
    [
        {"do": "conceal", "object": "ring"},
        {"do": "move", "to": "B3"},
        {"do": "attack", "target": "rat", "weapon": "bow"},
    ],
    ids=lambda step: step["do"],
)
def test_a_hero_who_began_hidden_is_warned_of_each_action_that_ends_it(step):
    game = pf2e(HEDGE, fox=lurking("B2", objects={"ring": {}}), rat="H2")
    assert "This ends your hiding." in preview(game, **step).warnings


def test_the_gm_is_warned_for_a_foe_that_lies_hidden_and_anyone_of_a_step_into_the_open():
    game = pf2e(fox="H2", rat=lurking("A2", conditions=INVISIBLE, initiative=30))
    shown = preview_of(
        game.known("rat", False), read_command({"who": "rat", "do": "other"}, ruleset(game.encounter.rules)), "en"
    )
    assert shown.warnings == ("This ends your hiding.",)
    assert preview(pf2e(DUSK, fox=lurking("B2"), rat="H2"), do="step", to="C2").warnings == ("rat would see you.",)


def test_an_area_spell_shows_a_damage_roll_against_each_one_that_it_is_known_to_hit():
    hail = {"hail": {"actions": 1, "range": 9, "area": 3, "damage": 4}}
    game = kuk(fox=at("B2", spells=hail), rat="F3", toad=at("G3", armour=0))
    _, *damage = preview(game, False, do="cast", spell="hail", square="G3").rolls
    assert [(one.label, one.difficulty) for one in damage] == [
        ("Damage roll against rat", 2),
        ("Damage roll against toad", 0),
    ]


def test_the_offer_that_goes_on_with_a_spell_is_marked_with_its_progress():
    game = kuk(fox=at("B2", spells={"hail": {"name": "Hail", "actions": 5}, "glow": {"actions": 5}}), rat="H2")
    game.fox.cast(spell="hail")
    assert [one.caption for one in offers(game).values() if one.progress] == ["Hail ⏳ 3/5"]
    assert under_way(game.known("fox")).en == "Hail"


@pytest.mark.parametrize("status", ["dying", "down", "unconscious", "fled"])
def test_a_healing_spell_is_offered_for_every_ally_who_is_still_there(status):
    game = kuk(fox=at("B2", spells={"mend": {"heal": 2, "range": 3}}), owl="C2", rat="H2")
    game.gm.set(target="owl", status=status)
    aims = reach_of(game.known("fox"), offers(game)["mend"].choice).aims
    assert (
        ("owl" in aims) == (preview(game, do="cast", spell="mend", target="owl").refused is None) == (status != "fled")
    )

"""What a click or a tap would send, for the GM and for a player, without a browser."""

import random
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from nicegui import Client, ui

from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.actions.tactics import Defend
from krallen.rules.actions.basic import Speak
from krallen.rules.actions.hiding import Sneak
from krallen.rules.actions.moving import Move
from krallen.views import GM
from krallen.web.components import Spot
from krallen.web.play.control import Control
from krallen.web.shell import Page
from tests.table.games import FOE, MIRA, begin, do, duel

FIELD = "........\n" * 6
PAST_THE_RAT = {"mira": {"at": "A2", "move": 6}, "rat": {"at": "C1"}, "bo": {"at": "H6"}}


@pytest.fixture
def play():
    """Gives a table, and a control of Mira at it."""
    with ExitStack() as stack:
        client = stack.enter_context(Client(ui.page("/")))
        stack.callback(client.delete)

        def take_mira(viewer=GM, **changes):
            table = begin(duel(**{"map": FIELD, "creatures": dict(PAST_THE_RAT)} | changes))
            visit = SimpleNamespace(table=table, viewer=viewer, do=lambda command, _: table.do(viewer, command))
            control = Control(Page("en"), visit, lambda: None)
            control.take("mira")
            return table, control

        yield take_mira


def offer_of(control, kind):
    return next(offer for offer in control.offers if type(offer.choice.command) is kind)


@pytest.mark.parametrize("viewer", [GM, MIRA])
def test_a_click_goes_around_an_opportunity_attack_when_that_fits_the_move(play, viewer):
    table, control = play(viewer)
    assert control.preview(Move(who="mira", to="E2")).provokes
    assert "E2" in control.shades()["reach"]
    intent = control.intent_at(Spot("E2"))
    assert (len(intent.preview.path), intent.preview.provokes) == (6, ())
    control.perform(intent)
    assert (control.known.me.at, control.known.me.hp) == (control.known.square("E2"), 8)
    assert not table.fight(GM).creatures["rat"].reacted


def test_a_click_takes_the_shortest_path_when_no_safe_one_fits(play):
    _, control = play()
    intent = control.intent_at(Spot("G2"))
    assert intent.command.path is None
    assert [one.id for one in intent.preview.provokes] == ["rat"]
    assert "G2" in control.shades()["risky"]


def test_a_player_is_not_led_around_a_foe_that_they_do_not_know_of(play):
    unnoticed = {"at": "C1", "conditions": ["invisible"], "detection": {"all": "unnoticed"}}
    _, control = play(MIRA, creatures=PAST_THE_RAT | {"rat": unnoticed})
    assert control.intent_at(Spot("E2")).preview.path == ("B2", "C2", "D2", "E2")


@pytest.mark.parametrize("seed", range(8))
def test_the_shading_agrees_with_what_each_click_would_do(play, seed):
    squares = [f"{column}{row}" for column in "ABCDEFGH" for row in range(1, 7)]
    mira, bo, rat, toad, waypoint = random.Random(seed).sample(squares, 5)
    cast = {"mira": {"at": mira, "move": 7}, "bo": {"at": bo}, "rat": {"at": rat}, "toad": FOE | {"at": toad}}
    cast["toad"]["initiative"] = 0
    _, control = play((GM, MIRA)[seed % 2], creatures=cast)
    for _ in ("directly", "through the waypoint"):
        shades = control.shades()
        previews = {at: control.intent_of(control.walk, at).preview for at in squares if at != mira}
        allowed = {at: preview for at, preview in previews.items() if not preview.refused}
        assert set(shades["risky"]) == {at for at, preview in allowed.items() if preview.provokes}
        assert set(shades["reach"]) == {at for at, preview in allowed.items() if not preview.provokes}
        control.toggle_waypoint(waypoint)


def test_waypoints_are_passed_in_their_order_and_serve_one_move(play):
    _, control = play()
    for square in ("A4", "C1", "B5", "B4", "B5"):
        control.toggle_waypoint(square)
    assert control.waypoints == ("A4", "B4")
    assert control.intent_at(Spot("H4")).preview.refused.code == "too_far"
    intent = control.intent_at(Spot("B3"))
    assert intent.preview.path == ("A3", "A4", "B4", "B3")
    control.perform(intent)
    assert control.waypoints == ()


def test_waypoints_go_when_the_creature_is_put_elsewhere(play):
    table, control = play()
    control.toggle_waypoint("A4")
    do(table, do="place", target="mira", to="F5")
    control.refresh()
    assert control.waypoints == ()


def test_a_walk_can_be_turned_into_a_sneak_and_back(play):
    _, control = play(MIRA)
    control.chosen = control.other_way(control.intent_at(Spot("A3")))
    sneak = control.intent_at(Spot("A3"))
    assert isinstance(sneak.command, Sneak)
    assert control.other_way(sneak) == offer_of(control, Move)


@pytest.mark.parametrize("first", [Speak, Attack])
@pytest.mark.parametrize("then", ["cancel", "choose", "unchoose"])
def test_words_that_were_not_sent_go_with_no_other_deed(play, first, then):
    table, control = play(MIRA)
    control.chosen = offer_of(control, first)
    control.wishes.deed.note = "I took the key"
    if then == "cancel":
        control.cancel()
    elif then == "unchoose":
        control.chosen = None
    control.choose(offer_of(control, Defend))
    assert control.known.me.spent
    assert "I took the key" not in table.markdown(GM, "en")


def test_words_go_with_the_deed_for_which_they_were_typed(play):
    table, control = play(MIRA)
    control.chosen = offer_of(control, Speak)
    control.wishes.deed.note = "Over here"
    control.perform(control.intent_of(control.chosen))
    control.choose(offer_of(control, Defend))
    assert table.markdown(GM, "en").count("Over here") == 1


def test_a_hero_who_begins_hidden_sneaks_on_a_tap_whether_or_not_anyone_is_fooled(play):
    hidden = {"at": "A2", "detection": {"all": "hidden"}}
    for ground in (FIELD, FIELD.replace("........", ".#......", 3)):
        _, control = play(MIRA, map=ground, creatures=PAST_THE_RAT | {"mira": hidden})
        assert isinstance(control.intent_at(Spot("A3")).command, Sneak)


def test_dice_that_a_pool_no_longer_has_are_not_asked_for(play):
    table, control = play(karma={"party": 3})
    control.wishes.roll.karma, control.wishes.blow.damage_karma = 2, 1
    do(table, do="set_karma", side="party", amount=1)
    control.refresh()
    assert (control.wishes.roll.karma, control.wishes.blow.damage_karma) == (1, 0)

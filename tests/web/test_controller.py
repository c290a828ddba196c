"""What a click or a tap would send, for the GM and for a player, without a browser."""

import random
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from nicegui import Client, ui

from krallen.board import parse_square
from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.actions.tactics import Defend
from krallen.rules.actions.basic import Speak
from krallen.rules.actions.hiding import Sneak
from krallen.rules.actions.moving import Move
from krallen.table.session import ViewerSession
from krallen.views import GM
from krallen.web.components import Spot
from krallen.web.play.controller import Controller
from krallen.web.shell import Page
from tests.table.games import FOE, MIRA, begin, do, duel

FIELD = "........\n" * 6
PAST_THE_RAT = {"mira": {"at": "A2", "move": 6}, "rat": {"at": "C1"}, "bo": {"at": "H6"}}


@pytest.fixture
def play():
    """Gives a table, and a controller of Mira at it."""
    with ExitStack() as stack:
        client = stack.enter_context(Client(ui.page("/")))
        stack.callback(client.delete)

        def take_mira(viewer=GM, **changes):
            table = begin(duel(**{"map": FIELD, "creatures": dict(PAST_THE_RAT)} | changes))
            game = ViewerSession(table, viewer, "en")
            session = SimpleNamespace(game=game, viewer=viewer, do=lambda command, _: game.send(command))
            controller = Controller(Page("en"), session, lambda: None)
            controller.take("mira")
            return table, controller

        yield take_mira


def offer_of(controller, kind):
    return next(offer for offer in controller.offers if type(offer.choice.command) is kind)


@pytest.mark.parametrize("viewer", [GM, MIRA])
def test_a_click_goes_around_an_opportunity_attack_when_that_fits_the_move(play, viewer):
    table, controller = play(viewer)
    assert controller.preview(Move(who="mira", to="E2")).provokes
    assert "E2" in controller.shades()["reach"]
    intent = controller.intent_at(Spot("E2"))
    assert (len(intent.preview.path), intent.preview.provokes) == (6, ())
    controller.perform(intent)
    assert (controller.planner.me.at, controller.planner.me.hp) == (parse_square("E2"), 8)
    assert not table.fight(GM).creatures["rat"].reacted


def test_a_click_takes_the_shortest_path_when_no_safe_one_fits(play):
    _, controller = play()
    intent = controller.intent_at(Spot("G2"))
    assert intent.command.path is None
    assert [one.id for one in intent.preview.provokes] == ["rat"]
    assert "G2" in controller.shades()["risky"]


def test_a_player_is_not_led_around_a_foe_that_they_do_not_know_of(play):
    unnoticed = {"at": "C1", "conditions": ["invisible"], "detection": {"all": "unnoticed"}}
    _, controller = play(MIRA, creatures=PAST_THE_RAT | {"rat": unnoticed})
    assert controller.intent_at(Spot("E2")).preview.path == ("B2", "C2", "D2", "E2")


@pytest.mark.parametrize("seed", range(8))
def test_the_shading_agrees_with_what_each_click_would_do(play, seed):
    squares = [f"{column}{row}" for column in "ABCDEFGH" for row in range(1, 7)]
    mira, bo, rat, toad, waypoint = random.Random(seed).sample(squares, 5)
    cast = {"mira": {"at": mira, "move": 7}, "bo": {"at": bo}, "rat": {"at": rat}, "toad": FOE | {"at": toad}}
    cast["toad"]["initiative"] = 0
    _, controller = play((GM, MIRA)[seed % 2], creatures=cast)
    for _ in ("directly", "through the waypoint"):
        shades = controller.shades()
        previews = {at: controller.intent_of(controller.walk, at).preview for at in squares if at != mira}
        allowed = {at: preview for at, preview in previews.items() if not preview.refused}
        assert set(shades["risky"]) == {at for at, preview in allowed.items() if preview.provokes}
        assert set(shades["reach"]) == {at for at, preview in allowed.items() if not preview.provokes}
        controller.toggle_waypoint(waypoint)


def test_waypoints_are_passed_in_their_order_and_serve_one_move(play):
    _, controller = play()
    for square in ("A4", "C1", "B5", "B4", "B5"):
        controller.toggle_waypoint(square)
    assert controller.waypoints == ("A4", "B4")
    assert controller.intent_at(Spot("H4")).preview.refused.code == "too_far"
    intent = controller.intent_at(Spot("B3"))
    assert intent.preview.path == ("A3", "A4", "B4", "B3")
    controller.perform(intent)
    assert controller.waypoints == ()


def test_waypoints_go_when_the_creature_is_put_elsewhere(play):
    table, controller = play()
    controller.toggle_waypoint("A4")
    do(table, do="place", target="mira", to="F5")
    controller.refresh()
    assert controller.waypoints == ()


def test_a_walk_can_be_turned_into_a_sneak_and_back(play):
    _, controller = play(MIRA)
    controller.chosen = controller.other_way(controller.intent_at(Spot("A3")))
    sneak = controller.intent_at(Spot("A3"))
    assert isinstance(sneak.command, Sneak)
    assert controller.other_way(sneak) == offer_of(controller, Move)


@pytest.mark.parametrize("first", [Speak, Attack])
@pytest.mark.parametrize("then", ["cancel", "choose", "unchoose"])
def test_words_that_were_not_sent_go_with_no_other_action(play, first, then):
    table, controller = play(MIRA)
    controller.chosen = offer_of(controller, first)
    controller.options.note = "I took the key"
    if then == "cancel":
        controller.cancel()
    elif then == "unchoose":
        controller.chosen = None
    controller.choose(offer_of(controller, Defend))
    assert controller.planner.me.spent
    assert "I took the key" not in table.markdown(GM, "en")


def test_words_go_with_the_action_for_which_they_were_typed(play):
    table, controller = play(MIRA)
    controller.chosen = offer_of(controller, Speak)
    controller.options.note = "Over here"
    controller.perform(controller.intent_of(controller.chosen))
    controller.choose(offer_of(controller, Defend))
    assert table.markdown(GM, "en").count("Over here") == 1


def test_a_hero_who_begins_hidden_sneaks_on_a_tap_whether_or_not_anyone_is_fooled(play):
    hidden = {"at": "A2", "detection": {"all": "hidden"}}
    for ground in (FIELD, FIELD.replace("........", ".#......", 3)):
        _, controller = play(MIRA, map=ground, creatures=PAST_THE_RAT | {"mira": hidden})
        assert isinstance(controller.intent_at(Spot("A3")).command, Sneak)


def test_dice_that_a_pool_no_longer_has_are_not_asked_for(play):
    table, controller = play(karma={"party": 3})
    controller.options.karma, controller.options.damage_karma = 2, 1
    do(table, do="set_karma", side="party", amount=1)
    controller.refresh()
    assert (controller.options.karma, controller.options.damage_karma) == (1, 0)


@pytest.mark.parametrize("viewer", [GM, MIRA])
def test_the_offers_of_some_kinds_are_those_among_all_offers(play, viewer):
    planner = play(viewer)[1].planner
    for kind in (Attack, Move, Defend):
        among_all = [offer for offer in planner.offers if type(offer.choice.command) is kind]
        assert among_all and planner.offers_of([kind]) == among_all

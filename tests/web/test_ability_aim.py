"""Aiming abilities, the buttons that they get, and what the GM rules on traps, without a browser."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from nicegui import Client, ui

from krallen.engine.refusal import Refusal
from krallen.table.session import ViewerSession
from krallen.views import GM, seat
from krallen.web.components import Spot
from krallen.web.play.controller import Controller
from krallen.web.play.offers import shortlist
from krallen.web.play.preview import lines_of
from krallen.web.play.traps import trap_markers
from krallen.web.shell import Page
from tests.table.games import MIRA, answer, asked, begin, creature, do
from tests.web.able_heroes import ambush, lair
from tests.web.players import without_map


@pytest.fixture
def play():
    """Gives a table, and a controller of whoever has the first turn."""
    with ExitStack() as stack:
        client = stack.enter_context(Client(ui.page("/")))
        stack.callback(client.delete)

        def take(encounter, viewer=GM, **preferences):
            table = begin(encounter, **preferences)
            game = ViewerSession(table, viewer, "en")
            session = SimpleNamespace(game=game, viewer=viewer, do=lambda command, _: game.send(command))
            controller = Controller(Page("en"), session, lambda: None)
            controller.take(game.view.turn)
            return table, controller

        yield take


def choose(controller, label):
    controller.choose(next(offer for offer in controller.offers if offer.label == label))


def with_feat(feat):
    encounter = lair()
    encounter["creatures"]["mira"]["abilities"] = {"feat": {"name": "Feat"} | feat}
    return encounter


def test_a_cone_points_in_whichever_of_eight_directions_is_nearest(play):
    _, controller = play(lair(), MIRA)
    choose(controller, "Sparks")
    ways = {"C1": "north", "E1": "northeast", "J4": "east", "G6": "southeast", "D7": "south", "A5": "southwest"}
    ways |= {"A3": "west", "B2": "northwest"}
    assert {at: controller.intent_at(Spot(at)).command.direction for at in ways} == ways
    assert controller.intent_at(Spot("C3")) is None


def test_boosts_add_range_and_targets_and_are_forgotten_with_their_ability(play):
    boosts = {"far": {"range": 4, "cost": {"grit": 1}}, "more": {"targets": 1, "cost": {"grit": 2}}}
    table, controller = play(with_feat({"effect": {"harm": 1}, "boosts": boosts}), MIRA)
    choose(controller, "Feat")
    assert controller.targets() == ["wyrm"]
    controller.ability.buy("far", 1)
    assert controller.targets() == ["wyrm", "rat"] and controller.ready is None
    controller.ability.buy("more", 1)
    assert controller.ready.preview.refused
    for id in ("wyrm", "rat", "bo"):
        controller.tick(id)
    assert "Too many targets" in controller.ready.preview.refused.reason
    controller.tick("bo")
    assert controller.perform(controller.ready)
    creatures = table.json(GM)["creatures"]
    assert [creatures[id]["hp"] for id in ("wyrm", "rat", "bo")] == [199, 199, 40]
    assert creatures["mira"]["resources"]["grit"] == 1
    choose(controller, "Feat")
    assert (controller.ability.bought, controller.ability.ticked) == ({}, ())


def test_only_fitting_targets_can_be_ticked_and_nobody_unnoticed(play):
    encounter = without_map(lair()) | {"hazards": {}}
    encounter["creatures"]["rat"]["detection"] = {"all": "ambush"}
    _, controller = play(encounter, MIRA)
    choose(controller, "Whirl")
    assert controller.tickable() == {"wyrm": "Wyrm"}


def test_the_preview_of_an_area_names_no_lurker_although_it_is_hit(play):
    encounter = with_feat({"area": {"cone": 4}, "effect": {"harm": 1}})
    encounter["creatures"]["rat"] |= {"detection": {"all": "ambush"}}
    table, controller = play(encounter, MIRA)
    choose(controller, "Feat")
    intent = controller.intent_at(Spot("F6"))
    assert "F6" in intent.preview.area and intent.preview.reached == ()
    assert controller.perform(intent) and table.json(GM)["creatures"]["rat"]["hp"] == 199


def test_a_declared_ability_says_what_bars_it(play):
    table, controller = play(lair(), MIRA)
    assert [(one.name, one.why_not) for one in controller.planner.declarable("sword")] == [("Cleave", None)]
    do(table, who="mira", do="adjust", resource="grit", by=-4)
    assert controller.planner.declarable("sword")[0].why_not == "That costs 1 Grit; left: 0."


def test_the_gm_reveals_hides_disarms_and_arms_a_trap_and_a_known_one_warns(play):
    table, controller = play(lair(), MIRA)

    def markers(viewer):
        return [(one.square, one.name, one.ghostly) for one in trap_markers(Page("en"), table.view(viewer))]

    def warnings():
        return controller.intent_at(Spot("B6")).preview.warnings

    assert markers(GM) == [("B6", "Snare (not found yet)", True)] and markers(MIRA) == [] and not warnings()
    do(table, do="set_hazard", hazard="snare", found_by=["party"])
    assert markers(GM) == markers(MIRA) == [("B6", "Snare", False)]
    assert warnings() == ("This way runs into: Snare.",)
    do(table, do="set_hazard", hazard="snare", armed=False)
    assert markers(MIRA) == [("B6", "Snare (harmless now)", False)] and not warnings()
    do(table, do="set_hazard", hazard="snare", armed=True, found_by=[])
    assert markers(MIRA) == [] and table.json(GM)["hazards"]["snare"]["armed"]
    with pytest.raises(Refusal):
        do(table, do="set_hazard", hazard="pit", armed=True)


def test_a_player_is_shown_no_number_for_an_unknown_ac(play):
    _, controller = play(ambush(), seat("vala"))
    lines = lines_of(controller.page, controller.intent_on("sergeant").preview)
    assert [(line.text.strip(), line.value) for line in lines[:2]] == [("Attack: d20 + 9", ""), ("AC", "?")]


def test_skill_actions_stay_off_the_bar_until_a_hold_calls_for_escape(play):
    table, controller = play(ambush())
    assert {"Trip", "Grapple", "Escape"}.isdisjoint(offer.label for offer in shortlist(controller))
    do(table, do="give", target="vala", condition="grabbed", source="sergeant")
    assert shortlist(controller)[0].label == "Escape"


def test_a_dying_hero_can_still_be_struck(play):
    table, controller = play(ambush())
    do(table, do="damage", target="vala", amount=15)
    do(table, do="set_turn", target="sergeant")
    controller.take("sergeant")
    choose(controller, "Longsword")
    intent = controller.intent_at(Spot("D2", token="vala"))
    assert intent.target == "vala" and not intent.preview.refused


def test_a_death_reaches_the_gm_first_with_no_amount_to_change_and_the_dead_are_told_of_no_sight(play):
    table, _ = play(ambush(), bad_news_first=True)
    do(table, do="damage", target="vala", amount=15)
    do(table, do="give", target="vala", condition="doomed", value=3)
    assert (table.question(GM).kind, table.question(GM).amount) == ("bad_news", 0)
    assert table.question(seat("vala")) is None
    answer(table, GM, "confirm")
    assert creature(table, "vala")["status"] == "dead"
    assert not any("sees" in line for line in table.json(seat("vala"))["log"])


def test_an_area_takes_real_dice_and_is_one_step_to_undo(play):
    table, controller = play(lair(), MIRA, real_dice=frozenset({"mira"}))
    before = table.json(GM)["creatures"]
    choose(controller, "Whirl")
    assert controller.perform(controller.ready)
    for kind, value in (("dice", 3), ("extras", "topple"), ("dice", 4)):
        assert asked(table, MIRA) == (kind, "mira")
        answer(table, MIRA, value)
    assert creature(table, "wyrm")["hp"] == 196 and "prone" in creature(table, "wyrm")["conditions"]
    assert do(table, do="undo")["creatures"] == before

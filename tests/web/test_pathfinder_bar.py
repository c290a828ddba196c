"""What the bar, the previews and the tokens say in a Pathfinder fight, without a browser."""

from types import SimpleNamespace

import pytest
from nicegui import Client, ui

from krallen.rules.actions.moving import Move
from krallen.table.session import ViewerSession
from krallen.views import GM
from krallen.web.gm.hints import hint_for
from krallen.web.play.controller import Controller
from krallen.web.play.figures import Figures
from krallen.web.play.offers import shortlist
from krallen.web.play.preview import lines_of
from krallen.web.shell import Page
from tests.rules.scenes import MEADOW, PF2E
from tests.table.games import begin


@pytest.fixture
def fox():
    """Gives the GM's controller of a fox, next to a rat with a Reactive Strike."""
    with Client(ui.page("/")) as client:

        def take(**sheet):
            rat = PF2E["rat"] | {"at": "A1", "reactions": ["reactive_strike"]}
            creatures = {"fox": PF2E["fox"] | {"at": "B2"} | sheet, "rat": rat}
            table = begin({"format": 1, "rules": "pf2e", "map": MEADOW, "creatures": creatures})
            session = SimpleNamespace(game=ViewerSession(table, GM, "en"), viewer=GM, token="")
            controller = Controller(Page("en"), session, lambda: None)
            controller.take("fox")
            return controller

        yield take
        client.delete()


def test_a_stride_is_measured_in_feet(fox):
    controller = fox()
    near, far = (lines_of(controller.page, controller.planner.preview(Move(who="fox", to=to))) for to in ("D4", "F6"))
    assert (near[0].text, near[0].value) == ("Feet", "15")
    assert far[0].text == "Too far: the way takes 30 feet, and this move allows 25."


def test_the_hint_names_the_reactive_strike_and_offers_no_walk_to_the_held(fox):
    assert hint_for(fox()).say("en").endswith("Reactive Strike.")
    assert hint_for(fox(conditions={"grabbed": None})).say("en") == "Click an enemy to attack."


def test_abilities_that_work_get_the_bar_before_those_that_are_only_told(fox):
    told = {name: {"name": name} for name in ("hum", "wink", "bow_down")}
    controller = fox(abilities=told | {"zap": {"name": "Zap", "target": "enemy", "effect": {"damage": "1d6"}}})
    assert [offer.label for offer in shortlist(controller) if offer.group == "ability"] == ["Zap", "hum", "wink"]


def test_conditions_come_before_what_follows_from_them(fox):
    controller = fox(conditions={"grabbed": None, "frightened": 2})
    marks = Figures(controller.page, controller.session).marks("fox")
    assert [mark.sign for mark in marks][:2] == ["✊", controller.planner.me.in_effect["frightened"].mark]

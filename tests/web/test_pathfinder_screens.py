"""The rarer parts of a Pathfinder fight, by mouse and from a phone: Delay, hero points, persistent damage, death."""

import pytest
from playwright.sync_api import expect

from tests.rules.scenes import MEADOW, PF2E
from tests.web import browser as b
from tests.web import gm_table as gm
from tests.web import players
from tests.web import preparing as p
from tests.web.served import Served


@pytest.fixture
def served(tmp_path):
    creatures = {
        "fox": PF2E["fox"] | {"name": "Fox", "at": "B2", "resources": {"hero_points": {"max": 3, "start": 2}}},
        "owl": PF2E["owl"] | {"name": "Owl", "at": "B4"},
        "rat": PF2E["rat"] | {"name": "Rat", "at": "C2", "ac": 50},
    }
    encounter = gm.encounter(creatures, rules="pf2e", seed=3, map=MEADOW, house_rules={"dying": True})
    with Served(tmp_path, encounter) as served:
        yield served


def fox(served):
    return served.view()["creatures"]["fox"]


def test_a_player_delays_steps_in_and_rolls_a_miss_again(served, visit):
    laptop, phone = visit(served.link("/gm"), gm.LAPTOP), visit(served.link("/play", "fox"), b.PHONE)
    players.choose(phone, "delay")
    players.confirm(phone)
    expect(players.headline(phone)).to_have_text("Owl's turn")
    players.button(phone, "Step in").tap()
    players.confirm(phone)
    expect(gm.story(laptop)).to_contain_text("Fox is up next.")
    gm.press(laptop, "End turn")
    expect(players.headline(phone)).to_have_text("Your turn")
    assert served.view()["order"] == ["owl", "fox", "rat"]

    b.tap_square(phone, "C2")
    players.confirm(phone)
    players.button(phone, "Roll again").tap()
    expect(gm.story(laptop)).to_contain_text("Fox spends a hero point.")
    assert fox(served)["resources"] == {"hero_points": 1}


def test_persistent_damage_kills_only_once_the_gm_agrees_and_that_is_undone(served, visit):
    laptop, phone = visit(served.link("/gm"), gm.LAPTOP), visit(served.link("/play", "fox"), b.PHONE)
    served.do(do="give", target="fox", condition="doomed", value=3)
    expect(gm.story(laptop)).to_contain_text("Doomed")
    gm.button(laptop, "Conditions").click()
    expect(p.dialog(laptop).locator(".kr-catalogue .kr-pick").last).to_be_in_viewport()
    p.dialog(laptop).get_by_text("Persistent damage").click()
    p.dialog(laptop).get_by_label("Damage", exact=True).fill("30")
    with gm.step(laptop):
        p.finish(laptop, "Give")

    gm.button(laptop, "End turn").click()
    gm.button(laptop, "So be it").click()
    players.button(phone, "Keep them").tap()
    expect(laptop.get_by_text("Fox would die.")).to_be_visible()
    expect(phone.locator(".kr-latest")).not_to_contain_text("Fox dies.")
    gm.button(laptop, "So be it").click()
    expect(phone.locator(".kr-latest")).to_contain_text("Fox dies.")
    gm.key(laptop, "Control+z")
    assert (fox(served)["status"], fox(served)["hp"]) == ("fighting", 20)

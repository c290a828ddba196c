"""The Lab screen, as a GM uses it."""

import csv
import re

import pytest
from playwright.sync_api import expect

from krallen.files.examples import open_example
from krallen.files.library import Library
from krallen.games.kuk.lab import LAB
from krallen.games.kuk.scene import KukHouseRules
from krallen.lab.replay import Replay
from krallen.lab.simulation import simulation_of
from krallen.lab.workers import Workers
from krallen.words import percent
from tests.bots.scenes import FIGHTER, RAT, cast
from tests.web import preparing as prepare
from tests.web.browser import PHONE, accessibility_errors, connected, small_targets, square_of, sticks_out
from tests.web.served import Served

A_WHILE = 120_000
"""The Lab's workers give way to everything else on the machine."""
MARKUP = "<b>Mira</b> {{7*7}}"
GAME = {"format": 1, "rules": "kuk", "creatures": cast(FIGHTER | {"player": True, "name": MARKUP}, RAT)}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("lab"), GAME) as served:
        yield served


@pytest.fixture
def lab(served, visit):
    def open_lab(query, *device, **options):
        page = visit(served.link("/"), *device, **options)
        page.goto(f"{served.url}/lab?{query}")
        connected(page)
        return page

    return open_lab


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def cells(page, name):
    return page.get_by_role("row").filter(has=page.get_by_role("rowheader", name=name, exact=True)).get_by_role("cell")


def test_a_fight_is_judged_and_replayed(lab):
    page = lab("example=ford")
    press(page, "10,000")
    press(page, "Simulate")
    expect(page.get_by_text(re.compile(r"\d of 20,000 fights"))).to_be_visible(timeout=A_WHILE)
    press(page, "Cancel")
    expect(page.get_by_text("Cancelled.")).to_be_visible(timeout=A_WHILE)

    press(page, "100")
    press(page, "Simulate")
    expect(page.get_by_role("heading", name="This fight is")).to_be_in_viewport(timeout=A_WHILE)
    expect(page.get_by_text("Bots fight to the end.")).to_be_visible()
    simulation = simulation_of(open_example("ford", "en"))
    (tally,) = Workers().run([simulation], 100)
    expect(cells(page, "Any of them").first).to_have_text(percent(tally.risk("wound").chance).en)
    assert not accessibility_errors(page)

    press(page, "The worst fight")
    expect(page.get_by_role("heading", name=f"The worst fight (no. {tally.worst})")).to_be_visible()
    before = square_of(page, "bramble")
    press(page, "Play")
    expect(page.get_by_text(re.compile("Round 1, step [2-9]"))).to_be_visible()
    press(page, "To the end")
    last = len(Replay(simulation, tally.worst)) - 1
    expect(page.get_by_text(f"step {last} of {last}")).to_be_visible()
    expect(page.get_by_text("Winner: Heroes")).to_be_visible()
    assert square_of(page, "bramble") != before
    assert not accessibility_errors(page)
    press(page, "Close")

    page.get_by_role("button", name="tactician").last.click()
    expect(page.get_by_role("heading", name="This fight is")).to_be_hidden()


def test_the_running_game_is_judged_at_once_and_left_alone(lab, served):
    before = served.view()
    page = lab("game=1")
    expect(page.get_by_role("rowheader", name=MARKUP)).to_be_visible(timeout=A_WHILE)
    press(page, "A typical fight")
    press(page, "To the end")
    expect(page.get_by_text("Winner: Heroes")).to_be_visible()
    press(page, "Close")
    page.get_by_role("tab", name="Tuning").click()
    expect(page.get_by_text("Choose one above")).to_be_visible()
    assert served.view() == before


def test_an_encounter_is_tuned_on_a_german_phone_in_the_dark(lab, served):
    page = lab("example=ford", PHONE, locale="de", color_scheme="dark")
    press(page, "100")
    page.get_by_role("tab", name="Abstimmen").click()
    press(page, "einen Bereich")
    page.get_by_role("spinbutton", name="Von").fill("3")
    page.get_by_role("spinbutton", name="Bis").fill("4")
    press(page, "Durchprobieren")
    expect(page.get_by_role("img", name=re.compile("Risiko: .* 3: .* 4: "))).to_be_visible(timeout=A_WHILE)
    assert (accessibility_errors(page), small_targets(page), sticks_out(page)) == ([], [], False)

    with page.expect_download() as download:
        press(page, "Als CSV herunterladen")
    with download.value.path().open(encoding="utf-8-sig") as table:
        assert [(row["setting"], row["fights"]) for row in csv.DictReader(table)] == [("3", "100"), ("4", "100")]

    page.get_by_role("button", name="Nehmen: 4 ×").click()
    page.get_by_role("dialog").get_by_role("button", name="Vorbereiten").evaluate("(it) => [it.click(), it.click()]")
    expect(page.locator(".kr-token")).to_have_count(len(open_example("ford", "de").creatures) + 2)
    assert len(Library(served.data / "library").encounters.search("de")) == 1


def test_the_odds_follow_the_form(lab):
    page = lab("example=ford")
    page.get_by_role("tab", name="Exact odds").click()
    expect(cells(page, "Plain attack").nth(1)).to_have_text("99.6%")
    page.get_by_role("spinbutton", name="Dice").fill("2")
    press(page, "2nd")
    expect(cells(page, "Plain attack").nth(1)).to_have_text("25%")
    page.get_by_role("spinbutton", name="Second weapon").fill("4")
    expect(page.get_by_role("rowheader", name="Two weapons, 1 + 1 dice")).to_be_visible()
    assert not accessibility_errors(page)


def test_the_draft_is_judged_and_tuned_to_a_target_and_played(tmp_path, visit):
    with Served(tmp_path, GAME) as served:
        page = visit(served.link("/"))
        page.goto(f"{served.url}/prepare?example=ford")
        connected(page)
        press(page, "Scene")
        prepare.field(page, "Title").fill("")
        prepare.finish(page, "Save")
        page.get_by_role("button", name="How dangerous?").click()
        expect(page.get_by_role("button", name="Cancel").or_(page.get_by_text("Done."))).to_be_visible()
        press(page, "100")
        page.get_by_role("tab", name="Tuning").click()
        press(page, "Try it out")
        found = page.locator(".kr-lab-found.kr-note")
        expect(found).to_be_visible(timeout=A_WHILE)
        rats = int(re.search(r"(\d+) × River rat", found.inner_text())[1])
        press(page, "Use this encounter")
        expect(page.get_by_role("heading", name=f"{rats} × River rat", exact=True)).to_be_visible()
        press(page, "Play now")
        press(page, "Skip")
        page.wait_for_url("**/gm")
        expect(page.locator('.kr-token[data-name^="River rat"]')).to_have_count(rats)


def test_a_player_is_not_let_in(served, visit):
    page = visit(served.link("/lab", "me"))
    expect(page.get_by_role("tab", name="Danger")).to_have_count(0)
    assert "Mira" not in page.content()


def test_an_open_lab_follows_its_inputs_the_encounter_and_the_tables_house_rules(tmp_path, visit):
    def hits(rules):
        return percent(
            LAB.calculator.variants(LAB.calculator.defaults | {"dice": 2, "eagle_eyed": 1}, rules)[0].odds.success
        ).en

    with Served(tmp_path, GAME | {"house_rules": {"advantage": "best_of_two"}}) as served:
        editor = visit(served.link("/prepare") + "&example=ford")
        page = visit(served.link("/lab"))
        page.get_by_role("tab", name="Exact odds").click()
        page.get_by_role("spinbutton", name="Dice").fill("2")
        page.get_by_role("checkbox").first.click()
        plain = cells(page, "Plain attack").nth(1)
        assert hits(KukHouseRules()) != hits(KukHouseRules(advantage="best_of_two"))
        expect(plain).to_have_text(hits(KukHouseRules()))

        press(editor, "Play")
        editor.get_by_role("radio", name="roll all dice twice").click()
        press(editor, "That is how we play")
        expect(plain).to_have_text(hits(KukHouseRules(advantage="best_of_two")))
        editor.wait_for_url("**/gm")
        editor.goto(f"{served.url}/prepare")
        connected(editor)

        page.get_by_role("tab", name="Tuning").click()
        press(page, "100")
        target = page.get_by_role("spinbutton", name="Risk in percent")
        found = page.locator(".kr-lab-found.kr-note")
        target.fill("60")
        press(page, "Try it out")
        expect(found).to_contain_text("No setting meets your target of 60%", timeout=A_WHILE)
        expect(found).to_contain_class("kr-warn")
        target.fill("10")
        expect(found).to_have_count(0)
        expect(page.get_by_text("no longer holds")).to_be_visible()

        page.get_by_role("tab", name="Danger").click()
        press(page, "Simulate")
        verdict = page.get_by_role("heading", name="This fight is")
        expect(verdict).to_be_visible(timeout=A_WHILE)
        press(editor, "Scene")
        editor.get_by_role("tab", name="House rules").click()
        expect(editor.get_by_role("radio", name="roll all dice twice")).to_be_checked()
        editor.get_by_role("radio", name="A die succeeds from 3").click()
        press(editor, "Save")
        expect(verdict).to_be_hidden()
        page.get_by_role("tab", name="Exact odds").click()
        expect(plain).to_have_text(hits(KukHouseRules()))

"""Abilities, resources, own conditions, traps and weapon properties, entered on screen."""

import json

import pytest
from playwright.sync_api import expect

from krallen.engine.ability import Ability, Area, Effect, Resource, WrittenCheck, WrittenModifier
from krallen.files.editing.problems import problems_of
from krallen.files.library import Library
from tests.web import browser as b
from tests.web import gm_table as gm
from tests.web import preparing as prepare
from tests.web.gm_table import button
from tests.web.preparing import add_part, choose, dialog, field, finish, tab
from tests.web.served import Served


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("abilities")) as served:
        yield served


def sentence(page):
    return dialog(page).locator(".kr-sentence")


def pattern(page, name):
    button(page.locator(".kr-patterns").last, name).first.click()
    expect(page.get_by_role("dialog", name="What is it most like?")).to_have_count(0)


def ability_like(page, like, name):
    button(page, "Ability").click()
    pattern(page, like)
    field(dialog(page), "Name").fill(name)


def test_a_hero_with_five_feats_and_a_boss_with_three_abilities_are_entered_and_played(served, visit):
    page = visit(f"{served.link('/prepare')}&new=kuk")
    button(page, "New hero").click()
    field(page, "Name").fill("Mira")
    tab(page, "Abilities")

    ability_like(page, "Stronger blow", "Blood strike")
    field(page, "Resource").fill("Blood")
    page.keyboard.press("Enter")
    expect(sentence(page)).to_have_text("With an attack, 1 Blood, in melee: +3 dice to damage.")
    button(page, "Keep in the library").click()
    finish(page, "Save")

    ability_like(page, "Just words", "Blood thirst")
    choose(page, dialog(page), "When", "After a hit")
    choose(page, dialog(page), "Target", "oneself")
    prepare.menu(page, "Effect", "Changes a resource")
    choose(page, dialog(page), "Changes a resource", "Blood")
    expect(sentence(page)).to_contain_text("+1 Blood")
    finish(page, "Save")

    ability_like(page, "Blessing", "Song")
    choose(page, dialog(page), "Resource", "Blood")
    button(page, "New condition").click()
    expect(page.get_by_role("dialog")).to_have_count(3)
    field(dialog(page), "Name").fill("Brave")
    button(page, "Bonus or penalty").click()
    expect(sentence(page)).to_have_text("+1 die to attacks.")
    assert b.accessibility_errors(page) == []
    finish(page, "Save")
    expect(sentence(page)).to_contain_text("Inspired for 2 rounds, Brave for 2 rounds")
    finish(page, "Save")

    for like, name in (("Talent", "Sharp ears"), ("Catch your breath", "Second try")):
        ability_like(page, like, name)
        finish(page, "Save")
    button(dialog(page).get_by_role("group", name="Blood", exact=True), "Remove Blood").click()
    button(dialog(page), "Add").click()
    expect(dialog(page).get_by_role("alert")).to_contain_text("Blood strike: The creature has no resource")
    button(page, "Blood strike").click()
    expect(field(dialog(page), "At most")).to_have_value("5")
    finish(page, "Save")
    finish(page, "Add")

    button(page, "New foe").click()
    field(page, "Name").fill("Wyrm")
    button(page, "Whole sheet").click()
    tab(page, "Abilities")
    ability_like(page, "Breath", "Frost")
    field(page, "Damage dice").fill("1.5")
    expect(dialog(page).get_by_role("group", name="On a failure").locator(".kr-field-error")).to_contain_text("Damage")
    field(page, "Damage dice").fill("7")
    button(page, "Remove Gives conditions").click()
    add_part(page, "On a failure", "Pushes squares")
    page.get_by_text("More options").click()
    field(page, "Pause in turns").fill("1")
    assert b.accessibility_errors(page) == []
    finish(page, "Save")
    for like, name in (("Roar, once a fight", "Roar"), ("Blood strike", "Crunch")):
        ability_like(page, like, name)
        finish(page, "Save")
    finish(page, "Add")

    draft = prepare.draft_of(served)
    names = dict(sorted((one.name, id) for id, one in draft.conditions.items()))
    mira, wyrm = draft.creatures.values()
    assert (len(mira.abilities), problems_of(draft), list(names)) == (5, [], ["Brave", "Inspired"])
    assert wyrm.resources == {"uses": Resource(name="Roar", max=1, reset="fight"), "blood": mira.resources["blood"]}
    assert wyrm.abilities["frost"] == Ability(
        name="Frost",
        actions=2,
        cooldown=1,
        area=Area(cone=3),
        save=WrittenCheck(skill="athletics", difficulty=2),
        failure=Effect(damage=7, push=1),
    )

    button(page, "Scene").click()
    tab(page, "House rules")
    button(page, "Massive").click()
    pattern(page, "Talent")
    finish(page, "Save")
    finish(page, "Save")
    prepare.play(page, first_time=True)

    page.locator(".kr-gm > .kr-order [data-fighter=mira]").click(button="right")
    prepare.item(page, "Edit the sheet")
    tab(page, "Abilities")
    field(dialog(page).get_by_role("group", name="Blood", exact=True), "Right now").fill("2")
    ability_like(page, "Curse", "Evil eye")
    finish(page, "Save")
    with gm.step(page):
        finish(page, "Save")
    assert served.view("gm")["creatures"]["mira"]["resources"] == {"blood": 2, "uses": 1}
    page.goto(f"{served.link('/prepare')}&live")
    button(page, "Scene").click()
    tab(page, "Conditions")
    expect(button(page, "Cursed")).to_be_visible()
    tab(page, "House rules")
    expect(button(page, "Massive")).to_contain_text("+2 dice to Perception")
    assert Library(served.data / "library").conditions.by_id("kuk", "en")[names["Brave"]].modifiers == (
        WrittenModifier(to=("attack",), by=1),
    )


def test_pathfinder_gets_formulas_values_and_a_painted_trap(served, visit):
    page = visit(f"{served.link('/prepare')}&new=pf2e")
    rare = {"text": "Hums.", "needs": {"lacks": "prone"}, "boosts": {"far": {"range": 2}}, "area": {"burst": 2}}
    rare |= {"save": {"skill": "will", "difficulty": 15}, "critical_success": {}, "success": {"self": {"heal": "1d4"}}}
    sheet = {"side": "foes", "at": "B2", "name": "Imp", "hp": 9, "abilities": {"hum": rare}}
    prepare.drop(page, "imp.yaml", json.dumps(gm.encounter({"imp": sheet}, rules="pf2e")).encode())
    page.locator(".kr-creatures-member", has_text="Imp").dblclick()
    before = prepare.draft_of(served).creatures["imp"].abilities["hum"]
    tab(page, "Abilities")
    button(page, "hum").click()
    page.get_by_text("More options").click()
    expect(dialog(page).get_by_role("group", name="far")).to_be_visible()
    finish(page, "Save")
    ability_like(page, "Breath", "Sparks")
    field(page, "Damage").fill("2d")
    expect(page.locator(".kr-field-error:visible")).to_contain_text("Damage: ")
    field(page, "Damage").fill("2d8")
    prepare.menu(page, "Effect by the roll", "On a failure")
    add_part(page, "On a failure", "Gives conditions")
    choose(page, dialog(page), "Gives conditions", "Frightened", "Persistent")
    field(page, "Frightened: value").fill("2")
    expect(sentence(page)).to_contain_text("2d8 damage (fire). On a failure: Frightened 2, Persistent damage (1d6")
    finish(page, "Save")
    finish(page, "Save")
    assert prepare.draft_of(served).creatures["imp"].abilities["hum"] == before

    tab(page, "Map")
    prepare.take(page, "trap", "paint")
    b.drag(page, "D4", "E4")
    pattern(page, "Tripwire")
    field(page, "Found with").fill("20")
    assert b.accessibility_errors(page) == []
    finish(page, "Save")
    b.drag(page, "E4", "F4")
    b.click_square(page, "D4", button="right")
    prepare.item(page, "Not on this square")
    b.click_square(page, "F4")
    expect(sentence(page)).to_contain_text("A search finds it with 20")
    [trap] = prepare.draft_of(served).hazards.values()
    assert (trap.name, trap.at) == ("Tripwire", ("E4", "F4"))
    finish(page, "Cancel")

    button(page, "Library").click()
    library = Library(served.data / "library")
    for kind, name in (("Abilities", "Hold fast"), ("Conditions", "Warded")):
        tab(page, kind)
        field(dialog(page), "Search").fill(name)
        expect(page.locator(".kr-library-item").filter(has_not_text=name)).to_have_count(0)
        button(page, f"Copy {name}").click()
        button(page, f"Edit {name} (copy)").click()
        expect(sentence(page)).to_be_visible()
        field(dialog(page), "Name").fill("Mine")
        finish(page, "Save")
        assert len(getattr(library, kind.lower()).search("en", "Mine", "pf2e")) == 1

"""Forms and dialogs on pages that stay open: nothing typed is lost, and nothing shown is stale."""

import re
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from krallen.files.library import Library
from krallen.files.pictures import is_hash
from krallen.web.forms.open_list import completed
from tests.files.importers import made_up
from tests.web import browser as b
from tests.web import gm_table as gm
from tests.web import preparing as prepare
from tests.web.gm_table import LAPTOP, button
from tests.web.preparing import choose, dialog, field, finish, tab
from tests.web.served import Served
from tests.web.test_gm_dialogs import MILL, Gm, hero

DROP = """(target, bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "face.png", { type: "image/png" }));
  for (const type of ["dragover", "drop"]) {
    target.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
  }
}"""


def type_over(page, label, keys):
    field(dialog(page), label).select_text()
    page.keyboard.type(keys, delay=40)


def reload(page):
    page.reload()
    b.connected(page)


def refuses_escape(page):
    page.keyboard.press("Escape")
    expect(page.get_by_text("What you typed is not saved yet").first).to_be_visible()
    expect(dialog(page)).to_be_visible()


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("Magi", "magic"),
        ("bows", "bows"),
        ("bow", "drill"),
        ("contr", "self_control"),
        ("agic", "agic"),
        (" Magic tricks ", "Magic tricks"),
    ],
)
def test_typed_letters_stand_for_the_option_that_they_begin(typed, key):
    options = {"drill": "Bows and arrows", "bows": "Bows", "magic": "Magic", "self_control": "Self control"}
    assert completed(typed, options) == key


def test_a_new_hero_outlasts_escape_and_a_reload_and_is_what_the_form_shows(tmp_path, visit):
    with Served(tmp_path) as served:
        page = visit(f"{served.link('/prepare')}&new=kuk", LAPTOP)
        button(page, "New hero").click()
        field(page, "Name").fill("Mira")
        type_over(page, "Hit points", "12")
        type_over(page, "HP right now", "3")
        type_over(page, "Hit points", "14")
        field(page, "New scar").fill("Notched ear")
        refuses_escape(page)

        reload(page)
        expect(field(dialog(page), "Scar")).to_have_value("Notched ear")
        tab(page, "Attributes and skills")
        skills = field(page, "Skill: choose or type")
        skills.press_sequentially("Magi")
        page.keyboard.press("Enter")
        expect(dialog(page).get_by_role("group", name="Magic")).to_be_visible()
        skills.press_sequentially("Bow")
        page.get_by_role("option", name="New: “Bow”").click()
        expect(dialog(page).get_by_role("group", name="Bow", exact=True)).to_be_visible()
        skills.press_sequentially("Knots")
        tab(page, "Weapons")
        choose(page, page, "Weapon from the table", "Greatsword")
        short, great = (page.get_by_role("group", name=name) for name in ("Short sword", "Greatsword"))
        great.get_by_role("checkbox", name="In hand").click()
        expect(short.get_by_role("checkbox", name="In hand")).not_to_be_checked()
        short.evaluate(DROP, list(b64decode(made_up.embedded(40, 60))))
        expect(page.get_by_text("The picture is the portrait now.")).to_be_visible()
        finish(page, "Add")
        [mira] = prepare.draft_of(served).creatures.values()
        assert (mira.hp, mira.max_hp, mira.scars, mira.wielding) == (3, 14, ("Notched ear",), ("greatsword",))
        assert list(mira.skills)[3:] == ["magic", "Bow", "Knots"] and is_hash(mira.portrait)

        page.get_by_role("checkbox", name="Hidden").click()
        choose(page, page, "Side", "Foes")
        button(page, "New hero").click()
        expect(field(dialog(page), "Name")).to_have_value("")
        field(page, "Name").fill("Tom")
        finish(page, "Add")
        tom = prepare.draft_of(served).creatures["tom"]
        assert (tom.side, tom.detection) == ("party", {})


def test_a_quick_fight_outlasts_enter_escape_and_a_reload_and_start_follows_the_store(tmp_path, visit):
    with Served(tmp_path) as served:
        start, page = visit(served.link("/")), visit(served.link("/"), LAPTOP)
        page.get_by_role("button", name="Quick fight").click()
        field(page, "Names, with commas").fill("Mira, Tom")
        page.keyboard.press("Enter")
        button(page, "More numbers").first.click()
        field(page, "Initiative dice").fill("7")
        field(page, "Medicine dice").fill("9")
        field(page, "From the library").fill("wolf")
        page.get_by_role("option", name="wolf").click()
        button(page, "No map").click()
        refuses_escape(page)

        reload(page)
        expect(field(page, "Names, with commas")).to_have_value("Mira, Tom")
        button(page, "Begin round 1").click()
        button(page, "Skip").click()
        page.wait_for_url("**/gm")
        view = served.view()
        assert [(one["name"], one["at"]) for one in view["creatures"].values()] == [
            (name, None) for name in ("Mira", "Tom", "Grey wolf")
        ]
        assert served.do(who="mira", do="check", skill="perception")["rolls"][0]["dice"] == 7
        assert served.do(who="tom", do="check", skill="medicine")["rolls"][0]["dice"] == 9

        expect(start.get_by_role("listitem")).to_contain_text(["Quick fight: Grey wolf"])
        expect(start.get_by_text("New here?")).to_be_hidden()
        start.locator("[data-example=ford]").evaluate("(card) => { card.click(); card.click(); }")
        start.wait_for_url("**/gm")
        assert len(list((served.data / "games").glob("*.krallen"))) == 2


def test_dialogs_follow_the_game_all_evening_and_a_hopeless_treatment_can_be_helped(tmp_path, visit):
    hurt = {id: hero(id.title(), f"C{row}", hp=0, max_hp=8, wounds=3) for row, id in enumerate(("ida", "ole"), 1)}
    dying = {"mira": hero("Mira", "B1", hp=0, max_hp=8, wounds=7), "tom": hero("Tom", "B2", wounds=1)}
    with Served(tmp_path, MILL | {"creatures": MILL["creatures"] | hurt | dying}) as served:
        table = Gm(served, page := visit(served.link("/gm"), LAPTOP))
        table.menu("Conditions", on="toad")
        served.do(do="give", target="toad", condition="dazed")
        expect(button(page, "Lift Dazed")).to_be_visible()
        table.press("Close")
        table.menu("Status and actions", on="toad")
        served.do(do="damage", target="toad", amount=2)
        expect(field(table.box, "HP")).to_have_value("3")
        served.do(do="remove", target="toad")

        table.menu("Edit the sheet", on="rat")
        field(table.box, "Name").fill("Old rat")
        refuses_escape(page)
        reload(page)
        table.press("Save")
        table.sees("creatures.rat.name", "Old rat")

        table.menu("Add creatures")
        button(page, "New hero").click()
        field(dialog(page), "Name").fill("Bo")
        refuses_escape(page)
        reload(page)
        expect(field(dialog(page), "Name")).to_have_value("Bo")
        finish(page, "Cancel")
        finish(page, "Close")

        table.menu("Tasks")
        table.fill("What is to be done?", "Pick the lock")
        refuses_escape(page)
        table.press("Done")
        expect(gm.story(page)).to_contain_text("The GM edits the scene.")
        table.menu("Settings")
        table.press("Real dice", within="Tom")
        table.box.get_by_role("tab", name="Your conditions").click()
        table.choose("Condition or status", "Confused")
        table.fill("We call it", "Jitters")
        table.press("Done")
        table.menu("Conditions", on="rat")
        expect(button(table.box, "Jitters")).to_be_visible()
        page.keyboard.press("Escape")

        table.menu("End the fight")
        mira = table.box.get_by_role("group", name="Mira")
        table.choose("Treated by", "Tom: 4 dice", within="Mira")
        expect(mira).to_contain_text(re.compile(r"4 dice, difficulty 4\..*: 0%\. This roll cannot heal"))
        field(mira, "Extra dice").fill("2")
        field(mira, "Difficulty").fill("3")
        expect(mira).to_contain_text("6 dice, difficulty 3. Chance to heal at least one box: 34%.")
        table.press("Treat", within="Mira")
        expect(table.box.locator(".kr-pad")).to_be_in_viewport(ratio=1)
        table.box.locator(".kr-pad [data-value='5']").click()
        expect(mira).to_contain_text("5 of 7 wound boxes")


def test_a_name_a_party_and_a_grid_outlast_a_reload_until_they_are_saved_or_cancelled(tmp_path, visit):
    with Served(tmp_path) as served:
        page = visit(f"{served.link('/prepare')}&new=kuk", LAPTOP)
        prepare.menu(page, "Encounter", "Save")
        field(page, "Name").fill("Wet fe")
        refuses_escape(page)
        reload(page)
        prepare.menu(page, "Encounter", "Save")
        expect(field(page, "Name")).to_have_value("Wet fe")
        finish(page, "Cancel")

        button(page, "Library").click()
        tab(page, "Parties")
        button(page, "Edit The five friends").click()
        dialog(page).get_by_role("button", name="Remove").first.click()
        field(dialog(page), "Name").fill("Tuesday")
        refuses_escape(page)
        reload(page)
        expect(field(dialog(page), "Name")).to_have_value("Tuesday")
        finish(page, "Save")
        saved = Library(served.data / "library").parties.search("en")[0]
        assert (saved.name, len(saved.content)) == ("Tuesday", 4)

        reload(page)
        prepare.drop(page, "glade.png", b64decode(made_up.embedded(700, 350)))
        type_over(page, "Square in pixels", "35")
        # Not `uncheck`, which does not wait for the server to take the tick away.
        cut = page.get_by_role("checkbox", name="Cut the map")
        cut.click()
        expect(cut).not_to_be_checked()
        refuses_escape(page)
        reload(page)
        expect(dialog(page)).to_contain_text("That makes 20 × 10 squares.")
        expect(cut).not_to_be_checked()
        finish(page, "Lay it underneath")

        reload(page)
        button(page, "New hero").click()
        expect(field(page, "Name")).to_be_visible()
        prepare.drop(page, "IMG_1.HEIC", made_up.HEIC, on=".kr-dialog")
        expect(page.get_by_text("Save this one as JPEG")).to_be_visible()
        expect(page.locator(".kr-fitting")).to_have_count(0)

"""Preparing an encounter, from nothing to the table."""

import json
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from krallen.files.editing.creatures import party_of
from krallen.files.editing.map_edits import size_of
from krallen.files.examples import open_example
from krallen.files.library import Library
from krallen.files.reader import encounter_of
from tests.files.importers import made_up
from tests.web import browser as b
from tests.web import gm_table as gm
from tests.web import preparing as prepare
from tests.web.gm_table import button
from tests.web.served import Served


@pytest.fixture
def served(tmp_path):
    with Served(tmp_path) as served:
        yield served


def tokens(page):
    return page.locator("[data-token]")


def test_an_encounter_is_built_from_nothing_and_played_and_the_wounded_party_goes_on(served, visit):
    page = visit(served.link("/prepare"))
    expect(button(page, "Play")).to_have_attribute("aria-description", "Add some creatures first.")
    button(page, "New hero").click()
    prepare.field(page, "Name").fill("Mira")
    prepare.tab(page, "Weapons")
    button(page, "Remove Short sword").click()
    expect(prepare.dialog(page)).to_contain_text("Without a weapon")
    prepare.choose(page, page, "Weapon from the table", "Rapier")
    prepare.tab(page, "Spells and potions")
    button(page, "Potion").click()
    prepare.field(page, "Heals HP").fill("1")
    prepare.finish(page, "Save")
    prepare.finish(page, "Add")
    expect(tokens(page)).to_have_count(1)
    b.drag(page, b.square_of(page, "mira"), "C3")
    prepare.field(page, "How many").fill("5")
    page.locator("[data-item=rat] .kr-line-main").drag_to(page.locator(".kr-map-viewport"))
    expect(tokens(page)).to_have_count(6)
    page.locator("[data-item=toad] .kr-line-main").click()
    expect(button(page, "Cancel")).to_be_visible()
    b.click_square(page, "D3")
    expect(page.locator(".kr-token[data-square=D3]")).to_be_visible()
    prepare.tab(page, "Map")
    prepare.take(page, "water", "paint")
    b.drag(page, "G1", "G4")
    button(page, "Scene").click()
    prepare.field(page, "Title").fill("At the brook")
    prepare.finish(page, "Save")
    prepare.play(page, first_time=True)

    expect(tokens(page)).to_have_count(7)
    toad = page.locator(".kr-token[data-square=D3]").get_attribute("data-token")
    served.do(do="set_turn", target="mira")
    expect(page.locator(".kr-turn[data-token=mira]")).to_be_visible()
    gm.click(page, "D3")
    expect(gm.story(page)).to_contain_text("(Rapier)")
    served.do(do="remove", target=toad)
    (potion,) = served.do(do="damage", target="mira", amount=10)["creatures"]["mira"]["potions"]
    hurt = served.do(who="mira", do="drink", potion=potion)["creatures"]["mira"]
    assert (hurt["hp"], hurt["wounds"]) == (1, 2)

    served.do(do="end_fight")
    page.goto(f"{served.url}/prepare")
    b.connected(page)
    expect(page.get_by_role("heading", name="At the brook")).to_be_visible()
    assert [row[6] for row in prepare.draft_of(served).map.split()[:5]] == list("~~~~.")
    prepare.menu(page, "Encounter", "New…")
    page.get_by_role("button", name=open_example("ford", "en").title).click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "Party").click()
    last = page.get_by_role("group", name="As they came out of the last game")
    expect(last).to_contain_text("1/8 HP · wounds: 2")
    button(last, "In place of the present heroes").click()
    expect(b.token(page, "mira")).to_be_visible()
    prepare.play(page, onwards=True)
    mira = served.view()["creatures"]["mira"]
    assert (mira["hp"], mira["wounds"], len(served.view()["creatures"])) == (1, 2, 4)
    assert prepare.draft_of(served).creatures["mira"].potions == {}


def test_the_library_stays_under_the_pointer_and_a_party_joins_the_heroes_who_are_there(served, visit):
    page = visit(served.link("/prepare"), gm.LAPTOP, locale="de")
    pixel = b.centre_of(button(page, "Flussratte hinzufügen"))
    for count in range(1, 5):
        page.mouse.click(*pixel)
        expect(page.locator(".kr-creatures-member").filter(has_text="Flussratte")).to_have_count(count)
    button(page, "Neuer Held").click()
    prepare.field(page, "Name").fill("Ida")
    prepare.finish(page, "Hinzufügen")
    button(page, "Gruppe").click()
    prepare.finish(page, "Dazuholen")
    expect(tokens(page)).to_have_count(10)
    assert "ida" in party_of(prepare.draft_of(served))
    page.set_viewport_size({"width": 1366, "height": 640})  # What a browser leaves of a 1366 x 768 screen.
    for shown in (page.locator(".kr-creatures-member").last, page.locator(".kr-stock [data-item]").nth(2)):
        expect(shown).to_be_in_viewport(ratio=0.9)

    page.keyboard.press("Control+s")
    prepare.field(page, "Name").fill("Am Bach")
    prepare.finish(page, "Speichern")
    state = page.locator(".kr-draft-title .kr-muted")
    expect(state).to_contain_text("gespeichert")
    assert state.evaluate("one => one.scrollWidth <= one.clientWidth")


def test_of_several_maps_the_gm_chooses_one(served, visit):
    page = visit(served.link("/prepare"))
    for count, name in enumerate(("Mill.dd2vtt", "Barn.dd2vtt"), 1):
        prepare.drop(page, name, json.dumps(made_up.mill()).encode())
        expect(button(page, "Use this map")).to_have_count(count)
    expect(button(page, "Use them all")).to_have_count(0)
    button(page, "Use this map").last.click()
    prepare.drop(page, "beast.json", json.dumps(made_up.npc()).encode())
    expect(page.get_by_role("group", name="beast.json").get_by_role("button")).to_be_visible()
    expect(button(page, "Use them all")).to_have_count(0)  # It would bring back the map that was passed over.


def test_a_map_with_slanted_walls_is_imported_and_sneaked_through(served, visit):
    page = visit(served.link("/prepare"))
    mill = made_up.mill() | {"image": made_up.embedded(120, 80), "lights": []}
    prepare.drop(page, "Old Mill.dd2vtt", json.dumps(mill).encode())
    report = page.get_by_role("group", name="Old Mill.dd2vtt")
    expect(report).to_contain_text("A map of 6 × 4 squares")
    expect(report.get_by_role("listitem").first).to_be_visible()
    assert b.accessibility_errors(page) == []
    prepare.finish(page, "Use this map")
    expect(page.locator(".kr-map-world")).to_have_attribute("data-columns", "6")
    for item, square in (("pip", "C2"), ("rat", "F4")):
        page.locator(f"[data-item={item}] .kr-line-main").click()
        expect(button(page, "Cancel")).to_be_visible()
        b.click_square(page, square)
        expect(page.locator(f".kr-token[data-square={square}]")).to_be_visible()
    b.click_token(page, "pip")
    button(page, "Hidden from the start").click()
    expect(button(page, "Seen from the start")).to_be_visible()
    prepare.tab(page, "Map")
    prepare.menu(page, "Lighting", "Darkness everywhere")
    prepare.begin_by_exploring(page)
    prepare.play(page, first_time=True)

    served.do(do="set", target="pip", skills={"sneak": gm.SURE})
    assert served.post(who="pip", do="sneak", to="D2").json()["refused"] == "blocked"
    gm.select(page, "pip")
    with gm.step(page):
        page.mouse.click(*b.point_on_map(page, 2.875, 1.5))
    expect(gm.story(page)).to_contain_text("Pip opens")
    gm.choose(page, "Sneak")
    gm.click(page, "D2")
    view = served.view()
    assert view["creatures"]["pip"]["at"] == "D2"
    assert "observed" not in view["detection"]["pip"].values(), view["log"]


def test_the_map_of_a_running_game_is_edited_and_the_players_see_it(tmp_path, visit):
    with Served(tmp_path, gm.encounter({"mira": gm.hero("B2"), "rat": gm.foe("H2", name="Rat")})) as served:
        served.do(do="damage", target="rat", amount=50)
        page = visit(served.link("/prepare") + "&live=1")
        button(page, "Size").click()
        prepare.field(page, "Squares across").fill("14")
        prepare.finish(page, "Apply")
        expect(page.locator(".kr-map-world")).to_have_attribute("data-columns", "14")
        prepare.take(page, "thin_wall", "line")
        b.drag(page, (5, 0.02), (5, 6.98))
        prepare.take(page, "thin_door", "line")
        b.drag(page, (5, 1), (5, 2))
        prepare.take(page, "select", "play")
        assert served.view("mira")["detection"]["rat"] != {"mira": "observed"}
        page.mouse.click(*b.point_on_map(page, 5, 1.5))
        prepare.item(page, "Open")
        prepare.tab(page, "Creatures")
        assert served.view("mira")["detection"]["rat"] == {"mira": "observed"}

        b.click_token(page, "rat")
        button(page, "Edit the sheet").click()
        expect(prepare.field(page, "HP right now")).to_have_value("150")
        prepare.field(page, "Name").fill("Old Whiskers")
        prepare.finish(page, "Save")
        button(page, "Add Grey wolf").click()
        expect(tokens(page)).to_have_count(3)
        page.keyboard.press("Control+z")
        expect(tokens(page)).to_have_count(2)
        prepare.tab(page, "Map")
        prepare.take(page, "wall", "paint")
        b.click_square(page, "B2")
        expect(page.locator(".kr-remarks")).to_contain_text("does not fit on B2")
        button(page, "Undo").click()
        expect(page.locator(".kr-remarks")).to_be_empty()
        page.get_by_role("link", name="Back to the game").click()
        expect(b.token(page, "Old Whiskers")).to_be_visible()
        assert served.view()["creatures"]["rat"]["hp"] == 150


def test_a_file_comes_out_as_it_went_in_but_for_what_was_edited(served, visit):
    written = gm.encounter(
        {"mira": gm.hero("B2", conditions={"bound": {"source": "rat", "difficulty": 3}}), "rat": gm.foe("H2")},
        seed=2**60 + 1,
        script=[{"who": "mira", "do": "break_free", "dice": [3]}],
        names={"dying": "fading"},
        initiative={"rat": {"skill": "sneak"}},
        house_rules={"fumble": "half"},
    )
    page = visit(served.link("/prepare"))
    prepare.drop(page, "duel.yaml", json.dumps(written).encode())
    expect(tokens(page)).to_have_count(2)
    expect(page.get_by_role("dialog")).to_have_count(0)
    b.drag(page, "H2", "H5")
    button(page, "Scene").click()
    for name in ("Sides", "Tasks", "Conditions", "House rules"):
        prepare.tab(page, name)
        assert b.accessibility_errors(page) == []
    prepare.finish(page, "Save")
    page.close()
    served.restart()
    page = visit(served.link("/prepare"))
    written["creatures"]["rat"]["at"] = "H5"
    assert prepare.download(page) == encounter_of(written)


def test_an_error_shows_at_once_and_holds_up_play_until_it_is_undone(served, visit):
    page = visit(served.link("/prepare") + "&example=ford")
    assert b.accessibility_errors(page) == []
    prepare.tab(page, "Map")
    prepare.take(page, "wall", "paint")
    b.click_token(page, "River rat")
    expect(page.locator(".kr-remarks")).to_contain_text("River rat: The creature (1 × 1) does not fit")
    expect(button(page, "Play")).to_have_attribute("aria-disabled", "true")
    assert b.accessibility_errors(page) == []
    page.reload()
    b.connected(page)
    button(page, "Undo").click()
    expect(page.locator(".kr-remarks")).to_be_empty()
    expect(button(page, "Play")).to_have_attribute("aria-disabled", "false")


def test_the_grid_is_fitted_to_a_picture_by_two_clicks(served, visit):
    page = visit(served.link("/prepare"))
    prepare.tab(page, "Map")
    with page.expect_file_chooser() as choosing:
        button(page, "Picture").click()
    picture = b64decode(made_up.embedded(730, 490))
    choosing.value.set_files({"name": "glade.png", "mimeType": "image/png", "buffer": picture})
    expect(page.get_by_role("dialog")).to_have_count(1)
    sheet = page.locator(".kr-fitting > div")
    assert b.accessibility_errors(page) == []
    scale = sheet.bounding_box()["width"] / 730
    for x, y in ((70, 70), (250, 250)):
        sheet.click(position={"x": x * scale, "y": y * scale})
    expect(prepare.dialog(page)).to_contain_text("That makes 12 × 8 squares.")
    with page.expect_response("**/api/pictures/*/0/0*") as tile:
        prepare.finish(page, "Lay it underneath")
    assert tile.value.ok
    expect(page.locator(".kr-map-world")).to_have_attribute("data-columns", "12")


def test_what_cannot_be_imported_is_told_and_the_rest_is_kept(served, visit):
    page = visit(served.link("/prepare") + "&import=1")
    with page.expect_file_chooser() as choosing:
        button(page, "Choose files").click()
    files = {"<b>half.json": b'{"resolution": ', "beast.json": json.dumps(made_up.npc()).encode()}
    choosing.value.set_files([{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()])
    expect(page.get_by_role("group", name="<b>half.json")).to_contain_text("is cut short")
    button(page, "Add to the encounter").click()
    expect(tokens(page)).to_have_count(1)
    assert prepare.draft_of(served).rules == "pf2e"


def test_a_map_and_pathfinder_creatures_join_in_one_step(served, visit):
    page = visit(served.link("/prepare"))
    button(page, "Import").click()
    files = {"mill.dd2vtt": made_up.mill(), "beast.json": made_up.npc(), "hero.json": made_up.pathbuilder()}
    for name, content in files.items():
        prepare.drop(page, name, json.dumps(content).encode())
        expect(page.get_by_role("group", name=name).get_by_role("button").last).to_be_attached()
    prepare.finish(page, "Use them all")
    draft = prepare.draft_of(served)
    assert (draft.rules, size_of(draft), len(draft.creatures)) == ("pf2e", (6, 4), 2)
    button(page, "Undo").click()
    expect(tokens(page)).to_have_count(0)
    expect(button(page, "Undo")).to_have_attribute("aria-disabled", "true")
    button(page, "Redo").click()
    expect(tokens(page)).to_have_count(2)
    prepare.play(page)
    assert served.view()["round"] == 1


def test_heroes_of_ones_own_go_along_into_an_example(served, visit):
    page = visit(served.link("/prepare"))
    button(page, "Pathfinder 2e").click()
    expect(button(page, "Add Nettle")).to_be_attached()
    button(page, "Krallen und Kräuter").click()
    expect(button(page, "Add Nettle")).to_have_count(0)
    button(page, "New hero").click()
    prepare.field(page, "Name").fill("Mira")
    prepare.finish(page, "Add")
    prepare.menu(page, "Encounter", "New…")
    expect(page.get_by_role("checkbox", name="With these heroes: Mira")).to_be_checked()
    page.get_by_role("button", name=open_example("dragon", "en").title).click()
    expect(b.token(page, "cinderwing")).to_be_visible()
    assert list(party_of(prepare.draft_of(served))) == ["mira"]


def test_the_screen_and_its_dialogs_suit_a_phone(served, visit):
    def check():
        assert (b.accessibility_errors(page), b.small_targets(page), b.sticks_out(page)) == ([], [], False)

    page = visit(served.link("/prepare") + "&example=bridge", b.PHONE, locale="de", color_scheme="dark")
    expect(button(page, "Spielen")).to_be_in_viewport(ratio=1)
    check()
    for opener, tab in (("Neuer Held", "Mehr"), ("Szene", "Hausregeln"), ("Bibliothek", "Begegnungen"), ("Gruppe", "")):
        button(page, opener).click()
        expect(prepare.dialog(page)).to_be_visible()
        if tab:
            expect(page.get_by_role("tab", name=tab)).to_be_in_viewport(ratio=1)
            prepare.tab(page, tab)
        check()
        prepare.finish(page, "Schließen")


def test_the_library_copies_edits_deletes_and_restores(served, visit):
    page = visit(served.link("/prepare") + "&example=ford&library=1")
    library = Library(served.data / "library")
    prepare.field(prepare.dialog(page), "Search").fill("wolf")
    expect(button(page, "Copy Bramble")).to_have_count(0)
    button(page, "Copy Grey wolf").click()
    button(page, "Edit Grey wolf (copy)").click()
    prepare.field(page, "Name").fill("White wolf")
    prepare.finish(page, "Save")
    button(page, "Delete White wolf").click()
    expect(button(page, "Edit White wolf")).to_have_count(0)
    assert b.accessibility_errors(page) == []
    button(prepare.dialog(page), "Undo").click()
    expect(button(page, "Edit White wolf")).to_be_visible()
    prepare.finish(page, "Close")
    expect(button(page, "Add White wolf")).to_be_visible()

    button(page, "Party").click()
    button(page, "Keep this encounter's heroes as a party").click()
    expect(prepare.field(page, "Name")).to_have_value("Our party")
    expect(page.get_by_role("dialog")).to_have_count(1)
    prepare.finish(page, "Save")
    button(page, "Library").click()
    prepare.tab(page, "Parties")
    button(page, "Edit Our party").click()
    prepare.field(page, "Name").fill("The thieves")
    prepare.finish(page, "Save")
    prepare.finish(page, "Close")
    prepare.menu(page, "Encounter", "Save")
    expect(page.get_by_role("banner")).to_contain_text("saved in the library")
    assert library.parties.search("en")[0].name == "The thieves"
    assert library.encounters.search("en")[0].content == prepare.draft_of(served)


def test_two_open_tabs_follow_the_library_and_typed_work_outlasts_escape_and_a_reload(served, visit):
    page = visit(served.link("/prepare") + "&example=ford")
    other = visit(served.link("/prepare") + "&library=1")
    header, title = page.get_by_role("banner"), open_example("ford", "en").title
    prepare.tab(other, "Encounters")
    prepare.menu(page, "Encounter", "Save")
    button(other, f"Edit {title}").click()
    prepare.field(other, "Name").fill("Wet feet")
    other.keyboard.press("Escape")
    expect(other.get_by_text("not saved yet")).to_be_visible()
    prepare.finish(other, "Save")
    expect(header).to_contain_text("Wet feet")
    expect(header).to_contain_text("saved in the library")
    button(other, "Delete Wet feet").click()
    expect(header).to_contain_text("draft")
    prepare.menu(page, "Encounter", "Save")
    expect(button(other, "Edit Wet feet")).to_be_visible()

    button(page, "Scene").click()
    prepare.field(page, "Notes, for your eyes only").fill("The rats want cheese.")
    page.keyboard.press("Escape")
    expect(page.get_by_text("not saved yet")).to_be_visible()
    page.reload()
    expect(prepare.field(page, "Notes, for your eyes only")).to_have_value("The rats want cheese.")
    prepare.finish(page, "Save")
    assert prepare.draft_of(served).notes == "The rats want cheese."

    before = tokens(page).count()
    b.click_token(page, "River rat")
    button(page, "One more of these").dblclick()
    expect(tokens(page)).to_have_count(before + 2)

    picture = b64decode(made_up.embedded(700, 350))
    button(page, "Edit the sheet").click()
    expect(prepare.field(page, "Name")).to_be_visible()
    prepare.drop(page, "face.png", picture, on=".kr-dialog")
    expect(page.locator(".kr-portrait img")).to_be_visible()
    prepare.finish(page, "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)

    prepare.drop(page, "glade.png", picture)
    expect(page.get_by_role("checkbox", name="Cut the map from 14 × 10")).not_to_be_checked()
    expect(page.get_by_role("dialog")).to_have_count(1)
    prepare.finish(page, "Lay it underneath")
    assert prepare.draft_of(served).picture is not None
    assert size_of(prepare.draft_of(served)) == (14, 10)

    prepare.tab(page, "Map")
    prepare.take(page, "thin_wall", "line")
    for corner in ((1, 1), (3, 1), (3, 3)):
        page.mouse.click(*b.point_on_map(page, *corner))
    page.mouse.dblclick(*b.point_on_map(page, 1, 1))
    b.drag(page, (6, 1), (6, 3))
    prepare.take(page, "select", "play")
    assert prepare.draft_of(served).walls.splitlines() == ["1,1 3,1 3,3 1,1", "6,1 6,3"]

"""Loot, locks, markers, called checks, the dice box and who joins a fight, through the screens."""

from playwright.sync_api import expect

from tests.web import browser as b
from tests.web import gm_table as gm_side
from tests.web import players, preparing
from tests.web.gm_table import button, step
from tests.web.preparing import dialog, field
from tests.web.served import Served

ATTRIBUTES = {"strength": 2, "intellect": 5}


def cellar():
    """Mira stands between a chest, a beaten rat, a locked door and Bo. An owl sits unaware behind the wall."""
    mira = {"name": "Mira", "at": "C2", "attributes": ATTRIBUTES, "potions": {"tea": {"name": "Tea", "heal": 4}}}
    creatures = {
        "mira": players.HERO | mira,
        "bo": players.HERO | {"name": "Bo", "at": "C3", "hp": 2, "max_hp": 8},
        "rat": players.RAT | {"name": "Rat", "at": "B1", "objects": {"iron": {"name": "Iron key"}}},
        "toad": players.RAT | {"name": "Toad", "at": "A5"},
        "owl": players.RAT | {"name": "Owl", "at": "H5"},
    }
    coins = {"coins": {"name": "Coins", "start": 12}}
    return players.glade(begin="explore", creatures=creatures, earshot=2) | {
        "map": "...#....\n...+....\n...#....\n...#....\n...#....\n",
        "doors": {"vault": {"square": "D2", "locked": True, "key": "iron"}},
        "containers": {
            "chest": {"name": "Chest", "at": "B2", "resources": coins, "objects": {"rope": {"name": "Rope"}}}
        },
        "markers": {"stain": {"at": "A3", "name": "Dark stain", "text": "Only wine."}},
    }


def test_loot_locks_and_markers_from_a_phone_and_by_mouse(tmp_path, visit):
    with Served(tmp_path, cellar()) as served:
        served.do(do="set", target="rat", status="defeated")
        gm, phone = visit(served.link("/gm")), visit(served.link("/play", "mira"), b.PHONE)
        tv = visit(served.link("/tv", "table"), b.SMALL_TV)
        mira = lambda: served.view()["creatures"]["mira"]  # noqa: E731

        players.tab(phone, "things")
        chest = phone.get_by_role("group", name="Chest")
        players.button(chest, "Coins").tap()
        chest.get_by_role("spinbutton").fill("5")
        assert not b.small_targets(phone) and not b.sticks_out(phone) and not b.accessibility_errors(phone)
        button(chest, "Take").tap()
        carried = phone.get_by_role("group", name="Carried")
        expect(players.button(carried, "Coins")).to_contain_text("× 5")

        players.button(carried, "Tea").tap()
        with step(gm):
            button(carried, "Have Bo drink").tap()
        assert served.view()["creatures"]["bo"]["hp"] == 6

        # Two taps loot the rat. Its key then opens the door that was found locked.
        players.tab(phone, "play")
        b.tap_square(phone, "B1")
        expect(phone.locator(".kr-preview")).to_contain_text("Iron key")
        with step(gm):
            b.tap_square(phone, "B1")
        assert mira()["objects"] == ["iron"]
        for do in ("door", "unlock"):
            phone.locator(f".kr-at-hand [data-do={do}]").tap()
            with step(gm):
                players.confirm(phone)
        expect(gm_side.story(gm)).to_contain_text("Mira unlocks the door.")

        # The GM reads a marker by pointing. Nobody else has it until it is shown.
        b.hover_square(gm, "A3")
        expect(gm_side.preview(gm)).to_contain_text("Only wine.")
        assert not any("Dark stain" in page.content() for page in (phone, tv))
        preparing.tab(gm, "Scene")
        b.hover_square(gm, "B2")
        expect(gm_side.preview(gm)).to_contain_text("Rope, 7 × Coins")
        gm_side.press(gm, "Show to the players")
        for page in (phone, tv):
            expect(gm_side.preview(page)).to_contain_text("Only wine.")

        # The GM empties the chest with a click, and hands out more of the same coins.
        gm_side.click(gm, "B2")
        button(gm, "Things").click()
        field(dialog(gm), "Something new").fill("coins")
        field(dialog(gm), "How many").fill("30")
        gm_side.press(gm, "Add")
        players.button(dialog(gm), "× 42").click()
        dialog(gm).locator(".kr-thing-uses").get_by_role("spinbutton").fill("2")
        gm_side.press(gm, "Give to Bo")
        assert (mira()["resources"], served.view()["creatures"]["bo"]["resources"]) == ({"coins": 40}, {"coins": 2})


def test_checks_dice_several_targets_and_who_joins(tmp_path, visit):
    with Served(tmp_path, cellar()) as served:
        gm, phone = visit(served.link("/gm")), visit(served.link("/play", "mira"), b.PHONE, locale="de")
        button(gm, "The game's menu").click()
        preparing.item(gm, "Settings and house rules")
        button(gm.get_by_role("group", name="Bo", exact=True), "Real dice").click()
        preparing.finish(gm, "Done")
        button(gm, "Call for a check").click()
        preparing.choose(gm, dialog(gm), "Advantage", "with advantage")
        button(gm, "Ask for it").click()
        expect(phone.locator(".kr-decision-answers button")).to_have_count(2)
        button(phone, "Anderes Attribut").tap()
        phone.get_by_role("menuitem", name="(5)").tap()
        column = lambda name: gm.locator(".kr-check-results").get_by_role("group", name=name)  # noqa: E731
        expect(column("Mira").locator(".kr-die")).to_have_count(5)
        expect(column("Bo")).to_contain_text("has not rolled yet")
        button(gm, "Roll for everyone").click()
        dialog(gm).locator(".kr-pad [data-value='3']").click()
        expect(column("Bo").locator(".kr-check-total")).to_have_text("3")
        preparing.finish(gm, "Done")

        seen = served.view("mira")
        button(gm, "Call for a check").click()
        gm.get_by_role("checkbox", name="Secret").click()
        button(gm, "Ask for it").click()
        expect(gm.locator(".kr-check-total")).to_have_count(2)
        expect(gm.get_by_role("dialog")).to_have_count(1)
        preparing.finish(gm, "Done")
        button(gm, "Dice box").click()
        gm.get_by_role("checkbox", name="Only I see").click()
        gm.get_by_label("Or a formula").fill("2d6+1d4+100")
        gm_side.press(gm, "Roll")
        expect(gm.locator(".kr-dice-result")).to_contain_text("100")
        assert served.view("mira") == seen
        preparing.finish(gm, "Close")

        players.tab(phone, "sheet")
        button(phone, "Würfelbecher").tap()
        with step(gm):
            button(phone, "W20").tap()
        expect(phone.locator(".kr-pane-play .kr-latest")).to_contain_text("W20")

        button(gm, "Start a fight").click()
        expect(gm.get_by_role("checkbox", name="Owl")).not_to_be_checked()
        expect(gm.get_by_role("checkbox", name="Toad")).to_be_checked()
        button(gm, "Roll initiative").click()
        gm.locator(".kr-pad [data-value='1']").click()
        expect(gm.locator(".kr-round-tag")).to_have_text("Round 1")
        assert served.view()["creatures"]["owl"]["left_out"]
        gm_side.press(gm, "Bring in Owl")
        expect(gm.locator(".kr-latecomers")).to_be_hidden()

        gm_side.select(gm, "rat")
        button(gm, "Damage or heal").click()
        preparing.choose(gm, dialog(gm), "Others too", "All: Foes")
        gm_side.press(gm, "Damage")
        assert [served.view()["creatures"][id]["hp"] for id in ("rat", "toad", "owl")] == [39, 39, 39]


def test_a_chest_a_lock_a_task_and_a_marker_are_made_in_the_editor(tmp_path, visit):
    hero = {"side": "party", "player": True, "hp": 9, "ac": 15, "at": "A1"}
    scene = {"format": 1, "rules": "pf2e", "begin": "explore", "map": "...#..\n...+..\n...#..\n"}
    with Served(tmp_path, scene | {"creatures": {"kit": hero}}) as served:
        page = visit(served.link("/prepare") + "&live=1")
        preparing.tab(page, "Map")
        preparing.take(page, "chest", "point")
        b.click_square(page, "B1")
        for kind in ("Coins", "Object", "Weapon", "Potion"):
            button(dialog(page), kind).click()
        expect(page.get_by_role("dialog")).to_have_count(2)
        preparing.finish(page, "Save")
        field(dialog(page), "Square").fill("Z9")
        button(dialog(page), "Save").click()
        expect(dialog(page).get_by_role("alert").last).to_contain_text("Z9")
        field(dialog(page), "Square").fill("B2")
        preparing.finish(page, "Save")
        (chest,) = served.view()["containers"].values()
        assert (chest["at"], chest["resources"], len(chest["potions"]), len(chest["weapons"])) == (
            "B2",
            {"coins": 10},
            1,
            1,
        )

        preparing.take(page, "marker", "point")
        b.click_square(page, "B2")
        field(dialog(page), "Text").fill("<b>Scratches</b>")
        preparing.finish(page, "Save")
        preparing.take(page, "task", "point")
        b.click_square(page, "A2")
        preparing.choose(page, dialog(page), "Unlocks", "The door at D2")
        preparing.finish(page, "Save")

        preparing.take(page, "select", "play")
        b.click_square(page, "D2")
        preparing.item(page, "Lock and key")
        preparing.choose(page, dialog(page), "Key", "Key (Chest)")
        page.get_by_role("checkbox", name="Can be picked").click()
        preparing.finish(page, "Save")
        expect(page.locator(".kr-marker")).to_have_count(3)

        assert [marker["text"] for marker in served.view()["markers"].values()] == ["<b>Scratches</b>"]
        served.do(who="kit", do="take", container=next(iter(served.view()["containers"])))
        served.do(do="place", target="kit", to="C2")
        assert not served.do(who="kit", do="unlock", id="D2")["rolls"]


def test_in_a_tavern_enter_hands_out_and_sends_and_the_gm_types_in_anyones_dice(tmp_path, visit):
    blade = {"weapons": {"parrying_dagger": {}}}
    heroes = {"mira": players.HERO | {"name": "Mira"} | blade, "bo": players.HERO | {"name": "Bo"}}
    with Served(tmp_path, {"format": 1, "rules": "kuk", "begin": "explore", "creatures": heroes}) as served:
        gm, phone = visit(served.link("/gm")), visit(served.link("/play", "mira"), b.PHONE)
        expect(phone.locator(".kr-targets > .kr-order:visible")).to_have_count(1)
        expect(button(gm, "Conceal: Parrying dagger")).to_be_visible()

        button(gm, "Things").press("Enter")
        field(dialog(gm), "Something new").fill("Coins")
        field(dialog(gm), "How many").fill("30")
        gm.keyboard.press("Enter")
        expect(gm_side.story(gm)).to_contain_text("Mira receives: 30 × Coins.")
        gm.keyboard.press("Escape")
        expect(button(gm, "Things")).to_be_focused()
        gm.wait_for_timeout(500)
        expect(gm.get_by_role("tooltip")).to_have_count(0)
        gm.keyboard.press("Tab")
        expect(gm.get_by_role("tooltip")).to_have_text("Call for a check")

        button(gm, "The game's menu").click()
        preparing.item(gm, "Private messages")
        preparing.choose(gm, dialog(gm), "With", "Mira")
        gm.get_by_label("Write to Mira").fill("Psst")
        gm.keyboard.press("Enter")
        expect(gm.locator(".kr-message")).to_have_text("Psst")
        expect(gm.get_by_label("Write to Mira")).to_have_value("")
        preparing.finish(gm, "Close")

        button(gm, "The game's menu").click()
        preparing.item(gm, "Settings and house rules")
        for name in ("Mira", "Bo"):
            button(gm.get_by_role("group", name=name, exact=True), "Real dice").click()
        preparing.finish(gm, "Done")
        button(gm, "Call for a check").click()
        button(gm, "Ask for it").click()
        button(gm, "Roll for everyone").click()
        bo = gm.locator(".kr-check-results").get_by_role("group", name="Bo")
        button(bo, "Type it in").click()
        expect(dialog(gm).locator(".kr-pad")).to_contain_text("Bo: ")
        dialog(gm).locator(".kr-pad [data-value='2']").click()
        expect(bo.locator(".kr-check-total")).to_have_text("2")

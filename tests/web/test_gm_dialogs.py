"""The main path of each of the GM's dialogs, in a browser."""

import time
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.web import browser as b
from tests.web import preparing as prepare
from tests.web.gm_table import button
from tests.web.served import Served


def hero(name, at, **more):
    return {"name": name, "side": "party", "player": True, "at": at, "hp": 8, "initiative": 3} | more


MILL = {
    "format": 1,
    "rules": "kuk",
    "map": "..........\n..........\n..........\n..........\n#####+####\n..........\n",
    "creatures": {
        "mira": hero("Mira", "B1"),
        "tom": hero("Tom", "B2", skills={"medicine": 9}),
        "dog": {"name": "Bello", "side": "party", "companion_of": "tom", "at": "A2", "hp": 4},
        "rat": {"name": "<i>Rat</i>", "side": "foes", "at": "H1", "hp": 5, "initiative": 1},
        "toad": {"name": "Toad", "side": "foes", "at": "H2", "hp": 5, "initiative": 0},
    },
}


class Gm:
    """The GM's screen, and what the server says has come of it."""

    def __init__(self, served, page):
        self.served, self.page = served, page
        self.box = page.get_by_role("dialog").last

    def menu(self, entry, on=None):
        """An entry of the game's menu, or of the context menu of a creature or a square."""
        expect(self.page.get_by_role("menu")).to_have_count(0)
        self.closed()
        if on is None:
            self.page.get_by_role("button", name="The game's menu").click()
        else:
            (b.click_token if on.islower() else b.click_square)(self.page, on, button="right")
        self.page.get_by_role("menuitem", name=entry).click()

    def press(self, name, within=None):
        place = self.box.get_by_role("group", name=within) if within else self.box
        place.get_by_role("button", name=name, exact=True).click()

    def choose(self, label, option, within=None):
        place = self.box.get_by_role("group", name=within) if within else self.box
        place.get_by_role("combobox", name=label).click()
        self.page.get_by_role("option", name=option, exact=True).click()
        expect(self.page.get_by_role("option")).to_have_count(0)

    def fill(self, label, value):
        self.box.get_by_label(label, exact=True).fill(str(value))

    def accessible(self):
        expect(self.box).to_be_visible()
        assert b.accessibility_errors(self.page) == []

    def closed(self):
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def sees(self, path, value, viewer="gm"):
        """Wait until the view has this value at a path such as `creatures.mira.hp`."""
        deadline = time.monotonic() + 15
        while True:
            found = self.served.view(viewer)
            for key in path.split("."):
                found = (found or {}).get(key)
            if found == value or time.monotonic() > deadline:
                assert found == value
                return
            self.page.evaluate("new Promise(requestAnimationFrame)")


@pytest.fixture
def table(tmp_path, visit):
    """Puts the mill on the table, with these keys changed."""
    with ExitStack() as stack:

        def lay(**changes):
            served = stack.enter_context(Served(tmp_path, MILL | changes))
            return Gm(served, visit(served.link("/gm")))

        yield lay


def test_damage_healing_status_the_turn_and_removal_are_commands_that_can_be_undone(table):
    gm = table()
    gm.menu("Damage or heal", on="mira")
    gm.accessible()
    expect(gm.box.get_by_label("How much?", exact=True)).to_be_focused()
    gm.page.keyboard.type("5\n")
    gm.sees("creatures.mira.hp", 3)
    gm.menu("Damage or heal", on="mira")
    gm.press("Heal")
    gm.sees("creatures.mira.hp", 4)
    gm.menu("Hand over the turn", on="rat")
    gm.sees("turn", "rat")
    gm.menu("Status and actions", on="rat")
    gm.accessible()
    gm.fill("Actions left", 1)
    gm.press("Apply")
    gm.sees("creatures.rat.actions", 1)
    gm.menu("Status and actions", on="toad")
    gm.choose("Status", "surrendered")
    gm.press("Apply")
    gm.sees("creatures.toad.status", "surrendered")
    gm.menu("Take off the table", on="rat")
    gm.sees("creatures.rat", None)
    gm.page.get_by_role("button", name="Undo").click()
    gm.sees("creatures.rat.actions", 1)


def test_conditions_are_found_explained_given_and_lifted(table):
    gm = table()
    gm.menu("Conditions", on="mira")
    gm.fill("Find a condition", "pois")
    expect(gm.box.get_by_role("status")).to_contain_text("Poisoned: One damage")
    gm.page.keyboard.press("Enter")
    gm.sees("creatures.mira.conditions", {"poisoned": 2})
    gm.menu("Conditions", on="mira")
    gm.press("Lift Poisoned")
    gm.press("Bound")
    gm.press("Until lifted")
    gm.choose("Caused by", "Toad")
    gm.fill("Difficulty", 3)
    gm.accessible()
    gm.press("Give")
    gm.sees("creatures.mira.conditions", {"bound": None, "incapacitated": None})
    gm.sees("creatures.mira.sources", {"bound": "toad"})
    assert gm.served.do(who="mira", do="break_free")["rolls"][0]["difficulty"] == 3


def test_karma_is_set_and_spent_on_a_free_check_and_weather_and_tasks_count(table):
    gm = table(creatures=MILL["creatures"] | {"mira": hero("Mira", "B1", weapons=["short_bow"])})
    gm.menu("Karma pool")
    gm.accessible()
    gm.fill("Heroes", 3)
    gm.press("Apply")
    gm.menu("Roll a check", on="tom")
    gm.choose("Skill", "Medicine")
    gm.fill("Karma dice", 2)
    expect(gm.box.get_by_role("status")).to_contain_text("11 dice")
    gm.accessible()
    gm.press("Roll")
    gm.sees("pools.party.karma", 1)
    gm.menu("Weather")
    gm.accessible()
    gm.press("4 · A storm")
    gm.menu("Tasks")
    gm.fill("What is to be done?", "Pick the lock")
    gm.press("Add task")
    expect(gm.box).to_contain_text("Pick the lock · 0 of 3 actions")
    gm.accessible()
    assert gm.served.do(who="mira", do="attack", target="rat")["rolls"][0]["difficulty"] == 4


def test_ties_are_rearranged_and_a_new_fight_rolls_what_the_gm_asks(table):
    gm = table()
    gm.menu("Ties and companions")
    gm.accessible()
    gm.press("Tom goes earlier")
    gm.sees("order", ["tom", "dog", "mira", "rat", "toad"])
    gm.press("Bello goes earlier")
    gm.sees("order", ["dog", "tom", "mira", "rat", "toad"])
    gm.press("Done")
    gm.menu("End the fight")
    gm.press("Done")
    gm.menu("Start a fight")
    gm.box.get_by_role("group", name="Foes").get_by_label("Difficulty", exact=True).fill("2")
    gm.choose("Another check for", "Tom")
    gm.choose("Skill", "Medicine", within="Tom")
    gm.box.get_by_role("checkbox", name="Everyone is ready").click()
    gm.accessible()
    gm.press("Roll initiative")
    gm.sees("round", 1)
    view = gm.served.view()
    rolls = [(roll["who"], roll["dice"], roll["difficulty"]) for roll in view["rolls"]]
    assert rolls == [("mira", 4, 0), ("tom", 9, 0), ("rat", 4, 2), ("toad", 4, 2)]
    assert view["creatures"][view["order"][-1]]["defending"]


@pytest.mark.parametrize("stealth", [True, False])
def test_one_click_hides_a_creature_in_plain_view_and_one_reveals_it(table, stealth):
    gm = table(house_rules={"stealth": stealth})
    gm.menu("Hide from the players", on="toad")
    gm.sees("creatures.toad", None, viewer="table")
    gm.menu("Reveal", on="toad")
    gm.sees("creatures.toad.at", "H2", viewer="table")


def test_a_cell_of_the_grid_is_corrected_by_keyboard_and_pinned_when_it_would_not_hold(table):
    gm = table()
    gm.menu("Who perceives whom")
    gm.accessible()
    gm.box.get_by_role("button", name="Mira", exact=True).press("ArrowRight")
    gm.page.keyboard.press("Enter")
    gm.box.get_by_role("radio", name="hidden").click()
    gm.press("Apply")
    expect(gm.box.get_by_role("alert")).to_contain_text("does not hold")
    gm.press("Apply")
    expect(gm.box.get_by_role("button", name="Mira to <i>Rat</i>: hidden, pinned")).to_be_focused()
    gm.press("Tom")
    gm.box.get_by_role("radio", name="undetected").click()
    gm.press("2", within="Cover")
    gm.press("Apply")
    expect(gm.box.get_by_role("button", name="undetected, cover overruled")).to_have_count(2)
    gm.sees("detection.tom", {"rat": "undetected", "toad": "undetected"})
    gm.sees("detection.mira", {"rat": "hidden", "toad": "observed"})


def test_exploring_a_watcher_sleeps_a_door_is_locked_and_the_group_moves_together(table):
    gm = table(begin="explore")
    gm.menu("Falls asleep", on="toad")
    gm.menu("Wakes up", on="toad")
    gm.menu("Lock", on="F5")
    gm.menu("Make it a secret door", on="F5")
    gm.menu("Unlock", on="F5")
    gm.menu("No longer a secret door", on="F5")
    gm.menu("Open the door", on="F5")
    gm.menu("Move a group here", on="B6")
    gm.box.get_by_role("checkbox", name="Bello").click()
    gm.accessible()
    gm.press("Walk")
    gm.sees("creatures.mira.at", "B6")
    gm.sees("creatures.dog.at", "A2")
    assert gm.served.view()["creatures"]["tom"]["at"] in ("A6", "C6")


def test_five_of_a_kind_join_in_one_step_and_a_sheet_is_edited(table):
    gm = table()
    gm.menu("Add creatures here", on="F3")
    gm.fill("How many", 5)
    gm.press("Add River rat")
    expect(gm.page.locator("[data-token]")).to_have_count(10)
    gm.page.get_by_role("button", name="Undo").click()
    expect(gm.page.locator("[data-token]")).to_have_count(5)
    gm.menu("Edit the sheet", on="toad")
    gm.box.get_by_label("Name", exact=True).first.fill("Old Toad")
    gm.press("Save")
    gm.sees("creatures.toad.name", "Old Toad")


def test_settings_give_a_hero_real_dice_a_standing_answer_and_a_brawl(table):
    gm = table()
    gm.menu("Settings")
    gm.press("Real dice", within="Tom")
    gm.accessible()
    gm.box.get_by_role("tab", name="Standing answers").click()
    gm.box.get_by_role("group", name="Mira").get_by_role("button", name="Never").first.click()
    gm.accessible()
    gm.box.get_by_role("tab", name="House rules").click()
    expect(gm.box.get_by_text("our assumption")).to_have_count(7)
    gm.box.get_by_role("radio", name="all damage only subdues").click()
    gm.accessible()
    gm.press("Done")
    gm.menu("Standing answers", on="mira")
    expect(gm.box.get_by_role("button", name="Never").first).to_have_attribute("aria-pressed", "true")
    assert gm.served.do(do="damage", target="rat", amount=9)["creatures"]["rat"]["status"] == "unconscious"
    assert [one["kind"] for one in gm.served.do(who="tom", do="check", skill="medicine")["questions"]] == ["dice"]


def test_a_group_renames_a_condition_and_makes_up_its_own(table):
    gm = table()
    gm.menu("Settings")
    gm.box.get_by_role("tab", name="Your conditions").click()
    gm.box.get_by_role("combobox", name="Condition or status").fill("Terr")
    gm.page.get_by_role("option", name="Terror").click()
    gm.fill("We call it", "Jitters")
    gm.press("Rename")
    gm.press("Condition")
    button(gm.page, "New condition").click()
    prepare.field(gm.page, "Name").fill("Soaked")
    prepare.field(gm.page, "In your own words").fill("Drips everywhere.")
    button(gm.page, "Save").click()
    expect(gm.page.get_by_role("dialog")).to_have_count(1)
    expect(gm.box).to_contain_text("Drips everywhere.")
    gm.accessible()
    gm.press("Done")
    gm.menu("Conditions", on="mira")
    expect(gm.box.get_by_role("button", name="Jitters")).to_be_visible()
    gm.press("Soaked")
    gm.press("Give")
    expect(gm.page.locator(".kr-gm > .kr-order [data-fighter=mira]")).to_contain_text("Soaked")


def test_after_the_fight_wounds_are_treated_with_real_dice_and_the_party_goes_on_as_it_is(table):
    gm = table(creatures=MILL["creatures"] | {"mira": hero("Mira", "B1", hp=0, max_hp=8, wounds=7, scars=[""])})
    gm.menu("Settings")
    gm.press("Real dice", within="Tom")
    gm.press("Done")
    gm.menu("End the fight")
    expect(gm.box).to_contain_text("Mira needs treatment first of all.")
    gm.accessible()
    gm.press("Treat")
    gm.box.locator(".kr-pad [data-value='7']").click()
    expect(gm.box).to_contain_text("4 of 7 wound boxes")
    gm.press("Name a scar")
    gm.fill("Scar", "A notched ear")
    gm.press("Keep")
    gm.press("The party rests")
    gm.sees("creatures.mira.hp", 8)
    gm.press("Next encounter")
    gm.press("The rope bridge")
    gm.sees("title", "The rope bridge", viewer="mira")
    mira = gm.served.view("mira")["creatures"]["mira"]
    assert (mira["wounds"], mira["scar_names"]) == (4, ["A notched ear"])


def test_a_spell_a_potion_and_a_manoeuvre_made_up_in_the_fight_can_be_used_at_once(table):
    gm = table()
    gm.menu("Edit the sheet", on="mira")
    gm.box.get_by_role("tab", name="Spells and potions").click()
    for kind in ("Spell", "Potion", "Manoeuvre"):
        gm.press(kind)
        expect(gm.page.get_by_role("dialog")).to_have_count(2)
        prepare.finish(gm.page, "Save")
    gm.press("Save")
    expect(gm.page.locator(".kr-common [data-do=cast]")).to_contain_text("New spell")
    expect(gm.page.locator(".kr-common [data-do=drink]").first).to_contain_text("Healing potion")
    gm.closed()
    gm.page.get_by_role("tab", name="Options").click()
    expect(gm.page.get_by_role("checkbox", name="New manoeuvre")).to_be_visible()


def test_every_dialog_fits_a_phone_and_a_finger_in_german_and_in_the_dark(visit, tmp_path):
    creatures = MILL["creatures"] | {"mira": hero("Mira", "B1", wounds=3, scars=[""], conditions={"dazed": 2})}
    of_the_game = (
        "Gleichstand",
        "Wer nimmt",
        "Karmapool",
        "Wetter",
        "Aufgaben",
        "Einstellungen",
        "Wie der Bot",
        "Maus",
    )
    of_a_creature = ("Schaden", "Zustände", "Probe", "Narbe", "Entdeckung", "Status", "Feste Antworten")
    after_it = ("Kampf beenden", "Nächste Begegnung", "Kampf beginnen")
    with Served(tmp_path, MILL | {"creatures": creatures}) as served:
        page = visit(served.link("/gm"), b.PHONE, locale="de", color_scheme="dark")
        errors = {}
        for entry in (*of_the_game, *of_a_creature, *after_it):
            page.get_by_role("button", name="Mehr zu dieser Figur" if entry in of_a_creature else "Spielmenü").click()
            page.get_by_role("menuitem", name=entry).click()
            box = page.locator(".kr-dialog")
            expect(box).to_be_visible()
            errors[entry] = b.accessibility_errors(page) + b.small_targets(page)
            errors[entry] += ["too wide"] * box.evaluate("(box) => box.scrollWidth > box.clientWidth")
            box.get_by_role("button", name="Schließen").click()
            expect(box).to_have_count(0)
    assert {entry: found for entry, found in errors.items() if found} == {}


def test_a_pathfinder_game_offers_only_its_own_dialogs(table):
    creatures = {"mira": hero("Mira", "B1", stealth=7), "rat": MILL["creatures"]["rat"]}
    gm = table(rules="pf2e", begin="explore", creatures=creatures)
    gm.menu("Roll a check", on="mira")
    gm.choose("Skill", "Stealth")
    expect(gm.box.get_by_role("status")).to_contain_text("65%")
    gm.press("Roll")
    gm.menu("Settings")
    gm.box.get_by_role("tab", name="House rules").click()
    expect(gm.box.get_by_role("radio")).to_have_count(4)
    gm.press("Done")
    gm.menu("Start a fight")
    gm.press("Roll initiative")
    gm.sees("round", 1)

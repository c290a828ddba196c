"""The forms for a creature: a sheet goes in, and a sheet comes out."""

import json
from base64 import b64decode

import pytest
from msgspec import structs
from playwright.sync_api import expect

from krallen.engine.sheet import Clock, Sense
from krallen.files.pictures import is_hash
from krallen.files.reader import encounter_of
from krallen.games.kuk.sheet import KukWeapon, OwnManoeuvre, Skill, Spell
from tests.files.importers import made_up
from tests.web import browser as b
from tests.web import gm_table as gm
from tests.web import preparing as prepare
from tests.web.gm_table import button
from tests.web.preparing import choose, field, finish, tab
from tests.web.served import Served

EVERYTHING = gm.hero(
    "B2",
    name="Mira",
    facing="east",
    hp=5,
    max_hp=9,
    wounds=2,
    scars=["", "Notched ear"],
    detection={"rat": "hidden"},
    conditions={"bound": {"rounds": 13, "source": "rat", "skill": "Knots"}, "soaked": None},
    senses=["darkvision", {"name": "scent", "range": 3}],
    objects={"key": {"small": False}},
    attributes={"strength": 3},
    skill_groups={"Fighting": 2},
    skills={"melee": {"attribute": "strength", "group": "Fighting", "dice": 1}, "Knots": 7},
    weapons={
        "thorn": {"like": "rapier", "damage": 9, "gives": {"bleeding": "fight"}},
        "tail": {"damage": 2, "arc": "rear"},
    },
    wielding=["tail"],
    spells={"fog": {"area": 4, "cures": ["soaked"]}},
    potions={"tea": {"count": 0}},
    manoeuvres={"trip": {"damage_edge": "disadvantage"}},
    weak_to=["empathy"],
)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("forms")) as served:
        yield served


def opened(served, visit, new="kuk"):
    return visit(f"{served.link('/prepare')}&new={new}")


def the_creature(served):
    [sheet] = prepare.draft_of(served).creatures.values()
    return sheet


def group(page, name):
    return prepare.dialog(page).get_by_role("group", name=name, exact=True)


def test_looking_at_every_tab_loses_nothing(served, visit):
    written = gm.encounter({"mira": EVERYTHING, "rat": gm.foe("H2")}, conditions={"soaked": {}})
    page = opened(served, visit)
    prepare.drop(page, "all.yaml", json.dumps(written).encode())
    page.locator(".kr-creatures-member", has_text="Mira").dblclick()
    field(page, "Armour").fill("2")
    assert b.accessibility_errors(page) == []
    for name, last in (
        ("Attributes and skills", "Knots"),
        ("Weapons", "tail"),
        ("More", "key"),
    ):
        tab(page, name)
        expect(group(page, last)).to_be_visible()
        assert b.accessibility_errors(page) == []
    tab(page, "Spells and potions")
    for name in ("fog", "tea", "trip"):
        button(page, name).click()
        expect(page.locator(".kr-sentence")).to_be_visible()
        finish(page, "Save")
    finish(page, "Save")
    expected = structs.replace(encounter_of(written).creatures["mira"], armour=2)
    assert prepare.draft_of(served).creatures["mira"] == expected


def test_pools_are_worked_out_while_a_hero_is_filled_in(served, visit):
    page = opened(served, visit)
    button(page, "New hero").click()
    field(page, "Name").fill("Mira")
    tab(page, "Attributes and skills")
    athletics = group(page, "Athletics")
    expect(athletics).to_contain_text("4 dice")
    choose(page, page, "Group: choose or type", "Body control")
    field(page, "Body control").fill("3")
    choose(page, athletics, "Group", "Body control")
    expect(athletics).to_contain_text("7 dice")
    field(athletics, "Specialisation").fill("Climbing")
    button(page, "Strength: more").click()
    expect(athletics).to_contain_text("9 dice")
    field(page, "Skill: choose or type").fill("Klingenwaffen")
    page.keyboard.press("Enter")
    field(group(page, "Blades"), "Skill").fill("5")
    tab(page, "Weapons")
    button(page, "Remove Short sword").click()
    expect(group(page, "Short sword")).to_have_count(0)
    for _ in range(2):
        choose(page, page, "Weapon from the table", "Long dagger")
    expect(group(page, "Long dagger").nth(1)).to_contain_text("Blades: 8 dice · damage 5, Quick")
    group(page, "Long dagger").nth(1).get_by_role("checkbox", name="In hand").click()
    finish(page, "Add")
    mira = the_creature(served)
    assert mira.skills["athletics"] == Skill(
        attribute="strength", dice=2, group="Body control", specialisation="Climbing"
    )
    assert mira.weapons == {"long_dagger": KukWeapon(), "long_dagger_2": KukWeapon(like="long_dagger")}
    assert mira.wielding == ("long_dagger", "long_dagger_2")
    expect(button(page, "Add Mira")).to_be_attached()


def test_a_foe_grows_from_a_few_numbers_into_a_whole_sheet(served, visit):
    page = opened(served, visit)
    button(page, "New foe").click()
    button(prepare.dialog(page), "Add").click()
    expect(page.get_by_role("alert").filter(has_text="Please give it a name.")).to_be_visible()
    for label, value in {"Name": "Witch", "Hit points": "12", "Attack dice": "7", "Range": "5"}.items():
        field(page, label).fill(value)
    button(page, "Choose a portrait").click()
    with page.expect_file_chooser() as choosing:
        button(page, "A picture…").click()
    choosing.value.set_files({"name": "a.png", "mimeType": "image/png", "buffer": b64decode(made_up.embedded(40, 60))})
    expect(prepare.dialog(page).locator("img")).to_be_visible()
    button(page, "Whole sheet").click()
    tab(page, "Spells and potions")
    button(page, "Spell").click()
    choose(page, prepare.dialog(page), "Area", "square")
    prepare.add_part(page, "On a success", "Gives conditions")
    choose(page, group(page, "On a success"), "Gives conditions", "Bound")
    choose(page, group(page, "On a success"), "Bound lasts", "the whole fight")
    field(group(page, "On a success"), "Difficulty").fill("3")
    finish(page, "Save")
    button(page, "Manoeuvre").click()
    field(page, "Harder by").fill("1.5")
    expect(page.locator(".kr-field-error:visible")).to_contain_text("Harder by: ")
    field(page, "Harder by").fill("2")
    finish(page, "Save")
    tab(page, "More")
    button(page, "Another sense").click()
    finish(page, "Add")
    witch = the_creature(served)
    assert (witch.hp, witch.max_hp, witch.skills["ranged"], witch.weapons["weapon"].range) == (12, None, 7, 5)
    bound = {"bound": Clock(rounds="fight", difficulty=3)}
    assert witch.spells == {"new_spell": Spell(name="New spell", difficulty=2, range=3, area=3, gives=bound)}
    assert witch.manoeuvres == {"new_manoeuvre": OwnManoeuvre(name="New manoeuvre", difficulty=2)}
    assert (witch.senses, is_hash(witch.portrait)) == ((Sense(name="Scent", range=6),), True)


def test_a_pathfinder_creature_has_its_own_form(served, visit):
    page = opened(served, visit, "pf2e")
    button(page, "New foe").click()
    field(page, "Name").fill("Heron")
    field(page, "Stealth").fill("-1")
    field(page, "Damage, such as 1d6+2").fill("lots")
    button(prepare.dialog(page), "Add").click()
    expect(page.locator(".kr-form-error")).to_contain_text("Claws › Damage")
    assert b.accessibility_errors(page) == []
    field(page, "Damage, such as 1d6+2").fill("2W4+1")
    page.get_by_text("Details", exact=True).click()
    field(page, "Reach in squares").fill("2")
    field(page, "At most, in feet").fill("30")
    tab(page, "More")
    field(page, "Flying").fill("40")
    finish(page, "Add")
    heron = the_creature(served)
    strike = heron.weapons["strike"]
    assert (heron.stealth, heron.speeds, strike.damage, strike.reach) == (-1, {"fly": 40}, "2W4+1", 2)
    assert strike.max_range == 30

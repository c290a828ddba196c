"""A running game, edited like a file."""

from msgspec import structs

from krallen.engine.commands import Damage, Drink, Place, SetDoor
from krallen.engine.sheet import Sheet, Weapon
from krallen.files.editing import map_edits
from krallen.files.editing.amending import command_for, commands_for, scene_now, sheet_now
from krallen.files.editing.cast import edited, recruits, with_creatures, without
from krallen.views import GM
from tests.table.games import begin, duel


def amend(table, edit):
    before = scene_now(table.fight(GM))
    commands = commands_for(before, edit(before))
    for command in commands:
        table.do(GM, command)
    return [command.do for command in commands]


def test_a_sheet_shows_the_creature_as_it_is_by_now():
    table = begin(duel(creatures={"mira": {"potions": {"tea": {"count": 2, "heal": 1}}, "at": "H1"}}))
    table.do(GM, Damage(target="mira", amount=3))
    table.do(GM, Drink(who="mira", potion="tea"))
    table.do(GM, Place(target="mira", to="D2"))
    sheet = sheet_now(table.fight(GM), "mira")
    assert (sheet.hp, sheet.max_hp, sheet.at, sheet.potions["tea"].count) == (6, 8, "D2", 1)


def test_each_edit_is_one_command_and_no_edit_is_none():
    table = begin()
    toad = Sheet(name="Toad", side="foes", hp=3)
    assert amend(table, lambda scene: scene) == []
    assert amend(table, lambda scene: map_edits.painted(scene, ["D1"], "#")) == ["edit_scene"]
    assert amend(table, lambda scene: with_creatures(scene, recruits(scene, toad, 3), "E2")) == ["add"]
    assert amend(table, lambda scene: edited(scene, "bo", at="G3")) == ["place"]
    assert amend(table, lambda scene: edited(scene, "bo", armour=2)) == ["set"]
    assert amend(table, lambda scene: without(scene, "rat")) == ["remove"]
    now = scene_now(table.fight(GM))
    assert (now.map[3], len(now.creatures), now.creatures["bo"].at, now.creatures["bo"].armour) == ("#", 5, "G3", 2)


def test_what_happened_while_the_form_was_open_stays():
    table = begin()
    before = sheet_now(table.fight(GM), "mira")
    table.do(GM, Damage(target="mira", amount=3))
    table.do(
        GM, command_for("mira", before, structs.replace(before, weapons={"axe": Weapon(damage=5)} | before.weapons))
    )
    mira = table.fight(GM).creatures["mira"]
    assert (mira.hp, list(mira.sheet.weapons), mira.wielding) == (5, ["axe", "sword"], ("sword",))


def test_painting_leaves_an_opened_door_open():
    table = begin(duel(map="...+....\n........\n........\n"))
    table.do(GM, SetDoor(id="D1", open=True))
    amend(table, lambda scene: map_edits.resized(scene, 12, 3))
    assert table.map(GM).rows[0] == ".../........"


def test_karma_that_is_set_to_nothing_is_gone():
    table = begin(duel(karma={"party": 3}))
    amend(table, lambda scene: structs.replace(scene, karma={}))
    assert table.fight(GM).pools["party"].karma == 0

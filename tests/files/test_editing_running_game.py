"""A running game, edited like a file."""

import pytest
from msgspec import structs

from krallen.board import Layout
from krallen.engine.command import Undo
from krallen.files.editing import map_edits
from krallen.files.editing.creatures import edited, new_creatures, with_creatures, without
from krallen.files.editing.problems import problems_of, problems_of_game
from krallen.files.editing.running_game import command_for, edit_command, scene_now, sheet_now
from krallen.games.kuk.scene import KukScene
from krallen.games.kuk.sheet import KukSheet, KukWeapon
from krallen.rules.actions.doors import SetDoor
from krallen.rules.actions.drinking import Drink
from krallen.rules.rulings.creatures import Damage, Place
from krallen.rules.rulings.editing import Set
from krallen.table import Table
from krallen.views import GM, TABLE
from tests.table.games import begin, duel


def amend(table, edit):
    before = scene_now(table.fight(GM))
    if (command := edit_command(before, edit(before))) is None:
        return []
    table.do(GM, command)
    return [command.do]


def test_a_sheet_shows_the_creature_as_it_is_by_now():
    table = begin(duel(creatures={"mira": {"potions": {"tea": {"count": 2, "heal": 1}}, "at": "H1"}}))
    table.do(GM, Damage(target="mira", amount=3))
    table.do(GM, Drink(who="mira", potion="tea"))
    table.do(GM, Place(target="mira", to="D2"))
    sheet = sheet_now(table.fight(GM), "mira")
    assert (sheet.hp, sheet.max_hp, sheet.at, sheet.potions["tea"].count) == (6, 8, "D2", 1)


def test_each_edit_is_one_command_and_no_edit_is_none():
    table = begin()
    toad = KukSheet(name="Toad", side="foes", hp=3)
    assert amend(table, lambda scene: scene) == []
    assert amend(table, lambda scene: map_edits.painted(scene, ["D1"], "#")) == ["edit_scene"]
    assert amend(table, lambda scene: with_creatures(scene, new_creatures(scene, toad, 3), "E2")) == ["add"]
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
        GM, command_for("mira", before, structs.replace(before, weapons={"axe": KukWeapon(damage=5)} | before.weapons))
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


@pytest.mark.parametrize(
    "edit",
    [
        lambda scene: map_edits.resized(scene, 3, 2),
        lambda scene: map_edits.with_map(scene, Layout("#....\n.....\n....#\n")),
        lambda scene: map_edits.with_map(scene, None),
        lambda scene: without(without(scene, "rat"), "bo"),
        lambda scene: with_creatures(map_edits.resized(scene, 3, 3), {"toad": KukSheet(side="foes", hp=3)}),
    ],
)
def test_whatever_one_gesture_changes_is_undone_at_once(edit):
    def outline(scene):
        return scene.map, {id: sheet.at for id, sheet in scene.creatures.items()}

    table = begin(duel(karma={"foes": 2}))
    before = scene_now(table.fight(GM))
    amend(table, edit)
    assert outline(scene_now(table.fight(GM))) == outline(edit(before)) != outline(before)
    table.do(GM, Undo())
    assert scene_now(table.fight(GM)) == before


def test_players_know_nothing_of_a_new_map_but_what_their_heroes_see():
    table = begin(duel(map="............\n" * 3))
    before = scene_now(table.fight(GM))
    walled = map_edits.with_map(before, Layout("........#...\n" * 3))
    walled = edited(walled, "rat", at="F2")
    table.do(GM, edit_command(before, walled, new_map=True))
    assert table.map(TABLE).rows == Table.begin(structs.replace(walled, begin="explore")).map(TABLE).rows
    assert "." not in table.map(TABLE).rows[0][9:]


@pytest.mark.parametrize("sign", ["#", "^"])
def test_the_gm_is_told_of_a_creature_that_has_been_painted_over(sign):
    table = begin()
    assert problems_of_game(table.fight(GM)) == []
    amend(table, lambda scene: map_edits.painted(scene, [scene.creatures["rat"].at], sign))
    assert [(it.creature, "does not fit" in it.words.en) for it in problems_of_game(table.fight(GM))] == [("rat", True)]
    table.do(GM, Set(target="rat", status="fled"))
    assert problems_of_game(table.fight(GM)) == []


def test_a_large_creature_is_not_placed_across_a_thin_wall_and_one_drawn_through_it_is_told():
    scene = KukScene(format=1, rules="kuk", begin="explore", map="........\n" * 4, walls="4,0 4,4")
    scene = with_creatures(scene, {"bear": KukSheet(side="foes", hp=9, size=3)}, "C1")
    assert scene.creatures["bear"].at[0] in "AB"
    assert problems_of(scene) == []
    [remark] = problems_of(edited(scene, "bear", at="C1"))
    assert "A wall runs through" in remark.words.en

"""Windows, dim light, mist, magical darkness and patrols outlast the editor's other edits."""

import pytest
from msgspec import structs

from krallen.board import DoorSpec, board_of, draw
from krallen.engine.answers import Scripted
from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.steps import open_fight, perform
from krallen.files.editing import map_edits, patrols
from krallen.files.editing.creatures import for_library
from krallen.files.editing.draft import blank_encounter, for_game
from krallen.files.editing.running_game import edit_command, scene_now
from krallen.files.examples import examples, open_example
from krallen.files.reader import encounter_of
from krallen.rules import ruleset
from krallen.rules.actions.avoid_notice import AvoidNotice
from krallen.rules.actions.lantern import SetLight
from krallen.views.patrols import routes_in_scene
from tests.files.importers.made_up import imported, mill


def yard(map="......\n" * 4, **guard):
    sheet = {"side": "foes", "hp": 5, "at": "A1", "patrol": ["F1", "B3", "A1"]} | guard
    return encounter_of({"format": 1, "rules": "pf2e", "begin": "explore", "map": map, "creatures": {"guard": sheet}})


def loop(scene):
    return scene.creatures["guard"].patrol


def after(fight, command):
    return perform(fight, command, Scripted(command)).fight


def running(scene):
    return open_fight(CompiledScene(scene, ruleset(scene.rules)), 1, False)


def test_a_drawn_patrol_returns_home_and_keeps_a_large_walker_on_the_map():
    assert loop(patrols.with_patrol(yard(), "guard", ["C1", "C1", "C4", "A1"])) == ("C1", "C4", "A1")
    assert loop(patrols.with_patrol(yard(size=2), "guard", ["F4"])) == ("E3", "A1")
    assert loop(patrols.with_patrol(yard(), "guard", ["A1"])) == ()


def test_erasing_stops_ends_a_patrol_that_has_only_one_left():
    assert loop(patrols.without_stops(yard(), ["F1"])) == ("B3", "A1")
    assert loop(patrols.without_stops(yard(), ["F1", "B3"])) == ()


@pytest.mark.parametrize(
    ("edit", "left"),
    [
        (lambda scene: map_edits.resized(scene, 4, 4), ("B3", "A1")),
        (lambda scene: map_edits.with_map(scene, None), ()),
        (lambda scene: map_edits.with_map(scene, yard("..\n..\n", patrol=[]).layout), ()),
    ],
)
def test_a_patrol_stays_on_the_map_in_a_draft_and_in_a_running_game(edit, left):
    fight = running(yard())
    now = scene_now(fight)
    assert loop(edit(yard())) == loop(after(fight, edit_command(now, edit(now))).scene) == left


def test_the_library_keeps_a_guards_lantern_but_not_its_patrol():
    kept = for_library(yard(light={"range": 2}).creatures["guard"], "guard")
    assert (kept.patrol, kept.light.range) == ((), 2)


def test_the_form_of_a_running_game_gets_the_light_and_the_switch_as_they_are():
    fight = after(after(running(yard(light={"range": 2})), SetLight(who="guard")), AvoidNotice(who="guard"))
    sheet = scene_now(fight).creatures["guard"]
    assert (sheet.light.lit, sheet.avoiding_notice) == (False, True)


def test_a_route_shows_its_way_and_where_a_shut_door_bars_it():
    (route,) = routes_in_scene(yard("...#..\n...+..\n...#..\n"))
    assert set(route.barred) == {("A1", "F1"), ("F1", "B3")}
    assert [(way[0], way[-1], len(way)) for way in route.ways] == [("B3", "A1", 3)]


def test_a_window_stays_one_when_it_is_opened_and_goes_with_its_square():
    scene = map_edits.painted(yard(), ["F4"], "+", DoorSpec(window=True))
    (window,) = draw(board_of(scene.layout)).doors
    opened = map_edits.with_door_as(scene, structs.replace(window, open=True))
    assert [(one.open, one.window) for one in draw(board_of(opened.layout)).doors] == [(True, True)]
    assert map_edits.resized(scene, 5, 4).doors == map_edits.painted(scene, ["F4"], ".").doors == {}


def test_floor_over_mist_or_magical_darkness_takes_the_ordinary_light_around_it():
    scene = yard(":%%%&&\n" * 3)
    assert map_edits.painted(scene, ["C2", "F2"], ".").map.split()[1] == ":%:%&:"
    assert map_edits.resized(scene, 7, 3).map.split()[0] == ":%%%&&:"


def test_an_imported_map_can_have_windows_and_no_furniture():
    found = imported(mill())
    layout = found.adjusted(furniture=False, windows={"door1"})
    assert found.adjusted() == found.layout and layout.doors["door1"].window
    assert len(board_of(layout).fixed_map.walls) == found.walls == 2


def test_dying_is_on_in_what_a_screen_makes_and_off_in_a_file_that_does_not_name_it():
    shipped = [open_example(one.id, "en") for one in examples("en") if one.rules == "pf2e"]
    made = [blank_encounter("pf2e"), for_game(blank_encounter("kuk"), "pf2e"), *shipped]
    assert all(scene.house_rules.dying for scene in made) and not yard().house_rules.dying

"""Markers, chests, tasks and gifts, as the editor and the GM change them."""

from krallen.engine.scene_errors import errors_of_scene
from krallen.files.editing import furnishings, map_edits
from krallen.files.editing.things import valuable_id, with_gift
from krallen.files.reader import encounter_of
from krallen.rules import ruleset

SCENE = encounter_of(
    {
        "format": 1,
        "rules": "kuk",
        "map": "....\n..+.\n....\n",
        "containers": {
            "chest": {
                "at": "D3",
                "resources": {"gp": {"name": "Gold", "start": 3}},
                "potions": {"tea": {"name": "Tea", "heal": 4}},
            }
        },
        "markers": {"stain": {"at": "D1", "name": "Stain", "text": "Only wine."}},
        "tasks": {"winch": {"actions": 2, "at": "A3", "opens": "C2"}, "pry": {"actions": 1, "opens": "chest"}},
        "creatures": {"fox": {"side": "party", "hp": 5, "at": "A1", "resources": {"mana": {"max": 3}}}},
    }
)


def errors(scene):
    return list(errors_of_scene(scene, ruleset("kuk")))


def test_a_smaller_map_keeps_all_furnishings_at_its_edge():
    small = map_edits.resized(SCENE, 2, 2)
    assert (small.containers["chest"].at, small.markers["stain"].at, small.tasks["winch"].at) == ("B2", "B1", "A2")
    assert (small.tasks["winch"].opens, small.tasks["pry"].opens, small.tasks["pry"].at) == (None, "chest", None)
    assert not errors(small)


def test_without_a_map_chests_stay_and_markers_become_notes():
    bare = map_edits.with_map(SCENE, None)
    assert (bare.containers["chest"].at, bare.markers, bare.notes) == (None, {}, "Stain: Only wine.")
    assert not errors(bare) and not errors(map_edits.with_map(bare, SCENE.layout))


def test_a_task_no_longer_opens_a_chest_that_is_removed():
    tasks = furnishings.without_furnishing(SCENE, "containers", "chest").tasks
    assert (tasks["pry"].opens, tasks["winch"].opens) == (None, "C2")


def test_valuables_of_one_name_share_an_id_but_never_with_a_pool_that_resets():
    assert [valuable_id(SCENE, name) for name in ("gold", "Gems", "Mana")] == ["gp", "gems", "mana_2"]


def test_a_gift_is_more_of_what_has_that_name_or_else_something_new():
    assert with_gift(SCENE, "fox", "gold", 1).resources["gp"].at_first == 1
    tea = with_gift(SCENE, "fox", "tea", 2).potions["tea"]
    assert (tea.count, tea.heal) == (2, 4)
    assert [it.name for it in with_gift(SCENE, "fox", "Rope", 1).objects.values()] == ["Rope"]
    arrows = with_gift(SCENE, "fox", "Arrows", 20).resources["arrows"]
    assert (arrows.at_first, arrows.reset) == (20, "never")

import csv
import io

import pytest

from krallen.files.examples import examples, open_example
from krallen.files.reader import parse_encounter
from krallen.files.writer import write_encounter
from krallen.lab.knobs import kinds_of_foes, knob_of, tunable_in
from krallen.lab.simulation import LabError, simulation_of
from krallen.lab.tuning import as_csv, finding, meets, nearest, seek, sweep
from krallen.lab.workers import Workers
from tests.bots.scenes import FIGHTER, RAT, cast, scene_of

RATS = scene_of(cast(FIGHTER, RAT, RAT))


@pytest.mark.parametrize("example", [one.id for one in examples("en")])
def test_every_knob_gives_an_encounter_that_can_be_saved_and_fought(example):
    scene = open_example(example, "en")
    for kind in kinds_of_foes(scene, "party"):
        for value in tunable_in(scene):
            knob = knob_of(scene, "party", value, kind[0])
            turned = knob.turned(knob.present + 1)
            assert knob_of(turned, "party", value, kind[0]).present == knob.present + 1
        for count in (knob_of(scene, "party", "count", kind[0]).limits[0], len(kind) + 1):
            written = write_encounter(knob_of(scene, "party", "count", kind[0]).turned(count))
            saved = parse_encounter(written.encode(), "tuned")
            assert len(saved.creatures) == len(scene.creatures) - len(kind) + count
            assert Workers().run([simulation_of(saved)], 1)[0].attacks


def test_a_kind_of_foe_may_leave_only_if_another_stays():
    assert knob_of(RATS, "party").around == [1, 2, 3, 4, 5, 6, 7, 8]
    assert knob_of(scene_of(cast(FIGHTER, RAT, RAT, FIGHTER)), "party").around[0] == 0


def test_foes_that_do_not_fit_on_the_map_are_refused():
    scene = scene_of(cast(FIGHTER | {"at": "A1"}, RAT | {"at": "C1"}), ["..."])
    with pytest.raises(LabError, match="no room for 3"):
        knob_of(scene, "party").turned(3)
    points = seek(Workers(), simulation_of(scene), knob_of(scene, "party"), "defeat", 1, 5)
    assert [point.setting for point in points] == [1, 2]


def test_more_foes_are_more_dangerous():
    points = sweep(Workers(), simulation_of(RATS), knob_of(RATS, "party"), [9, 1, 5], 60)
    few, some, many = (point.tally.risk("defeat").chance for point in points)
    assert few < some < many


def test_a_target_beyond_the_first_sweep_is_found():
    scene = scene_of(cast(FIGHTER, RAT))
    knob = knob_of(scene, "party", "hp")
    points = seek(Workers(), simulation_of(scene), knob, "defeat", 0.5, 60)
    best = nearest(points, "defeat", 0.5)
    assert best.setting > max(knob.around)
    assert best.tally.risk("defeat").chance == pytest.approx(0.5, abs=0.1)
    assert finding(knob, points, "defeat", 0.5).en.startswith(f"Nearest to your target: foe, HP {best.setting}.")


def test_a_target_out_of_reach_is_called_so():
    knob = knob_of(RATS, "party", "move")
    points = seek(Workers(), simulation_of(RATS), knob, "defeat", 0.95, 20)
    assert finding(knob, points, "defeat", 0.95).en.startswith("This alone does not reach your target.")


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ('Ratte, "die Große"', 'Ratte, "die Große"'),
        ("=1+1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        (" -2", "'-2"),
        ("007", "'007"),
        ("Rat;=1+1", "Rat,=1+1"),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(name, cell):
    scene = scene_of(cast(FIGHTER, RAT | {"name": name}))
    knob = knob_of(scene, "party")
    points = sweep(Workers(), simulation_of(scene), knob, [1], 4)
    (row,) = csv.DictReader(io.StringIO(as_csv(points, knob, "party")))
    assert (row["foe"], row["setting"], row["fights"]) == (cell, "1", "4")
    assert float(row["win"]) == points[0].tally.wins("party").chance


def test_a_target_between_two_settings_is_not_called_met():
    knob = knob_of(scene_of(cast(FIGHTER, RAT)), "party", "hp")
    points = sweep(Workers(), simulation_of(knob.turned(1)), knob, [1, 300], 20)
    assert not meets(nearest(points, "defeat", 0.5), "defeat", 0.5)
    assert finding(knob, points, "defeat", 0.5).en.startswith("No setting meets your target of 50%")
    assert meets(points[0], "defeat", 0.1)

import json

import pytest
from typer.testing import CliRunner

from krallen.board import Gait, board_of, distance, parse_square
from krallen.cli import app
from krallen.files.examples import examples, open_example
from krallen.files.reader import parse_encounter
from krallen.files.stock import stock_of
from krallen.files.writer import as_written, write_encounter
from tests.files.encounters import BUILT_IN

IDS = [example.id for example in examples("en")]


def numbers(value):
    if isinstance(value, dict | list):
        return [numbers(item) for item in (value.values() if isinstance(value, dict) else value)]
    return None if isinstance(value, str) else value


def walked(encounter, start, size=1):
    """Every square that can be walked to, with all doors open."""
    board = board_of(encounter.layout)
    exits = board.with_doors(frozenset(board.doors)).exits(size, Gait.WALK, False)
    reached = [start]
    for square in reached:
        reached += [near for near in exits[square] if near not in reached]
    return set(reached)


def test_the_examples_are_listed_in_either_language():
    assert [example.rules for example in examples("en")] == ["kuk"] * 4 + ["pf2e"] * 2
    for english, german in zip(examples("en"), examples("de"), strict=True):
        assert english.title != german.title and english.teaser != german.teaser


def test_an_unknown_example_is_no_path():
    with pytest.raises(KeyError):
        open_example("../stock/kuk", "en")


@pytest.mark.parametrize("id", IDS)
def test_german_changes_the_words_and_no_number(id):
    english, german = open_example(id, "en"), open_example(id, "de")
    assert numbers(as_written(english)) == numbers(as_written(german))
    assert all(sheet.notes != german.creatures[id].notes for id, sheet in english.creatures.items())
    assert parse_encounter(write_encounter(german), id) == german


@pytest.mark.parametrize("rules", BUILT_IN, ids=lambda rules: rules.id)
def test_the_german_stock_has_other_notes_and_the_same_numbers(rules):
    english, german = (stock_of(rules.id).creatures(language) for language in ("en", "de"))
    for id, sheet in english.items():
        assert sheet.notes != german[id].notes and numbers(as_written(sheet)) == numbers(as_written(german[id]))


@pytest.mark.parametrize("id", IDS)
def test_the_heroes_can_walk_to_everyone_who_stands_on_the_ground(id):
    encounter = open_example(id, "en")
    squares = [parse_square(sheet.at) for sheet in encounter.creatures.values() if Gait.WALK in sheet.gaits]
    assert len(set(squares)) == len(squares) and set(squares) <= walked(encounter, squares[0])


def test_the_dragon_can_get_to_her_hoard_and_to_the_mouth_of_her_cave():
    encounter = open_example("dragon", "en")
    dragon = encounter.creatures["cinderwing"]
    assert {parse_square("R2"), parse_square("A7")} <= walked(encounter, parse_square(dragon.at), dragon.size)


@pytest.mark.parametrize("id", IDS)
def test_an_example_has_tasks_only_if_its_rules_let_anyone_work(id):
    encounter = open_example(id, "en")
    assert encounter.rules == "kuk" or not encounter.tasks


def test_the_ford_opens_with_an_archer_next_to_a_foe():
    creatures = open_example("ford", "en").creatures.values()
    first = max(creatures, key=lambda sheet: sheet.initiative)
    gaps = [distance(parse_square(first.at), 1, parse_square(foe.at), 1) for foe in creatures if foe.side == "foes"]
    assert (next(iter(first.weapons)), min(gaps)) == ("short_bow", 1)


def played(tmp_path, text):
    file = tmp_path / "example.yaml"
    file.write_text(text, encoding="utf-8")
    result = CliRunner().invoke(app, ["play", str(file), "--json"], catch_exceptions=False)
    views = [json.loads(line) for line in result.stdout.splitlines()]
    assert [view["message"] for view in views if view["refused"]] == []
    return views


def with_script(id, script):
    return write_encounter(open_example(id, "de").without_script()) + "script:" + script


def test_the_script_of_the_ford_plays_to_a_win(tmp_path):
    views = played(tmp_path, write_encounter(open_example("ford", "de")))
    assert (views[1]["rolls"][0]["who"], views[-1]["winner"]) == ("snag", "party")


def test_nobody_has_noticed_the_lurkers_when_the_night_begins(tmp_path):
    detection = played(tmp_path, with_script("night", ""))[0]["detection"]
    assert {state for id in ("ash", "flint", "sleet", "toad") for state in detection[id].values()} == {"unnoticed"}


def test_a_lucky_burglar_crosses_the_storeroom_unseen(tmp_path):
    script = """
      - {who: nettle, do: sneak, path: [A10, B11, C11], dice: [20]}
      - {who: nettle, do: sneak, path: [D11, E11], dice: [20]}
      - {who: nettle, do: sneak, path: [F11, G11], dice: [20]}
    """
    assert "observed" not in played(tmp_path, with_script("key", script))[-1]["detection"]["nettle"].values()


def test_the_warehouses_patrols_walk_their_whole_loops(tmp_path):
    gone = "".join(f"\n  - {{do: remove, target: {id}}}" for id in ("nettle", "hazel", "burdock"))
    views = played(tmp_path, with_script("warehouse", gone + "\n  - {do: patrol}" * 14))
    outer, inner = ({view["creatures"][id]["at"] for view in views} for id in ("outer", "inner"))
    assert len(outer) > 10 and len(inner) > 4
    assert not any("cannot go on" in str(view["log"]) for view in views)


def test_nobody_has_noticed_the_heroes_at_the_warehouse(tmp_path):
    detection = played(tmp_path, with_script("warehouse", ""))[0]["detection"]
    assert {state for id in ("nettle", "hazel", "burdock") for state in detection[id].values()} == {"unnoticed"}

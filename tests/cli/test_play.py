import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from krallen.cli import app
from krallen.table import GameStore
from tests.table.games import add_game, duel, with_lurker

ATTACK = {"who": "mira", "do": "attack", "target": "rat"}


def krallen(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments], catch_exceptions=False)


@pytest.fixture
def file_of(tmp_path):
    def write(encounter):
        (tmp_path / "fight.yaml").write_text(json.dumps(encounter), encoding="utf-8")
        return tmp_path / "fight.yaml"

    return write


def views(*arguments):
    run = krallen(*arguments, "--json")
    assert run.exit_code == 0, run.output
    return [json.loads(line) for line in run.stdout.splitlines()]


def test_play_prints_the_view_after_set_up_and_after_each_step(file_of):
    script = [ATTACK | {"dice": [4, 3]}, {"who": "bo", "do": "defend"}, {"do": "undo"}, {"do": "redo"}]
    lines = views("play", file_of(duel(script=script)))
    assert [(one["revision"], one["refused"], one["creatures"]["rat"]["hp"], len(one["rolls"])) for one in lines] == [
        (0, None, 20, 0),
        (1, None, 17, 2),
        (1, "not_your_turn", 17, 0),
        (2, None, 20, 0),
        (3, None, 17, 2),
    ]


def test_a_script_rolls_the_same_again_after_an_undo(file_of):
    check = {"who": "mira", "do": "check", "pool": 100}
    file = file_of(duel(seed=None, script=[check, {"do": "undo"}, check]))
    lines = views("play", file)
    assert lines[1]["rolls"] == lines[3]["rolls"] and lines == views("play", file)


def test_a_player_sees_their_own_refusals_and_nothing_of_a_lurker(file_of):
    script = [
        {"do": "place", "target": "spider", "to": "L1"},
        {"who": "spider", "do": "defend"},
        {"who": "mira", "do": "defend"},
        {"who": "bo", "do": "defend"},
    ]
    lines = views("play", file_of(with_lurker(script=script)), "--as", "bo")
    assert lines[1] == lines[2] == lines[0] | {"log": [], "rolls": []}
    assert lines[4]["refused"] == "not_your_turn" and "spider" not in json.dumps(lines)


@pytest.mark.parametrize("viewer", ["gm", "table", "mira"])
def test_show_gives_the_last_view_of_a_saved_game(file_of, tmp_path, viewer):
    file = file_of(with_lurker(script=[ATTACK, {"who": "mira", "do": "move", "to": "A3"}]))
    for _ in range(2):
        views("play", file, "--save", tmp_path / "game")
    assert views("show", tmp_path / "game", "--as", viewer) == views("play", file, "--as", viewer)[-1:]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["fight.yaml", "game"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["play", "FILE", "--as", "rat"], "mira"),
        (["play", "FILE", "--save", "FILE"], "not a saved game"),
        (["play", "FILE", "--save", "FILE/game"], "game"),
        (["play", "missing.yaml", "--lang", "de"], "gibt es nicht"),
        (["show", "FILE"], "not a saved game"),
        (["show", "missing.krallen"], "no such game"),
    ],
)
def test_an_error_is_exit_status_2_with_a_message_and_no_output(file_of, arguments, words):
    file = file_of(duel())
    content = file.read_bytes()
    run = krallen(*(argument.replace("FILE", str(file)) for argument in arguments))
    assert (run.exit_code, run.stdout, file.read_bytes()) == (2, "", content) and words in run.stderr


def test_the_fight_is_told_in_words_that_a_terminal_does_not_obey(file_of):
    name = "Mi\x1b[2Jra\x9b"
    script = [ATTACK | {"note": name}, {"who": "bo", "do": "defend"}]
    file = file_of(duel(title=name, creatures={"mira": {"name": name}}, script=script))
    told = krallen("play", file, "--lang", "de").stdout
    assert "Runde 1" in told and "Schritt 2 wird abgelehnt" in told
    assert not {"\x1b", "\x9b"} & set(told + krallen("play", file, "--json").stdout)


def test_playing_loads_nothing_of_the_web(file_of):
    program = (
        "import sys; from krallen.cli import app; app(sys.argv[1:], standalone_mode=False); "
        "assert not {'nicegui', 'numpy', 'PIL', 'starlette', 'rich'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program, "play", file_of(duel(script=[ATTACK]))], check=True)


def test_the_version_is_printed():
    assert krallen("--version").stdout.startswith("krallen 0.")


def test_saving_does_not_replace_a_game_of_a_running_server(file_of, tmp_path):
    store = GameStore(tmp_path / "data")
    path = store.file_of(add_game(store))
    content = path.read_bytes()
    store.claim()
    run = krallen("play", file_of(duel()), "--save", path)
    assert (run.exit_code, run.stdout, path.read_bytes()) == (2, "", content) and "is running" in run.stderr
    store.release()
    assert krallen("play", file_of(duel()), "--save", path).exit_code == 0

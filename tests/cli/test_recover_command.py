import pytest

from krallen.table import GameStore
from tests.cli.test_play import krallen, views
from tests.table.damage import wounded
from tests.table.test_recovery import back_up, spoil_step


@pytest.fixture
def store(tmp_path):
    return GameStore(tmp_path / "data")


def test_it_saves_the_newest_whole_state_and_never_changes_the_damaged_file(store, tmp_path):
    spoil_step(path := wounded(store), 6)
    content = path.read_bytes()
    assert "krallen recover" in krallen("show", path).stderr
    assert krallen("recover", path, "--save", path).exit_code == 2
    run = krallen("recover", path, "--save", tmp_path / "new.krallen", "--data", tmp_path / "none")
    assert (run.exit_code, run.stdout.splitlines()[1]) == (0, "The last step is lost.")
    assert views("show", tmp_path / "new.krallen")[0]["creatures"]["rat"]["hp"] == 495
    assert path.read_bytes() == content


def test_it_finds_the_backups_of_a_game_in_a_store(store, tmp_path):
    back_up(store, path := wounded(store))
    path.write_bytes(b"nothing")
    run = krallen("recover", path, "--save", tmp_path / "new.krallen", "--data", tmp_path / "none")
    assert run.exit_code == 2 and "Neither" in run.stderr and not (tmp_path / "new.krallen").exists()
    assert "aus der Sicherung" in krallen("recover", path, "--save", tmp_path / "new.krallen", "--lang", "de").stdout
    assert views("show", tmp_path / "new.krallen")[0]["creatures"]["rat"]["hp"] == 494

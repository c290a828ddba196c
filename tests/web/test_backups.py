"""Backups on the Start screen and of a served game, in a browser."""

import json
import shutil
from contextlib import closing

from playwright.sync_api import expect

from krallen.table import GameStore, Table
from krallen.table.backups import backups_of
from krallen.views import GM
from tests.table.games import duel
from tests.table.test_archive import SAVED
from tests.web import browser as b
from tests.web.served import Served


def restore(page, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Restore").click()
    chooser.value.set_files({"name": "backup.zip", "mimeType": "application/zip", "buffer": content})


def dismiss(page, words, button="OK"):
    expect(page.get_by_role("dialog").get_by_text(words)).to_be_visible()
    assert b.accessibility_errors(page) == []
    page.get_by_role("button", name=button, exact=True).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_restoring_and_backing_up(tmp_path, visit):
    with Served(tmp_path) as served:
        (settings := served.data / "habits.json").write_text('{"house_rules": {}}')
        page = visit(served.link("/"))
        restore(page, SAVED.read_bytes()[:-9])
        dismiss(page, "Nothing was restored")
        restore(page, SAVED.read_bytes())
        dismiss(page, "Restored: 1 game", "Use the backup's house rules")
        expect(page.get_by_role("heading", name="Duel")).to_be_visible()
        assert json.loads(settings.read_text())["house_rules"] == {"stealth": False}
        restore(page, next(served.data.glob("games/*.krallen")).read_bytes())
        dismiss(page, "This is a single game")
        with page.expect_download() as download:
            page.get_by_role("button", name="Back up everything").dblclick()
        dismiss(page, "Backed up: 1 game, 1 library entry and 2 pictures.")
        restore(page, download.value.path().read_bytes())
        dismiss(page, "Already here: 1 game, 1 library entry and 2 pictures.")


def test_a_failed_backup_is_shown_while_play_goes_on(tmp_path, visit):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "backups").write_text("in the way")
    with Served(tmp_path, duel()) as served:
        for path in ("/gm", "/"):
            expect(visit(served.link(path)).get_by_text("The automatic backup failed")).to_be_visible()
        assert served.do(who="mira", do="end_turn")["turn"] == "rat"


def test_the_end_of_the_server_backs_up_and_a_vanished_game_is_brought_back(tmp_path, visit):
    with Served(tmp_path, duel()) as served:
        view = served.do(who="mira", do="end_turn")
        (file,) = (served.data / "games").iterdir()
        served.process.terminate()
        served.process.wait()
        with closing(Table.open(backups_of(served.data, file)[0].path, playing=False)) as backup:
            assert backup.json(GM)["turn"] == view["turn"] == "rat"
        shutil.rmtree(file.parent)
        served.restart()
        page = visit(served.link("/"))
        expect(page.get_by_text("The file of “Duel” has vanished")).to_be_visible()
        page.get_by_role("button", name="Deleted games (1)").click()
        page.get_by_role("button", name="Bring back").click()
        expect(page.get_by_text("has vanished")).to_have_count(0)
        page.get_by_role("button", name="Play on").click()
        page.wait_for_url("**/gm")
        served.do(who="rat", do="end_turn")
        file.unlink()
        page.goto(served.link("/"))
        expect(page.get_by_role("button", name="Play on")).to_be_visible()
        assert [game.steps for game in GameStore(served.data).games()] == [2]

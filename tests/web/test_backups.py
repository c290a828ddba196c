"""Backups on the Start screen and of a served game, in a browser."""

import json

from playwright.sync_api import expect

from tests.table.test_archive import SAVED
from tests.web import browser as b
from tests.web.served import Served


def restore(page, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Restore").click()
    chooser.value.set_files({"name": "backup.zip", "mimeType": "application/zip", "buffer": content})


def dismiss(page, words, button="OK"):
    expect(page.get_by_role("dialog").get_by_text(words)).to_be_visible()
    assert b.accessibility_faults(page) == []
    page.get_by_role("button", name=button, exact=True).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_restoring_and_backing_up(tmp_path, visit):
    with Served(tmp_path) as served:
        (habits := served.data / "habits.json").write_text('{"house_rules": {}}')
        page = visit(served.link("/"))
        restore(page, SAVED.read_bytes()[:-9])
        dismiss(page, "Nothing was restored")
        restore(page, SAVED.read_bytes())
        dismiss(page, "Restored: 1 game", "Use the backup's house rules")
        expect(page.get_by_role("heading", name="Duel")).to_be_visible()
        assert json.loads(habits.read_text())["house_rules"] == {"stealth": False}
        with page.expect_download() as download:
            page.get_by_role("button", name="Back up everything").dblclick()
        dismiss(page, "Backed up: 1 game, 1 library entry and 2 pictures.")
        restore(page, download.value.path().read_bytes())
        dismiss(page, "Already here: 1 game, 1 library entry and 2 pictures.")

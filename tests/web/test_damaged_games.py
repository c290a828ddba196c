"""Damaged games and failing writes, in a browser."""

import shutil

from playwright.sync_api import expect

from krallen.table import GameStore
from tests.table.damage import wounded
from tests.table.test_recovery import spoil_step
from tests.web import browser as b
from tests.web.players import button, glade, headline
from tests.web.served import Served
from tests.web.test_start import downloaded, open_file


def damaged_game(folder, step, column):
    spoil_step(path := wounded(GameStore(folder / "data")), step, column)
    shutil.rmtree(folder / "data" / "backups", ignore_errors=True)
    return path


def test_a_damaged_game_is_recovered_from_the_store_and_from_a_file(tmp_path, visit):
    content = damaged_game(tmp_path, 6, "state").read_bytes()
    with Served(tmp_path) as served:
        page = visit(served.link("/"))
        button(page, "Recover").first.dblclick()
        expect(page.get_by_role("dialog")).to_contain_text("The last step is lost.")
        assert b.accessibility_errors(page) == []
        button(page, "Go on from there").click()
        page.wait_for_url("**/gm")
        assert served.view()["creatures"]["rat"]["hp"] == 495

        page.goto(served.link("/"))
        b.connected(page)
        open_file(page, "duel.krallen", content)
        button(page, "Go on from there").click()
        expect(page.get_by_role("listitem")).to_have_count(2)


def test_damage_that_shows_only_on_opening_leads_to_the_same_offer(tmp_path, visit):
    damaged_game(tmp_path, 6, "report")
    with Served(tmp_path) as served:
        page = visit(served.link("/"))
        button(page, "Play on").click()
        button(page, "Go on from there").click()
        expect(page.get_by_text("Something is missing here").first).to_be_visible()


def test_a_damaged_report_stops_neither_the_screens_nor_an_export(tmp_path, visit):
    damaged_game(tmp_path, 5, "report")
    with Served(tmp_path) as served:
        expect(visit(served.link("/gm")).get_by_text("Something is missing here").first).to_be_visible()
        expect(headline(visit(served.link("/tv", "table")))).to_have_text("mira's turn")
        page = visit(served.link("/"))
        downloaded(page, "Duel", "Export as a file")
        expect(page.get_by_text("which undo skips: 5.")).to_be_visible()


def test_while_nothing_can_be_saved_a_pause_works_and_only_the_gm_reads_of_files(tmp_path, visit):
    with Served(tmp_path, glade()) as served:
        phone, page = visit(served.link("/play", "mira"), b.PHONE), visit(served.link("/"))
        (path,) = (served.data / "games").iterdir()
        shutil.move(shutil.copy(path, tmp_path), path)
        for viewer in "gm", "mira":
            response = served.post(viewer, who="mira", do="defend")
            assert (response.status_code, path.name in response.text) == (507, viewer == "gm")
        button(phone, "End turn").tap()
        button(phone, "Do it").tap()
        expect(phone.get_by_text("Please tell your GM.")).to_be_visible()
        button(phone, "Pause the game").tap()
        expect(phone.get_by_role("img", name="A fox asleep by a pond")).to_be_visible()
        button(page, "Go on playing").click()

        button(page, "Play on").click()
        page.wait_for_url("**/gm")
        served.do("mira", who="mira", do="defend")


def test_a_file_that_cannot_be_stored_is_refused_in_words(tmp_path, visit):
    content = wounded(GameStore(tmp_path / "other")).read_bytes()
    with Served(tmp_path) as served:
        page = visit(served.link("/"))
        (served.data / "games").rmdir()
        (served.data / "games").touch()
        open_file(page, "duel.krallen", content)
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("cannot be read or written")

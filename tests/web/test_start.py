"""The Start screen, in a browser."""

import json
import re

from playwright.sync_api import expect

from krallen.files.library import Library
from krallen.files.reader import parse_encounter
from tests.web import browser as b
from tests.web.served import Served

MILL = {
    "format": 1,
    "rules": "kuk",
    "title": "The <b>mill</b>",
    "house_rules": {"stealth": False},
    "creatures": {
        "mira": {"name": "Mira", "side": "party", "player": True, "hp": 8, "initiative": 3},
        "owl": {"name": "Lurking owl", "side": "foes", "hp": 5, "initiative": 1, "detection": {"all": "unnoticed"}},
    },
}


def open_file(page, name, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})


def from_the_menu(page, title, entry):
    page.get_by_role("button", name=f"More for “{title}”").first.click()
    page.get_by_role("menuitem", name=entry).click()
    expect(page.get_by_role("menuitem")).to_have_count(0)


def downloaded(page, title, entry):
    with page.expect_download() as download:
        from_the_menu(page, title, entry)
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_the_first_game_asks_once_how_the_group_plays_and_a_files_own_switch_wins(tmp_path, visit):
    with Served(tmp_path) as served:
        page = visit(served.link("/"))
        expect(page.get_by_text("unofficial fan tool")).to_be_visible()
        assert b.accessibility_errors(page) == []
        page.locator("[data-example=ford]").click()
        page.get_by_role("radio", name="We roll all dice twice").click()
        page.get_by_role("radio", name="At least half").click()
        assert b.accessibility_errors(page) == []
        page.get_by_role("button", name="That is how we play").click()
        expect(page.get_by_role("heading", name="The toll at the ford", level=1)).to_be_visible()

        page.goto(served.link("/"))
        b.connected(page)
        open_file(page, "mill.yaml", json.dumps(MILL | {"house_rules": {"fumble": "more_than_half"}}).encode())
        page.get_by_role("button", name="The game's menu").click()
        page.get_by_role("menuitem", name="Settings").click()
        page.get_by_role("tab", name="House rules").click()
        expect(page.get_by_role("radio", name="We roll all dice twice")).to_be_checked()
        expect(page.get_by_role("radio", name="More than half")).to_be_checked()


def test_an_encounter_from_the_library_is_offered_and_begins(tmp_path, visit):
    Library(tmp_path / "data" / "library").encounters.save(
        MILL["title"], parse_encounter(json.dumps(MILL).encode(), "mill"), "kuk"
    )
    with Served(tmp_path) as served:
        page = visit(served.link("/"))
        page.get_by_role("button", name=MILL["title"]).click()
        page.get_by_role("button", name="Skip").click()
        expect(page.get_by_role("heading", name=MILL["title"], level=1)).to_be_visible()


def test_games_are_renamed_copied_deleted_brought_back_and_resumed(tmp_path, visit):
    with Served(tmp_path, MILL) as served:
        served.do(do="damage", target="mira", amount=3)
        page = visit(served.link("/"))
        games = page.get_by_role("listitem")
        from_the_menu(page, MILL["title"], "Rename")
        page.get_by_label("Title").fill("Tuesday")
        page.keyboard.press("Enter")
        from_the_menu(page, "Tuesday", "Make a copy")
        expect(games).to_have_count(2)

        from_the_menu(page, "Tuesday", "Delete")
        expect(games).to_have_count(1)
        page.get_by_role("button", name="Undo").click()
        expect(games).to_have_count(2)

        from_the_menu(page, "Tuesday", "Delete")
        page.get_by_role("button", name="Deleted games (1)").click()
        page.get_by_role("checkbox").click()
        assert b.accessibility_errors(page) == []
        page.get_by_role("button", name="Erase for good").click()
        expect(page.get_by_role("button", name="Deleted games")).to_have_count(0)

        page.get_by_role("button", name="Play on").click()
        expect(page.get_by_role("heading", name="Tuesday (copy)", level=1)).to_be_visible()
        assert served.view()["creatures"]["mira"]["hp"] == 5


def test_a_game_travels_as_one_file_and_its_story_as_markdown_for_either_audience(tmp_path, visit):
    with Served(tmp_path, MILL) as served:
        served.do(do="damage", target="owl", amount=1)
        served.do(do="damage", target="mira", amount=3)
        page = visit(served.link("/"))
        _, for_players = downloaded(page, MILL["title"], "Story for the players")
        _, for_the_gm = downloaded(page, MILL["title"], "Story with all secrets")
        assert b"Mira" in for_players and b"owl" not in for_players and b"Lurking owl" in for_the_gm

        name, game = downloaded(page, MILL["title"], "Export as a file")
        assert name.endswith(".krallen")
        from_the_menu(page, MILL["title"], "Delete")
        expect(page.get_by_role("listitem")).to_have_count(0)
        open_file(page, name, game)
        page.get_by_role("button", name="Play on").click()
        expect(page.get_by_role("heading", name=MILL["title"], level=1)).to_be_visible()
        assert served.view()["creatures"]["mira"]["hp"] == 5


def test_a_bad_file_is_refused_with_its_name_and_cause(tmp_path, visit):
    faulty = {
        "typo.yaml": (b"format: 1\nrules: kuk\ntitel: Mill\n", "typo.yaml, line 3.*Did you mean “title”"),
        "half.krallen": (b"SQLite", "^half.krallen is not a saved game"),
        "empty.yaml": (b"", "empty.yaml.*The file is empty"),
        "backup.zip": (b"PK\x03\x04\xff", "^backup.zip.*neither an encounter nor"),
        "mill.png": (b"\x89PNG", "^mill.png.*neither an encounter nor"),
        "mill.dd2vtt": (b'{"resolution": {}}', "^mill.dd2vtt.*neither an encounter nor"),
    }
    with Served(tmp_path) as served:
        page = visit(served.link("/"))
        for name, (content, message) in faulty.items():
            open_file(page, name, content)
            expect(page.get_by_role("dialog").get_by_role("alert")).to_have_text(re.compile(message))
            page.get_by_role("button", name="OK").click()
            expect(page.get_by_role("dialog")).to_have_count(0)
        assert not list((served.data / "games").iterdir())


def test_a_file_is_said_to_be_lost_only_if_it_is_however_late_its_upload_is_answered(tmp_path, visit):
    with Served(tmp_path) as served:
        page, uploads = visit(served.link("/")), []
        alerts = page.get_by_role("dialog").get_by_role("alert")
        page.route("**/upload/*", lambda route: uploads.append(route))

        def upload():
            open_file(page, "empty.yaml", b"")
            while not uploads:
                page.wait_for_timeout(50)
            return uploads.pop()

        upload().abort()
        expect(alerts).to_contain_text(["The file did not reach Krallen."])
        page.get_by_role("button", name="OK").click()
        expect(alerts).to_have_count(0)

        late = upload()
        answer = late.fetch()
        expect(alerts.first).to_contain_text("The file is empty")
        page.wait_for_timeout(500)
        late.fulfill(response=answer)
        expect(alerts).to_have_count(1)


def test_a_damaged_game_is_listed_with_the_reason_and_the_rest_still_work_in_german_on_a_phone(tmp_path, visit):
    with Served(tmp_path, MILL) as served:
        (served.data / "games" / "broken.krallen").write_bytes(b"no game at all")
        (served.data / "habits.json").write_bytes(b"\xff{")
        page = visit(served.link("/"), b.PHONE, locale="de", color_scheme="dark")
        expect(page.get_by_role("listitem").filter(has_text="ist kein gespeichertes Spiel")).to_have_count(1)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert b.accessibility_errors(page) == []
        page.locator("[data-example=bridge]").click()
        page.get_by_role("button", name="Überspringen").click()
        page.wait_for_url("**/gm")
        assert served.view()["title"] == "Die Hängebrücke"


def test_the_examples_fill_their_rows(tmp_path, visit):
    with Served(tmp_path) as served:
        page = visit(served.link("/"))
        for width in (1920, 1366, 820):
            page.set_viewport_size({"width": width, "height": 768})
            tops = page.locator("[data-example]").evaluate_all("cards => cards.map((card) => card.offsetTop)")
            assert len({tops.count(top) for top in tops}) == 1

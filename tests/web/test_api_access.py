"""Tokens, cookies and the second listener, in a browser."""

import signal
import sys

import httpx
import pytest
from playwright.sync_api import expect

from krallen.files.pictures import Pictures
from tests.table.games import duel
from tests.web import browser
from tests.web.served import Served
from tests.web.test_api import png


@pytest.fixture
def served(tmp_path):
    with Served(tmp_path, duel(), program=[sys.executable, "-m", "tests.web.doorway"]) as served:
        yield served


def shows(page, words):
    expect(page.get_by_text(words)).to_be_visible()


def press(page, label):
    page.get_by_role("button", name=label).click()


def test_the_gms_token_leaves_the_address_bar_and_opens_only_the_gms_pages(served, visit):
    gm = visit(served.link("/as/gm"))
    assert gm.url == f"{served.url}/as/gm"
    gm.locator("input[type=file]").set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"a"})
    shows(gm, "got a.txt")
    tv = gm.context.new_page()
    tv.goto(served.link("/as/table", "table"))
    shows(tv, "table at 0")
    assert served.token() not in tv.content()
    for link in f"{served.url}/as/table", served.link("/as/gm", "mira"), served.link("/as/seat", "table"):
        assert tv.goto(link).status == 401
        shows(tv, "This link does not work")
    gm.reload()
    shows(gm, "gm at 0")
    stranger = visit(f"{served.url}/as/gm", browser.PHONE, locale="de")
    shows(stranger, "Dieser Link führt nicht weiter")
    assert browser.accessibility_errors(stranger) == []


def test_pages_follow_the_game_into_the_next_one_until_their_link_is_revoked(served, visit):
    gm, phone = visit(served.link("/as/gm")), visit(served.link("/as/seat", "mira"))
    shows(gm, "gm at 0 ['127.0.0.1']")
    press(phone, "Defend")
    shows(gm, "gm at 1")
    press(gm, "Next")
    shows(phone, "seat at 2")
    shows(gm, "gm at 2")
    browser.connected(gm)
    press(gm, "Revoke")
    shows(phone, "This link does not work")
    assert served.get("/api/view", "mira").status_code == 401


def test_the_table_opens_to_another_address_which_survives_a_kill_until_it_is_closed(served, visit):
    public = served.link("/as/seat", "mira").replace("127.0.0.1", "127.0.0.2")
    with pytest.raises(httpx.ConnectError):
        httpx.get(public, trust_env=False)
    gm = visit(served.link("/as/gm"))
    press(gm, "Invite")
    shows(gm, "127.0.0.2")
    phone = visit(public)
    served.restart()
    served.do(who="mira", do="defend")
    shows(phone, "seat at 1")
    shows(gm, "gm at 1")
    browser.connected(gm)
    press(gm, "Shut")
    shows(gm, "[] None")
    served.restart()
    with pytest.raises(httpx.ConnectError):
        httpx.get(public, trust_env=False)


def test_a_phone_is_offered_only_the_tiles_that_it_has_seen_and_not_the_pictures_name(served, visit):
    picture = Pictures(served.data / "pictures").store(png("white", (1280, 96)), 40, 3)
    served.do(do="edit_scene", changes={"map": ("........#" + "." * 31 + "\n") * 3, "picture": picture})
    gm, phone = visit(served.link("/as/gm")), visit(served.link("/as/seat", "mira"))
    for page in gm, phone:
        page.wait_for_function("[...document.images].every(image => image.naturalWidth)")
    assert 0 < phone.locator("img").count() < gm.locator("img").count()
    assert picture not in phone.content()


def test_ctrl_c_ends_it_quietly_while_players_are_connected(served, visit):
    gm = visit(served.link("/as/gm"))
    press(gm, "Invite")
    shows(gm, "127.0.0.2")
    visit(served.link("/as/seat", "mira").replace("127.0.0.1", "127.0.0.2"))
    served.process.send_signal(signal.SIGINT)
    assert (served.process.wait(30), served.errors) == (0, "")

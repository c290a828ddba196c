from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.web import browser as b
from tests.web.players import (
    ask_to_join,
    button,
    glade,
    headline,
    invite,
    let_in,
    shown_link,
)
from tests.web.served import Served


@pytest.fixture
def served(tmp_path):
    with Served(tmp_path, glade()) as served:
        yield served


def test_a_guest_scans_chooses_two_characters_and_plays_once_the_gm_agrees(served, visit):
    gm = visit(served.link("/gm"))
    link = invite(gm)
    assert urlsplit(link).hostname == "127.0.0.2"
    phone = visit(link, b.PHONE)
    assert b.accessibility_errors(phone) == [] and b.small_targets(phone) == []
    phone.get_by_label("Your name").fill("<b>Jo</b>")
    ask_to_join(phone, "Bo", "Mira")
    expect(gm.get_by_role("dialog")).to_contain_text("<b>Jo</b> would like to play Bo & Mira.")
    assert b.accessibility_errors(gm) == []

    phone.wait_for_url("**&ticket=*")
    gm.close()
    b.through_a_restart(phone, served)
    expect(headline(phone)).to_have_text("Nearly there")
    gm = visit(served.link("/gm"))
    invite(gm)
    let_in(gm, phone)
    expect(headline(phone)).to_have_text("Your turn")
    expect(phone.locator(".kr-switcher [aria-pressed=true]")).to_have_text("Mira")
    expect(gm.locator("[data-place='seat:mira']")).to_contain_text("connected · 127.0.0.1 · with Bo")
    served.do(who="mira", do="end_turn")
    expect(phone.locator(".kr-switcher [aria-pressed=true]")).to_have_text("Bo")

    phone.goto(link)
    b.connected(phone)
    ask_to_join(phone, "Mira")
    expect(gm.get_by_role("dialog")).to_contain_text("would like to play Mira.")
    button(phone, "Choose again").tap()
    phone.get_by_text("Go on as Mira & Bo").tap()
    expect(headline(phone)).to_have_text("Your turn")


def stalled_loads(page):
    """Holds back every page that the browser asks for from now on, as a slow network does, and lists the requests."""
    held = []
    page.route(lambda url: urlsplit(url).path in ("/join", "/play"), lambda route: held.append(route))
    return held


def play_on(served, gm):
    for who in ("mira", "bo"):
        served.do(who=who, do="end_turn")
        gm.wait_for_timeout(300)


def test_news_does_not_restart_the_way_of_a_slow_phone_to_its_seat(served, visit):
    gm = visit(served.link("/gm"))
    phone = visit(invite(gm), b.PHONE)
    ask_to_join(phone, "Mira")
    held = stalled_loads(phone)
    with phone.expect_request("**/play?t=*"):
        button(gm.get_by_role("dialog"), "Let in").click()
    play_on(served, gm)
    assert len(held) == 1
    held[0].continue_()
    expect(headline(phone)).to_have_text("The story goes on")


def test_news_does_not_restart_the_reload_of_a_slow_phone(served, visit):
    gm, phone = visit(served.link("/gm")), visit(served.link("/play", "mira"), b.PHONE)
    invite(gm)
    button(gm, "Revoke: Mira").click()
    held = stalled_loads(phone)
    with phone.expect_request("**/play?t=*"):
        gm.get_by_role("button", name="Revoke", exact=True).click()
    play_on(served, gm)
    assert len(held) == 1
    held[0].continue_()
    expect(headline(phone)).to_have_text("This link does not work")


def test_a_guest_who_is_turned_away_gets_no_token_and_one_who_withdraws_is_forgotten(served, visit):
    gm = visit(served.link("/gm"))
    phone, dialog = visit(invite(gm), b.PHONE), gm.get_by_role("dialog")
    other = visit(phone.url, b.PHONE)
    ask_to_join(phone, "Mira")
    expect(button(other, "Mira")).to_contain_text("taken")
    button(dialog, "Not now").click()
    expect(button(other, "Mira")).not_to_contain_text("taken")
    expect(phone.get_by_role("alert")).to_contain_text("That did not work out")
    assert served.token("mira") not in phone.content()
    button(phone, "Join").tap()
    expect(button(dialog, "Let in")).to_be_visible()
    button(phone, "Choose again").tap()
    expect(button(dialog, "Let in")).to_have_count(0)


def test_when_the_address_is_gone_invite_opens_the_new_one_and_its_code_restores_a_seat(tmp_path, visit, monkeypatch):
    with Served(tmp_path, glade()) as served:
        token, gm = served.token("mira"), visit(served.link("/gm"))
        invite(gm)
        gm.close()
        monkeypatch.setenv("LOOPBACK_ADDRESSES", "127.0.0.4")
        served.restart()
        gm = visit(served.link("/gm"))
        button(gm, "Invite").click()
        expect(gm.get_by_text("This computer has a new address")).to_be_visible()
        phone = visit(shown_link(gm, "127.0.0.4"), b.PHONE)
        ask_to_join(phone, "Mira")
        let_in(gm, phone)
        assert phone.url == f"http://127.0.0.4:{served.port}/play?t={token}"


def test_one_scan_restores_a_seat_on_another_network_and_a_revoked_seat_stops_at_once(served, visit):
    gm = visit(served.link("/gm"))
    invite(gm)
    gm.get_by_role("combobox", name="Network").click()
    gm.get_by_role("option", name="127.0.0.3").click()
    shown_link(gm, "127.0.0.3")
    button(gm, "Own code: Mira").click()
    link = shown_link(gm, "/play")
    phone = visit(link, b.PHONE)
    expect(headline(phone)).to_have_text("Your turn")

    button(gm, "Revoke: Mira").click()
    gm.get_by_role("button", name="Revoke", exact=True).click()
    expect(headline(phone)).to_have_text("This link does not work")
    expect(gm.locator(".kr-invite-link")).not_to_have_text(link)
    assert served.post("mira", who="mira", do="defend").status_code == 401


def test_the_tv_opens_in_a_second_window_and_closing_the_network_ends_the_invitation(served, visit):
    gm = visit(served.link("/gm"))
    code = urlsplit(invite(gm)).query
    with gm.context.expect_page() as opened:
        button(gm, "Open a window").click()
    expect(headline(opened.value)).to_have_text("Mira's turn")
    expect(gm.locator("[data-place=table]")).to_contain_text("connected · 127.0.0.1")

    button(gm, "Close the network").click()
    expect(gm.get_by_text("Only this computer can reach it")).to_be_visible()
    assert served.get(f"/join?{code}", None).status_code == 401
    button(gm, "Open to the network").click()
    assert code not in shown_link(gm, "/join")


def test_without_any_network_the_dialog_says_what_to_do(tmp_path, visit, monkeypatch):
    monkeypatch.setenv("LOOPBACK_ADDRESSES", "")
    with Served(tmp_path, glade()) as served:
        gm = visit(served.link("/gm"))
        button(gm, "Invite").click()
        expect(gm.get_by_text("This computer is on no network")).to_be_visible()
        gm.get_by_text("A phone cannot get through?").click()
        expect(gm.get_by_text(f"or to port {served.port}")).to_be_visible()

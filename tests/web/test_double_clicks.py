"""The second half of a double click or double tap does nothing, whatever has come to lie under it."""

from playwright.sync_api import expect

from tests.web import browser as b
from tests.web import gm_table as gm
from tests.web import players
from tests.web.served import Served


def test_a_double_click_has_one_effect_at_the_gms_table(visit, tmp_path):
    creatures = {"mira": gm.hero("A1"), "bo": gm.hero("A3", initiative=5), "rat": gm.foe("J7")}
    with Served(tmp_path, gm.encounter(creatures)) as served:
        page = visit(served.link("/gm"), gm.LAPTOP)
        b.settled(page)

        acting = page.locator(".kr-action-bar")
        b.double_click(page, *b.centre_of(gm.button(page, "End turn")), lambda: expect(acting).to_contain_text("bo"))

        # The second half lands on the dialog's backdrop.
        dialog = page.get_by_role("dialog")
        b.double_click(page, *b.centre_of(gm.button(page, "Invite")), lambda: expect(dialog).to_be_visible())
        expect(page.locator(".kr-invite-link")).to_contain_text("/join")
        gm.button(dialog, "Close").click()
        expect(dialog).to_have_count(0)

        # The second half lands on the map, where the first has closed the dialog.
        gm.button(page, "Invite").click()
        expect(dialog).to_be_visible()
        page.mouse.click(5, 400)
        expect(dialog).to_have_count(0)
        page.mouse.move(*b.middle_of(page, "B3"))
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)

        gm.press(page, "Defend")
        view = served.view()
        assert (view["turn"], view["creatures"]["bo"]["at"], view["creatures"]["bo"]["actions"]) == ("bo", "A3", 2)


def test_a_double_tap_has_one_effect_on_a_phone(visit, tmp_path):
    with Served(tmp_path, players.glade()) as served:
        phone = visit(served.link("/play", "mira"), b.PHONE)
        b.settled(phone)
        confirm = phone.locator(".kr-confirm")
        b.tap_square(phone, "C2")
        confirm.tap(trial=True)  # The dock ignores taps for a moment after it has changed.

        # The same attack is offered again in the same place.
        struck = phone.locator(".kr-banner").get_by_label("Actions left: 2")
        b.double_tap(phone, *b.centre_of(confirm), lambda: expect(struck).to_be_visible())

        players.tab(phone, "story")
        assert served.view()["creatures"]["mira"]["actions"] == 2

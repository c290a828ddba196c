"""What an import does not apply, on the GM's screen and on a phone."""

from msgspec import to_builtins
from playwright.sync_api import expect

from tests.files.importers import made_up
from tests.web import browser as b
from tests.web import gm_table as gm
from tests.web import preparing as prepare
from tests.web.players import tab
from tests.web.served import Served


def test_the_gm_and_the_owner_see_what_is_not_applied_and_the_gm_can_remove_it(tmp_path, visit):
    hide = made_up.action("Thick Hide", "Blows do less damage to it.", "passive", category="defensive")
    badger, hero = made_up.npc(3, hide), made_up.pathbuilder(specials=["Rage"])
    creatures = {
        "hero": to_builtins(made_up.imported(hero).sheet) | {"at": "B2", "initiative": 20},
        "badger": to_builtins(made_up.imported(badger).sheet) | {"at": "C2", "initiative": 1},
    }
    with Served(tmp_path, gm.encounter(creatures, rules="pf2e")) as served:
        page = visit(served.link("/gm"))
        b.hover_square(page, "C2")
        expect(gm.preview(page)).to_contain_text("Not applied: Rage; Hedge Badger: Thick Hide.")
        gm.select(page, "badger")
        row = page.locator(".kr-sheet-row").filter(has_text="Not applied to defence")
        expect(row).to_contain_text("Thick Hide")

        phone = visit(served.link("/play", "hero"), b.PHONE, locale="de")
        tab(phone, "sheet")
        expect(phone.locator(".kr-pane-sheet .kr-sheet-row").filter(has_text="Fehlt bei Angriffen")).to_contain_text(
            "Rage"
        )
        assert "Thick Hide" not in phone.content()

        gm.button(page, "More for this creature").click()
        prepare.item(page, "Edit the sheet")
        prepare.dialog(page).get_by_role("tab", name="More").click()
        prepare.dialog(page).get_by_role("button", name="Thick Hide").last.click()
        prepare.finish(page, "Save")
        expect(row).to_have_count(0)
        gm.press(page, "Undo")
        expect(row).to_contain_text("Thick Hide")


def test_many_folded_abilities_make_a_close_list_on_a_phone(tmp_path, visit):
    told = {f"trick{n}": {"text": "Words."} for n in range(9)}
    hero = to_builtins(made_up.imported(made_up.pathbuilder()).sheet) | {"at": "B2", "abilities": told}
    with Served(tmp_path, gm.encounter({"hero": hero}, rules="pf2e")) as served:
        phone = visit(served.link("/play", "hero"), b.PHONE)
        tab(phone, "sheet")
        first, second = (phone.locator(".kr-ability").nth(n).bounding_box() for n in (0, 1))
        assert 44 <= second["y"] - first["y"] < 56 and first["width"] > 250

"""The dialog Who perceives whom, kept open while the GM changes their mind."""

from playwright.sync_api import expect

from tests.web.served import Served
from tests.web.test_gm_dialogs import MILL, Gm


def test_rows_and_cells_do_what_they_say_and_each_apply_is_one_step(tmp_path, visit):
    with Served(tmp_path, MILL) as served:
        gm = Gm(served, visit(served.link("/gm")))

        def cell(said):
            return gm.box.get_by_role("button", name=said, exact=True)

        def apply(*cells):
            gm.press("Apply")
            for said in cells:
                expect(cell(said)).to_be_visible()

        gm.menu("Hide from the players", on="toad")
        gm.sees("creatures.toad", None, viewer="table")
        gm.menu("Who perceives whom")
        expect(cell("Toad to Mira: in ambush")).to_be_visible()

        gm.press("Toad")
        gm.box.get_by_role("radio", name="hidden").click()
        gm.press("2", within="Cover")
        apply("Toad to Mira: hidden, cover overruled", "Toad to Tom: hidden, cover overruled")

        cell("Toad to Mira: hidden, cover overruled").click()
        gm.press("By the map", within="Cover")
        apply("Toad to Mira: observed", "Toad to Tom: hidden, cover overruled")

        gm.press("Toad")
        expect(gm.box).to_contain_text("the pairs differ")
        gm.accessible()
        gm.box.get_by_role("checkbox", name="Pin it").click()
        gm.press("By the map", within="Cover")
        apply("Toad to Mira: observed, pinned", "Toad to Tom: hidden, pinned")

        for _ in range(3):
            served.do(do="undo")
        expect(cell("Toad to Tom: in ambush")).to_be_visible()

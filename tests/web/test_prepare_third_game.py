"""A game without any code for screens gets its forms from its types."""

import sys

from playwright.sync_api import expect

from tests.web import preparing as prepare
from tests.web.gm_table import button
from tests.web.preparing import field, finish, tab
from tests.web.served import Served


def test_a_third_game_is_prepared_started_and_edited(tmp_path, visit):
    with Served(tmp_path, program=[sys.executable, "-m", "tests.third_game"]) as served:
        page = visit(served.link("/prepare"))
        button(page, "Owls").click()
        expect(page.locator(".kr-draft-title")).to_contain_text("Owls")
        for kind, name in (("New hero", "Hedda"), ("New foe", "Vole")):
            button(page, kind).click()
            field(prepare.dialog(page), "Name").fill(name)
            field(prepare.dialog(page), "Wits").fill("7")
            page.get_by_role("checkbox", name="Nocturnal").click()
            finish(page, "Add")

        button(page, "Scene").click()
        field(prepare.dialog(page), "Fog").fill("2")
        tab(page, "House rules")
        page.get_by_role("radiogroup", name="Full moon").get_by_role("radio", name="Yes").click()
        finish(page, "Save")
        with page.expect_download() as downloading:
            prepare.menu(page, "Encounter", "Download as a file")
        written = downloading.value.path().read_text(encoding="utf-8")
        assert all(line in written for line in ("rules: owls", "fog: 2", "full_moon: true", "nocturnal: true"))

        prepare.play(page)
        page.goto(f"{served.url}/prepare?live=1")
        tab(page, "Creatures")
        page.locator(".kr-creatures-member", has_text="Hedda").dblclick()
        expect(field(prepare.dialog(page), "Wits")).to_have_value("7")
        field(prepare.dialog(page), "Name").fill("Hedwig")
        finish(page, "Save")
        expect(page.locator(".kr-creatures-member", has_text="Hedwig")).to_be_visible()
        page.goto(served.url)
        expect(page.locator(".kr-game")).to_contain_text("Owls")

"""Looks and decor on the screens, and the font of the tokens."""

import pytest
from playwright.sync_api import expect

from krallen.files.examples import open_example
from krallen.files.writer import as_written
from tests.web import browser as b
from tests.web import gm_table as gm
from tests.web import preparing as p
from tests.web.served import Served

_COLOUR_AT = """([x, y]) => {
    const canvas = document.querySelector(".kr-map-terrain");
    const cell = canvas.width / document.querySelector(".kr-map-world").dataset.columns;
    return canvas.getContext("2d").getImageData(x * cell, y * cell, 1, 1).data;
}"""
_SHOWS_RED = f"(at) => {{ const [red, green] = ({_COLOUR_AT})(at); return red > 1.5 * green; }}"


def test_a_look_and_a_carpet_reach_the_tv_and_are_undone(visit, tmp_path):
    with Served(tmp_path, as_written(open_example("ford", "en"))) as served:
        page, tv = visit(served.link("/prepare") + "&live=1"), visit(served.link("/tv", "table"), b.SMALL_TV)
        expect(tv.locator(".kr-map")).to_have_attribute("data-look", "outdoors")
        tv.wait_for_function("[...document.fonts].some((it) => it.family === 'OpenMoji' && it.status === 'loaded')")
        assert "max-age" in served.get("/fonts/openmoji.woff2", None).headers["cache-control"]

        gm.button(page, "Cave").click()
        expect(tv.locator(".kr-map")).to_have_attribute("data-look", "cave")
        p.take(page, "decor", "paint")
        gm.button(page, "Carpet").click()
        expect(gm.button(page, "Carpet")).to_have_attribute("aria-pressed", "true")
        b.drag(page, "D5", "E5")
        tv.wait_for_function(_SHOWS_RED, arg=[4.2, 4.2])
        assert served.get("/api/map", "table").json()["map"]["decor"][4].startswith(",,,xx")

        served.do(do="undo")
        tv.wait_for_function(f"(at) => !({_SHOWS_RED})(at)", arg=[4.2, 4.2])
        served.do(do="undo")
        expect(gm.button(page, "Outdoors")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(("row", "pale"), [("..#..", True), (".*#..", False)])
def test_by_day_unexplored_squares_are_pale_unless_the_map_has_darkness(visit, tmp_path, row, pale):
    with Served(tmp_path, gm.encounter({"mira": gm.hero("A1")}, map=f"{row}\n" * 3, look="house")) as served:
        tv = visit(served.link("/tv", "table"), b.SMALL_TV, color_scheme="light")
        b.settled(tv)
        red, green, blue, opacity = tv.evaluate(f"(at) => [...({_COLOUR_AT})(at)]", [4.5, 1.5])
        assert opacity == 255 and (red + green + blue > 384) == pale


def test_a_chest_fills_its_square_until_someone_stands_there(visit, tmp_path):
    scene = gm.encounter({"mira": gm.hero("A1")}, containers={"box": {"name": "Box", "at": "B1"}})
    with Served(tmp_path, scene) as served:
        chest = visit(served.link("/tv", "table"), b.SMALL_TV).locator(".kr-marker")
        expect(chest).to_have_css("height", "48px")
        served.do(do="place", target="mira", to="B1")
        expect(chest).to_have_css("height", "28px")

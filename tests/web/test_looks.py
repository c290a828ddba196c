"""Looks and decor on the screens, and the font of the tokens."""

from playwright.sync_api import expect

from krallen.files.examples import open_example
from krallen.files.writer import as_written
from tests.web import browser as b
from tests.web import gm_table as gm
from tests.web import preparing as p
from tests.web.served import Served

_SHOWS_RED = """([x, y]) => {
    const canvas = document.querySelector(".kr-map-terrain");
    const cell = canvas.width / document.querySelector(".kr-map-world").dataset.columns;
    const [red, green] = canvas.getContext("2d").getImageData(x * cell, y * cell, 1, 1).data;
    return red > 1.5 * green;
}"""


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

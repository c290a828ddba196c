"""Takes the manual's screenshots: `uv run python -m docs.pictures.make`. It needs Chromium on the PATH.

The guide's pictures are taken in each language, the German ones as `NAME.de.png`.
"""

import io
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import structs
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from krallen.bots import suggest
from krallen.files.examples import open_example
from krallen.table import GameStore
from krallen.views import GM
from krallen.web.prepare.map_tool import SQUARES
from krallen.words import LANGUAGES, Text
from tests.web import browser as b
from tests.web.served import Served

EXAMPLE, SEED, ROUND, HERO, TARGET = "bridge", 3, 2, "fenna", "smudge"
LAPTOP = {"viewport": {"width": 1440, "height": 825}}
TALL = {"viewport": {"width": 1280, "height": 878}}
MOST_BYTES = 300_000
MAP_TAB = Text("Map", "Karte")


def play_until_the_heros_turn(folder, language):
    """Bots play the example, which is then the latest game in this data folder."""
    store = GameStore(folder)
    with closing(store.open(store.create(structs.replace(open_example(EXAMPLE, language), seed=SEED)))) as table:
        while (fight := table.fight(GM)).round < ROUND or fight.turn != HERO or table.question(GM):
            assert not fight.winner, "The fight is over too soon: choose another seed."
            if question := table.question(GM):
                table.answer(GM, question.id, question.kind == "opportunity")
            else:
                table.do(GM, suggest(table.known(GM, fight.turn), "careful"))


@contextmanager
def picture(browser, name, url, device=LAPTOP, scheme="light", language="en"):
    """Opens a page, and saves it as it is at the end of the block."""
    with browser.new_context(**device, locale=language, color_scheme=scheme, reduced_motion="reduce") as context:
        page = context.new_page()
        page.goto(url)
        b.connected(page)
        yield page
        page.evaluate("document.fonts.ready")
        image = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    path = Path(__file__).with_name(f"{name}.png" if language == "en" else f"{name}.{language}.png")
    image.save(path, optimize=True)
    if path.stat().st_size > MOST_BYTES:
        image.quantize(method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(path, optimize=True)
    assert path.stat().st_size <= MOST_BYTES, path


def take_guide_pictures(browser, served, language):
    with picture(browser, "table", served.link("/gm"), language=language) as page:
        b.hover_token(page, TARGET)
        expect(page.locator(".kr-map-card")).to_be_visible()
    with picture(browser, "prepare", served.link("/prepare") + f"&example={EXAMPLE}", language=language) as page:
        page.get_by_role("tab", name=MAP_TAB.say(language)).click()
        expect(page.get_by_text(SQUARES.title.say(language))).to_be_visible()
        b.settled(page)


def take_readme_pictures(browser, served):
    with picture(browser, "phone", served.link("/play", HERO), b.PHONE) as page:
        b.settled(page)
    with picture(
        browser, "tv", served.link("/tv", "table"), {"viewport": {"width": 1440, "height": 810}}, "dark"
    ) as page:
        b.settled(page)
    with picture(browser, "lab", served.link("/lab") + f"&example={EXAMPLE}", TALL) as page:
        page.get_by_role("button", name="Simulate").click()
        expect(page.get_by_text("Who wins")).to_be_visible(timeout=300_000)
        expect(page.get_by_role("progressbar")).to_be_hidden(timeout=300_000)
        page.get_by_text("This fight is").first.evaluate(
            "(verdict) => scrollBy(0, verdict.getBoundingClientRect().top - 115)"
        )
        page.wait_for_timeout(1500)  # The charts grow on a canvas, where nothing tells when they are done.


if __name__ == "__main__":
    expect.set_options(timeout=30_000)
    for language in LANGUAGES:
        with TemporaryDirectory() as folder, sync_playwright() as playwright:
            play_until_the_heros_turn(Path(folder, "data"), language)
            with Served(Path(folder)) as served, closing(b.launch(playwright)) as browser:
                take_guide_pictures(browser, served, language)
                if language == "en":
                    take_readme_pictures(browser, served)

"""Panning, zooming and playing a large picture map on the GM's screen: `python -m benchmarks.map_frames`.

A smooth frame takes 16.7 ms. A move is timed from the click on a square, and a new turn from the key, until the frame
that shows the result is painted. Chromium draws without a graphics card here, so this is a worst case.
"""

import argparse
import random
import shutil
from io import BytesIO
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from benchmarks.painting import WATCH
from krallen.board import parse_square, square_at, square_name
from krallen.files.pictures import Pictures
from tests.web.browser import DESKTOP, OFFLINE_FLAGS, click_square, connected, settled
from tests.web.served import Served

ROOM = 10
PIXELS_A_SQUARE = 50
MOVES = {"pan": "camera.pan(frame < 60 ? -14 : 14, -9)", "zoom": "camera.zoom(frame < 60 ? 0.965 : 1 / 0.965)"}
FRAMES = """async () => {
  const { camera } = getElement(document.querySelector(".kr-map"));
  const times = [];
  let before = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < 120; frame++) {
    MOVE;
    const now = await new Promise(requestAnimationFrame);
    times.push(now - before);
    before = now;
  }
  return times;
}"""
NOTE_INPUTS = """() => {
  for (const type of ["pointerup", "keydown"]) addEventListener(type, () => (window.inputAt = Date.now()), true);
}"""


def picture(edge: int) -> bytes:
    """Blotches of colour, which compress about as well as a painted map."""
    blotches = Image.frombytes("RGB", (edge * 8, edge * 8), random.Random(0).randbytes(3 * (edge * 8) ** 2))
    file = BytesIO()
    blotches.resize((edge * PIXELS_A_SQUARE,) * 2, Image.Resampling.BILINEAR).save(file, "JPEG")
    return file.getvalue()


def encounter(edge: int, creatures: int, picture: str) -> dict[str, object]:
    """Rooms whose crooked walls have twenty segments and a door each. Five heroes and their foes are spread out."""
    dice = random.Random(0)
    rooms = [(x, y) for y in range(0, edge, ROOM) for x in range(0, edge, ROOM)]
    walls = []
    for x, y in rooms:
        walls.append(" ".join(f"{x + step * 0.8:.2f},{y + dice.uniform(0, 0.3):.2f}" for step in range(11)))
        walls.append(" ".join(f"{x + dice.uniform(0, 0.3):.2f},{y + step * 0.8:.2f}" for step in range(11)))
    squares = [square_name(square_at(x + 4, y + 4)) for x, y in dice.sample(rooms, creatures)]
    return {
        "format": 1,
        "rules": "kuk",
        "seed": 0,
        "picture": picture,
        "map": f"{'.' * edge}\n" * edge,
        "walls": "\n".join(walls),
        "doors": {f"door_{x}_{y}": {"line": f"{x + 8},{y} {x + 10},{y}"} for x, y in rooms},
        "creatures": {
            f"c{number}": {"side": "party" if number < 5 else "foes", "player": number < 5, "hp": 10, "at": at}
            for number, at in enumerate(squares)
        },
    }


def report(what: str, times: list[float]) -> None:
    slow = quantiles(times, n=20, method="inclusive")[-1]
    print(f"{what}: median {median(times):.1f} ms, 95% {slow:.1f} ms, worst {max(times):.1f} ms")


def until_painted(page: Page, revision: int) -> float:
    return page.evaluate("async (revision) => (await painted(revision)) - inputAt", revision)


def play(page: Page, served: Served, turns: int) -> None:
    """Each creature in turn walks two squares east and ends its turn."""
    page.evaluate(WATCH)
    page.evaluate(NOTE_INPUTS)
    moves, new_turns = [], []
    for _ in range(turns):
        view = served.view()
        goal = square_name(parse_square(view["creatures"][view["turn"]]["at"]) + 2)
        click_square(page, goal)
        moves.append(until_painted(page, view["revision"] + 1))
        assert served.view()["creatures"][view["turn"]]["at"] == goal
        page.keyboard.press("e")
        new_turns.append(until_painted(page, view["revision"] + 2))
    report("move", moves)
    report("next turn", new_turns)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edge", type=int, default=100, help="in squares, a multiple of 10")
    parser.add_argument("--creatures", type=int, default=40)
    parser.add_argument("--turns", type=int, default=40)
    options = parser.parse_args()
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        stored = Pictures(Path(folder, "data", "pictures")).store(picture(options.edge), options.edge, options.edge)
        with Served(Path(folder), encounter(options.edge, options.creatures, stored)) as served:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE_FLAGS)
            page = browser.new_page(**DESKTOP)
            with page.expect_response(f"**/api/pictures/{stored}/**", timeout=60_000) as tile:
                page.goto(served.link("/gm"))
            assert tile.value.ok
            connected(page)
            print(f"{options.edge} × {options.edge} squares over a picture, {options.creatures} creatures")
            for move, script in MOVES.items():
                settled(page)
                report(move, page.evaluate(FRAMES.replace("MOVE", script)))
            play(page, served, options.turns)


if __name__ == "__main__":
    main()

"""How long frames take while a large map is panned and zoomed: `python -m benchmarks.map_frames`.

Chromium draws without a graphics card here, so this is a worst case. A smooth frame takes 16.7 ms.
"""

import shutil
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tests.web.browser import DESKTOP, OFFLINE_FLAGS, serving, settled

MAPS = {
    "100 × 100, 2,000 walls, 40 tokens": "edge=100&walls=2000&tokens=40",
    "the same over a picture": "edge=100&walls=2000&tokens=40&picture=true",
    "200 × 200, 20,000 walls, 200 tokens": "edge=200&walls=20000&tokens=200",
}
MOVES = {"pan": "camera.pan(-14, -9)", "zoom": "camera.zoom(frame < 60 ? 0.965 : 1 / 0.965)"}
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


def main() -> None:
    with serving("tests.web.gallery") as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE_FLAGS)
        page = browser.new_page(**DESKTOP)
        for name, query in MAPS.items():
            page.goto(f"{url}/large?{query}")
            for move, script in MOVES.items():
                settled(page)
                times = page.evaluate(FRAMES.replace("MOVE", script))
                slow = quantiles(times, n=20)[-1]
                print(f"{name}, {move}: median {median(times):.1f} ms, 95% {slow:.1f} ms, worst {max(times):.1f} ms")


if __name__ == "__main__":
    main()

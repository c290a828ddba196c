"""What a person may do next on a page. A move can be made again on another page."""

from collections.abc import Callable
from typing import NamedTuple

from tests.web import browser as b

WORDS = ["", "Ana", "Magi", " Bö <b>&\"'{x}", "🦊‍🔥", "x" * 230]
NUMBERS = ["", "0", "1", "2", "3", "6", "14", "-2", "2.5", "999"]
GM_KEYS = "zzyeeaobxjkvsct!?1234r"
LEAVES_THE_TABLE = ("Quit", "Beenden", "Open the data folder", "Datenordner öffnen")
"""How their names end: an icon's name comes first."""
_SQUARES = """() => {
    const viewport = document.querySelector(".kr-map-viewport");
    if (!viewport?.checkVisibility()) return null;
    const { x, y, width, height } = viewport.getBoundingClientRect();
    const tokens = [...viewport.querySelectorAll("[data-token]")].map((one) => one.dataset.token);
    return { box: [x, y, width, height], tokens };
}"""


class Move(NamedTuple):
    words: str
    make: Callable


def next_move(random, page, state, touch):
    """`state` is what `walker.state()` says of the page."""
    luck = random.random()
    if luck < 0.015:
        return Move("reload", lambda page: page.reload())
    if luck < (0.14 if state["covered"] else 0.04):
        return key("Escape")
    if luck < (0.19 if state["covered"] else 0.07):
        return key("Enter")
    if luck < 0.17 and state["path"] == "/gm":
        return key(random.choice(GM_KEYS))
    if luck < 0.42 and not state["covered"] and (found := page.evaluate(_SQUARES)):
        return _on_the_map(random, found, touch)
    controls = [one for one in state["controls"] if not one["name"].endswith(LEAVES_THE_TABLE)]
    if not controls:
        return key("Escape")
    # A long list of like controls, such as the turn order, must not crowd out the rest.
    (control,) = random.choices(controls, [(0.1 if one["greyed"] else 1) / (1 + one["nth"]) for one in controls])
    if control["takes"]:
        return _typing(control, random.choice(NUMBERS if control["takes"] == "number" else WORDS), touch)
    gesture = "double click" if random.random() < 0.2 else "click"
    return Move(
        f"{gesture} {control['name'][:60]!r}", lambda page: _press(page, _middle(page, control), gesture, touch)
    )


def key(name):
    return Move(f"press {name}", lambda page: page.keyboard.press(name))


def _middle(page, control):
    return page.evaluate("(control) => walker.locate(control)", [control["name"], control["nth"]])


def _typing(control, text, touch):
    def make(page):
        if _press(page, _middle(page, control), "click", touch):
            page.keyboard.press("Control+a")
            page.keyboard.press("Delete")
            page.keyboard.insert_text(text) if len(text) > 4 else page.keyboard.type(text)

    return Move(f"type {text[:20]!r} into {control['name'][:40]!r}", make)


def _on_the_map(random, found, touch):
    """On a token or some squares beside it, or anywhere."""
    gesture = random.choices(["click", "double click", "right click"], [6, 2, 0 if touch else 2])[0]
    x, y, width, height = found["box"]
    anywhere = x + width * random.random(), y + height * random.random()
    token = random.choice(found["tokens"]) if found["tokens"] and random.random() < 0.8 else None
    across, down = (0, 0) if random.random() < 0.6 else (random.randint(-3, 3), random.randint(-3, 3))

    def make(page):
        box = b.token(page, token).bounding_box() if token and b.token(page, token).count() else None
        at = (box["x"] + box["width"] * (across + 0.5), box["y"] + box["height"] * (down + 0.5)) if box else anywhere
        if x < at[0] < x + width and y < at[1] < y + height:
            _press(page, at, gesture, touch)

    return Move(f"{gesture} on the map" + (f", {across} and {down} from {token}" if token else ""), make)


def _press(page, at, gesture, touch):
    """Says whether there was anything to press."""
    if at is None:
        return False
    if gesture == "double click":
        (b.double_tap if touch else b.double_click)(page, *at)
    elif touch:
        page.touchscreen.tap(*at)
    else:
        page.mouse.click(*at, button="right" if gesture == "right click" else "left")
    return True

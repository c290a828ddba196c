"""What the tests of the players' screens share."""

import json
import re

from playwright.sync_api import expect

from tests.web import browser as b

HERO = {
    "side": "party",
    "player": True,
    "hp": 8,
    "move": 4,
    "skills": {"melee": 8, "medicine": 5},
    "weapons": {"sword": {"damage": 6}},
}
RAT = {"side": "foes", "hp": 40, "skills": {"melee": 6}, "weapons": {"bite": {"damage": 4}}}


def glade(mira=(), rat=(), **scene):
    """Mira, Bo and then a rat have their turns. The rat stands next to Mira."""
    creatures = {
        "mira": HERO | {"name": "Mira", "at": "B2", "initiative": 5} | dict(mira),
        "bo": HERO | {"name": "Bo", "at": "B4", "initiative": 3},
        "rat": RAT | {"name": "Rat", "at": "C2", "initiative": 1} | dict(rat),
    }
    return {"format": 1, "rules": "kuk", "seed": 1, "map": ".......\n" * 5, "creatures": creatures} | scene


def without_map(encounter):
    creatures = {id: {key: one[key] for key in one if key != "at"} for id, one in encounter["creatures"].items()}
    return {key: encounter[key] for key in encounter if key != "map"} | {"creatures": creatures}


def button(place, name):
    return place.get_by_role("button", name=name)


def headline(page):
    return page.get_by_role("heading", level=1)


def tab(phone, name):
    phone.locator(f"[data-tab={name}]").tap()
    expect(phone.locator(f".kr-pane-{name}")).to_be_visible()


def choose(phone, do):
    """Pick from all actions."""
    button(phone, "All actions").tap()
    phone.locator(f".kr-action-list [data-do={do}]").first.tap()
    expect(phone.get_by_role("dialog")).to_have_count(0)


def confirm(phone):
    phone.locator(".kr-confirm").tap()
    expect(phone.locator(".kr-confirm")).to_be_hidden()


def invite(gm):
    """Open the dialog, and read the address that its code stands for."""
    button(gm, "Invite").click()
    return shown_link(gm, "/join")


def shown_link(gm, part):
    expect(gm.locator(".kr-invite-link")).to_contain_text(part)
    return gm.locator(".kr-invite-link").inner_text()


def ask_to_join(phone, *heroes):
    for hero in heroes:
        button(phone, hero).tap()
        expect(button(phone, hero)).to_have_attribute("aria-pressed", "true")
    button(phone, "Join").tap()


def let_in(gm, phone):
    button(gm.get_by_role("dialog"), "Let in").click()
    phone.wait_for_url("**/play?t=*")
    b.connected(phone)


class Recording:
    """All that a page receives, but for the files that ship with the package. It is loaded again for that."""

    def __init__(self, page):
        self.page, self.frames, self.bodies, self.addresses = page, [], [], []
        page.on("websocket", lambda socket: socket.on("framereceived", self._note_frame))
        page.on("request", lambda request: self.addresses.append(request.url))
        page.on("requestfinished", self._note_answer)
        page.reload()
        b.connected(page)

    def _note_frame(self, frame):
        if frame != "2":  # The socket's heartbeat.
            self.frames.append(frame)

    def _note_answer(self, request):
        if not re.search(r"^http://[^/]+/(static|_nicegui/[\d.]+)/", request.url) and request.response().ok:
            answer = request.response()
            headers = json.dumps(answer.headers).encode()
            self.bodies.append((answer.headers.get("content-type", ""), headers, answer.body()))

    @property
    def pictures(self):
        return [body for kind, _, body in self.bodies if kind == "image/jpeg"]

    def holds(self, words):
        everything = [*(headers + body for _, headers, body in self.bodies), *map(str.encode, self.frames)]
        return any(words.encode() in part for part in everything)


def bare(html):
    """A page without the random ids of its client and its listeners."""
    return re.sub(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", "", html)

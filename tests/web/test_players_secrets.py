"""All that phones and the TV receive is recorded, and searched for what only the GM may know."""

import io
import json
import re
from importlib.resources import files

import pytest
from PIL import Image
from playwright.sync_api import expect
from ruamel.yaml import YAML

from krallen.files.pictures import Pictures
from tests.web import browser as b
from tests.web.players import Recording, bare, button, choose, confirm, headline, tab
from tests.web.served import Served

SEED, HIT_POINTS, SNEAK_DICE = 918273645, 73519, 97
CELLAR = ("####################", "#....+.............#", "#....#.............#", "####################")
MAGENTA = (255, 0, 255)
PAGES = (("/play", "bramble"), ("/tv", "table"))
API = ("view", "map", "log", "map/tiles/0/0")
LURKERS = {"flint": "lurkerone", "sleet": "lurkertwo", "toad": "lurkerthree"}


@pytest.fixture
def night(tmp_path):
    """The shipped ambush, with secrets that cannot be mistaken for anything else, and a cellar under its map."""
    encounter = YAML(typ="safe").load((files("krallen.files") / "shipped/examples/night.yaml").read_text("utf-8"))
    rows = [*encounter["map"].split(), *CELLAR]
    picture = Image.new("RGB", (20 * 32, len(rows) * 32), (60, 120, 60))
    picture.paste(MAGENTA, (0, 15 * 32 + 8, *picture.size))
    picture.save(data := io.BytesIO(), "PNG")
    encounter["picture"] = Pictures(tmp_path / "data" / "pictures").store(data.getvalue(), 20, len(rows))
    creatures = encounter["creatures"]
    for id, secret in LURKERS.items():
        creatures[secret] = creatures.pop(id) | {"name": f"Name of {secret}", "numbered": False}
    for sheet in creatures.values():
        sheet["notes"] = "A note for the GM"
        if sheet["side"] == "foes":
            sheet |= {"hp": HIT_POINTS, "skills": sheet["skills"] | {"sneak": SNEAK_DICE, "hide": SNEAK_DICE}}
            sheet["objects"] = {f"loot{sheet['at']}": {"name": "Stolen spoon"}}
    with Served(tmp_path, encounter | {"map": "\n".join(rows), "seed": SEED}) as served:
        served.encounter = encounter | {"map": "\n".join(rows)}
        yield served


def players_of(night, visit):
    pages = [visit(night.link("/play", id), b.PHONE) for id in ("bramble", "fenna")]
    return [Recording(page) for page in (*pages, visit(night.link("/tv", "table"), b.TV))]


def squares_of_tokens(recording):
    return set(re.findall(r'square[\\"]+:[\\"]+([A-Z]+\d+)', " ".join(recording.frames)))


def shows_magenta(picture):
    colours = Image.open(io.BytesIO(picture)).convert("RGB").getcolors(1 << 24)
    return any(red > 150 and blue > 150 and green < 100 for _, (red, green, blue) in colours)


def test_nothing_that_phones_and_tv_receive_during_an_ambush_holds_a_secret(night, visit):
    gm = Recording(visit(night.link("/gm")))
    recordings = players_of(night, visit)
    bramble, fenna, tv = (one.page for one in recordings)

    night.do(who="lurkerone", do="sneak", to="T9", note="A whispered plan")
    # A page skips a state that the next command overtakes.
    expect(b.token(gm.page, "lurkerone")).to_have_attribute("data-square", "T9")
    night.do(do="set_detection", target="lurkerone", state="unnoticed", pinned=True)
    night.do(do="place", target="lurkerone", to="S9")
    b.tap_square(bramble, "H8")
    confirm(bramble)
    choose(fenna, "look_around")
    confirm(fenna)
    night.do(do="place", target="ash", to="G8")
    night.do(do="start_fight")

    for _ in night.view()["order"]:
        who = night.view()["turn"]
        if phone := {"bramble": bramble, "fenna": fenna}.get(who):
            expect(headline(phone)).to_have_text("Your turn")
            phone.locator(".kr-at-hand [data-do=attack]").tap()
            button(phone, "Options").tap()
            button(phone, "Done").tap()
            confirm(phone)
        elif who not in ("oda", "tamo"):
            for page in (bramble, fenna, tv):
                expect(headline(page)).to_have_text("The story goes on")
                expect(page.locator(".kr-turn")).to_have_count(0)
        if who == "ash":
            night.do(who="ash", do="attack", target="bramble", dice=[4, 4])
        night.do(who=who, do="end_turn")

    for phone in (bramble, fenna):
        expect(phone.locator(".kr-banner-line")).to_contain_text("Round 2")
        button(phone.locator(".kr-order-strip"), "Tamo").tap()
        button(phone, "Back").tap()
        for pane in ("sheet", "story", "more"):
            tab(phone, pane)
        phone.reload()
        b.settled(phone)
    expect(tv.locator(".kr-tv-head")).to_contain_text("Round 2")

    seen_by_gm = [*LURKERS.values(), str(HIT_POINTS), f"{SNEAK_DICE} dice", "A note for the GM", "smelt the stew"]
    seen_by_gm += ["A whispered plan", night.token("gm"), night.encounter["picture"]]
    assert [secret for secret in seen_by_gm if not gm.holds(secret)] == []
    assert any(map(shows_magenta, gm.pictures)) and "T9" in squares_of_tokens(gm)
    for recording, viewer in zip(recordings, ("bramble", "fenna", "table"), strict=True):
        others = {night.token(one) for one in ("table", *night.tokens["seats"]) if one != viewer}
        secrets = [*seen_by_gm, *others, str(SEED), "Stolen spoon", "Marsh lights", '\\"kind\\":\\"secret']
        assert [secret for secret in secrets if recording.holds(secret)] == []
        assert recording.holds("Grey wolf 1") and "G8" in squares_of_tokens(recording)
        assert squares_of_tokens(recording).isdisjoint({"D4", "S9", "T9", "E13", "Q3"})
        assert recording.pictures and not any(map(shows_magenta, recording.pictures))
        assert all(address.startswith(night.url) for address in recording.addresses)


def test_what_happens_unseen_sends_a_player_no_byte_and_changes_none_of_their_page(night, visit):
    gm, recordings = visit(night.link("/gm")), players_of(night, visit)

    def answers():
        pages = [night.get(f"{page}?t={night.token(viewer)}", None) for page, viewer in PAGES]
        data = [night.get(f"/api/{path}", viewer) for path in API for _, viewer in PAGES]
        return [bare(page.raise_for_status().text) for page in pages] + [one.raise_for_status().content for one in data]

    night.do(who="oda", do="speak", note="Before")
    for recording in recordings:
        expect(recording.page.locator(".kr-latest, .kr-tv-latest")).to_contain_text("Before")
        b.settled(recording.page)
    before = answers()
    counts = [(len(one.frames), len(one.bodies)) for one in recordings]

    night.do(do="edit_scene", changes={"map": night.encounter["map"].replace("#....#.....", "#.~~.#..33.")})
    night.do(do="set_door", id="F16", open=True)
    night.do(do="set", target="lurkertwo", hp=5, name="Renamed")
    night.do(do="place", target="lurkertwo", to="C16")
    night.do(who="lurkertwo", do="sneak", to="D16")
    expect(b.token(gm, "lurkertwo")).to_have_attribute("data-square", "D16")
    assert answers() == before

    night.do(who="oda", do="speak", note="After")
    for recording, (frames, bodies) in zip(recordings, counts, strict=True):
        expect(recording.page.locator(".kr-latest, .kr-tv-latest")).to_contain_text("After")
        # NiceGUI names a component once, just before the first update that holds it.
        (news,) = [frame for frame in recording.frames[frames:] if not frame.startswith('42["load_js_components"')]
        assert "After" in json.dumps(news) and len(recording.bodies) == bodies


def test_a_link_opens_only_its_own_kind_of_page(night):
    wrong = [("/play", "table"), ("/tv", "fenna"), ("/gm", "fenna"), ("/gm", "table"), ("/join", "fenna")]
    for page, viewer in wrong:
        answer = night.get(f"{page}?t={night.token(viewer)}", None)
        assert answer.status_code == 401 and "Fenna" not in answer.text

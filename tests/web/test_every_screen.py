"""What holds for all screens alike: they are accessible, fit for fingers, and still for those who ask for that."""

from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.web import browser as b
from tests.web.served import Served

NOTE_MOTION = """
    window.motion = [];
    const note = (animation) => animation.effect.getComputedTiming().activeDuration > 1
        && motion.push(animation.effect.target.outerHTML.slice(0, 120));
    for (const beginning of ["animationstart", "transitionrun"])
        addEventListener(beginning, () => document.getAnimations().forEach(note), true);
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        const animation = animate.apply(this, how);
        note(animation);
        return animation;
    };
"""
SCREENS = {
    # The viewer, the device, and something that shows once the screen is ready.
    "/": ("gm", b.PHONE, ".kr-games"),
    "/gm": ("gm", b.TABLET, ".kr-map.kr-drawn"),
    "/prepare": ("gm", b.TABLET, ".kr-map.kr-drawn"),
    "/lab": ("gm", b.TABLET, "[role=tab]"),
    "/join": (None, b.PHONE, "button[aria-pressed]"),
    "/play": ("fenna", b.PHONE, ".kr-map.kr-drawn"),
    "/tv": ("table", b.TV, ".kr-map.kr-drawn"),
}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("screens"), files("krallen.files") / "shipped/examples/ford.yaml") as served:
        yield served


def invitation(visit, served):
    gm = visit(served.link("/gm"))
    gm.get_by_role("button", name="Invite").click()
    link = gm.locator(".kr-invite-link")
    expect(link).to_contain_text("/join")
    address = link.inner_text()
    gm.close()
    return address


@pytest.mark.quick
@pytest.mark.parametrize("path", SCREENS)
def test_a_screen_is_accessible_in_light_and_dark_fits_fingers_and_keeps_still(visit, served, path):
    viewer, device, ready = SCREENS[path]
    address = served.link(path, viewer) if viewer else invitation(visit, served)
    page = visit(address, device, before_loading=NOTE_MOTION, locale="de")
    expect(page.locator(ready).first).to_be_visible()
    served.do(who="fenna", do="attack", target="tatter", decline=["snag"])
    served.do(who="fenna", do="step", to="D5")
    try:
        errors = {}
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            expect(page.locator("body")).to_contain_class(f"body--{scheme}")
            errors[scheme] = b.accessibility_errors(page)
        errors["too small"] = b.small_targets(page) if device.get("has_touch") else []
        errors["too wide"] = b.sticks_out(page)
        errors["moving"] = page.evaluate("motion")
        assert {kind: found for kind, found in errors.items() if found} == {}
    finally:
        served.do(do="undo")
        served.do(do="undo")


def test_without_asking_for_stillness_the_same_watch_sees_a_token_move(visit, served):
    page = visit(served.link("/tv", "table"), before_loading=NOTE_MOTION, reduced_motion="no-preference")
    b.settled(page)
    served.do(who="fenna", do="step", to="D5")
    page.wait_for_function("motion.some((what) => what.includes('kr-token'))")
    served.do(do="undo")


def test_the_gms_screens_lead_to_each_other(visit, served):
    page = visit(served.link("/"))
    page.get_by_role("navigation").get_by_role("link", name="Lab").click()
    expect(page.locator("nav [aria-current]")).to_contain_text("Lab")
    page.get_by_role("navigation").get_by_role("link", name="Table").click()
    for here, onwards in (("/gm", "Prepare"), ("/prepare", "Start")):
        page.wait_for_url(f"**{here}")
        b.connected(page)
        page.get_by_role("button", name="Go to another screen").click()
        page.get_by_role("menuitem", name=onwards).click()
    expect(page.get_by_role("button", name="Play on")).to_be_visible()

"""Pages wait out any time without their server, fetch again what failed, keep the screen on, and keep their cookies."""

import socket
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.web import browser as b
from tests.web.served import Served

pytestmark = pytest.mark.slow
FORD = files("krallen.files") / "shipped/examples/ford.yaml"
WAKE_LOCK = """
    window.locks = [];
    if (navigator.wakeLock) navigator.wakeLock.request = async () => {
        const lock = Object.assign(new EventTarget(), { released: false });
        lock.release = () => lock.dispatchEvent(new Event("release"), (lock.released = true));
        locks.push(lock);
        return lock;
    };
"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("network"), FORD) as served:
        yield served


def wait_out_timeouts(page):
    """Let three attempts to connect time out, each after a tenth of a second instead of twenty."""
    page.evaluate("""() => {
        Object.assign(window, { samePage: true, timeouts: 0 });
        socket.io.timeout(100).reconnectionDelay(50).reconnectionDelayMax(50);
        socket.io.on("error", (error) => (timeouts += error.message === "timeout"));
    }""")
    page.wait_for_function("timeouts >= 3")
    page.evaluate("void socket.io.timeout(20_000)")


@pytest.mark.parametrize(("path", "viewer"), [("/play", "fenna"), ("/tv", "table"), ("/gm", "gm")])
def test_a_page_waits_while_nothing_answers_and_comes_back_after_a_restart(visit, served, path, viewer):
    page = visit(served.link(path, viewer))
    b.settled(page)
    page.evaluate("void socket.io.timeout(100)")
    served.kill()
    with socket.create_server(("127.0.0.1", served.port)):  # It lets them connect, and says nothing.
        wait_out_timeouts(page)
        expect(page.locator("#popup" if viewer == "gm" else ".kr-offline")).to_be_visible()
        assert page.evaluate("window.samePage")
    served.start()
    page.wait_for_function("!window.samePage")
    b.connected(page)
    b.settled(page)


def test_a_page_that_the_server_has_forgotten_reloads_only_once_it_can_be_loaded(visit, served):
    page = visit(served.link("/tv", "table"))
    page.evaluate("window.samePage = true")
    page.route("**/static/paw.svg", lambda route: route.fulfill(body="Welcome to our hotel", content_type="text/html"))
    served.restart()
    page.wait_for_function("!socket.active")
    for _ in range(2):
        page.wait_for_event("request", lambda request: request.url.endswith("paw.svg"))
    assert page.evaluate("window.samePage")
    page.unroute_all()
    page.wait_for_function("!window.samePage")
    b.connected(page)


@pytest.mark.parametrize("lost", ["**/static/players.css", "**/vue.esm-browser*"])
def test_a_page_that_arrived_in_part_loads_again(chromium, served, lost):
    with chromium.new_context() as context:
        page = context.new_page()
        page.route(lost, lambda route: route.abort())
        page.goto(served.link("/tv", "table"))
        page.evaluate("window.samePage = true")
        page.unroute_all()
        page.wait_for_function("!window.samePage")
        b.connected(page)


def test_a_failed_tile_is_fetched_again(visit, gallery):
    page = visit(gallery)
    page.route("**/tile/*", lambda route: route.abort())
    with page.expect_event("requestfailed", lambda request: "/tile/" in request.url):
        page.goto(f"{gallery}/large?edge=10&walls=0&tokens=1&picture=1")
    with page.expect_response("**/tile/*") as tile:
        page.unroute_all()
    assert tile.value.ok


@pytest.mark.parametrize("picture", ['<img src="/tile/1">', '<svg><image href="/tile/1" width="9" height="9"/></svg>'])
def test_a_failed_picture_is_fetched_again(visit, gallery, picture):
    page = visit(f"{gallery}/controls")
    page.route("**/tile/1", lambda route: route.abort(), times=1)
    with page.expect_response("**/tile/1") as again:
        page.evaluate("(html) => document.body.insertAdjacentHTML('afterbegin', html)", picture)
    assert again.value.ok


def test_the_tv_keeps_its_screen_on_until_the_server_has_long_been_gone(visit, served):
    page = visit(served.link("/tv", "table"), before_loading=WAKE_LOCK)
    page.wait_for_function("locks.length === 1")
    page.evaluate("locks[0].release()")  # As the browser does when the page is hidden.
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("locks.length === 2")
    page.clock.install()
    page.evaluate("void socket.disconnect()")
    page.clock.fast_forward("10:00")
    assert not page.evaluate("locks[1].released")
    page.clock.fast_forward("10:00")
    assert page.evaluate("locks[1].released")


def test_the_server_sets_the_cookies_of_a_seat_and_of_preferences(served):
    token = served.token("fenna")
    seat = served.get(f"/play?t={token}", None).headers["set-cookie"]
    assert seat.startswith(f"krallen_seat={token}; Path=/join; Max-Age=2678400")
    assert "set-cookie" not in served.get(f"/play?t={served.token('table')}", None).headers
    assert served.request("POST", "/preferences?language=de").headers["set-cookie"].startswith("krallen_language=de;")
    assert '<html lang="de-DE">' in served.get(f"/play?t={token}", None).text
    assert served.request("POST", "/preferences?theme=plaid").status_code == 422


def test_the_computer_answers_to_its_name_in_a_home_network(served):
    name = socket.gethostname().partition(".")[0]
    hosts = {f"{name}.fritz.box": 200, f"{name}.local": 200, "other.fritz.box": 403, f"{name}.example.org": 403}
    assert {host: served.get("/api/view", headers={"Host": host}).status_code for host in hosts} == hosts

import pytest
from playwright.sync_api import expect

from tests.web import browser as b
from tests.web.gallery_reader import expect_heard, heard


@pytest.fixture
def page(visit, gallery):
    return visit(gallery)


def square_size(page):
    return b.point_on_map(page, 1, 0)[0] - b.point_on_map(page, 0, 0)[0]


def test_a_click_names_the_square_and_what_is_on_it(page):
    b.click_square(page, "B4")
    b.click_token(page, "Rat 1")
    b.click_square(page, "M9")
    b.click_square(page, "M3")
    b.click_square(page, "Q4")
    page.mouse.click(*b.point_on_map(page, 17.1, 8.5))
    expect(heard(page, "click")).to_have_text(
        [
            "click {square:B4}",
            "click {square:F7,token:rat1}",
            "click {square:M9,token:boar}",
            "click {square:M3,door:hut}",
            "click {square:Q4,marker:key}",
            "click {square:R9,door:gate}",
        ]
    )


def test_pointing_is_reported_once_a_square_and_its_preview_comes_without_the_rest_of_the_map(page):
    x, y = b.middle_of(page, "J7")
    page.evaluate("window.sent = ''; window.socket.onAny((_, data) => { window.sent += JSON.stringify(data) }); 0")
    for nudge in range(4):
        page.mouse.move(x + nudge, y)
    expect(page.locator(".kr-map-card")).to_contain_text("Rat 1 may strike")
    expect(page.locator(".kr-danger")).to_have_count(1)
    page.mouse.move(0, 0)
    expect(heard(page, "point")).to_have_text(["point {square:J7}", "point null"])
    expect(page.locator(".kr-map-card")).to_have_count(0)
    b.drag(page, "E6", "D3")
    expect(b.token(page, "mira")).to_have_attribute("data-square", "D3")
    sent = page.evaluate("window.sent")
    assert "Rat 1 may strike" in sent and "Old Boar" in sent
    assert "~~" not in sent and "hatch" not in sent


def test_dragging_a_token_that_may_not_be_carried_pans_the_map(page):
    before = b.point_on_map(page, 0, 0)
    b.drag(page, "F7", "H7")
    assert b.point_on_map(page, 0, 0)[0] == pytest.approx(before[0] + 2 * square_size(page), abs=1)
    assert b.square_of(page, "rat1") == "F7"
    expect(heard(page, "click")).to_have_count(0)


def test_the_wheel_zooms_about_the_pointer_and_a_button_fits_the_map_again(page):
    size, pointer = square_size(page), b.middle_of(page, "C3")
    page.mouse.move(*pointer)
    page.mouse.wheel(0, -120)
    page.wait_for_function(f"document.querySelector('.kr-map-world').getBoundingClientRect().width > {size * 23}")
    assert b.point_on_map(page, 2.5, 2.5) == pytest.approx(pointer, abs=1)
    page.get_by_role("button", name="Show the whole map").click()
    assert square_size(page) == pytest.approx(size)


def test_the_whole_map_leaves_no_square_under_the_zoom_buttons(page):
    b.settled(page)
    world, buttons = (page.locator(part).bounding_box() for part in (".kr-map-world", ".kr-map-controls"))
    assert world["x"] + world["width"] <= buttons["x"] or world["y"] + world["height"] <= buttons["y"]


def test_a_right_click_opens_a_menu_at_the_square(page):
    b.click_square(page, "K9", button="right")
    item = page.get_by_text("Look at K9")
    assert item.bounding_box()["x"] == pytest.approx(b.point_on_map(page, 10.5, 8.5)[0], abs=40)
    item.click()
    expect_heard(page, "look K9")
    expect(item).to_have_count(0)


def test_the_keyboard_points_chooses_and_is_told_what_is_there(page):
    page.get_by_role("application", name="Map").focus()
    for key in ("ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect_heard(page, "click {square:F7,token:rat1}")
    expect_heard(page, "point {square:F7,token:rat1}")
    expect(page.locator(".kr-map .kr-unseen[aria-live]")).to_have_text("F7, Rat 1, 2 of 5 HP, Burning, Dazed")


def test_a_screen_can_hand_the_keyboard_to_a_square(page):
    page.get_by_role("button", name="Point at G3").click()
    expect_heard(page, "point {square:G3}")
    page.keyboard.press("Enter")
    expect_heard(page, "click {square:G3}")


def test_a_copy_shows_its_number_or_letter_after_its_initial_or_beside_its_emoji(page):
    expect(b.token(page, "rat1").locator("text")).to_have_text(["R1"])
    expect(b.token(page, "rat2").locator("text")).to_have_text(["🐀", "B"])


def test_a_name_stays_text(page):
    b.hover_token(page, "odd")
    expect(page.locator(".kr-name-tag")).to_have_text("<img src=x onerror=alert(1)> {{1+1}}")
    expect(page.locator("img")).to_have_count(0)


def test_something_from_outside_can_be_dropped_on_a_square(page):
    target = b.middle_of(page, "B11")
    page.get_by_text("Weasel").hover()
    page.mouse.down()
    page.mouse.move(*target, steps=4)
    page.mouse.up()
    expect_heard(page, "drop wea'sel B11")


@pytest.mark.parametrize(("mode", "squares"), [("paint", "A1,B1,C1,C2"), ("box", "A1,B1,C1,A2,B2,C2")])
def test_a_stroke_is_one_event(visit, gallery, mode, squares):
    page = visit(f"{gallery}/?mode={mode}")
    b.drag(page, "A1", "C1", "C2")
    expect(heard(page, "paint")).to_have_text([f"paint [{squares}]"])


def test_lines_and_points_snap_to_half_squares(visit, gallery):
    page = visit(f"{gallery}/?mode=line")
    b.drag(page, (1.1, 0.9), (3.4, 1.1))
    page.mouse.click(*b.point_on_map(page, 5, 5))
    page.mouse.click(*b.point_on_map(page, 6.1, 5))
    page.mouse.dblclick(*b.point_on_map(page, 6, 7.6))
    for corner in ((1, 3), (3, 3), (3, 4)):
        page.mouse.click(*b.point_on_map(page, *corner))
    page.mouse.dblclick(*b.point_on_map(page, 1, 3))
    expect(heard(page, "line")).to_have_text(
        [
            "line [[1.0,1.0],[3.5,1.0]]",
            "line [[5.0,5.0],[6.0,5.0],[6.0,7.5]]",
            "line [[1.0,3.0],[3.0,3.0],[3.0,4.0],[1.0,3.0]]",
        ]
    )
    expect(page.locator(".kr-draft")).to_have_count(0)
    page.goto(f"{gallery}/?mode=point")
    page.mouse.dblclick(*b.point_on_map(page, 2.4, 3.1))
    page.mouse.click(*b.point_on_map(page, 4, 4))
    expect(heard(page, "place")).to_have_text(["place [2.5,3.0]", "place [4.0,4.0]"])


def test_fingers_tap_hold_and_pinch(visit, gallery):
    page = visit(f"{gallery}/phone", b.PHONE)
    screen = page.context.new_cdp_session(page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    b.tap_square(page, "F7")
    x, y = b.middle_of(page, "E6")
    touch("touchStart", (x, y))
    expect_heard(page, "menu {square:E6,token:mira,touch:true}")
    touch("touchEnd")
    touch("touchStart", (x - 30, y), (x + 30, y))
    touch("touchMove", (x - 60, y), (x + 60, y))
    touch("touchEnd")
    assert square_size(page) == pytest.approx(88, abs=1)
    expect(heard(page, "click")).to_have_text(["click {square:F7,token:rat1,touch:true}"])


def test_a_followed_token_is_brought_into_view(visit, gallery):
    page = visit(f"{gallery}/phone", b.PHONE)
    expect(b.token(page, "mira")).to_be_in_viewport()
    expect(b.token(page, "boar")).not_to_be_in_viewport()
    page.get_by_role("button", name="Find the boar").click()
    expect(b.token(page, "boar")).to_be_in_viewport(ratio=1)


def test_only_the_tiles_on_screen_are_loaded(visit, gallery):
    page = visit(f"{gallery}/large?picture=true")
    loaded = "performance.getEntriesByType('resource').filter((entry) => entry.name.includes('/tile/')).length"
    page.wait_for_function(loaded)
    b.settled(page)
    assert page.evaluate(loaded) <= 12  # Of a hundred.
    b.click_square(page, "AN30")
    expect(heard(page, "click")).to_contain_text("square:AN30")


def test_what_changed_while_the_connection_was_down_arrives_afterwards(page):
    b.settled(page)
    page.evaluate("window.socket.io.engine.close()")
    b.drag(page, "E6", "D3")
    expect(b.token(page, "mira")).to_have_attribute("data-square", "D3")


def test_a_map_can_be_made_after_the_page_has_loaded_and_again(visit, gallery):
    page = visit(f"{gallery}/controls")
    for square in ("B4", "C5"):
        page.get_by_role("button", name="Show the map").click()
        b.click_square(page, square)
        expect_heard(page, f"click {{square:{square}}}")
        page.get_by_role("button", name="Close").click()
        expect(page.locator(".kr-map")).to_have_count(0)


def test_no_shade_is_drawn_over_a_shut_thin_door(page):
    b.settled(page)
    is_shaded = "([x, y]) => document.querySelector('#kr-around-doors path').isPointInFill(new DOMPoint(x, y))"
    page.add_style_tag(content="#kr-around-doors path { fill-rule: evenodd }")
    assert [page.evaluate(is_shaded, point) for point in ((17, 8.5), (17.3, 8.5), (17, 7.5))] == [False, True, True]

"""The controls of the GM's table, one at a time."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.web import browser as b
from tests.web import gm_table as gm
from tests.web.served import Served

DUEL = {"mira": gm.hero("B3", name="Mira"), "rat": gm.foe("C3", name="Rat")}


@pytest.fixture
def table(visit, tmp_path):
    """Opens the GM's table on an encounter, and gives the server and the page."""
    with ExitStack() as stack:

        def open_table(creatures, device=gm.LAPTOP, browser=(), **more):
            served = stack.enter_context(Served(tmp_path, gm.encounter(creatures, **more)))
            return served, visit(served.link("/gm"), device, **dict(browser))

        yield open_table


def test_the_gm_overrules_a_refusal_and_places_a_token(table):
    served, page = table({"mira": gm.hero("A1"), "rat": gm.foe("J7")})
    gm.choose(page, "Sword")
    page.get_by_role("checkbox", name="Heavy attack").click()
    expect(gm.button(page, "Options (1)")).to_be_visible()
    b.click_token(page, "rat")
    expect(page.get_by_role("alert")).to_contain_text("That is out of reach.")
    gm.press(page, "Do it anyway")
    expect(gm.story(page)).to_contain_text("The GM allows it.")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(gm.button(page, "Options")).to_be_visible()
    with gm.step(page):
        b.drag(page, "J7", "F4")
    assert served.view()["creatures"]["rat"]["at"] == "F4"
    b.click_square(page, "F4", button="right")
    expect(page.get_by_role("menuitem", name="Take off the table")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("menu")).to_be_in_viewport(ratio=1)


def test_what_is_greyed_a_condition_and_a_roll_each_explain_themselves(table):
    _, page = table(DUEL | {"rat": gm.foe("C3", name="Rat", conditions={"poisoned": 3})})
    gm.click(page, "C3")
    gm.click(page, "C3")
    roll = gm.story(page).locator("details").filter(has_text="Mira, Attack").last
    roll.locator("summary").click()
    expect(roll.get_by_text("repeated this turn +1")).to_be_visible()

    page.locator(".kr-gm > .kr-order").get_by_role("button", name="Poisoned").hover()
    expect(page.get_by_role("tooltip").filter(has_text="Poisoned")).to_contain_text("One damage")

    gm.button(page, "More").click()
    expect(page.get_by_role("menuitem", name="Flee")).to_contain_text("edge of the map")
    page.get_by_role("menuitem", name="Something else").click()
    page.get_by_label("For the story").fill("Swings from the lamp")
    gm.press(page, "Do it")
    expect(gm.story(page)).to_contain_text("Mira: Swings from the lamp")
    gm.button(page, "Defend").hover()
    expect(page.get_by_role("tooltip").filter(has_text="o actions")).to_be_visible()


def test_a_click_on_a_distant_enemy_closes_in_and_steps_where_a_move_would_provoke(table):
    served, page = table({"mira": gm.hero("A3", name="Mira"), "rat": gm.foe("F3", name="Rat"), "toad": gm.foe("G3")})
    b.hover_square(page, "F3")
    expect(gm.preview(page)).to_contain_text("Close in on Rat")
    gm.click(page, "F3")
    expect(gm.preview(page)).to_contain_text("Sword → Rat")
    assert b.square_of(page, "mira") == "E3"

    with gm.step(page):
        served.do(do="place", target="mira", to="E2")
    gm.click(page, "G3")
    mira = served.view()["creatures"]["mira"]
    assert (mira["at"], mira["actions"]) == ("F2", 1)
    expect(gm.story(page)).not_to_contain_text("opportunity")


def test_a_foe_that_lies_in_wait_sneaks_on_a_click_and_leaves_tasks_to_the_heroes(table):
    rat = gm.foe("H1", name="Rat", initiative=20, detection={"all": "unnoticed"}, skills={"sneak": gm.SURE})
    tasks = {"lock": {"name": "Pick the lock", "actions": 3}}
    served, page = table({"mira": gm.hero("A1"), "rat": rat}, map=".....*****\n" * 3, tasks=tasks)
    expect(page.locator(".kr-bar-hint")).to_contain_text("click a square to sneak")
    expect(page.locator(".kr-action-bar [data-do=work]")).to_have_count(0)
    gm.click(page, "H2")
    expect(gm.story(page)).to_contain_text("Rat sneaks to H2.")
    assert served.view()["detection"]["rat"] == {"mira": "unnoticed"}
    gm.press(page, "End turn")
    expect(page.locator(".kr-action-bar [data-do=work]")).to_have_count(1)


def test_a_map_that_is_all_in_view_stays_put_when_the_turn_passes_to_its_edge(table):
    _, page = table({"mira": gm.hero("K8"), "rat": gm.foe("A8")}, map=("." * 22 + "\n") * 15)
    corner = b.point_on_map(page, 0, 0)
    gm.press(page, "End turn")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert b.point_on_map(page, 0, 0) == corner


def test_a_large_creature_moves_to_a_square_that_it_covers(table):
    served, page = table({"mira": gm.hero("A1"), "bear": gm.foe("E3", size=3, initiative=20)})
    gm.choose(page, "Move")
    gm.click(page, "F3")
    assert served.view()["creatures"]["bear"]["at"] == "F3"


def test_two_weapons_share_a_pool_with_karma_between_two_targets(table):
    weapons = {"sword": {"damage": 4}, "knife": {"name": "Knife", "damage": 3}}
    mira = gm.hero("B3", name="Mira", weapons=weapons, wielding=list(weapons), skills={"melee": 8})
    served, page = table(DUEL | {"mira": mira, "toad": gm.foe("A3", name="Toad")}, karma={"party": 3})
    gm.button(page, "Options").click()
    page.get_by_role("checkbox", name="Two weapons").click()
    gm.button(page, "Of 8 dice, for the first: more").click()
    splits = page.locator(".kr-splits > div")
    expect(splits).to_contain_text(["3 + 5", "4 + 4", "5 + 3", "6 + 2", "7 + 1"])
    expect(page.locator(".kr-splits .kr-chosen .kr-odds")).to_have_text(
        page.locator(".kr-option-sum .kr-odds").inner_text()
    )
    page.get_by_label("Second target").click()
    page.get_by_role("option", name="Toad").click()
    gm.button(page, "Karma 0/3").click()
    expect(page.get_by_label("Karma dice (3)", exact=True)).to_have_value("1")
    gm.button(page, "Harder or easier by: more").click()
    page.get_by_label("A note for the story").fill("<b>For the ford!</b>")
    expect(gm.button(page, "Options (5)")).to_be_visible()
    page.get_by_role("tab", name="Creature").click()
    expect(page.locator(".kr-sheet .kr-fighter")).to_be_in_viewport(ratio=1)
    gm.click(page, "C3")

    view = served.view()
    assert [(roll["dice"], roll["difficulty"]) for roll in view["rolls"] if roll["for"] == "attack"] == [(5, 2), (4, 2)]
    assert view["pools"]["party"]["karma"] == 2
    expect(gm.story(page)).to_contain_text("Mira attacks Toad (Knife)")
    expect(gm.story(page)).to_contain_text("<b>For the ford!</b>")


def test_a_sprint_goes_where_one_points_and_a_square_can_be_attacked(table):
    _, page = table(
        {"mira": gm.hero("A1"), "rat": gm.foe("J7", skills={"ranged": 5}, weapons={"sling": {"damage": 3, "range": 9}})}
    )
    gm.from_the_menu(page, "Sprint")
    gm.click(page, "H2")
    assert b.square_of(page, "mira") == "H1"
    gm.press(page, "End turn")
    gm.button(page, "Options").click()
    page.get_by_role("checkbox", name="Attack a square blindly").click()
    expect(gm.button(page, "Options (1)")).to_be_visible()
    gm.click(page, "G5")
    expect(gm.story(page)).to_contain_text("attacks the square G5")


def test_an_opportunity_attack_takes_manoeuvres_and_a_standing_answer(table):
    served, page = table(DUEL)
    gm.press(page, "End turn")
    gm.click(page, "D3")
    expect(page.locator(".kr-question")).to_contain_text("Ø")
    expect(page.locator(".kr-token.kr-highlighted")).to_have_attribute("data-token", "mira")
    gm.button(page, "Weapon and manoeuvres").click()
    page.get_by_role("checkbox", name="Heavy attack").click()
    page.get_by_role("checkbox", name="Always answer like this for Mira").click()
    assert b.accessibility_errors(page) == []
    gm.press(page, "Attack")
    expect(gm.story(page)).to_contain_text("Mira takes an opportunity attack on Rat (Sword, Heavy attack)")

    for command in (
        {"who": "rat", "do": "end_turn"},
        {"do": "place", "target": "rat", "to": "C3"},
        {"who": "mira", "do": "end_turn"},
    ):
        served.do(**command)
    view = served.do(who="rat", do="move", to="D3")
    assert (view["questions"], view["rolls"][0]["who"]) == ([], "mira")


def test_the_gm_softens_bad_news_and_is_warned_while_someone_is_dying(table):
    served, page = table({"mira": gm.hero("B3", name="Mira", hp=1, wounds=5, initiative=0), "rat": gm.foe("C3")})
    served.view("mira")
    served.do(who="rat", do="attack", target="mira", dice=[1, 4])
    expect(page.locator(".kr-question")).to_contain_text("4 damage would leave Mira dying.")
    page.get_by_label("Damage", exact=True).fill("0")
    gm.press(page, "So be it")
    assert served.view()["creatures"]["mira"]["wounds"] == 5

    served.do(do="set", target="mira", status="dying")
    expect(page.locator(".kr-banner.kr-bad")).to_contain_text("Mira is dying, and needs help soon.")


def test_a_fight_without_a_map_is_played_on_cards(table):
    _, page = table({"mira": gm.hero(name="Mira", skills={"melee": 8}), "rat": gm.foe(name="Rat")})
    rat = page.locator(".kr-targets [data-fighter=rat]")
    expect(rat).to_contain_text("% · Ø")
    with gm.step(page):
        rat.click()
    expect(rat).to_contain_text("repeated this turn +1")

    gm.select(page, "rat")
    page.locator(".kr-sheet").get_by_role("button", name="Opportunity attack").click()
    expect(page.locator(".kr-targets [data-fighter=mira]")).to_contain_text("Ø")
    page.keyboard.press("g")
    gm.key(page, "Enter")
    expect(gm.story(page)).to_contain_text("Rat takes an opportunity attack on Mira")
    expect(page.locator(".kr-actor")).to_have_text("Mira")
    assert b.accessibility_errors(page) == []


def test_a_bot_suggests_an_action_and_plays_a_turn(table):
    _, page = table({"mira": gm.hero("A3", hp=200), "rat": gm.foe("E3", name="Rat", initiative=20)})
    gm.button(page, "The game's menu").click()
    page.get_by_role("menuitem", name="How the bot plays").click()
    reckless = page.get_by_role("group", name="Foes").get_by_role("button").first
    reckless.click()
    expect(reckless).to_have_attribute("aria-pressed", "true")
    gm.button(page, "Done").click()
    gm.button(page, "Suggest an action").click()
    expect(page.locator(".kr-bar-hint")).to_contain_text("Suggestion: Move")
    gm.press(page, "Do that")
    assert b.square_of(page, "rat") != "E3"
    gm.button(page, "Play this turn for me").click()
    expect(page.locator(".kr-actor")).to_have_text("mira")
    expect(gm.story(page)).to_contain_text("Rat attacks mira")


def test_clicks_that_were_meant_for_the_same_moment_count_once(table):
    served, page = table(DUEL | {"toad": gm.foe("J7", initiative=0)})
    with gm.step(page):
        gm.button(page, "End turn").evaluate("(button) => { button.click(); button.click(); }")
    gm.press(page, "Defend")
    assert served.view()["creatures"]["rat"]["defending"]


def test_a_finger_previews_first_and_acts_on_the_second_tap(table):
    served, page = table(DUEL, b.TABLET)
    b.tap_square(page, "C3")
    expect(gm.preview(page)).to_contain_text("Sword → Rat")
    assert served.view()["creatures"]["mira"]["actions"] == 3
    with gm.step(page):
        b.tap_square(page, "C3")
    assert served.view()["creatures"]["mira"]["actions"] == 2


@pytest.mark.parametrize(
    ("device", "look"),
    [(gm.LAPTOP, "light"), (b.TABLET, "light"), (b.PHONE, "dark")],
    ids=["laptop", "tablet", "phone"],
)
def test_a_busy_table_is_accessible_and_fits_its_window(table, device, look):
    mira = gm.hero("B3", name="Mira", conditions={"prone": None}, detection={"rat": "hidden"})
    more = {"title": "Die große Rauferei im Gasthaus zum Goldenen Igel", "notes": "Es regnet.", "karma": {"party": 3}}
    _, page = table(DUEL | {"mira": mira}, device, {"locale": "de", "color_scheme": look}, **more)
    touch = device.get("has_touch")
    for tab, panel in (("Figur", ".kr-sheet"), ("Optionen", ".kr-options")):
        page.get_by_role("tab", name=tab).click()
        expect(page.locator(panel)).to_be_visible()
        assert b.accessibility_errors(page) == []
        assert not touch or b.small_targets(page) == []
    gm.button(page, "Mehr").click()
    expect(page.get_by_role("menu")).to_be_visible()
    assert b.accessibility_errors(page) == []
    crammed = page.locator(".kr-header-slot, .kr-header-slot .q-btn, .kr-gm, .kr-bar-top, .q-menu").evaluate_all(
        "(all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.className)"
    )
    assert crammed == []

from playwright.sync_api import expect

from tests.web import browser as b
from tests.web.players import button, confirm, glade, headline, invite, tab
from tests.web.served import Served


def request(gm, kind):
    return gm.locator(f"[data-request={kind}]")


def test_anyone_may_pause_all_screens_look_alike_and_only_the_gm_goes_on(tmp_path, visit):
    with Served(tmp_path, glade()) as served:
        gm, tv = visit(served.link("/gm")), visit(served.link("/tv", "table"), b.TV)
        mira, bo = (visit(served.link("/play", id), b.PHONE) for id in ("mira", "bo"))
        button(bo, "Pause the game").tap()
        for page in (gm, tv, mira, bo):
            expect(page.get_by_role("img", name="A fox asleep by a pond")).to_be_visible()
        assert mira.locator("body").inner_text() == bo.locator("body").inner_text()
        assert "Bo" not in gm.get_by_role("dialog").inner_text()
        assert b.accessibility_errors(bo) == [] and button(bo, None).count() == 0
        assert served.post("mira", who="mira", do="defend").status_code == 422

        button(gm.get_by_role("dialog"), "Go on playing").click()
        expect(headline(mira)).to_have_text("Your turn")
        expect(headline(tv)).to_have_text("Mira's turn")
        expect(gm.get_by_role("dialog")).to_have_count(0)

        for screen in ("/", "/prepare", "/prepare?live", "/lab"):
            gm.goto(served.url + screen)
            b.connected(gm)
            expect(button(gm, "Paused")).to_be_hidden()
            button(bo, "Pause the game").tap()
            expect(gm.get_by_role("dialog")).to_contain_text("Someone would like a pause.")
            gm.reload()
            b.connected(gm)
            button(gm, "Paused").click()
            button(gm, "Go on playing").click()
            expect(headline(tv)).to_have_text("Mira's turn")


def test_bad_news_reaches_the_gm_first_who_can_also_answer_for_a_flat_battery(tmp_path, visit):
    encounter = glade(rat={"initiative": 9, "weapons": {"bite": {"damage": 20}}})
    with Served(tmp_path, encounter) as served:
        gm, tv = visit(served.link("/gm")), visit(served.link("/tv", "table"), b.TV)
        phone = visit(served.link("/play", "mira"), b.PHONE)
        served.do(who="rat", do="attack", target="mira", dice=[4, 15])
        expect(gm.locator(".kr-question")).to_contain_text("Only you see this so far")
        for viewer in ("mira", "table"):
            view = served.view(viewer)
            assert view["creatures"]["mira"]["hp"] == 8 and not view["questions"] and "15" not in " ".join(view["log"])
        expect(headline(phone)).to_have_text("The story goes on")
        expect(phone.locator(".kr-banner-line")).to_contain_text("8/8 HP")
        expect(tv.locator("[data-fighter=mira]")).to_contain_text("8/8")

        button(gm.locator(".kr-question"), "going down").click()
        expect(headline(phone)).to_have_text("A question for you")
        phone.close()
        expect(gm.locator(".kr-question")).not_to_contain_text("Only you see this so far")
        gm.locator(".kr-decision-answers .q-btn").first.click()
        expect(gm.locator(".kr-question")).to_be_hidden()
        mira = served.view("mira")["creatures"]["mira"]
        assert (mira["status"], mira["scars"]) == ("down", 0)


def test_a_move_that_is_held_for_bad_news_is_shown_as_under_way(tmp_path, visit):
    with Served(tmp_path, glade(rat={"skills": {"melee": 40}, "weapons": {"bite": {"damage": 80}}})) as served:
        phone = visit(served.link("/play", "mira"), b.PHONE)
        b.tap_square(phone, "A3")
        confirm(phone)
        dock = phone.locator(".kr-dock")
        assert served.view()["questions"][0]["kind"] == "bad_news"
        expect(dock).to_contain_text("Your move is under way: Move → A3")
        expect(button(dock, None)).to_have_count(0)
        shown = dock.inner_text()
        phone.reload()
        expect(dock).to_have_text(shown, use_inner_text=True)
        served.do(do="undo")
        expect(button(phone, "All actions")).to_be_visible()


def test_a_player_asks_to_take_a_move_back_and_hands_the_character_over_for_a_while(tmp_path, visit):
    with Served(tmp_path, glade()) as served:
        gm, phone = visit(served.link("/gm")), visit(served.link("/play", "mira"), b.PHONE)
        for words in ("Hello", "Psst", "Hello"):
            served.do("mira", who="mira", do="speak", note=words)
        said = phone.locator(".kr-latest .kr-entry", has_text="Hello")
        expect(said).to_have_count(2)
        served.do(who="rat", do="speak", note="Grr")
        b.settled(gm)
        board = gm.locator(".kr-map").bounding_box()
        tab(phone, "more")
        button(phone, "Take a move back").tap()
        expect(request(gm, "take_back")).to_contain_text("The last step was Rat's, not Mira's.")
        assert gm.locator(".kr-map").bounding_box() == board
        button(gm, "Undo that step").dblclick()
        expect(request(gm, "take_back")).to_contain_text("Mira would like to take a move back.")
        button(gm, "Take it back").dblclick()
        expect(button(phone, "Take a move back")).to_be_visible()
        expect(said).to_have_count(1)
        expect(phone.locator(".kr-latest .kr-entry", has_text="Psst")).to_have_count(1)

        button(phone, "Hand Mira to the GM").tap()
        expect(request(gm, "away")).to_contain_text("You are playing Mira for now.")
        expect(headline(phone)).to_have_text("You are watching")
        tab(phone, "play")
        button(phone, "Play Mira myself again").tap()
        expect(headline(phone)).to_have_text("Your turn")
        expect(request(gm, "away")).to_have_count(0)


def test_while_exploring_an_action_is_a_proposal_until_the_gm_allows_free_movement(tmp_path, visit):
    with Served(tmp_path, glade(begin="explore")) as served:
        gm, phone = visit(served.link("/gm")), visit(served.link("/play", "bo"), b.PHONE)
        invite(gm)
        gm.get_by_role("switch", name="Free movement").click()
        button(gm.get_by_role("dialog"), "Close").first.click()

        for square, reply, ends_on in (
            ("C4", "Not now", "B4"),
            ("D4", "Allow", "D4"),
            ("E4", "Allow free movement", "E4"),
        ):
            b.tap_square(phone, square)
            expect(phone.locator(".kr-confirm")).to_contain_text("Suggest")
            confirm(phone)
            expect(request(gm, "proposal")).to_contain_text(f"Bo suggests: Move → {square}")
            expect(phone.locator(".kr-map-ink .kr-route").first).to_be_attached()
            gm.get_by_role("button", name=reply, exact=True).click()
            expect(button(phone, "All actions")).to_be_visible()
            expect(b.token(phone, "bo")).to_have_attribute("data-square", ends_on)
            expect(phone.get_by_text("Not just now, says the GM.")).to_have_count(int(reply == "Not now"))

        b.tap_square(phone, "F4")
        confirm(phone)
        expect(b.token(gm, "bo")).to_have_attribute("data-square", "F4")


def test_the_step_to_take_back_is_named_by_its_deed_and_not_by_its_cost(tmp_path, visit):
    mira = {"resources": {"focus": {"max": 2}}, "abilities": {"smite": {"when": "attack", "cost": {"focus": 1}}}}
    with Served(tmp_path, glade(mira)) as served:
        gm, phone = visit(served.link("/gm")), visit(served.link("/play", "mira"), b.PHONE)
        served.do("mira", who="mira", do="attack", target="rat", manoeuvres=["smite"])
        tab(phone, "more")
        button(phone, "Take a move back").tap()
        expect(request(gm, "take_back")).to_contain_text("The last step: Mira attacks Rat")

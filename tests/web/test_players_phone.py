from playwright.sync_api import expect

from tests.web import browser as b
from tests.web.players import (
    HERO,
    RAT,
    button,
    choose,
    confirm,
    glade,
    headline,
    invite,
    tab,
    without_map,
)
from tests.web.served import Served


def mira(served):
    return served.view()["creatures"]["mira"]


def test_a_first_tap_previews_and_a_second_one_or_the_button_confirms(tmp_path, visit):
    with Served(tmp_path, glade(rat={"at": "E2"})) as served:
        phone = visit(served.link("/play", "mira"), b.PHONE)
        expect(phone.locator(".kr-latest")).to_contain_text("Tap again to do it.")
        expect(phone.locator(".kr-at-hand [data-do=attack]")).to_have_accessible_description("Nobody is within reach.")
        b.tap_square(phone, "D2")
        expect(phone.locator(".kr-preview")).to_contain_text("Move → D2")
        assert mira(served)["at"] == "B2"
        b.tap_square(phone, "D2")
        expect(b.token(phone, "mira")).to_have_attribute("data-square", "D2")

        phone.locator(".kr-at-hand [data-do=attack]").tap()
        expect(phone.locator(".kr-preview")).to_contain_text("→ Rat")
        expect(phone.locator(".kr-preview")).to_contain_text("%")
        expect(phone.locator(".kr-preview")).not_to_contain_text("Damage roll")
        button(phone, "Where do the numbers come from?").tap()
        expect(phone.locator(".kr-preview")).to_contain_text("Damage roll")
        button(phone, "Options").tap()
        phone.locator("[data-manoeuvre=heavy] [role=checkbox]").tap()
        button(phone, "Done").tap()
        confirm(phone)
        assert "Heavy" in " ".join(served.view()["log"]) and mira(served)["actions"] == 1
        expect(phone.locator(".kr-latest .kr-dice").first).to_be_attached()

        phone.locator(".kr-dock [data-do=end_turn]").tap()
        expect(phone.locator(".kr-preview")).to_contain_text("Actions left over: 1")
        confirm(phone)
        expect(headline(phone)).to_have_text("Bo's turn")


def test_the_last_target_is_offered_again_and_the_map_comes_back_to_whoever_is_called_for(tmp_path, visit):
    encounter = glade(mira={"skills": {"ranged": 8}, "weapons": {"bow": {"damage": 4, "range": 20}}}, rat={"at": "E2"})
    encounter["creatures"]["crow"] = RAT | {"name": "Crow", "at": "S2", "initiative": 0}
    with Served(tmp_path, encounter | {"map": ("." * 20 + "\n") * 5}) as served:
        phone = visit(served.link("/play", "mira"), b.PHONE)
        phone.locator(".kr-at-hand [data-do=attack]").tap()
        button(phone.locator(".kr-aims"), "Crow").tap()
        expect(b.token(phone, "crow")).to_be_in_viewport()
        confirm(phone)
        phone.locator(".kr-at-hand [data-do=attack]").tap()
        expect(phone.locator(".kr-preview")).to_contain_text("→ Crow")
        button(phone, "Another target").tap()
        button(phone.locator(".kr-aims"), "Rat").tap()
        expect(phone.locator(".kr-preview")).to_contain_text("→ Rat")

        served.do(who="mira", do="end_turn")
        expect(b.token(phone, "mira")).to_contain_class("kr-selected")
        b.middle_of(phone, "S4")
        expect(b.token(phone, "mira")).not_to_be_in_viewport()
        served.do(do="set_turn", target="mira")
        expect(b.token(phone, "mira")).to_be_in_viewport()


def test_a_walk_takes_waypoints_and_a_hidden_hero_is_warned_before_walking_openly(tmp_path, visit):
    encounter = glade(mira={"move": 6, "detection": {"all": "hidden"}}, rat={"at": "G2"})
    with Served(tmp_path, encounter) as served:
        phone = visit(served.link("/play", "mira"), b.PHONE)
        b.tap_square(phone, "A1")
        expect(phone.locator(".kr-preview")).to_contain_text("Sneak → A1")
        button(phone, "Walk openly").tap()
        expect(phone.locator(".kr-warnings")).to_be_in_viewport(ratio=1)
        expect(phone.locator(".kr-warnings")).to_contain_text("hid")
        button(phone, "Via here").tap()
        expect(phone.locator("[data-waypoint=A1]")).to_be_attached()
        b.tap_square(phone, "C1")
        expect(phone.locator(".kr-preview-line", has_text="Squares")).to_contain_text("4")
        confirm(phone)
        expect(b.token(phone, "mira")).to_have_attribute("data-square", "C1")
        expect(phone.locator("[data-waypoint]")).to_have_count(0)

        b.tap_square(phone, "B4")
        expect(phone.get_by_role("dialog")).to_contain_text("Bo")
        served.do(do="damage", target="bo", amount=3)
        expect(phone.get_by_role("dialog")).to_contain_text("5/8")


def test_a_dying_ally_can_be_chosen_for_a_healing_spell_which_is_marked_while_under_way(tmp_path, visit):
    mend = {"name": "Mend", "heal": 4, "range": 5, "actions": 5, "provokes": False}
    with Served(tmp_path, glade(mira={"spells": {"mend": mend}})) as served:
        assert served.do(do="damage", target="bo", amount=30)["creatures"]["bo"]["status"] == "dying"
        phone = visit(served.link("/play", "mira"), b.PHONE)
        choose(phone, "cast")
        button(phone.locator(".kr-aims"), "Bo").tap()
        expect(phone.locator(".kr-preview")).to_contain_text("Mend → Bo")
        confirm(phone)
        served.do(do="set_turn", target="rat")
        served.do(who="rat", do="end_turn")
        expect(phone.locator(".kr-at-hand .q-btn").first).to_contain_text("Mend ⏳")


def test_a_double_tap_and_taps_made_without_signal_count_once(tmp_path, visit):
    with Served(tmp_path, glade()) as served:
        phone = visit(served.link("/play", "mira"), b.PHONE)
        phone.locator(".kr-at-hand [data-do=attack]").tap()
        phone.locator(".kr-confirm").dblclick()
        expect(phone.locator(".kr-banner .kr-pips")).to_have_accessible_name("Actions left: 2")

        phone.locator(".kr-at-hand [data-do=attack]").tap()
        expect(phone.locator(".kr-confirm")).to_be_visible()
        phone.context.set_offline(True)
        phone.evaluate("window.socket.io.engine.close()")
        phone.wait_for_function("!window.socket.connected")
        for _ in range(3):
            phone.locator(".kr-confirm").dispatch_event("click")
        phone.context.set_offline(False)
        expect(phone.locator(".kr-banner .kr-pips")).to_have_accessible_name("Actions left: 1")
        tab(phone, "story")
        expect(phone.locator(".kr-pane-story .kr-entry", has_text="Mira attacks")).to_have_count(2)
        assert mira(served)["actions"] == 1


def test_a_phone_catches_up_after_losing_the_signal_and_after_a_restart(tmp_path, visit):
    with Served(tmp_path, glade()) as served:
        phone = visit(served.link("/play", "bo"), b.PHONE)
        phone.context.set_offline(True)
        phone.evaluate("window.socket.io.engine.close()")
        served.do(who="mira", do="end_turn")
        expect(phone.get_by_text("No connection to the table")).to_be_visible()
        expect(headline(phone)).to_have_text("Mira's turn")
        phone.context.set_offline(False)
        expect(headline(phone)).to_have_text("Your turn", timeout=30_000)
        expect(phone.get_by_text("No connection to the table")).to_be_hidden()
        served.restart()
        served.do(who="bo", do="end_turn")
        expect(headline(phone)).to_have_text("The story goes on", timeout=30_000)


def test_what_cannot_be_done_is_greyed_with_its_reason_and_speaking_needs_no_turn(tmp_path, visit):
    with Served(tmp_path, glade()) as served:
        phone = visit(served.link("/play", "bo"), b.PHONE)
        button(phone, "All actions").tap()
        expect(phone.locator(".kr-action-list [data-do=defend]")).to_be_disabled()
        expect(phone.locator(".kr-action-list .kr-note")).to_contain_text("turn")
        phone.locator(".kr-action-list [data-do=speak]").tap()
        phone.get_by_label("What do you say?").fill("Over here!")
        served.do(who="mira", do="end_turn")
        expect(headline(phone)).to_have_text("Your turn")
        expect(phone.get_by_label("What do you say?")).to_have_value("Over here!")
        b.tap_square(phone, "A4")
        confirm(phone)
        expect(b.token(phone, "bo")).to_have_attribute("data-square", "A4")
        assert "Over here!" not in " ".join(served.view()["log"])
        choose(phone, "speak")
        confirm(phone)
        expect(phone.locator(".kr-latest")).to_contain_text("Over here!")

        tab(phone, "sheet")
        button(phone, "Medicine").tap()
        confirm(phone)
        roll = served.view()["rolls"][0]
        assert (roll["who"], roll["for"], roll["dice"], roll["difficulty"]) == ("bo", "check", 5, 0)


def test_a_player_rolls_real_dice_and_answers_their_own_questions(tmp_path, visit):
    with Served(tmp_path, glade()) as served:
        gm, phone = visit(served.link("/gm")), visit(served.link("/play", "mira"), b.PHONE)
        invite(gm)
        gm.get_by_role("switch", name="real dice").click()
        tab(phone, "more")
        button(phone, "Real dice").tap()
        served.do(do="set_turn", target="rat")
        served.do(who="rat", do="move", to="E2")

        expect(headline(phone)).to_have_text("A question for you")
        assert b.accessibility_errors(phone) == [] and b.small_targets(phone) == []
        button(phone.locator(".kr-question"), "Attack").tap()
        phone.locator(".kr-pad [data-value='3']").dblclick()
        expect(phone.locator(".kr-pad")).to_contain_text("Damage")
        phone.locator(".kr-pad [data-value='2']").tap()
        expect(headline(phone)).to_have_text("The story goes on")
        assert served.view()["creatures"]["rat"]["hp"] == 38

        tab(phone, "more")
        button(phone.get_by_role("group", name="opportunity attacks"), "Never").tap()
        tab(phone, "play")
        served.do(do="place", target="rat", to="C2")
        assert served.do(who="rat", do="move", to="E2", force=True)["questions"] == []


def test_without_a_map_a_player_and_their_companion_fight_by_cards(tmp_path, visit):
    encounter = glade(mira={"spells": {"spark": {"name": "Spark", "damage": 5, "range": 5}}})
    encounter["creatures"]["hound"] = HERO | {"name": "Hound", "player": False, "companion_of": "mira", "initiative": 4}
    with Served(tmp_path, without_map(encounter)) as served:
        phone, tv = visit(served.link("/play", "mira"), b.PHONE), visit(served.link("/tv", "table"), b.TV)
        choose(phone, "cast")
        expect(phone.locator(".kr-preview")).to_contain_text("Spark → Rat")
        confirm(phone)
        expect(tv.locator(".kr-tv-rolls")).to_contain_text("Mira")
        served.do(do="set_turn", target="hound")
        expect(phone.locator(".kr-switcher [aria-pressed=true]")).to_have_text("Hound")
        button(phone.locator(".kr-targets"), "Rat").tap()
        confirm(phone)
        assert served.view()["rolls"][0]["who"] == "hound"
        assert b.accessibility_errors(phone) == b.accessibility_errors(tv) == [] and b.small_targets(phone) == []


def test_wounds_and_conditions_are_told_plainly_and_a_scar_is_named(tmp_path, visit):
    with Served(tmp_path, glade()) as served:
        phone = visit(served.link("/play", "mira"), b.PHONE)
        tab(phone, "sheet")
        served.do(do="damage", target="mira", amount=14)
        expect(phone.locator(".kr-pane-sheet")).to_contain_text("6 of 7 wound boxes: Mira is badly hurt")
        expect(phone.locator(".kr-pane-sheet .kr-sheet-condition").first).to_be_visible()
        phone.get_by_label("Scar").fill("a white streak")
        served.do(do="end_fight")
        expect(phone.locator(".kr-pane-sheet")).to_contain_text("Wounds can be treated")
        button(phone, "Name the scar").tap()
        expect(phone.locator(".kr-sheet-row", has_text="Scar")).to_contain_text("a white streak")


def test_every_tab_is_accessible_and_fits_a_thumb_whatever_the_names_are(tmp_path, visit):
    name = "<img src=x onerror=alert(1)>{{ 7*7 }}'\"</script>" + "W" * 100
    encounter = glade(mira={"name": name, "conditions": {"blessed": 2}}, rat={"name": name + "2"})
    with Served(tmp_path, encounter) as served:
        served.do(who="mira", do="attack", target="rat", note=name)
        phone = visit(served.link("/play", "mira"), b.PHONE, color_scheme="dark", locale="de")
        expect(phone.locator(".kr-banner-line")).to_contain_text(name)
        expect(phone.locator(".kr-banner-line")).to_contain_text("Gesegnet")
        for pane in ("sheet", "story", "more", "play"):
            tab(phone, pane)
            assert b.accessibility_errors(phone) == [] and b.small_targets(phone) == [] and not b.sticks_out(phone)
        phone.locator(".kr-at-hand [data-do=attack]").tap()
        expect(phone.locator(".kr-preview")).to_contain_text(name)
        assert b.accessibility_errors(phone) == [] and b.small_targets(phone) == []
        assert phone.locator(".kr-confirm").bounding_box()["y"] > 720 * 2 / 3
        tv = visit(served.link("/tv", "table"), b.TV)
        expect(headline(tv)).to_have_text(f"{name}'s turn")
        assert phone.locator("img").count() == tv.locator("img").count() == 0
        assert b.accessibility_errors(tv) == []

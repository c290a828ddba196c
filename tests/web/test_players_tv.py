from playwright.sync_api import expect

from tests.web import browser as b
from tests.web.players import HERO, RAT, button, glade, headline, invite, tab
from tests.web.served import Served


def test_the_tv_shows_everyone_in_a_crowd_and_the_latest_rolls_whoever_made_them(tmp_path, visit):
    encounter = glade(mira={"skills": {"melee": 20}}, map=("." * 12 + "\n") * 8)
    for n in range(1, 6):
        ailing = {"at": f"A{n}", "initiative": 2, "conditions": {"blessed": 2, "prone": None}}
        encounter["creatures"][f"hero{n}"] = HERO | ailing
    for n in range(1, 9):
        encounter["creatures"][f"rat{n}"] = RAT | {"at": f"K{n}", "initiative": 0}
    with Served(tmp_path, encounter) as served:
        tv, phone = visit(served.link("/tv", "table"), b.SMALL_TV), visit(served.link("/play", "mira"), b.PHONE)
        expect(tv.locator(".kr-fighter")).to_have_count(16)
        for part in tv.locator(".kr-fighter-name, .kr-condition").all():
            expect(part).to_be_in_viewport(ratio=0.95)

        rolls = tv.locator(".kr-last-roll:visible")
        served.do(who="mira", do="attack", target="rat")
        expect(rolls.locator(".kr-dice")).to_have_count(2)
        expect(phone.locator(".kr-latest .kr-entry", has_text="a hit")).to_be_in_viewport(ratio=0.95)
        served.do(who="mira", do="attack", target="rat", dice=[13, 2])
        served.do(who="mira", do="end_turn")
        expect(headline(tv)).to_have_text("Bo's turn")
        expect(rolls).to_contain_text(["Attack: 13 successes", "Damage roll: 2 successes"])
        expect(rolls.locator(".kr-dice")).to_have_count(0)
        for _ in range(2):
            served.do(do="undo")
        expect(rolls.locator(".kr-dice")).to_have_count(2)


def test_while_real_dice_settle_the_order_nobody_is_said_to_be_exploring(tmp_path, visit):
    with Served(tmp_path, glade(mira={"initiative": None, "skills": {"perception": 4}}, begin="explore")) as served:
        gm, tv = visit(served.link("/gm")), visit(served.link("/tv", "table"), b.SMALL_TV)
        invite(gm)
        gm.get_by_role("switch", name="real dice").click()
        phone = visit(served.link("/play", "mira"), b.PHONE)
        tab(phone, "more")
        button(phone, "Real dice").tap()
        expect(button(phone, "Real dice")).to_have_attribute("aria-pressed", "true")
        other = visit(served.link("/play", "bo"), b.PHONE)
        for command, words in (("start_fight", "Rolling initiative"), ("undo", "Exploring")):
            served.do(do=command)
            for page in (tv, other):
                expect(headline(page)).to_have_text(words)


def test_the_tv_shows_the_whole_result_of_everyone_in_a_group_check(tmp_path, visit):
    names = ["Mira", "Wilhelmine Sturm", "Bo", "Fenna", "Tamo"]
    heroes = {f"hero{n}": HERO | {"name": name, "at": f"B{n}"} for n, name in enumerate(names, 1)}
    with Served(tmp_path, glade(creatures=heroes, begin="explore")) as served:
        tv = visit(served.link("/tv", "table"), b.SMALL_TV, locale="de")
        served.do(do="call_check", ids=list(heroes), skill="medicine", difficulty=2, dice=[3, 1, 2, 0, 4])
        results = tv.locator(".kr-last-roll p")
        expect(results).to_contain_text(names)
        for result in results.all():
            expect(result).to_be_in_viewport(ratio=0.95)
            assert result.evaluate("one => one.scrollHeight <= one.clientHeight + 1")

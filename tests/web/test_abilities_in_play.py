"""Abilities, resources, traps and Pathfinder's fight, played on phones and on the GM's screen."""

from playwright.sync_api import expect

from tests.web import browser as b
from tests.web import gm_table as g
from tests.web.able_heroes import ambush, lair
from tests.web.players import button, choose, confirm, tab, without_map
from tests.web.served import Served


def use(phone, name):
    button(phone.locator(".kr-at-hand"), "Abilities").tap()
    phone.locator(".kr-action-list .kr-row-button").filter(has=phone.get_by_text(name, exact=True)).tap()
    expect(phone.get_by_role("dialog")).to_have_count(0)


def answer(page, label):
    with g.step(page):
        button(page.locator(".kr-decision"), label).click()


def creature(served, id):
    return served.view()["creatures"][id]


def test_a_hero_with_five_feats_fights_a_boss_with_three_abilities(tmp_path, visit):
    with Served(tmp_path, lair()) as served:
        phone, gm = visit(served.link("/play", "mira"), b.PHONE), visit(served.link("/gm"), g.LAPTOP)
        preview = phone.locator(".kr-preview")
        phone.locator(".kr-at-hand [data-do=attack]").tap()
        phone.get_by_role("checkbox", name="Cleave").tap()
        expect(preview).to_contain_text("1 Grit")
        confirm(phone)
        assert creature(served, "mira")["resources"]["grit"] == 3

        button(phone, "Abilities").tap()
        expect(button(phone, "Breather")).to_contain_text("That costs 4 Grit; left: 3.")
        assert not b.small_targets(phone)
        button(phone, "Sparks").tap()
        b.tap_square(phone, "E5")
        expect(preview).to_contain_text("Sparks → southeast")
        expect(phone.locator("[data-shade=area]")).to_be_attached()
        expect(preview).not_to_contain_text("Rat")
        button(phone, "Wider (1 Grit): more").tap()
        expect(preview).to_contain_text("→ Rat")
        confirm(phone)
        assert creature(served, "rat")["hp"] == 199

        use(phone, "Whirl")
        expect(preview).to_contain_text("→ Wyrm")
        confirm(phone)
        answer(phone, "Topple (1)")
        assert "prone" in creature(served, "wyrm")["conditions"]

        tab(phone, "sheet")
        expect(phone.locator(".kr-ability-list")).to_contain_text("A fan of embers <b>from</b> the paw.")
        with g.step(phone):
            button(phone, "Grit: 3 of 4").tap()
        assert creature(served, "mira")["resources"]["grit"] == 3
        assert not b.sticks_out(phone) and not b.small_targets(phone)
        tab(phone, "play")

        expect(gm.locator("[data-marker^=trap]")).to_contain_class("kr-ghostly")
        expect(phone.locator("[data-marker]")).to_have_count(0)
        b.click_square(gm, "B6", button="right")
        gm.get_by_role("menuitem", name="Snare").click()
        gm.get_by_role("switch", name="The heroes know of it").click()
        expect(phone.locator("[data-marker]")).to_have_count(1)
        g.button(gm, "Done").click()
        served.do(who="mira", do="end_turn")
        g.press(gm, "Disarm: Snare")
        assert not served.view()["hazards"]["snare"]["armed"]
        g.press(gm, "End turn")
        expect(g.story(gm)).to_contain_text("Wyrm: Mending scales.")

        g.choose(gm, "Roar")
        expect(gm.locator("[data-shade=area]")).to_be_attached()
        g.press(gm, "Do it")
        expect(gm.locator(".kr-action-bar").get_by_role("button", name="Roar")).to_contain_class("kr-greyed")
        g.choose(gm, "Fire breath")
        b.hover_square(gm, "A3")
        expect(g.preview(gm)).to_contain_text("resists")
        g.click(gm, "A3")
        assert creature(served, "wyrm")["resources"] == {"fire": 1}
        served.do(who="wyrm", do="attack", target="mira")
        answer(phone, "Use it")
        expect(g.story(gm)).to_contain_text("Mira: Thorns.")
        g.select(gm, "wyrm")
        assert "Fire breath" not in phone.content() and "Embers" not in phone.content()
        assert not b.accessibility_errors(gm)


def test_without_a_map_the_targets_of_an_area_are_ticked(tmp_path, visit):
    encounter = without_map(lair()) | {"hazards": {}}
    with Served(tmp_path, encounter) as served:
        phone, gm = (
            visit(served.link("/play", "mira"), b.PHONE, locale="de"),
            visit(served.link("/gm"), g.LAPTOP, locale="de"),
        )
        button(phone, "Fähigkeiten").tap()
        button(phone, "Sparks").tap()
        expect(phone.locator(".kr-confirm")).to_have_accessible_description("Hake an, wen es treffen soll.")
        for name in ("Wyrm", "Rat"):
            phone.get_by_role("checkbox", name=name).tap()
            expect(phone.get_by_role("checkbox", name=name)).to_be_checked()
        expect(phone.locator(".kr-preview")).to_contain_text("→ Rat")
        confirm(phone)
        g.choose(gm, "Sparks")
        gm.locator(".kr-targets [data-fighter=rat] .kr-fighter-name").click()
        expect(gm.get_by_role("checkbox", name="Rat")).to_be_checked()
        g.press(gm, "Los")
        assert [creature(served, id)["hp"] for id in ("wyrm", "rat")] == [199, 198]


def test_a_pathfinder_fight_with_a_fireball_a_grab_a_reactive_strike_and_a_hero_dying_and_healed(tmp_path, visit):
    with Served(tmp_path, ambush()) as served:
        vala, ezren = (visit(served.link("/play", id), b.PHONE) for id in ("vala", "ezren"))
        gm = visit(served.link("/gm"), g.LAPTOP)
        b.hover_square(gm, "E3")
        expect(g.preview(gm)).to_contain_text("flanks Sergeant with Ezren")
        b.tap_square(vala, "E3")
        expect(vala.locator(".kr-preview")).to_contain_text("flanks Sergeant with Ezren")
        confirm(vala)
        expect(g.story(gm)).to_contain_text("Sergeant makes a Reactive Strike on Vala")
        b.hover_token(gm, "sergeant")
        expect(g.preview(gm)).to_contain_text("critical success")
        vala.locator(".kr-at-hand [data-do=attack]").tap()
        expect(vala.locator(".kr-preview")).to_contain_text("Flanked with Ezren")
        button(vala, "Cancel").tap()
        button(vala, "All actions").tap()
        button(vala, "Grapple").tap()
        confirm(vala)
        assert "grabbed" in creature(served, "sergeant")["conditions"]
        choose(vala, "raise_shield")
        confirm(vala)
        with g.step(vala):
            button(vala, "End turn").tap()

        choose(ezren, "delay")
        confirm(ezren)
        expect(gm.locator(".kr-gm > .kr-order [data-fighter=ezren]")).to_contain_text("⏸️")
        served.post(who="sergeant", do="attack", target="vala", dice=[20, 12])
        answer(vala, "Block")
        answer(gm, "So be it")
        assert creature(served, "vala")["status"] == "dying"
        expect(b.token(ezren, "vala")).to_contain_text("💔2")
        button(ezren, "Step in").tap()
        confirm(ezren)
        g.press(gm, "End turn")

        use(ezren, "Heal")
        button(ezren.locator(".kr-aims"), "Vala").tap()
        confirm(ezren)
        assert creature(served, "vala")["hp"] == 9 and creature(served, "vala")["values"] == {"wounded": 1}
        use(ezren, "Fireball")
        b.tap_square(ezren, "H3")
        expect(ezren.locator(".kr-preview")).to_contain_text("→ Guard")
        confirm(ezren)
        assert creature(served, "ezren")["resources"]["slots"] == 1 and creature(served, "guard")["hp"] < 90

        tab(vala, "sheet")
        button(vala, "Reflex").tap()
        expect(vala.locator(".kr-preview")).to_contain_text("d20 + 5")
        tab(vala, "more")
        expect(vala.get_by_role("group", name="Block with my raised shield")).to_be_visible()
        expect(vala.get_by_role("group", name="Spend a hero point to roll again")).to_have_count(0)

        g.select(gm, "guard")
        g.button(gm, "Conditions").click()
        gm.get_by_label("Find a condition").fill("persistent")
        gm.get_by_label("Type of damage").click()
        gm.get_by_role("option", name="fire").click()
        g.press(gm, "Give")
        expect(gm.locator(".kr-sheet")).to_contain_text("1d6 fire")
        g.button(gm, "Conditions").click()
        gm.get_by_label("Find a condition").fill("frightened")
        button(gm, "Value: more").click()
        g.press(gm, "Give")
        expect(b.token(gm, "guard")).to_contain_text("2")
        assert creature(served, "guard")["values"] == {"frightened": 2}
        g.select(gm, "sergeant")
        before = creature(served, "sergeant")["hp"]
        g.button(gm, "Damage or heal").click()
        gm.get_by_role("spinbutton").fill("5")
        gm.get_by_label("Type of damage").click()
        gm.get_by_role("option", name="fire").click()
        g.press(gm, "Damage")
        assert creature(served, "sergeant")["hp"] == before - 3

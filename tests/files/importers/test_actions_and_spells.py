"""Actions and spells as abilities, and what previews say of the rest."""

import pytest
from msgspec import to_builtins

from krallen.files.reader import read_command
from krallen.games.pf2e.unapplied import card_rows, without
from krallen.views.previews import preview_of
from tests.files.importers.made_up import action, character, entry, imported, item, npc, pathbuilder, said, spell
from tests.rules.scenes import at, pf2e, refused

SNORT = (
    "<p>Soot fills a @Template[cone|distance:15]: @Damage[(3d6+1)[fire]|options:area-damage] damage "
    "(@Check[reflex|dc:19|basic] save).</p><p>It can't snort again for [[/gmr 1d4 #Wait]]{1d4 rounds}.</p>"
)
BLAST = {
    "range": {"value": "100 feet"},
    "area": {"type": "burst", "value": 10},
    "damage": {"a": {"formula": "4d6", "type": "fire", "kinds": ["damage"]}},
    "defense": {"save": {"statistic": "reflex", "basic": True}},
    "heightening": {"type": "interval", "interval": 1, "damage": {"a": "2d6"}},
}


def keys(ability):
    return {key: value for key, value in to_builtins(ability).items() if key not in ("name", "text")}


def in_play(sheet, square, initiative):
    return {**to_builtins(sheet), "at": square, "initiative": initiative}


def test_an_action_with_area_save_and_damage_can_be_used_in_a_fight():
    sheet = imported(npc(3, action("Snort", SNORT, actions={"value": 1}))).sheet
    assert sheet.abilities["snort"].text == (
        "Soot fills a 15-foot cone: 3d6+1 fire damage (DC 19 basic Reflex save).\nIt can't snort again for 1d4 rounds."
    )
    assert sheet.unapplied.abilities == {"snort": ("1d4 rounds",)}
    game = pf2e(fox="D2", creatures={"badger": in_play(sheet, "B2", 30)})
    _, save = game.badger.use(ability="snort", direction="east", dice=[13, 19])
    assert (save.dc, game.fox.hp) == (19, 20 - 13 // 2)
    with refused("used_up"):
        game.badger.use(ability="snort", direction="east")


def test_elite_raises_the_dc_and_more_so_the_damage_of_what_is_limited():
    text = "@Template[type:emanation|distance:10] [[/r {2d6}[cold]]]{2d6 cold} @Check[type:will|dc:18|basic:true]"
    actions = action("Chill", text), action("Freeze", text, frequency={"max": 2, "per": "day"})
    sheet = imported(npc(3, *actions, adjustment="elite")).sheet
    chill, freeze = sheet.abilities.values()
    assert (chill.save.difficulty, chill.effect.damage, chill.area.around) == (20, "2d6+2", 2)
    assert (freeze.effect.damage, freeze.cost, sheet.resources["freeze"].max) == ("2d6+4", {"freeze": 1}, 2)


def test_degrees_that_only_give_conditions_work_and_any_other_makes_it_partial():
    text = (
        "<p>@Template[emanation|distance:30] @Check[will|dc:20]</p><p><b>Success</b> The creature is unaffected.</p>"
        "<p><b>Failure</b> The creature is @UUID[Compendium.pf2e.conditionitems.Item.x]{Slowed 1} for 2 rounds.</p>"
    )
    odd = text + "<p><b>Critical Failure</b> The creature dances.</p>"
    sheet = imported(npc(3, action("Hum", text), action("Jig", odd))).sheet
    assert keys(sheet.abilities["hum"])["failure"] == {"gives": {"slowed": {"rounds": 2, "value": 1}}}
    assert (keys(sheet.abilities["jig"])["critical_failure"], sheet.unapplied.abilities) == ({}, {"jig": ()})


@pytest.mark.parametrize(
    ("damage", "dealt", "missing"),
    [
        ("2d6[acid],1d4[persistent,acid]", "2d6", "1d4 persistent acid"),
        ("2d6[acid],1d4[cold]", "2d6", "1d4 cold"),
        ("(@actor.mood)d6[acid]", None, "(@actor.mood)d6 acid"),
    ],
)
def test_damage_that_is_not_dealt_is_named(damage, dealt, missing):
    sheet = imported(npc(3, action("Spit", f"@Damage[{damage}] @Check[reflex|dc:15|basic]"))).sheet
    effect = sheet.abilities["spit"].effect
    assert (effect and effect.damage, sheet.unapplied.abilities["spit"]) == (dealt, (missing,))


def test_other_actions_are_told_and_markup_is_dropped():
    thorns = "<b>Trigger</b> A foe hits it.<hr>@Damage[1d6[piercing]] @Check[reflex|dc:15|basic]"
    quills = action("Quills", "<p>Its Strikes <i>sting</i> &amp; itch.</p><img src=x>", "passive", category="offensive")
    sheet = imported(npc(3, quills, action("Trip"), action("Thorns", thorns, "reaction"), action("Grab"))).sheet
    trip, thorns, grab, quills = sheet.abilities.values()
    assert (quills.when, quills.text, sheet.unapplied.attack) == ("always", "Its Strikes sting & itch.", ("Quills",))
    assert (keys(trip), "trip" in sheet.abilities) == ({"target": "self"}, False)
    assert (thorns.when, thorns.ask, thorns.effect.damage) == ("hurt", True, "1d6")
    assert (grab.check.against, grab.counts_as, grab.range) == ("fortitude", None, 2)


def test_a_prepared_spell_is_heightened_and_costs_its_slot():
    book = entry(
        "prepared", spelldc={"dc": 21, "value": 13}, slots={"slot3": {"max": 2, "prepared": [{"id": "Blast"}]}}
    )
    result = imported(npc(5, book, spell("Blast", "prepared", "manipulate", rank=2, **BLAST), spell("Nap", "prepared")))
    assert keys(result.sheet.abilities["blast_3"]) == {
        "actions": 2,
        "cost": {"prepared_3": 1},
        "provokes": True,
        "counts_as": "spell",
        "range": 20,
        "area": {"burst": 2},
        "save": {"skill": "reflex", "difficulty": 21, "basic": True},
        "effect": {"damage": "6d6", "type": "fire"},
    }
    assert (result.sheet.resources["prepared_3"].max, result.sheet.unapplied.abilities) == (2, {})
    assert "were left out: Nap." in said(result)


def test_a_characters_spells_use_its_key_attribute_and_rank():
    ray = {"damage": {"a": {"formula": "1d4", "type": "cold", "applyMod": True}}, "heightening": BLAST["heightening"]}
    variants = {"a": {"name": "Mend Well", "system": {"damage": {"a": {"formula": "1d8+8"}}}}}
    mend = spell("Mend", "focus", "focus", damage={"a": {"formula": "1d8", "kinds": ["healing"]}}, overlays=variants)
    potion = item("consumable", "Tea", traits=["healing"], quantity=2, damage={"formula": "1d8", "kind": "healing"})
    book = entry("focus", proficiency={"value": 1, "slug": "bard"})
    sheet = imported(character(5, book, spell("Ray", "focus", "cantrip", "attack", **ray), mend, potion)).sheet
    tea, ray, mend = sheet.abilities.values()
    assert (ray.check.bonus, ray.success.damage, ray.critical_success.damage) == (4 + 7, "1d4+4d6+4", "2d4+8d6+8")
    assert (mend.name, mend.effect.heal, mend.cost, ray.cost) == ("Mend Well", "1d8+8", {"focus_points": 1}, {})
    assert (tea.effect.heal, sheet.resources["tea"].max, sheet.resources["tea"].reset) == ("1d8", 2, "never")


def test_an_innate_spell_in_the_earlier_layout_works_too():
    old = {
        "damage": {"value": {"0": {"value": "2d6", "type": {"value": "negative"}}}},
        "save": {"value": "fortitude", "basic": "basic"},
        "area": {"value": "15", "areaType": "cone"},
    }
    spells = spell("Wilt", "innate", place={"uses": {"max": 3}}, **old), spell("Wilt (At Will)", "innate", **old)
    sheet = imported(npc(3, entry("innate", spelldc={"dc": 18}), *spells)).sheet
    wilt, at_will = sheet.abilities.values()
    assert (wilt.effect.type, wilt.save.basic, wilt.area.cone, sheet.resources["wilt"].max) == ("void", True, 3, 3)
    assert not at_will.cost


def test_pathbuilders_spells_have_names_slots_and_a_dc():
    caster = {"name": "Bard", "ability": "wis", "proficiency": 2, "perDay": [5, 3]}
    caster["spells"] = [{"spellLevel": 0, "list": ["Hum"]}, {"spellLevel": 1, "list": ["Sing", "Sing"]}]
    sheet = imported(pathbuilder(spellCasters=[caster])).sheet
    assert [(one.name, one.cost) for one in sheet.abilities.values()] == [("Hum", {}), ("Sing (1)", {"bard_1": 1})]
    assert (sheet.abilities["hum"].text, sheet.resources["bard_1"].max) == ("DC 18, attack +8", 3)


def test_what_does_not_fit_on_a_sheet_is_named():
    result = imported(npc(3, *(action(f"Trick {n}", frequency={"max": 1, "per": "day"}) for n in range(1, 102))))
    assert (len(result.sheet.abilities), len(result.sheet.resources)) == (100, 30)
    assert "Left out: Trick 31, " in said(result)


def test_previews_name_what_is_not_applied_and_a_player_learns_nothing_of_a_foes():
    own = {"attack": ["Zeal"], "weapons": {"dagger": ["sweep"], "bow": ["volley"]}, "abilities": {"hex": ["Stunned"]}}
    hex = {"name": "Hex", "save": {"skill": "will", "difficulty": 15}}
    foes = {"defence": ["Stone Skin"], "saves": ["Stubborn"], "other": ["Keen Nose"]}
    game = pf2e(fox=at("B2", unapplied=own, abilities={"hex": hex}), rat=at("C2", name="Rat", unapplied=foes))

    def warnings(seat, **step):
        known = game.known("fox", seat)
        command = read_command({"who": "fox", "target": "rat", **step}, known.rules)
        return preview_of(known, command, "en", odds=False).warnings

    assert warnings(False, do="attack") == ("Not applied: sweep, Zeal; Rat: Stone Skin.",)
    assert warnings(True, do="attack") == ("Not applied: sweep, Zeal.",)
    in_part = "“Hex” is applied only in part: read its text."
    assert warnings(False, do="use", ability="hex") == (
        in_part,
        "Not applied: Stunned, Zeal; Rat: Stone Skin, Stubborn.",
    )
    assert warnings(True, do="use", ability="hex") == (in_part, "Not applied: Stunned, Zeal.")
    sheet = game.known("fox", False).me.sheet
    assert [names.en for _, names in card_rows(sheet)] == ["Zeal, sweep, volley", "Hex"]
    assert to_builtins(without(without(sheet.unapplied, "hex"), "sweep")) == {
        "attack": ("Zeal",),
        "weapons": {"bow": ("volley",)},
    }


def test_the_letters_of_foundrys_action_font_become_signs():
    text = '<p>Activate <span class="action-glyph">A</span> or <span class="pf2-icon">2</span></p>'
    assert imported(npc(3, action("Sip", text))).sheet.abilities["sip"].text == "Activate ◆ or ◆◆"

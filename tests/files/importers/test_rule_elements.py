"""What Foundry's rule elements do to a sheet. The hero is of level 5, with Str +1, Dex +4 and Speed 25."""

import pytest

from krallen.files.errors import FileError
from krallen.games.pf2e.unapplied import card_rows
from tests.files.importers.made_up import WORN, character, feat, flat, imported, item, npc, old_npc, said, strikes

HELD = {"carryType": "held", "handsHeld": 1}
PLAIN_SPEAR = "Spear +8 1d6+1"


def spear(*traits, **more):
    values = {"category": "simple", "group": "spear", "baseItem": "spear", "damage": {"dice": 1, "die": "d6"}}
    return item("weapon", "Spear", traits={"value": list(traits)}, **values | more)


def plate(**more):
    return item("armor", "Plate", category="light", speedPenalty=-10, strength=4, equipped=WORN, **more)


def hero(*items):
    return imported(character(5, *items))


def particular(result):
    """The notes that not every character gets."""
    return [note for note in result.notes if note not in hero().notes]


def rule(key, **fields):
    return {"key": key, **fields}


def change(path, mode, value, **more):
    return rule("ActiveEffectLike", path=path, mode=mode, value=value, **more)


def alteration(kind, name, mode, **more):
    return rule("ItemAlteration", itemType=kind, property=name, mode=mode, **more)


CHOSEN = "{item|flags.pf2e.rulesSelections.group}"
BY_LEVEL = {"brackets": [{"end": 4, "value": 1}, {"start": 5, "end": 8, "value": 2}, {"start": 9, "value": 3}]}
EXPERT = change("system.proficiencies.attacks.weapon-base-spear.rank", "upgrade", 2)
SPECIALIST = flat("strike-damage", 2, slug="skilled", predicate=[{"gte": ["item:proficiency:rank", 2]}])
ON_THE_SPEAR = {
    "Spear +10 1d6+1": [flat("attack", 1, type="status"), flat("spear-group-attack-roll", 2, type="status")],
    "Spear +8 1d6+3": [flat(["weapon-damage", "spear-base-damage"], BY_LEVEL)],
    "Spear +8 1d6+4": [rule("FlatModifier", selector="melee-strike-damage", ability="dex", type="ability")],
    "Spear +8 1d6+7": [change("flags.pf2e.zeal", "add", 6), flat("damage", "@actor.flags.system.zeal")],
    "Spear +10 1d6+5": [
        *(EXPERT, SPECIALIST),
        rule("AdjustModifier", selector="strike-damage", slug="skilled", mode="multiply", value=2),
    ],
    "Spear +12 1d6+1": [
        rule("ChoiceSet", flag="group", selection="spear"),
        rule("MartialProficiency", definition=[f"item:group:{CHOSEN}"], value=3),
    ],
    "Spear +8 1d6+2": [rule("RollOption", option="zealous"), flat("damage", 1, predicate=["zealous"])],
    "Spear +8 1d8+1": [
        alteration("weapon", "damage-dice-faces", "upgrade", predicate=["item:category:simple"]),
        rule("DamageDice", selector="strike-damage", override={"upgrade": True}),
    ],
    "Spear +8 1d6+2d4+1": [rule("DamageDice", selector="melee-damage", diceNumber=2, dieSize="d4")],
    "Spear +9 2d6+1": [rule("WeaponPotency", selector="attack", value=1), rule("Striking", selector="damage", value=1)],
    "Spear +8 1d6+1 reach 2": [rule("AdjustStrike", property="weapon-traits", mode="add", value="reach")],
}


@pytest.mark.parametrize("expected", ON_THE_SPEAR)
def test_rules_change_a_strike_without_a_note(expected):
    result = hero(spear(), feat(*ON_THE_SPEAR[expected]))
    assert expected in strikes(result)
    assert not particular(result)


@pytest.mark.parametrize(
    "fields",
    [
        flat("land-speed", "@actor.mood"),
        flat("land-speed", 5, predicate=[{"mostly": ["class:bard"]}]),
        flat("land-speed", None),
        flat("strike-damage", "1d6"),
        flat("strike-damage", 2, predicate=["target:trait:undead"]),
        flat("strike-damage", 2, predicate=[{"not": "target:trait:undead"}]),
        flat("strike-damage", 2, predicate=["self:effect:rage"]),
        flat("strike-damage", 2, predicate=["item:smell:sweet"]),
        flat("strike-damage", 2, damageCategory="persistent"),
        flat("initiative", 2),
        flat("gait", 5),
        flat(CHOSEN, 5),
        rule("DamageDice", selector="strike-damage", diceNumber=1, dieSize="d6", critical=True),
        rule("BattleForm"),
        rule("Resistance", type="fire", value="@actor.mood"),
        rule("FastHealing", value=2),
        flat("will", 1, predicate=["emotion"]),
        flat("spell-damage", 1),
        change("system.skills.thievery.rank", "upgrade", "@actor.mood"),
        rule("FixedProficiency", selector="attack", value=20),
        rule("GrantItem", uuid="Compendium.pf2e.conditionitems.Item.Clumsy"),
        rule("CreatureSize", value=1),
        change("system.movement.speeds.land.base", "add", 5),
        alteration("weapon", "sharpness", "add", value=1),
    ],
    ids=str,
)
def test_what_could_change_a_number_and_is_left_out_is_named_in_both_languages(fields):
    result = hero(spear(), item("feat", "Knack", rules=[fields]))
    assert (result.sheet.speed, PLAIN_SPEAR in strikes(result)) == (25, True)
    (note,) = particular(result)
    assert "Knack" in note.en
    assert "Knack" in note.de
    assert any("Knack" in names.en for _, names in card_rows(result.sheet))


@pytest.mark.parametrize(
    "fields",
    [
        flat(["sailing-lore", "counteract-check", "class-dc"], "@actor.mood", predicate=["target:trait:undead"]),
        flat("axe-weapon-group-damage", "@actor.mood"),
        flat("fly-speed", 10),
        flat("land-speed", "@actor.mood", predicate=["feat:missing", "target:trait:undead"]),
        flat("land-speed", 5, ignored=True),
        rule("BattleForm", predicate=["class:druid"]),
        rule("GrantItem", uuid="Compendium.pf2e.feats-srd.Item.Something"),
        change("system.proficiencies.defenses.heavy.rank", "upgrade", 2),
        alteration("spell", "traits", "add", value="fire"),
        alteration("weapon", "description", "add", value=[]),
    ],
    ids=str,
)
def test_what_cannot_change_a_number_gets_no_note(fields):
    assert hero(spear(), feat(fields), item("effect", rules=[rule("TokenLight")])) == hero(spear())


def test_the_sheet_shows_the_hero_at_rest_and_switches_as_they_are_stored():
    def speed(**switch):
        option = rule("RollOption", option="hurry", toggleable=True, **switch)
        calm = flat("speed", 5, predicate=[{"not": "self:effect:panache"}])
        result = hero(item("feat", "Knack", rules=[option, calm, flat("speed", 10, predicate=["hurry"])]))
        assert "depends on the situation, and is the GM's to apply: Knack." in said(result)
        return result.sheet.speed

    assert (speed(), speed(value=True)) == (30, 40)


@pytest.mark.parametrize(
    ("items", "speed"),
    [
        ([plate(), feat(flat("land-speed", 10, predicate=[{"not": "self:armored"}]))], 15),
        ([plate(), feat(rule("AdjustModifier", selector="all-speeds", slug="armor-speed-penalty", suppress=True))], 25),
        ([plate(), feat(alteration("armor", "speed-penalty", "add", value=5))], 20),
        ([plate(), item("armor", category="shield", speedPenalty=-5, equipped=HELD)], 10),
        ([item("shield", speedPenalty=-5, equipped={"carryType": "worn"})], 25),
        ([feat(rule("BaseSpeed", selector="land", value=30), flat("speed", 5))], 35),
    ],
)
def test_armour_shields_and_rules_make_the_speed(items, speed):
    result = hero(*items)
    assert (result.sheet.speed, particular(result)) == (speed, [])


def test_a_speed_equal_to_the_land_speed_gets_each_bonus_once():
    climb = rule("BaseSpeed", selector="climb", value="@actor.attributes.speed.total")
    assert hero(feat(climb, flat("all-speeds", 5), flat("land-speed", 5))).sheet.speeds == {"climb": 35}


def test_modifiers_typed_into_foundrys_sheet_count():
    file = character(5)
    file["system"]["customModifiers"] = {"land-speed": [{"label": "Gift", "modifier": 5, "type": "status"}]}
    assert imported(file).sheet.speed == 30


def test_a_thrown_weapon_is_ranged_for_the_rules_only_when_thrown():
    further = rule("AdjustStrike", property="range-increment", mode="add", value=10, definition=["item:thrown"])
    result = hero(spear("thrown-20"), feat(further, flat("melee-strike-damage", 2)))
    assert {"Spear +8 1d6+3", "Spear (30 ft) +11 1d6+1 range 30"} < set(strikes(result))


def test_runes_add_their_dice_and_unknown_ones_are_named():
    armour = plate(runes={"property": ["greaterShadow", "slick", "humming"]})
    result = hero(spear(runes={"striking": 4, "property": ["greaterFlaming", "returning", "singing"]}), armour)
    assert ("Spear +8 5d6+1" in strikes(result), result.sheet.stealth) == (True, 13)
    assert result.sheet.weapons["spear"].extra == {"fire": "1d6"}
    assert [note.en for note in particular(result)][:2] == [
        "“Plate” lacks its “humming”.",
        "“Spear” lacks its “singing”.",
    ]
    assert result.sheet.unapplied.weapons["spear"] == ("greater-flaming on a critical hit", "singing")


@pytest.mark.parametrize(("invested", "expected"), [(True, "Fist +12 2d6+1"), (False, "Fist +11 1d6+1")])
def test_a_better_fist_replaces_the_plain_one_and_gets_the_runes_of_invested_handwraps(invested, expected):
    wraps = item(
        "weapon",
        traits={"otherTags": ["handwraps-of-mighty-blows"]},
        runes={"potency": 1, "striking": 1},
        equipped=WORN | {"invested": invested},
    )
    larger = rule("DamageDice", selector="{item|id}-damage", override={"upgrade": True})
    assert strikes(hero(wraps, feat(rule("Strike", fist=True), larger))) == [expected]


def test_an_npcs_lasting_rules_count_and_its_conditions_are_kept_or_named():
    aura = item("action", rules=[flat("all", 1, type="status"), flat("all-speeds", 5), flat("claw-damage", 2)])
    conditions = [item("condition", "Blinded"), item("condition", "Frightened", value={"value": 2})]
    result = imported(npc(3, aura, *conditions, item("condition", "Hostile")))
    sheet = result.sheet
    assert (sheet.ac, sheet.perception, sheet.stealth, sheet.speed, sheet.speeds) == (19, 10, 9, 25, {"burrow": 20})
    assert (strikes(result), sheet.conditions) == (["Claw +12 1d8+1d4+6 reach 2"], {"blinded": None})
    assert "“Frightened 2” was left out" in said(result)
    assert "Hostile" not in said(result)


def test_an_old_npcs_attacks_are_read_from_their_traits_and_words():
    def attack(name, damage, *traits, **more):
        return item("melee", name, bonus=5, damageRolls=[{"damage": damage}], traits={"value": traits}, **more)

    attacks = [
        attack("Spit", "1d4 acid plus Grab", "range-30"),
        attack("Knife", "1d6", "thrown-10", weaponType="melee"),
    ]
    result = imported(old_npc(items=attacks))
    assert strikes(result) == ["Knife +5 1d6", "Spit +5 1d4 max 30", "Knife (10 ft) +5 1d6 range 10"]
    assert "plus Grab" in said(result)


def test_rules_that_refer_to_each_other_come_to_an_end():
    circle = [change(f"flags.pf2e.n{n}", "add", f"@actor.flags.pf2e.n{(n + 1) % 500}") for n in range(500)]
    assert "not understood" in said(hero(feat(*circle, flat("speed", "@actor.flags.pf2e.n0"))))
    with pytest.raises(FileError, match="more rule elements"):
        hero(feat(*[flat("speed", 1)] * 6000))

import pytest

from krallen.engine.sheet import Sense
from krallen.files.errors import FileError
from tests.files.importers.made_up import (
    WORN,
    character,
    feat,
    flat,
    imported,
    item,
    npc,
    numbers,
    old_npc,
    pathbuilder,
    said,
    weapons,
)


def test_an_npc_becomes_a_foe_at_full_health():
    result = imported(npc())
    assert numbers(result) == (3, 50, 18, 20, 9, 8)
    assert (result.size, result.senses) == ("large", ("greater-darkvision", "scent:imprecise:60"))
    sheet = result.sheet
    assert (sheet.side, sheet.player, sheet.size, sheet.speeds) == ("foes", False, 2, {"burrow": 15})
    assert sheet.senses == ("darkvision", Sense(name="scent", range=12))
    assert (weapons(result), sheet.weapons["claw"].reach) == ({"claw": (11, "1d8+1d4+4", None)}, 2)
    assert "1d6 persistent fire" in said(result)


@pytest.mark.parametrize(
    ("adjustment", "stored", "level", "hp"),
    [
        *[
            ("elite", *row)
            for row in [(-1, 1, 60), (0, 2, 60), (1, 2, 60), (2, 3, 65), (4, 5, 65), (5, 6, 70), (20, 21, 80)]
        ],
        *[
            ("weak", *row)
            for row in [(1, -1, 40), (2, 1, 40), (3, 2, 35), (5, 4, 35), (6, 5, 30), (20, 19, 30), (21, 20, 20)]
        ],
    ],
)
def test_elite_and_weak_are_added_to_the_stored_numbers(adjustment, stored, level, hp):
    result, change = imported(npc(stored, adjustment=adjustment)), 2 if adjustment == "elite" else -2
    assert numbers(result) == (level, hp, 18 + change, 20, 9 + change, 8 + change)
    assert weapons(result)["claw"] == (11 + change, f"1d8+1d4+{4 + change}", None)


def test_ranged_attacks_are_found_in_each_layout_and_harmless_ones_named():
    def attack(name, **system):
        return item("melee", name, bonus={"value": 5}, damageRolls=[{"damage": "1d4"}], **system)

    result = imported(
        npc(
            3,
            attack("Claw", traits={"value": ["thrown-10"]}),
            attack("Bow", range={"increment": 60}),
            attack("Spit", traits={"value": ["range-increment-20"]}),
            item("melee", "Web", bonus={"value": 5}, damageRolls={}),
        )
    )
    assert {key: row[2] for key, row in weapons(result).items()} == {
        "claw": None,
        "claw_ranged": 10,
        "bow": 60,
        "spit": 20,
    }
    assert "“Web” was left out" in said(result)


def test_an_old_npc_sneaks_by_its_lore_item_or_else_its_dexterity():
    lore = {"type": "lore", "name": "Stealth (+9 in reeds)", "data": {"mod": {"value": "7"}}}
    assert numbers(imported(old_npc(items=[lore]))) == (2, 30, 17, 25, 6, 7)
    assert imported(old_npc()).sheet.stealth == -1


@pytest.mark.parametrize(
    ("written", "speed", "others"),
    [("30 feet, climb 20 feet", 30, {"climb": 20}), ("Swim 25 feet", 0, {"swim": 25}), (0, 0, {}), (None, 0, {})],
)
def test_speeds_are_read_from_words(written, speed, others):
    sheet = imported(old_npc(speed=written)).sheet
    assert (sheet.speed, sheet.speeds) == (speed, others)


@pytest.mark.parametrize(
    ("written", "senses"),
    [
        ("Low-Light Vision; scent (imprecise) 30 feet", "low-light-vision scent:imprecise:30"),
        ("tremorsense 60 ft. (precise), darkvision", "darkvision tremorsense:precise:60"),
        ("imprecise scent 1 mile", "scent:imprecise:5280"),
        ("lifesense 1,000 feet, wavesense (imprecise, 30 feet)", "lifesense:1000 wavesense:imprecise:30"),
        (["darkvision", "no vision"], "darkvision no-vision"),
        ("(+12 to find traps), darkvision", "darkvision"),
    ],
)
def test_senses_are_read_from_words(written, senses):
    assert imported(old_npc(written)).senses == tuple(senses.split())


def test_a_creature_without_vision_is_blinded_and_senses_without_a_rule_are_named():
    file = npc()
    senses = [{"type": "echolocation", "range": 40}, {"type": "truesight"}, {"type": "scent"}]
    file["system"]["perception"] |= {"vision": False, "details": "smells fear", "senses": senses}
    result = imported(file)
    assert result.sheet.conditions == {"blinded": None}
    assert result.sheet.senses == (Sense(name="echolocation", range=8, precise=True), Sense(name="scent", range=6))
    assert all(words in said(result) for words in ["truesight", "smells fear", "no range for “scent”"])


def test_a_missing_value_is_named_and_an_impossible_one_refused():
    file = npc()
    del file["system"]["attributes"]["ac"]
    assert "Armour Class: not found" in said(imported(file))
    file["system"]["attributes"]["hp"]["max"] = -4
    with pytest.raises(FileError, match=r"impossible value.*hp"):
        imported(file)


def test_an_old_character_keeps_its_stored_totals():
    file = old_npc() | {"type": "character"}
    file["data"]["skills"]["ste"]["value"] = 4
    file["data"]["traits"]["senses"] = [{"type": "lowLightVision", "value": ""}]
    result = imported(file)
    assert (numbers(result), result.senses, result.sheet.player) == ((2, 30, 17, 25, 6, 4), ("low-light-vision",), True)


@pytest.mark.parametrize(
    ("level", "expected"), [(1, (1, 15, 17, 25, 5, 7)), (5, (5, 56, 21, 25, 10, 11)), (10, (10, 116, 27, 25, 16, 17))]
)
def test_a_character_is_rebuilt_from_the_boosts_up_to_its_level(level, expected):
    result = imported(character(level))
    assert (numbers(result), result.size, result.senses) == (expected, "small", ("low-light-vision",))


def test_alternate_boosts_replace_the_ancestrys_boosts_and_flaws():
    file = character(1)
    file["items"][0]["system"]["alternateAncestryBoosts"] = ["con", "str"]
    assert numbers(imported(file)) == (1, 16, 16, 25, 4, 6)


def test_attributes_entered_by_hand_win():
    file = character(1)
    file["system"]["build"]["attributes"]["manual"] = True
    file["system"]["abilities"] = {"dex": {"mod": 1}, "con": {"mod": 0}, "wis": {"mod": -1}}
    assert numbers(imported(file)) == (1, 14, 14, 25, 2, 4)


@pytest.mark.parametrize(
    ("strength", "traits", "equipped", "ac_speed_stealth"),
    [
        (1, [], WORN, (21, 25, 11)),
        (1, ["noisy"], WORN, (21, 25, 9)),
        (2, [], WORN, (21, 20, 9)),
        (14, [], WORN, (21, 20, 9)),
        (2, [], {"carryType": "worn", "inSlot": False}, (21, 25, 11)),
    ],
)
def test_armour_hinders_the_weak_and_noisy_armour_everyone(strength, traits, equipped, ac_speed_stealth):
    values = {"category": "light", "acBonus": 3, "dexCap": 1, "checkPenalty": -2, "speedPenalty": -5}
    armour = item("armor", strength=strength, traits={"value": traits}, equipped=equipped, **values)
    sheet = imported(character(5, armour)).sheet
    assert (sheet.ac, sheet.speed, sheet.stealth) == ac_speed_stealth


def test_lasting_rules_count_and_situational_ones_do_not():
    def boots(value, invested):
        rules = [flat("stealth", value, type="item")]
        return item("equipment", rules=rules, usage={"value": "wornshoes"}, equipped=WORN | {"invested": invested})

    choice = {"key": "ChoiceSet", "flag": "skill", "selection": "stealth"}
    path = "system.skills.{item|flags.pf2e.rulesSelections.skill}.rank"
    upgrade = {"key": "ActiveEffectLike", "mode": "upgrade", "path": path, "value": "ternary(gte(@actor.level,3),2,1)"}
    result = imported(
        character(
            5,
            feat(flat("land-speed", 5), flat("land-speed", 10, predicate=["rage"]), flat("hp", "@actor.level")),
            feat(choice, upgrade, subfeatures={"proficiencies": {"perception": {"rank": 3}}}),
            feat({"key": "Sense", "selector": "scent", "acuity": "imprecise", "range": 30}),
            feat({"key": "BaseSpeed", "selector": "swim", "value": 10}, subfeatures={"senses": {"darkvision": {}}}),
            feat(flat("perception", "@item.badge.value")),
            *(boots(1, True), boots(2, True), boots(3, False)),
            item("effect", "Tailwind", rules=[flat("land-speed", 10)]),
        )
    )
    assert (numbers(result), result.sheet.speeds) == ((5, 61, 21, 30, 14, 15), {"swim": 10})
    assert result.senses == ("darkvision", "low-light-vision", "scent:imprecise:30")
    assert "“Etwas” was not understood" in said(result)
    assert "“Tailwind” was left out" in said(result)


def test_a_characters_strikes_are_worked_out():
    def weapon(name, category, traits, **more):
        return item(
            "weapon", name, category=category, damage={"dice": 1, "die": "d4"}, traits={"value": traits}, **more
        )

    knife = weapon("Knife", "simple", ["finesse", "thrown-10"], runes={"potency": 1, "striking": 1})
    assert weapons(
        imported(character(5, knife, weapon("Axe", "martial", []), weapon("Sling", "simple", ["propulsive"], range=50)))
    ) == {
        "knife": (12, "2d4+1", None),
        "knife_ranged": (12, "2d4+1", 10),
        "axe": (1, "1d4+1", None),
        "sling": (11, "1d4", 50),
        "fist": (11, "1d4+1", None),
    }


def test_a_pathbuilder_character_is_read_despite_spaces_in_its_keys():
    result = imported(pathbuilder())
    assert (result.name, result.size, numbers(result)) == ("Brösel", "small", (4, 48, 21, 30, 10, 10))
    assert result.senses == ("darkvision", "scent:imprecise:30")
    assert weapons(result) == {"rapier": (11, "2d6-1", None), "sling": (11, "1d6-1", 50)}


@pytest.mark.parametrize(
    ("armour", "strength", "penalty"),
    [
        ("Hide Armor", 14, 0),
        ("hide ", 13, -2),
        ("Chain Mail", 20, -2),
        ("O-Yoroi", 16, -3),
        ("Explorer’s Clothing", 8, 0),
    ],
)
def test_pathbuilder_armour_is_known_by_name(armour, strength, penalty):
    file = pathbuilder(armour)
    file["build"]["abilities"]["str"] = strength
    result = imported(file)
    assert result.sheet.stealth == 11 + penalty
    assert "not known" not in said(result)


def test_unknown_armour_is_named_rather_than_guessed():
    result = imported(pathbuilder("Walnut Shell"))
    assert result.sheet.stealth == 11
    assert "“Walnut Shell” is not known" in said(result)


def test_training_with_one_weapon_counts_where_its_category_is_untrained():
    pike = {"name": "Pike", "prof": "martial", "die": "d8"}
    result = imported(pathbuilder(weapons=[pike], specificProficiencies={"expert": ["Pike"]}))
    assert weapons(result) == {"pike": (-1 + 4 + 4, "1d8-1", None)}


def test_the_best_weapon_comes_first_and_a_thrown_one_has_a_name_of_its_own():
    def weapon(name, die, *traits, **more):
        return item("weapon", name, category="simple", damage={"dice": 1, "die": die}, traits={"value": traits}, **more)

    carried = (
        weapon("Knife", "d4", "finesse", "thrown-10"),
        weapon("Bow", "d6", range=60),
        weapon("Foil", "d6", "finesse"),
    )
    names = [one.name for one in imported(character(5, *carried)).sheet.weapons.values()]
    assert names == ["Foil", "Knife", "Fist", "Bow", "Knife (10 ft)"]


@pytest.mark.parametrize(("typed", "kept"), [("Bro\u0308sel", "Brösel"), ("Ruß 🐈\u200d⬛",) * 2, ("A\tB\x1b", "A B")])
def test_a_name_keeps_its_accents_and_emoji_and_loses_its_control_codes(typed, kept):
    assert imported(npc() | {"name": typed, "type": "NPC"}).name == kept


def test_a_pathbuilder_weapon_gets_its_traits_by_name_and_an_unknown_one_a_note():
    def weapon(name, **more):
        return {"name": name, "die": "d4", "attack": 10, "damageBonus": 4, **more}

    carried = [weapon("Dagger", runes=["Frost"]), weapon("Whip"), weapon("Eel Fork", extraDamage=["1d6 Bleed"])]
    result = imported(pathbuilder(weapons=carried, specials=["Thief Racket"]))
    assert weapons(result)["dagger_ranged"] == (10, "1d4-1", 10)
    assert result.sheet.weapons["dagger_ranged"].extra == {"cold": "1d6"}
    assert (result.sheet.weapons["whip"].reach, weapons(result)["eel_fork"]) == (2, (10, "1d4+4", None))
    assert "“Eel Fork” is not known" in said(result)
    assert not {"“Dagger”", "“Whip”"} & set(said(result).split())

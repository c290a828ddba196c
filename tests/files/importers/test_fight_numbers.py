"""What a fight needs. The Foundry hero is of level 5: Str +1, Dex +4, Con +2, Int +1, Wis +3, Cha +1."""

import pytest

from krallen.games.pf2e.sheet import Shield
from krallen.games.pf2e.unapplied import in_words
from tests.files.importers.made_up import WORN, action, character, feat, flat, imported, item, npc, old_npc, pathbuilder


def attack(name, *rolls, traits=(), **more):
    damage = [{"damage": formula, "damageType": type} for formula, type in rolls]
    return item("melee", name, bonus=7, damageRolls=damage, traits={"value": traits}, **more)


def with_values(file, **attributes):
    file["system"]["attributes"] |= attributes
    return imported(file).sheet


def test_an_elite_npc_has_its_saves_and_skills_and_else_the_attribute():
    file = npc(3, item("lore", "Athletics", mod=9), item("lore", "Hedge Lore", mod=6), adjustment="elite")
    file["items"].append(action("Wary", kind="passive", rules=[flat("will", 1)]))
    sheet = imported(file).sheet
    assert sheet.saves == {"fortitude": 12, "reflex": 9, "will": 8}
    assert sheet.skills == {"athletics": 11, "Hedge Lore": 8, "acrobatics": 4, "thievery": 4}
    assert sheet.unapplied.other == ("Stealth +12 in hedges",)


def test_an_npcs_strikes_keep_their_types_and_traits():
    pick = attack(
        "Pick", ("1d6+3", "piercing"), ("1d4", "piercing"), ("1d6", "negative"), traits=["fatal-d10", "sweep"]
    )
    shiv = attack("Shiv", ("1d4", "slashing"), traits=["agile", "finesse", "deadly-2d8"], attackEffects=["sting"])
    sheet = imported(npc(3, pick, shiv, item("weapon", "Shiv", bulk={"value": 0.1}), action("Sting"))).sheet
    pick, shiv = sheet.weapons["pick"], sheet.weapons["shiv"]
    assert (pick.damage, pick.type, pick.fatal, pick.small) == ("1d6+3", "piercing", "d10", False)
    assert pick.extra == {"piercing": "1d4", "void": "1d6"}
    assert (shiv.agile, shiv.finesse, shiv.deadly, shiv.small) == (True, True, "2d8", True)
    assert (sheet.unapplied.weapons["pick"], sheet.unapplied.weapons["shiv"]) == (("sweep",), ("Sting",))


def test_defences_work_as_far_as_they_can_and_the_rest_is_marked():
    sheet = with_values(
        npc(),
        immunities=[{"type": "critical-hits"}, {"type": "paralyzed"}, {"type": "disease"}],
        weaknesses=[{"type": "fire", "value": 5}, {"type": "cold-iron", "value": 3}],
        resistances=[{"type": "physical", "value": 4, "exceptions": ["bludgeoning", "silver"]}],
        allSaves={"value": "+1 against hexes"},
    )
    assert (sheet.immunities, sheet.weaknesses["fire"]) == (("critical_hits", "paralysed", "disease"), 5)
    assert sheet.resistances == {"piercing": 4, "slashing": 4, "bleed": 4}
    assert sheet.unapplied.defence == ("weakness cold-iron 3", "resistance physical 4 (except silver)")
    assert sheet.unapplied.saves == ("immunity disease", "+1 against hexes")
    assert in_words(sheet.unapplied.defence[1]).de == "Resistenz körperlich 4 (außer silver)"


def test_resistance_to_all_damage_is_one_to_each_type_but_its_exceptions():
    sheet = with_values(npc(), resistances=[{"type": "all-damage", "value": 5, "exceptions": ["force"]}])
    assert (sheet.resistances["physical"], sheet.resistances["fire"], "force" in sheet.resistances) == (5, 5, False)
    assert not sheet.unapplied.defence


def test_an_old_npc_has_its_defences_among_its_traits_and_its_shield_among_its_attributes():
    file = old_npc()
    file["data"]["traits"] |= {
        "traits": {"value": ["undead", "mindless"]},
        "di": {"value": ["poison"]},
        "dr": [{"type": "cold", "value": "5", "exceptions": "except magical"}],
    }
    file["data"]["attributes"]["shield"] = {"ac": 2, "hardness": 3, "max": 12}
    sheet = imported(file).sheet
    assert (sheet.immunities, sheet.resistances) == (("poison", "mental", "void"), {"cold": 5})
    assert "Will not in the file" in sheet.unapplied.saves
    assert (sheet.shield, sheet.unapplied.defence) == (
        Shield(hardness=3, hp=12),
        ("resistance cold 5 (except magical)",),
    )


def test_an_npcs_reactions_sneak_attack_and_sight_become_keys_and_no_abilities():
    features = [action("Attack of Opportunity", kind="reaction"), action("Shield Block", kind="reaction")]
    features += [action("Sneak Attack", "It adds [[/r 2d6[precision]]].", "passive"), attack("Maul", ("1d12", "fire"))]
    file = npc(3, *features, item("shield", acBonus=2, hardness=5, hp={"max": 20}))
    file["system"]["perception"]["senses"] = [{"type": "see-invisibility"}]
    sheet = imported(file).sheet
    assert (sheet.reactions, sheet.sneak_attack) == (("reactive_strike", "shield_block"), "2d6")
    assert (sheet.senses, sheet.shield, sheet.abilities) == (("see_invisible",), Shield(hardness=5, hp=20), {})
    assert sheet.unapplied.weapons["maul"] == ("Sneak Attack",)


def test_a_characters_saves_and_skills_are_worked_out():
    mail = {"checkPenalty": -2, "strength": 3, "traits": {"value": ["flexible"]}, "runes": {"resilient": 1}}
    expert = feat(flat("saving-throw", 1, type="item"), subfeatures={"proficiencies": {"will": {"rank": 2}}})
    file = character(5, item("armor", category="light", equipped=WORN, **mail), expert)
    file["items"][2]["system"]["savingThrows"] = {"fortitude": 1, "reflex": 2, "will": 1}
    file["system"] |= {"skills": {"athletics": {"rank": 1}}, "resources": {"heroPoints": {"value": 2}}}
    sheet = imported(file).sheet
    assert sheet.saves == {"fortitude": 2 + 7 + 1, "reflex": 4 + 9 + 1, "will": 3 + 9 + 1}
    assert [sheet.skills[skill] for skill in ("athletics", "acrobatics", "thievery")] == [1 + 7, 4, 4 - 2]
    assert sheet.resources["hero_points"].at_first == 2


def test_a_characters_rules_give_sneak_attack_resistance_and_typed_damage():
    dice = {"key": "ActiveEffectLike", "mode": "override", "path": "flags.pf2e.sneak", "value": 3}
    rule = {"key": "DamageDice", "selector": "strike-damage", "diceNumber": "@actor.flags.pf2e.sneak", "dieSize": "d4"}
    sneak = feat(dice, rule | {"predicate": ["target:condition:off-guard"]}, slug="sneak-attack")
    warm = feat(
        {"key": "Resistance", "type": "fire", "value": "floor(@actor.level/2)"}, flat("damage", 1, damageType="fire")
    )
    values = {"damage": {"dice": 1, "die": "d6", "damageType": "piercing"}, "runes": {"striking": 2}}
    foil = item("weapon", "Foil", category="simple", traits={"value": ["deadly-d8"]}, **values)
    sheet = imported(character(5, sneak, warm, foil)).sheet
    foil = sheet.weapons["foil"]
    assert (sheet.sneak_attack, sheet.resistances, sheet.unapplied.weapons) == ("3d4", {"fire": 2}, {})
    assert (foil.damage, foil.extra, foil.deadly) == ("3d6+1", {"fire": "1"}, "2d8")


def test_pathbuilder_gives_saves_skills_a_shield_and_traits_by_name():
    file = pathbuilder(feats=[["Shield Block"], ["Nimble Dodge", None, "Class Feat", 1]], resistances=["fire 2"])
    file["build"]["proficiencies"] |= {"reflex": 4, "athletics": 2}
    file["build"]["armor"][2]["res"] = "resilient"
    sheet = imported(file).sheet
    assert sheet.saves == {"fortitude": 1 + 1, "reflex": 4 + 8 + 1, "will": 2 + 1}
    assert (sheet.skills["athletics"], sheet.resistances, sheet.sneak_attack) == (-1 + 6 - 1, {"fire": 2}, "1d6")
    assert (sheet.shield, sheet.reactions) == (Shield(hardness=5, hp=20), ("shield_block",))
    rapier = sheet.weapons["rapier"]
    assert (rapier.type, rapier.extra, rapier.finesse, rapier.deadly) == ("piercing", {"fire": "1d6"}, True, "d8")
    assert (rapier.small, sheet.weapons["sling"].small, sheet.unapplied.defence) == (False, True, ("Nimble Dodge",))


@pytest.mark.parametrize(
    ("level", "feats", "dice"), [(5, [], "2d6"), (17, [], "4d6"), (5, [["Sneak Attacker"]], "1d4")]
)
def test_pathbuilders_sneak_attack_goes_by_level(level, feats, dice):
    assert imported(pathbuilder(level=level, feats=feats)).sheet.sneak_attack == dice


def test_only_a_weapon_that_is_carried_can_change_hands():
    def movable(file):
        return {id: not weapon.natural for id, weapon in imported(file).sheet.weapons.items()}

    attacks = [attack(name, ("1d6", "piercing")) for name in ("Jaws", "Hoof", "Ranseur", "Shiv")]
    beast = movable(npc(3, *attacks, item("weapon", "Shiv")))
    assert {id for id, moves in beast.items() if moves} == {"ranseur", "shiv"} and {"jaws", "hoof", "claw"} < {*beast}
    mace = item("weapon", "Mace", category="simple", damage={"dice": 1, "die": "d6"})
    assert movable(character(5, mace)) == {"mace": True, "fist": False}
    file = pathbuilder()
    file["build"]["weapons"].append({"name": "Horn", "prof": "unarmed", "die": "d6"})
    assert (movable(file)["horn"], movable(file)["rapier"]) == (False, True)


def test_a_weapon_that_must_be_reloaded_says_so():
    shots = (
        attack(name, ("1d8", "piercing"), traits=[trait]) for name, trait in (("A", "reload-1"), ("B", "reload-0"))
    )
    unapplied = imported(npc(3, *shots)).sheet.unapplied.weapons
    assert (unapplied["a"], "b" in unapplied) == (("reload-1",), False)
    held = item("weapon", "Stinger", category="simple", damage={"dice": 1, "die": "d8"}, reload={"value": "2"})
    assert imported(character(5, held)).sheet.unapplied.weapons["stinger"] == ("reload-2",)
    assert imported(pathbuilder()).sheet.unapplied.weapons["sling"] == ("reload-1",)

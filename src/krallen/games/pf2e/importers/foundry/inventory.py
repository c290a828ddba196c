"""Finding an actor's weapons and unarmed attacks: those it carries, and those that rules give it."""

import re
from dataclasses import replace

from krallen.files.importers.loose import LooseJson, slug
from krallen.games.pf2e.importers.equipment import is_light, striking_dice, weapon_named
from krallen.games.pf2e.importers.foundry.formulas import NotUnderstood
from krallen.games.pf2e.importers.foundry.items import Item, feet_in_traits, first_of
from krallen.games.pf2e.importers.foundry.rule import Rule
from krallen.games.pf2e.importers.foundry.rules import Rules
from krallen.games.pf2e.importers.foundry.weapon import Weapon, altered_uses
from krallen.games.pf2e.importers.notes import CreatureNotes
from krallen.games.pf2e.importers.weapons import MAX_WEAPONS

_FIST_ID = "xxxxxxFISTxxxxxx"
_HANDWRAPS = "handwraps-of-mighty-blows"
_TRANSLATION_KEY = re.compile(r"[\w-]+(\.[\w-]+)+")


def weapons_of(items: list[Item], rules: Rules, notes: CreatureNotes) -> list[Weapon]:
    """Returns a character's weapons and unarmed attacks, the fist among them. One that can be thrown is there twice."""
    handwraps = [item for item in items if item.type == "weapon" and _is_handwraps(item)]
    carried = [item for item in items if item.type == "weapon" and not _is_handwraps(item)]
    weapons = [weapon for item in carried[: MAX_WEAPONS + 1] for weapon in _from_item(item, notes)]
    granted = {"fist": _fist("basic-unarmed")}
    for rule in rules.of("Strike")[: MAX_WEAPONS + 1]:
        if rules.applies(rule):
            with rules.reading(rule):
                weapon = weapon_from_rule(rule, rules)
                if rule.fields["replaceAll"].raw is True:
                    weapons, granted = [], {}
                if rule.fields["replaceBasicUnarmed"].raw is True:
                    granted.pop("fist", None)
                granted[weapon.slugs[0]] = weapon
    weapons += granted.values()
    worn = next((item for item in handwraps if item.is_in_use), None)
    favoured = first_of(items, "deity")["weapons"].texts
    for weapon in weapons:
        if worn and weapon.category == "unarmed":
            _add_runes(weapon, worn)
        weapon.is_favoured = bool({weapon.base, weapon.base.removeprefix("composite-")} & {*favoured})
    return [use for weapon in weapons for use in altered_uses(weapon, rules)]


def weapon_from_rule(rule: Rule, rules: Rules) -> Weapon:
    """Returns the attack that a `Strike` rule gives. Raises `NotUnderstood`."""
    fields = rule.fields
    if fields["fist"].raw is True:
        return _fist(rule.item.id)
    base, label = rules.text(rule, "baseType"), rules.text(rule, "label") or rule.item.name
    if _TRANSLATION_KEY.fullmatch(label):
        label = (fields["slug"].text or base or slug(label.rpartition(".")[2])).replace("-", " ").title()
    return Weapon(
        name=label,
        ids=[rule.item.id],
        slugs=[fields["slug"].text or slug(label)],
        category=rules.text(rule, "category") or "unarmed",
        group=rules.text(rule, "group"),
        base=base,
        traits=fields["traits"].texts,
        tags=fields["otherTags"].texts,
        attribute=rules.text(rule, "ability"),
        dice=rules.number(rule, "damage.base.dice") if fields["damage.base.dice"] else 1,
        faces=faces_of(rules.text(rule, "damage.base.die") or "d4"),
        damage_type=rules.text(rule, "damage.base.damageType"),
        damage_bonus=fields["damage.base.modifier"].whole,
        range=fields["range.increment"].whole or fields["range"].whole,
        max_range=fields["range.max"].whole or fields["maxRange"].whole,
    )


def faces_of(die: str) -> int:
    """Returns 8 for `d8`. Raises `NotUnderstood`."""
    if not re.fullmatch(r"d[1-9][0-9]{0,2}", die):
        raise NotUnderstood
    return int(die[1:])


def _fist(also_known_as: str) -> Weapon:
    return Weapon(
        name="Fist",
        ids=[_FIST_ID, also_known_as],
        slugs=["fist", also_known_as],
        group="brawling",
        base="fist",
        traits=["agile", "finesse", "nonlethal", "unarmed"],
        damage_type="bludgeoning",
    )


def _is_handwraps(item: Item) -> bool:
    return item.slug.startswith(_HANDWRAPS) or _HANDWRAPS in (*item.system["traits.otherTags"].texts, slug(item.name))


def _add_runes(weapon: Weapon, item: Item) -> None:
    values = item.system
    weapon.potency = max(weapon.potency, *(values[key].whole for key in ("runes.potency", "potencyRune", "bonus")))
    old_striking = (striking_dice(values["strikingRune"].text) or 1) - 1
    weapon.striking = max(weapon.striking, values["runes.striking"].whole, old_striking)
    weapon.runes = list(dict.fromkeys(weapon.runes + item.property_runes))


def _from_item(item: Item, notes: CreatureNotes) -> list[Weapon]:
    """Returns the weapon, and for a combination weapon its melee form as well."""
    values, damage = item.system, item.system["damage"]
    usage = values["usage"].text
    reload = values["reload"].whole
    weapon = Weapon(
        name=item.name,
        ids=[item.id],
        slugs=[item.slug],
        category=item.category,
        group=values["group"].text,
        base=values["baseItem"].text,
        traits=item.traits + ["reach"] * (values["range"].text == "reach") + [f"reload-{reload}"] * (reload > 0),
        tags=values["traits.otherTags"].texts,
        dice=damage["dice"].whole,
        faces=_stored_faces(damage["die"]),
        damage_type=damage["damageType"].text,
        damage_bonus=values["bonusDamage"].whole + damage["modifier"].whole,
        range=values["range"].whole,
        max_range=values["maxRange"].whole,
        attribute=values["attribute"].text,
        is_item=item.category != "unarmed",
        is_light=item.category != "unarmed" and (item.is_light or is_light(values["baseItem"].text or item.slug)),
        hands=2 if "two-hands" in usage else 1,
    )
    _add_runes(weapon, item)
    if values["equipped.handsHeld"].whole == 2:
        weapon.faces = feet_in_traits([trait.replace("-d", "-") for trait in weapon.traits], "two-hand") or weapon.faces
        weapon.traits = [trait for trait in weapon.traits if not trait.startswith("two-hand")]
    if lasting := damage["persistent"]:
        die = f"d{lasting['faces'].whole}" if lasting["faces"].whole else ""
        notes.lacks(item.name, f"{lasting['number'].whole}{die} persistent {lasting['type'].text}")
    if weapon.range:
        _settle_throwing(weapon, values["ability"].text)
    if not (melee := values["meleeUsage"]):
        return [weapon]
    faces, traits = _stored_faces(melee["damage.die"]), melee["traits"].texts
    in_melee = replace(weapon, range=0, max_range=0, faces=faces, traits=traits, group=melee["group"].text)
    return [weapon, replace(in_melee, damage_type=melee["damage.type"].text or weapon.damage_type)]


def _stored_faces(die: LooseJson) -> int:
    return LooseJson(die.text.removeprefix("d")).whole


def _settle_throwing(weapon: Weapon, attribute: str) -> None:
    """Sets whether a weapon is thrown.

    Earlier files give a range to melee weapons that can be thrown too, and may lack the trait `thrown`.
    """
    common = weapon_named(weapon.base or weapon.slugs[0])
    if common and common.thrown:
        is_melee = not common.range
        weapon.traits.append("thrown")
    else:
        is_melee = weapon.is_thrown and weapon.group not in ("dart", "bomb", "sling") and "splash" not in weapon.traits
        is_melee &= attribute == "str" or feet_in_traits(weapon.traits, "thrown") > 0
    if is_melee:
        weapon.traits.append(f"thrown-{weapon.range}")
        weapon.range = 0

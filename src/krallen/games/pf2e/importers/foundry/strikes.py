"""The bonus and damage of a Strike, with all that rules add to them."""

from krallen.games.pf2e.importers.creature import ATTRIBUTES, RANKS, proficiency
from krallen.games.pf2e.importers.defences import our_word
from krallen.games.pf2e.importers.equipment import rune_damage
from krallen.games.pf2e.importers.foundry.formulas import NotUnderstood
from krallen.games.pf2e.importers.foundry.inventory import faces_of, weapons_of
from krallen.games.pf2e.importers.foundry.items import Item, feet_in_traits, first_of
from krallen.games.pf2e.importers.foundry.modifiers import (
    Modifier,
    damage_bonuses,
    damage_type_in,
    is_plain_damage,
    total,
)
from krallen.games.pf2e.importers.foundry.predicates import Facts
from krallen.games.pf2e.importers.foundry.ranks import weapon_rank
from krallen.games.pf2e.importers.foundry.relevance import could_matter
from krallen.games.pf2e.importers.foundry.rule import Rule
from krallen.games.pf2e.importers.foundry.rules import Rules
from krallen.games.pf2e.importers.foundry.weapon import Weapon, resize_die
from krallen.games.pf2e.importers.notes import CreatureNotes
from krallen.games.pf2e.importers.weapons import Damage, Strike

_SPECIALISATION = {"weapon-specialization": 1, "greater-weapon-specialization": 2}


def character_strikes(items: list[Item], rules: Rules, notes: CreatureNotes) -> list[Strike]:
    reach = rules.value_at("attributes.reach.base", first_of(items, "ancestry")["reach"].whole or 5)
    # In earlier files these features have no rules.
    specialisation = max((_SPECIALISATION.get(item.slug, 0) for item in items), default=0)
    if any(item.system["rules"] for item in items if item.slug in _SPECIALISATION):
        specialisation = 0
    weapons = weapons_of(items, rules, notes)
    strikes = []
    for weapon in weapons:
        with notes.about(weapon.name):
            strikes.append(_character_strike(weapon, reach, specialisation, rules, notes))
    return strikes


def attack_selectors(weapon: Weapon, rank: int, attribute: str) -> list[str]:
    """Returns every name by which a rule can mean this weapon's attack roll."""
    names = [*_names(weapon, rank, attribute), f"{weapon.group}-group", *(f"{tag}-tag" for tag in weapon.tags)]
    general = ("attack", "attack-roll", f"{attribute}-based", "check", "all")
    return [*general, *(f"{name}-{end}" for name in names for end in ("attack", "attack-roll"))]


def damage_selectors(weapon: Weapon, rank: int, attribute: str) -> list[str]:
    """Returns every name by which a rule can mean this weapon's damage."""
    return ["damage", "attack-damage", *(f"{name}-damage" for name in _names(weapon, rank, attribute))]


def extra_dice(weapon: Weapon, selectors: list[str], facts: Facts, rules: Rules) -> list[Damage]:
    """Returns the dice that rules add to a weapon's damage. Rules that resize its own dice change the weapon."""
    added = []
    for rule in rules.of("DamageDice", *selectors):
        if rules.applies(rule, facts) and is_plain_damage(rule, rules):
            with rules.reading(rule):
                if rule.fields["override"]:
                    _override_dice(weapon, rule, rules)
                elif count := rules.number(rule, "diceNumber", facts):
                    faces = faces_of(rules.text(rule, "dieSize") or f"d{weapon.faces}")
                    dice = Damage(f"{count}d{faces}", damage_type_in(rule, rules))
                    added.append((rule.fields["slug"].text or rule.item.slug, dice))
    for rule in rules.of("DamageAlteration", *selectors):
        meant = rule.fields["slug"].text
        is_there = meant in ("", "base", *(name for name, _ in added))
        if is_there and could_matter(rule.key, rule.fields, selectors) and rules.applies(rule, facts):
            with rules.reading(rule):
                if meant != "base" or rule.fields["property"].text != "dice-faces" or not weapon.faces:
                    raise NotUnderstood
                resize_die(weapon, rule, rules)
    return [dice for _, dice in added]


def _names(weapon: Weapon, rank: int, attribute: str) -> list[str]:
    distance = "ranged" if weapon.is_ranged else "melee"
    bases = (weapon.base, weapon.base.removeprefix("composite-"))
    return [
        *("strike", "mundane", distance, f"{distance}-strike", attribute, RANKS[min(max(rank, 0), 4)]),
        *("unarmed" if weapon.category == "unarmed" else "weapon", f"{weapon.group}-weapon-group"),
        *(*weapon.slugs, *weapon.ids, *(f"{id}-{distance}" for id in weapon.ids)),
        *(f"{base}{end}" for base in bases for end in ("", "-base", "-base-type")),
    ]


def _override_dice(weapon: Weapon, rule: Rule, rules: Rules) -> None:
    override = rule.fields["override"]
    if not weapon.faces and any(name != "damageType" for name, _ in override.pairs()):
        raise NotUnderstood
    if override["damageType"]:
        weapon.damage_type = rules.text(rule, "override.damageType")
    if override["dieSize"]:
        weapon.faces = faces_of(rules.text(rule, "override.dieSize"))
    if override["diceNumber"]:
        weapon.dice = rules.number(rule, "override.diceNumber")
    if True in (override["upgrade"].raw, override["downgrade"].raw):
        weapon.step_die(up=override["upgrade"].raw is True)


def _character_strike(weapon: Weapon, reach: int, specialisation: int, rules: Rules, notes: CreatureNotes) -> Strike:
    rank = weapon_rank(weapon, rules)
    if not rank and weapon.base != "fist":
        notes.add(
            "“{name}” counts as untrained. If a feat says otherwise, raise its bonus on the sheet.",
            "„{name}“ zählt als ungeübt. Falls ein Talent das ändert, erhöhe den Bonus im Bogen.",
            name=weapon.name,
        )
        notes.unapplied("attack", f"any feat that trains {weapon.name}")
    attributes = {name: rules.value_at(f"abilities.{name}.mod") for name in ATTRIBUTES}
    usual = weapon.attribute if weapon.attribute in attributes else "dex" if weapon.is_ranged else "str"
    other = "dex" if "finesse" in weapon.traits else "str" if "brutal" in weapon.traits else usual
    attribute = max(usual, other, key=attributes.__getitem__)
    strength = _strength_on_damage(weapon, attributes["str"])
    on_attack = attack_selectors(weapon, rank, attribute)
    on_damage = damage_selectors(weapon, rank, "" if strength is None else "str")
    for key, rune in (("WeaponPotency", "potency"), ("Striking", "striking")):
        for rule in rules.of(key, *on_attack, *on_damage):
            if rules.applies(rule, weapon.facts(rank)):
                with rules.reading(rule):
                    setattr(weapon, rune, max(getattr(weapon, rune), rules.number(rule)))
    facts = weapon.facts(rank)

    to_hit = [
        Modifier(attribute, attributes[attribute], "ability"),
        Modifier("proficiency", proficiency(rank, rules.value_at("level")), "proficiency"),
        Modifier("weapon-potency", weapon.potency, "item"),
    ]
    to_damage = [] if strength is None else [Modifier("str", strength, "ability")]
    if specialisation and rank >= 2:
        to_damage.append(Modifier("weapon-specialization", specialisation * rank))
    if "kickback" in weapon.traits:
        to_damage.append(Modifier("kickback", 1))
        to_hit.append(Modifier("kickback", -2 if attributes["str"] < 2 else 0, "circumstance"))

    extras = extra_dice(weapon, on_damage, facts, rules) + rune_damage(weapon.name, weapon.runes, notes)
    type = our_word(weapon.damage_type)
    extras += damage_bonuses(rules, on_damage, type, *to_damage, weapon=facts)
    own = f"{weapon.dice_rolled}d{weapon.faces}" if weapon.faces else str(weapon.dice)
    return Strike(
        weapon.name,
        total(rules, on_attack, *to_hit, weapon=facts),
        (Damage(own, type), *extras) if weapon.dice else (),
        weapon.range,
        feet_in_traits(weapon.traits, "reach") or reach + 5 * ("reach" in weapon.traits),
        weapon.max_range,
        tuple(weapon.traits),
        weapon.striking,
        weapon.is_light,
        natural=not weapon.is_item,
    ).plus(weapon.damage_bonus)


def _strength_on_damage(weapon: Weapon, strength: int) -> int | None:
    if "propulsive" in weapon.traits and weapon.is_ranged:
        return min(strength, strength // 2)
    is_bomb = "splash" in weapon.traits or weapon.group == "bomb"
    return strength if not weapon.is_ranged or (weapon.is_thrown and not is_bomb) else None

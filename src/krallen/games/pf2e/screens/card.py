"""The numbers and rows of a Pathfinder creature's card."""

from collections.abc import Iterable, Mapping

from krallen.engine.modifiers import modified, reasons_for
from krallen.games.pf2e.checks import AC, SAVE_NAMES, SPEED, skill_bonus, skill_names
from krallen.games.pf2e.damage import DAMAGE_TYPES, type_name
from krallen.games.pf2e.ruleset import RULES
from krallen.games.pf2e.sheet import Pf2eWeapon
from krallen.games.pf2e.state import Pf2eCreature
from krallen.rules.abilities.wording import joined
from krallen.views.rolls import signed
from krallen.web.play.game_screens import Row
from krallen.words import Text, verbatim

REACTIONS = {
    "reactive_strike": Text("Reactive Strike", "Reaktiver Schlag"),
    "shield_block": Text("Shield Block", "Schildblock"),
}
_IMMUNITIES = {"precision": Text("precision", "Präzision"), "critical_hits": Text("critical hits", "kritische Treffer")}
_PAIR = Text("{first} {second}", "{first} {second}")
_SHIELD = Text("AC {bonus}, hardness {hardness}", "RK {bonus}, Härte {hardness}")
_SHIELD_HP = Text("{hp} of {full} HP", "{hp} von {full} TP")


def bonus_of(creature: Pf2eCreature, skill: str) -> tuple[Text, str]:
    """Returns the name of a skill or a save, and its modifier with all that changes it just now."""
    name, bonus = skill_bonus(creature, skill)
    return name, signed(bonus + sum(by for _, by in reasons_for(creature.modifiers, skill_names(skill))))


def key_numbers(creature: Pf2eCreature) -> list[Row]:
    sheet = creature.sheet
    return [
        (Text("AC", "RK"), str(modified(creature.modifiers, AC, sheet.ac))),
        *(bonus_of(creature, save) for save in SAVE_NAMES),
        (Text("Feet", "Fuß"), str(sheet.speed and max(0, modified(creature.modifiers, SPEED, sheet.speed)))),
    ]


def gear(creature: Pf2eCreature) -> list[Row]:
    sheet = creature.sheet
    rows: list[Row] = [(weapon.name or id, _strike(weapon)) for id, weapon in sheet.weapons.items()]
    if sheet.sneak_attack:
        rows.append((Text("Sneak attack", "Hinterhältiger Angriff"), _dice(sheet.sneak_attack)))
    if sheet.shield:
        parts = [_SHIELD.fill(bonus=signed(sheet.shield.bonus), hardness=sheet.shield.hardness)]
        parts += [_SHIELD_HP.fill(hp=creature.shield_hp, full=sheet.shield.hp)] * bool(sheet.shield.hp)
        parts += [Text("broken", "zerbrochen")] * creature.shield_broken
        rows.append((Text("Shield", "Schild"), joined(parts)))
    return rows


def skills_and_defences(creature: Pf2eCreature) -> list[Row]:
    sheet = creature.sheet
    skills = (bonus_of(creature, id) for id in dict.fromkeys(("perception", "stealth", *sheet.skills)))
    lists = {
        Text("Skills", "Fertigkeiten"): [_pair(name, bonus) for name, bonus in skills],
        Text("Immune", "Immun"): [_immunity(id) for id in sheet.immunities],
        Text("Weaknesses", "Schwächen"): _by_type(sheet.weaknesses),
        Text("Resistances", "Resistenzen"): _by_type(sheet.resistances),
        Text("Reactions", "Reaktionen"): [REACTIONS[id] for id in sheet.reactions],
    }
    return [(heading, joined(parts)) for heading, parts in lists.items() if parts]


def _immunity(id: str) -> Text:
    condition = RULES.conditions.get(id)
    return DAMAGE_TYPES.get(id) or _IMMUNITIES.get(id) or (condition.name if condition else verbatim(id))


def _by_type(points: Mapping[str, int]) -> list[Text]:
    return [_pair(type_name(type), amount) for type, amount in points.items()]


def _pair(first: object, second: object) -> Text:
    return _PAIR.fill(first=first, second=second)


def _dice(formula: object) -> Text:
    return Text(str(formula), str(formula).replace("d", "W"))


def _strike(weapon: Pf2eWeapon) -> Text:
    damage = _pair(_dice(weapon.damage), type_name(weapon.type)) if weapon.type else _dice(weapon.damage)
    extra = (_pair(_dice(formula), type_name(type)) for type, formula in weapon.extra.items())
    return joined([verbatim(signed(weapon.bonus)), joined([damage, *extra], " + "), *_traits(weapon)])


def _traits(weapon: Pf2eWeapon) -> Iterable[Text]:
    if weapon.max_range:
        yield Text("up to {n} feet", "bis {n} Fuß").fill(n=weapon.max_range)
    elif weapon.range:
        yield Text("range {n} feet", "Reichweite {n} Fuß").fill(n=weapon.range)
    if weapon.agile:
        yield Text("agile", "agil")
    if weapon.finesse:
        yield Text("finesse", "Finesse")
    if weapon.deadly:
        yield _pair(Text("deadly", "tödlich"), _dice(weapon.deadly))
    if weapon.fatal:
        yield _pair(Text("fatal", "fatal"), _dice(weapon.fatal))

"""What is impossible in one creature's sheet, whoever else is in the scene."""

from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from krallen.dice import MAX_POOL, BadDice, parse_formula
from krallen.engine.sheet import Clock, Rounds, Sheet, Skill, Weapon
from krallen.engine.spelling import quoted, with_hint
from krallen.words import Text

if TYPE_CHECKING:
    from krallen.engine.ruleset import Ruleset

KeyPath = tuple[str | int, ...]

GAMES = {"kuk": "Krallen und Kräuter", "pf2e": "Pathfinder 2e"}
OWN_KEYS = {
    "kuk": (
        *("defence", "armour", "move", "wound_track", "wounds", "scars", "weak_to", "flying", "companion_of"),
        *("attributes", "skill_groups", "skills", "wielding", "potions", "spells", "manoeuvres"),
    ),
    "pf2e": ("level", "speed", "speeds", "perception", "stealth", "ac"),
}
"""The keys of a sheet that only one game reads."""
OWN_WEAPON_KEYS = {
    "kuk": ("like", "skill", "arc", "gives", "shield", "piercing", "reload", "hands"),
    "pf2e": ("bonus", "max_range"),
}

_PLAIN_SHEET = Sheet(side="", hp=0)
_PLAIN_WEAPON = Weapon()


class Fault(NamedTuple):
    """The keys that lead to something impossible (last, in a text block, its line from 0), and why it is."""

    path: KeyPath
    reason: Text


def under(path: KeyPath, faults: Iterable[Fault]) -> Iterator[Fault]:
    return (Fault((*path, *fault.path), fault.reason) for fault in faults)


def unknown(path: KeyPath, reason: Text, word: str, known: Iterable[str]) -> Fault:
    """A `word` that is none of the `known` ones."""
    return Fault(path, with_hint(reason.fill(word=quoted(word)), word, known))


def unknown_condition(path: KeyPath, word: str, known: Iterable[str], rules: "Ruleset") -> Fault:
    spellings = [*known, *(condition.name.de for condition in rules.conditions.values())]
    return unknown(path, Text("There is no condition {word}.", "Es gibt keinen Zustand {word}."), word, spellings)


def gifts(sheet: Sheet) -> Iterator[tuple[KeyPath, str, Rounds | Clock]]:
    """Each condition that the creature has or can give, with its place in the sheet and its clock."""
    for condition, clock in sheet.conditions.items():
        yield ("conditions", condition), condition, clock
    for key in ("weapons", "potions", "spells", "manoeuvres"):
        for id, giver in getattr(sheet, key).items():
            for condition, clock in giver.gives.items():
                yield (key, id, "gives", condition), condition, clock


def faults_of_sheet(sheet: Sheet, rules: "Ruleset", conditions: Collection[str], running: bool) -> Iterator[Fault]:
    yield from _keys_of_other_games(sheet, _PLAIN_SHEET, OWN_KEYS, rules.id)
    if not running:
        yield from _faults_of_health(sheet)
    yield from _unknown_conditions(sheet, conditions, rules)
    yield from _pools_too_large(sheet)
    for id, weapon in sheet.weapons.items():
        path = ("weapons", id)
        yield from under(path, _keys_of_other_games(weapon, _PLAIN_WEAPON, OWN_WEAPON_KEYS, rules.id))
        yield from under(path, _faults_of_formula(weapon) if rules.id == "pf2e" else _faults_of_dice(id, weapon, rules))
    for number, id in enumerate(sheet.wielding or ()):
        if id != "unarmed" and id not in sheet.weapons:
            reason = Text("The creature has no weapon {word}.", "Die Kreatur hat keine Waffe {word}.")
            yield unknown(("wielding", number), reason, id, [*sheet.weapons, "unarmed"])


def _keys_of_other_games(entry: object, plain: object, keys: dict[str, tuple[str, ...]], game: str) -> Iterator[Fault]:
    for other in keys.keys() - {game}:
        for key in keys[other]:
            if getattr(entry, key) != getattr(plain, key):
                reason = Text(
                    "`{key}` belongs to {other}, but this encounter has `rules: {game}`.",
                    "`{key}` gehört zu {other}, aber diese Begegnung hat `rules: {game}`.",
                )
                yield Fault((key,), reason.fill(key=key, other=GAMES[other], game=game))


def _faults_of_health(sheet: Sheet) -> Iterator[Fault]:
    if sheet.hp > sheet.full_hp:
        reason = Text("{hp} HP are more than `max_hp`, which is {most}.", "{hp} TP sind mehr als `max_hp` ({most}).")
        yield Fault(("hp",), reason.fill(hp=sheet.hp, most=sheet.full_hp))
    by_default = sheet.player or sheet.companion_of is not None
    if sheet.wounds and not (by_default if sheet.wound_track is None else sheet.wound_track):
        reason = Text(
            "Wounds need a wound track. Add `wound_track: true`.",
            "Wunden brauchen eine Verletzungsleiste. Ergänze `wound_track: true`.",
        )
        yield Fault(("wounds",), reason)


def _unknown_conditions(sheet: Sheet, known: Collection[str], rules: "Ruleset") -> Iterator[Fault]:
    named = [(path, condition) for path, condition, _ in gifts(sheet)]
    for key in ("potions", "spells"):
        for id, remedy in getattr(sheet, key).items():
            named += [((key, id, "cures", number), condition) for number, condition in enumerate(remedy.cures)]
    return (unknown_condition(path, condition, known, rules) for path, condition in named if condition not in known)


def _pools_too_large(sheet: Sheet) -> Iterator[Fault]:
    for id, skill in sheet.skills.items():
        if isinstance(skill, Skill):
            pool = sheet.attributes.get(skill.attribute, 0) + skill.dice + sheet.skill_groups.get(skill.group or "", 0)
            pool += skill.specialisation is not None
            if pool > MAX_POOL:
                reason = Text(
                    "This makes a pool of {pool} dice; {limit} is the most.",
                    "Das ergibt {pool} Würfel; mehr als {limit} geht nicht.",
                )
                yield Fault(("skills", id), reason.fill(pool=pool, limit=MAX_POOL))


def _faults_of_dice(id: str, weapon: Weapon, rules: "Ruleset") -> Iterator[Fault]:
    if isinstance(weapon.damage, str):
        reason = Text(
            "In K&K, damage is a number of dice, such as 6, and not {damage}.",
            "In K&K ist der Schaden eine Anzahl Würfel, etwa 6, und nicht {damage}.",
        )
        yield Fault(("damage",), reason.fill(damage=quoted(weapon.damage)))
    elif weapon.like is not None and not rules.knows_weapon(weapon.like):
        reason = Text("The weapon table has no {word}.", "In der Waffentabelle steht nichts namens {word}.")
        yield unknown(("like",), reason, weapon.like, rules.weapon_names)
    elif weapon.damage is None and weapon.like is None and id != "unarmed" and not rules.knows_weapon(id):
        reason = Text(
            "The weapon table has no {word}, so it needs `damage`, or `like` with a weapon of the table.",
            "{word} steht nicht in der Waffentabelle und braucht daher `damage` oder `like` mit einer Waffe daraus.",
        )
        yield unknown((), reason, id, rules.weapon_names)


def _faults_of_formula(weapon: Weapon) -> Iterator[Fault]:
    if weapon.damage is None:
        reason = Text("A weapon needs `damage`, such as 1d6+2.", "Eine Waffe braucht `damage`, etwa 1W6+2.")
        yield Fault((), reason)
        return
    try:
        parse_formula(str(weapon.damage))
    except BadDice as bad:
        yield Fault(("damage",), bad.reason)

"""From a file's Strikes to the weapons of a sheet."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from krallen.dice import BadDice, parse_formula
from krallen.files.importers.loose import slug
from krallen.games.pf2e.damage import DAMAGE_TYPES
from krallen.games.pf2e.importers.notes import CreatureNotes

MAX_WEAPONS = 40

_DICE_TRAIT = re.compile(r"(deadly|fatal)-([1-9]?)(d(?:4|6|8|10|12))")
_UNAPPLIED_TRAIT = re.compile(
    r"(backstabber|backswing|concussive|deadly|fatal|forceful|jousting|modular|scatter|splash|sweep|twin|two-hand"
    r"|versatile|volley)(-.*)?|reload-[1-9][0-9]?"
)


class Damage(NamedTuple):
    """A formula. Without a type of its own it has the weapon's."""

    formula: str
    type: str = ""


class Strike(NamedTuple):
    """An attack. Distances are in feet. `max_range` counts only without a range increment."""

    name: str
    bonus: int
    damage: tuple[Damage, ...]
    """The weapon's own comes first."""
    range: int = 0
    reach: int = 5
    max_range: int = 0
    traits: tuple[str, ...] = ()
    striking: int = 0
    """The grade of its striking rune, which adds to `deadly` dice."""
    small: bool = False
    natural: bool = False

    @property
    def feet(self) -> int:
        """Its range increment or else its maximum range; 0 in melee."""
        return self.range or self.max_range

    def plus(self, damage: int) -> "Strike":
        return self._replace(damage=(*self.damage, Damage(str(damage)))) if self.damage else self


def is_for_everyone(damage_type: str) -> bool:
    """Returns whether damage of a type harms whoever has no immunity. Vitality, for one, harms only the undead."""
    return not damage_type or (damage_type in DAMAGE_TYPES and damage_type != "vitality")


def sum_of(formulas: Iterable[str]) -> str:
    """Returns formulas added up, in their shortest form. Raises `BadDice`."""
    return str(parse_formula("+".join(formulas).replace("+-", "-").replace("++", "+")))


def weapons_for_sheet(strikes: list[Strike], notes: CreatureNotes) -> dict[str, tuple[Strike, dict[str, object]]]:
    """Returns each weapon's entry by its id, with the Strike that it was made from."""
    usable = _usable(strikes, notes)
    in_melee = {strike.name for strike in usable if not strike.feet}

    def thrown(strike: Strike) -> bool:
        return strike.feet > 0 and strike.name in in_melee

    def preference(strike: Strike) -> tuple[object, ...]:
        """Returns a key to sort weapons by.

        A click on a foe takes the first weapon that reaches, so melee comes first, and the best of each kind.
        """
        mean = sum(parse_formula(part.formula).mean for part in usable[strike])
        return strike.feet > 0, thrown(strike), -strike.bonus, -mean

    weapons: dict[str, tuple[Strike, dict[str, object]]] = {}
    for strike in sorted(usable, key=preference):
        key = (slug(strike.name.lstrip("+0123456789")).replace("-", "_")[:60] or "weapon") + "_ranged" * thrown(strike)
        while key in weapons:
            key += "_2"
        name = f"{strike.name[:180]} ({strike.feet} ft)" if thrown(strike) else strike.name
        weapons[key] = strike, {"name": name or None, **_entry(strike, usable[strike], notes)}
    return weapons


def _entry(strike: Strike, damage: list[Damage], notes: CreatureNotes) -> dict[str, object]:
    own, *extra = damage
    entry: dict[str, object] = {
        "bonus": strike.bonus,
        "damage": own.formula,
        "type": own.type or None,
        "extra": {part.type: part.formula for part in extra},
        "range": strike.range or None,
        "max_range": None if strike.range else strike.max_range or None,
        "reach": 1 if strike.feet else min(max(1, strike.reach // 5), 20),
        "agile": "agile" in strike.traits,
        "finesse": "finesse" in strike.traits,
        "small": strike.small,
        "natural": strike.natural,
    }
    with notes.about(strike.name):
        for trait in strike.traits:
            if match := _DICE_TRAIT.fullmatch(trait):
                count = max(int(match[2] or 1), min(strike.striking, 4)) if match[1] == "deadly" else 1
                entry[match[1]] = f"{count}{match[3]}" if count > 1 else match[3]
            elif _UNAPPLIED_TRAIT.fullmatch(trait):
                notes.unapplied("attack", trait)
        notes.unapplied("attack", *(f"{part.type} damage" for part in damage if not is_for_everyone(part.type)))
    return entry


def _usable(strikes: list[Strike], notes: CreatureNotes) -> dict[Strike, list[Damage]]:
    usable: dict[Strike, list[Damage]] = {}
    for strike in dict.fromkeys(strikes):
        if len(usable) == MAX_WEAPONS:
            notes.add("Only {count} weapons were taken.", "Nur {count} Waffen wurden übernommen.", count=MAX_WEAPONS)
            break
        if damage := _by_type(strike):
            usable[strike] = damage
        else:
            notes.add(
                "“{name}” was left out, since it has no damage that can be rolled here.",
                "„{name}“ wurde weggelassen, weil sich der Schaden hier nicht würfeln lässt.",
                name=strike.name,
            )
            notes.unapplied("other", strike.name)
    return usable


def _by_type(strike: Strike) -> list[Damage]:
    """Returns the weapon's own damage and then one sum for each extra type, or nothing if it cannot be rolled."""
    if not strike.damage:
        return []
    first, *others = strike.damage
    is_fatal = any(trait.startswith("fatal") for trait in strike.traits)
    own, extra = [first.formula], dict[str, list[str]]()
    for formula, given in others:
        type = given or first.type
        # `fatal` changes every die of the weapon's own formula, so further dice must stand apart.
        if type != first.type or (type and is_fatal and "d" in formula):
            extra.setdefault(type, []).append(formula)
        else:
            own.append(formula)
    try:
        return [Damage(sum_of(own), first.type), *(Damage(sum_of(parts), type) for type, parts in extra.items())]
    except BadDice:
        return []

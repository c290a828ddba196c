"""The words for the parts of a Pathfinder sheet, on its card and on paper."""

from collections.abc import Iterable, Mapping

from krallen.games.pf2e.damage import DAMAGE_TYPES, type_name
from krallen.games.pf2e.ruleset import RULES
from krallen.games.pf2e.sheet import Pf2eWeapon
from krallen.rules.abilities.wording import joined
from krallen.views.rolls import signed
from krallen.words import Text, verbatim

REACTIONS = {
    "reactive_strike": Text("Reactive Strike", "Reaktiver Schlag"),
    "shield_block": Text("Shield Block", "Schildblock"),
}
_IMMUNITIES = {"precision": Text("precision", "Präzision"), "critical_hits": Text("critical hits", "kritische Treffer")}
_PAIR = Text("{first} {second}", "{first} {second}")
SHIELD = Text("AC {bonus}, hardness {hardness}", "RK {bonus}, Härte {hardness}")
PACES = {
    "fly": Text("Flying", "Fliegen"),
    "climb": Text("Climbing", "Klettern"),
    "swim": Text("Swimming", "Schwimmen"),
    "burrow": Text("Burrowing", "Graben"),
}


def immunity_name(id: str) -> Text:
    condition = RULES.conditions.get(id)
    return DAMAGE_TYPES.get(id) or _IMMUNITIES.get(id) or (condition.name if condition else verbatim(id))


def by_type(points: Mapping[str, int]) -> list[Text]:
    return [pair(type_name(type), amount) for type, amount in points.items()]


def pair(first: object, second: object) -> Text:
    return _PAIR.fill(first=first, second=second)


def dice_in_words(formula: object) -> Text:
    return Text(str(formula), str(formula).replace("d", "W"))


def strike_in_words(weapon: Pf2eWeapon) -> Text:
    damage = pair(dice_in_words(weapon.damage), type_name(weapon.type)) if weapon.type else dice_in_words(weapon.damage)
    extra = (pair(dice_in_words(formula), type_name(type)) for type, formula in weapon.extra.items())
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
        yield pair(Text("deadly", "tödlich"), dice_in_words(weapon.deadly))
    if weapon.fatal:
        yield pair(Text("fatal", "fatal"), dice_in_words(weapon.fatal))

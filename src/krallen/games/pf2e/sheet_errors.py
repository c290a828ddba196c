"""What is impossible in a Pathfinder sheet."""

from collections.abc import Iterator

from krallen.dice import BadDice, parse_formula
from krallen.engine.sheet import KeyPath
from krallen.engine.sheet_errors import SceneError
from krallen.games.pf2e.checks import SAVE_NAMES, STEALTH_SKILLS
from krallen.games.pf2e.sheet import Formula, Pf2eSheet
from krallen.words import Text

_NEEDS_DAMAGE = Text("A weapon needs `damage`, such as 1d6+2.", "Eine Waffe braucht `damage`, etwa 1W6+2.")
_ONE_DIE = Text("`fatal` is one die, such as d10.", "`fatal` ist ein einzelner Würfel, etwa W10.")
_OWN_KEY = Text(
    "{skill} is not among `skills`: write it under `{key}`.", "{skill} gehört nicht zu `skills`, sondern unter `{key}`."
)


def errors_of_sheet(sheet: Pf2eSheet) -> Iterator[SceneError]:
    yield from errors_of_formula(("sneak_attack",), sheet.sneak_attack)
    for skill in sheet.skills:
        if skill in (*STEALTH_SKILLS, "perception", *SAVE_NAMES):
            key = "saves" if skill in SAVE_NAMES else "perception" if skill == "perception" else "stealth"
            yield SceneError(("skills", skill), _OWN_KEY.fill(skill=skill, key=key))
    for id, potion in sheet.potions.items():
        yield from errors_of_formula(("potions", id, "heal"), potion.heal)
    for id, weapon in sheet.weapons.items():
        if weapon.damage is None:
            yield SceneError(("weapons", id), _NEEDS_DAMAGE)
        yield from errors_of_formula(("weapons", id, "damage"), weapon.damage)
        yield from errors_of_formula(("weapons", id, "deadly"), weapon.deadly)
        for type, formula in weapon.extra.items():
            yield from errors_of_formula(("weapons", id, "extra", type), formula)
        if errors := list(errors_of_formula(("weapons", id, "fatal"), weapon.fatal)):
            yield from errors
        elif weapon.fatal and ((die := parse_formula(weapon.fatal)).lowest != 1 or len(die.dice) != 1):
            yield SceneError(("weapons", id, "fatal"), _ONE_DIE)


def errors_of_formula(path: KeyPath, formula: Formula | None) -> Iterator[SceneError]:
    try:
        parse_formula(str(formula or 0))
    except BadDice as bad:
        yield SceneError(path, bad.reason)

"""Putting a d20 check or a DC together (P1, P4).

Beside `CHECKS`, a purpose such as "attack" and a skill such as "stealth", a `Modifier` can be to the names below.
"""

from krallen.engine.command import Command
from krallen.engine.events import Check, Reasons
from krallen.engine.modifiers import CHECKS, reasons_for
from krallen.engine.terms import RULING
from krallen.games.pf2e.state import Pf2eCreature
from krallen.words import Text, verbatim

STEP = 2
"""What one step of cover, or of inattention, is worth."""

STEALTH_SKILLS = ("stealth", "hide", "sneak")
DC = Text("DC", "SG")

AC, DAMAGE, SPEED = "ac", "damage", "speed"
STATUS, CIRCUMSTANCE, ITEM = "status", "circumstance", "item"
"""The types of a modifier."""


def skill_bonus(creature: Pf2eCreature, skill: str) -> tuple[Text, int]:
    """Returns a skill's name and what the sheet gives for it. It knows two skills; any other counts 0."""
    if skill in STEALTH_SKILLS:
        return Text("Stealth", "Heimlichkeit"), creature.sheet.stealth
    if skill == "perception":
        return Text("Perception", "Wahrnehmung"), creature.sheet.perception
    return verbatim(skill), 0


def skill_names(skill: str) -> tuple[str, ...]:
    """Returns the names by which modifiers reach a skill's checks, and the DC made from it."""
    return CHECKS, "stealth" if skill in STEALTH_SKILLS else skill


def d20_check(
    creature: Pf2eCreature,
    purpose: str,
    bonus: Reasons,
    against: Reasons | None,
    command: Command | None = None,
    names: tuple[str, ...] = (CHECKS,),
    traits: tuple[str, ...] = (),
) -> Check:
    """Returns a check with the creature's modifiers to its purpose and `names`, and with the GM's ruling."""
    bonus = bonus + reasons_for(creature.modifiers, (purpose, *names), traits)
    if command is not None and command.modifier:
        against = [*(against or ()), (RULING, command.modifier)]
    dc = None if against is None else sum(part for _, part in against)
    return Check(purpose, 20, dc, bonus, against or [], kind="d20", bonus=sum(part for _, part in bonus))

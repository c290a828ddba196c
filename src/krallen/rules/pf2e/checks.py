"""Putting a d20 check together (P1)."""

from krallen.engine.commands import Command
from krallen.engine.creature import Creature
from krallen.engine.events import Check, Reasons
from krallen.engine.terms import RULING
from krallen.words import Text, verbatim

STEP = 2
"""What one step of cover, or of inattention, is worth."""

STEALTH_SKILLS = ("stealth", "hide", "sneak")
DC = Text("DC", "SG")


def modifier_of(creature: Creature, skill: str) -> tuple[Text, int]:
    """A sheet here knows two modifiers; any other skill counts 0."""
    if skill in STEALTH_SKILLS:
        return Text("Stealth", "Heimlichkeit"), creature.sheet.stealth
    if skill == "perception":
        return Text("Perception", "Wahrnehmung"), creature.sheet.perception
    return verbatim(skill), 0


def d20_check(purpose: str, bonus: Reasons, against: Reasons | None, command: Command | None = None) -> Check:
    if command is not None and command.modifier:
        against = [*(against or ()), (RULING, command.modifier)]
    dc = None if against is None else sum(part for _, part in against)
    return Check(purpose, 20, dc, bonus, against or [], kind="d20", bonus=sum(part for _, part in bonus))

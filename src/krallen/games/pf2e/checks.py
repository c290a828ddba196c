"""Putting a d20 check or a DC together (P1, P4).

Beside `CHECKS`, a purpose such as "attack" and a skill such as "stealth", a `Modifier` can be to the names below.
"""

from krallen.engine.command import Command
from krallen.engine.events import Check, Reasons
from krallen.engine.modifiers import CHECKS, Modifier, reasons_for
from krallen.engine.rolling import single_die
from krallen.engine.terms import RULING
from krallen.games.pf2e.state import Pf2eCreature
from krallen.words import Text, verbatim

STEP = 2
"""What one step of cover, or of inattention, is worth."""

STEALTH_SKILLS = ("stealth", "hide", "sneak")
DC = Text("DC", "SG")

AC, DAMAGE, SPEED, SAVES = "ac", "damage", "speed", "saves"
ABILITY_DCS = "ability DCs"
"""The DCs of the saves against a creature's abilities."""
SPELLS = "spell checks"
"""The checks and DCs of what counts as a spell."""
MENTAL_SKILLS = "mental skills"
"""Every skill but Acrobatics, Athletics, Stealth and Thievery."""
STATUS, CIRCUMSTANCE, ITEM = "status", "circumstance", "item"
"""The types of a modifier."""

SAVE_NAMES = {
    "fortitude": Text("Fortitude", "Zähigkeit"),
    "reflex": Text("Reflex", "Reflex"),
    "will": Text("Will", "Willen"),
}
SKILL_NAMES = {
    "perception": Text("Perception", "Wahrnehmung"),
    "stealth": Text("Stealth", "Heimlichkeit"),
    "acrobatics": Text("Acrobatics", "Akrobatik"),
    "arcana": Text("Arcana", "Arkane Künste"),
    "athletics": Text("Athletics", "Athletik"),
    "crafting": Text("Crafting", "Handwerkskunst"),
    "deception": Text("Deception", "Täuschung"),
    "diplomacy": Text("Diplomacy", "Diplomatie"),
    "intimidation": Text("Intimidation", "Einschüchtern"),
    "medicine": Text("Medicine", "Heilkunde"),
    "nature": Text("Nature", "Naturkunde"),
    "occultism": Text("Occultism", "Okkultismus"),
    "performance": Text("Performance", "Darbietung"),
    "religion": Text("Religion", "Religionskunde"),
    "society": Text("Society", "Gesellschaftskunde"),
    "survival": Text("Survival", "Überlebenskunst"),
    "thievery": Text("Thievery", "Diebeskunst"),
}
_DC_NAMES = {
    SKILL_NAMES["perception"]: Text("Perception DC", "Wahrnehmungs-SG"),
    SKILL_NAMES["stealth"]: Text("Stealth DC", "Heimlichkeits-SG"),
}
_PHYSICAL_SKILLS = ("acrobatics", "athletics", "stealth", "thievery")


def skill_bonus(creature: Pf2eCreature, skill: str) -> tuple[Text, int]:
    """Returns the name of Perception, a save or a skill, and what the sheet gives for it. One that it lacks is 0."""
    sheet = creature.sheet
    if skill in STEALTH_SKILLS:
        return SKILL_NAMES["stealth"], sheet.stealth
    if skill == "perception":
        return SKILL_NAMES[skill], sheet.perception
    if skill in SAVE_NAMES:
        return SAVE_NAMES[skill], next((bonus for save, bonus in sheet.saves.items() if save == skill), 0)
    return SKILL_NAMES.get(skill) or verbatim(skill), sheet.skills.get(skill, 0)


def skill_names(skill: str) -> tuple[str, ...]:
    """Returns the names by which modifiers reach a skill's or a save's checks, and the DC made from it."""
    skill = "stealth" if skill in STEALTH_SKILLS else skill
    if skill in SAVE_NAMES:
        return CHECKS, skill, SAVES
    return (CHECKS, skill) if skill in _PHYSICAL_SKILLS else (CHECKS, skill, MENTAL_SKILLS)


def skill_dc(creature: Pf2eCreature, skill: str) -> Reasons:
    """Returns the parts of the DC that is made from a skill or a save (P1, P4)."""
    name, bonus = skill_bonus(creature, skill)
    return [(dc_name(name), 10 + bonus), *reasons_for(creature.modifiers, skill_names(skill))]


def dc_name(skill: Text) -> Text:
    return _DC_NAMES.get(skill) or Text("{skill} DC", "{skill}-SG").fill(skill=skill)


def flat_check(dc: int) -> Check:
    """Returns a d20 without any modifier, for something other than finding a target."""
    check = single_die("flat", 20, dc)
    check.label = Text("Flat check", "Einfacher Wurf")
    return check


def d20_check(
    creature: Pf2eCreature,
    purpose: str,
    bonus: Reasons,
    against: Reasons | None,
    command: Command | None = None,
    names: tuple[str, ...] = (CHECKS,),
    traits: tuple[str, ...] = (),
    more: tuple[Modifier, ...] = (),
) -> Check:
    """Returns a check with the creature's and `more` modifiers to its purpose and `names`, and with the GM's ruling."""
    bonus = bonus + reasons_for(creature.modifiers + more, (purpose, *names), traits)
    if command is not None and command.modifier:
        against = [*(against or ()), (RULING, command.modifier)]
    dc = None if against is None else sum(part for _, part in against)
    return Check(purpose, 20, dc, bonus, against or [], kind="d20", bonus=sum(part for _, part in bonus))

"""The numbers and rows of a Pathfinder creature's card."""

from krallen.engine.modifiers import modified, reasons_for
from krallen.games.pf2e.checks import AC, SAVE_NAMES, SPEED, skill_bonus, skill_names
from krallen.games.pf2e.state import Pf2eCreature
from krallen.games.pf2e.wording import (
    REACTIONS,
    SHIELD,
    by_type,
    dice_in_words,
    immunity_name,
    pair,
    strike_in_words,
)
from krallen.rules.abilities.wording import joined
from krallen.views.rolls import signed
from krallen.web.play.game_screens import Row
from krallen.words import Text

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
    rows: list[Row] = [(weapon.name or id, strike_in_words(weapon)) for id, weapon in sheet.weapons.items()]
    if sheet.sneak_attack:
        rows.append((Text("Sneak attack", "Hinterhältiger Angriff"), dice_in_words(sheet.sneak_attack)))
    if sheet.shield:
        parts = [SHIELD.fill(bonus=signed(sheet.shield.bonus), hardness=sheet.shield.hardness)]
        parts += [_SHIELD_HP.fill(hp=creature.shield_hp, full=sheet.shield.hp)] * bool(sheet.shield.hp)
        parts += [Text("broken", "zerbrochen")] * creature.shield_broken
        rows.append((Text("Shield", "Schild"), joined(parts)))
    return rows


def skills_and_defences(creature: Pf2eCreature) -> list[Row]:
    sheet = creature.sheet
    skills = (bonus_of(creature, id) for id in dict.fromkeys(("perception", "stealth", *sheet.skills)))
    lists = {
        Text("Skills", "Fertigkeiten"): [pair(name, bonus) for name, bonus in skills],
        Text("Immune", "Immun"): [immunity_name(id) for id in sheet.immunities],
        Text("Weaknesses", "Schwächen"): by_type(sheet.weaknesses),
        Text("Resistances", "Resistenzen"): by_type(sheet.resistances),
        Text("Reactions", "Reaktionen"): [REACTIONS[id] for id in sheet.reactions],
    }
    return [(heading, joined(parts)) for heading, parts in lists.items() if parts]

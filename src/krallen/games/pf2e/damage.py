"""What becomes of damage: immunity, weakness and resistance, Shield Block, temporary HP, and then HP (P6, P10)."""

from collections.abc import Mapping

from krallen.dice import Degree
from krallen.engine.condition_changes import lift
from krallen.engine.events import Check, Did, Hurt, Phrase, Reasons, openly
from krallen.games.pf2e import dying
from krallen.games.pf2e.decisions import DYING_NEWS, SHIELD_BLOCK
from krallen.games.pf2e.sheet import Pf2eSheet
from krallen.games.pf2e.state import SHIELD_RAISED, Pf2eCreature, Pf2eFight
from krallen.words import Text, verbatim

NO_TYPE = ""
PHYSICAL = ("physical", "bludgeoning", "piercing", "slashing", "bleed")

DAMAGE_TYPES = {
    "physical": Text("physical", "körperlich"),
    "bludgeoning": Text("bludgeoning", "Wucht"),
    "piercing": Text("piercing", "Stich"),
    "slashing": Text("slashing", "Hieb"),
    "bleed": Text("bleed", "Blutung"),
    "acid": Text("acid", "Säure"),
    "cold": Text("cold", "Kälte"),
    "electricity": Text("electricity", "Elektrizität"),
    "fire": Text("fire", "Feuer"),
    "force": Text("force", "Energie"),
    "mental": Text("mental", "mental"),
    "poison": Text("poison", "Gift"),
    "sonic": Text("sonic", "Schall"),
    "spirit": Text("spirit", "Seele"),
    "vitality": Text("vitality", "Vitalität"),
    "void": Text("void", "Leere"),
}
"""The usual ones. Any other word is a type too."""

_IMMUNE = Phrase(Text("{who} is immune: {what}.", "{who} ist immun: {what}."))
_WEAK = Phrase(
    Text("{who} has a weakness ({what}): {amount} more.", "{who} hat eine Schwäche ({what}): {amount} mehr.")
)
_RESISTS = Phrase(Text("{who} resists ({what}): {amount} less.", "{who} widersteht ({what}): {amount} weniger."))
_BLOCKS = Phrase(
    Text("{who} blocks {amount} with the shield.", "{who} fängt {amount} mit dem Schild ab."),
    Text("{who} blocks with the shield.", "{who} blockt mit dem Schild."),
)
_SHIELD_BREAKS = openly("{who}'s shield breaks.", "Der Schild von {who} zerbricht.")
_TEMPORARY = Phrase(Text("{who} loses {amount} temporary HP first.", "{who} verliert zuerst {amount} temporäre TP."))


def type_name(type: str) -> Text:
    return DAMAGE_TYPES.get(type) or verbatim(type)


def damage_check(formula: str | int, parts: Reasons | None = None, label: Text | None = None) -> Check:
    """Returns the roll of a formula, with what modifiers add to it."""
    bonus = sum(by for _, by in parts or ())
    return Check("damage", 0, dice_from=parts or [], kind="formula", bonus=bonus, formula=str(formula), label=label)


def after_basic_save(amount: int, degree: Degree) -> int:
    """Returns double, full, half or no damage (A2)."""
    return (2 * amount, amount, max(min(amount, 1), amount // 2), 0)[degree]


def adjustments(sheet: Pf2eSheet, type: str, amount: int) -> list[tuple[Phrase, int]]:
    """Returns what a creature's immunities, weaknesses and resistances add to damage of one type."""
    if not type or amount <= 0:
        return []
    names = (type, "physical") if type in PHYSICAL else (type,)
    if any(name in sheet.immunities for name in names):
        return [(_IMMUNE, -amount)]
    weakness = max(sheet.weaknesses.get(name, 0) for name in names)
    resistance = min(amount + weakness, max(sheet.resistances.get(name, 0) for name in names))
    return [(phrase, by) for phrase, by in ((_WEAK, weakness), (_RESISTS, -resistance)) if by]


def deal(
    fight: Pf2eFight,
    target: Pf2eCreature,
    by_type: Mapping[str, int],
    *,
    critical: bool = False,
    from_strike: bool = False,
    cause: str | None = None,
    plain: bool = True,
) -> int:
    """Deals one blow's damage, already doubled or halved. Returns how much of it the target took.

    `critical` is a critical hit or a critically failed save.
    """
    total = blockable = 0
    for type, rolled in by_type.items():
        amount = rolled
        for phrase, by in adjustments(target.sheet, type, rolled):
            amount += by
            fight.tell(Did(target.id, phrase, type_name(type), abs(by)))
        total += amount
        blockable += amount if type == NO_TYPE or type in PHYSICAL else 0
    if total:
        fight.draw_in(target)
    if from_strike and blockable:
        total -= _blocked(fight, target, blockable)
    knocked_out = False
    if target.stats.can_die and target.fighting and total and total >= target.hp + target.temp_hp:
        confirmed = fight.answers.confirm(fight, target, DYING_NEWS, total)
        total, knocked_out = (total, True) if confirmed is None else (confirmed, False)
    if absorbed := min(total, target.temp_hp):
        target.temp_hp -= absorbed
        fight.tell(Did(target.id, _TEMPORARY, amount=absorbed))
    target.hp = max(0, target.hp - (total - absorbed))
    fight.tell(Hurt(target.id, total, target.hp, 0, cause, plain))
    if total and target.dying:
        dying.change_dying(fight, target, 1 + critical)
    elif total > absorbed and not target.hp:
        dying.fall(fight, target, 1 + critical, knocked_out)
    return total


def _blocked(fight: Pf2eFight, target: Pf2eCreature, amount: int) -> int:
    """Offers a Shield Block, and returns what it takes off the damage."""
    shield = target.sheet.shield
    ready = SHIELD_RAISED in target.conditions and "shield_block" in target.sheet.reactions and target.may_react
    if shield is None or not ready or target.shield_broken or not SHIELD_BLOCK.ask(fight, target, amount=amount):
        return 0
    blocked = min(amount, shield.hardness)
    target.reacted = fight.round
    target.shield_damage += amount - blocked
    fight.tell(Did(target.id, _BLOCKS, amount=blocked))
    if target.shield_broken:
        fight.tell(Did(target.id, _SHIELD_BREAKS))
        lift(fight, target, SHIELD_RAISED)
    return blocked

"""Damage, the wound track and going down (K25, K31, K32)."""

from krallen.engine.afflictions import refresh, set_status
from krallen.engine.creature import Creature
from krallen.engine.events import Afflicted, Did, Hurt, Phrase
from krallen.engine.fight import Fight
from krallen.engine.terms import FIGHTING
from krallen.words import Text

INJURED, MAIMED, DYING = 4, 6, 7
"""The first box of each stage after the first."""
STAGES = (
    Text("battered", "angeschlagen"),
    Text("injured", "verletzt"),
    Text("maimed", "versehrt"),
    Text("dying", "sterbend"),
)

_SCARRED = Phrase(Text("{who} will keep a scar from this.", "{who} wird davon eine Narbe behalten."))


def hurt(
    fight: Fight, creature: Creature, amount: int, cause: str | None = None, plain: bool = True, subdues: bool = False
) -> None:
    """Takes HP, then ticks boxes. Before that, the GM hears of bad news and the wounded may go down instead."""
    if creature.status != FIGHTING:
        return
    subdues = subdues or fight.house.brawl
    ticks = creature.kit.wound_track and not subdues
    if ticks and creature.hero and amount > creature.hp and boxes_after(creature, amount) >= MAIMED:
        news = fight.answers.confirms(
            fight, creature, "dying" if boxes_after(creature, amount) == DYING else "scar", amount
        )
        if news == "go_down":
            set_status(fight, creature, "down")
            return
        amount = news
    if amount and creature.wounds and fight.answers.goes_down(fight, creature, amount, subdues):
        set_status(fight, creature, "down")
        return
    boxes, spent = creature.wounds, amount > 0 and amount >= creature.hp
    if ticks and spent:
        creature.wounds = boxes_after(creature, amount)
    creature.hp = 0 if spent else creature.hp - amount
    fight.tell(Hurt(creature.id, amount, creature.hp, creature.wounds, cause, plain))
    if spent:
        scar(fight, creature, boxes)
        set_status(fight, creature, "unconscious" if subdues else status_by_health(creature))
        if creature.status == FIGHTING:
            _feel_wounds(fight, creature)


def scar(fight: Fight, creature: Creature, boxes_before: int) -> None:
    """Gives a nameless scar if the sixth box has just been ticked (K31)."""
    if boxes_before < MAIMED <= creature.wounds:
        creature.scars.append("")
        fight.tell(Did(creature.id, _SCARRED))


def _feel_wounds(fight: Fight, creature: Creature) -> None:
    before = creature.effects
    refresh(fight, creature)
    for id, effect in creature.effects.items():
        if id not in before:
            fight.tell(Afflicted(creature.id, id, True, plain=effect.plain))


def status_by_health(creature: Creature) -> str:
    if creature.kit.wound_track:
        return "dying" if creature.wounds >= DYING else FIGHTING
    return FIGHTING if creature.hp else "defeated"


def conditions_of_wounds(fight: Fight, creature: Creature) -> tuple[str, ...]:
    """What the ticked boxes bring. Stunned replaces dazed, or else box 6 would leave no action."""
    boxes, conditions = creature.wounds, fight.setting.conditions
    if not boxes or any(conditions[id].ignores_wounds for id in creature.conditions):
        return ()
    if boxes < INJURED or boxes == DYING:
        return ("off_balance",)
    if boxes < MAIMED:
        return "off_balance", "dazed"
    return ("off_balance", "dazed", "stunned") if fight.house.wounds_stack else ("off_balance", "stunned")


def stage_of(boxes: int) -> int:
    """From 1 to 4, which is also the difficulty of treating it (K33)."""
    return 1 + (boxes >= INJURED) + (boxes >= MAIMED) + (boxes >= DYING)


def boxes_after(creature: Creature, amount: int) -> int:
    return min(DYING, creature.wounds + max(0, amount - creature.hp))

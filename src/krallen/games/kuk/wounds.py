"""The wound track (K31)."""

from krallen.engine.modifiers import modified
from krallen.games.kuk.state import DYING, INJURED, MAIMED, KukCreature, KukFight
from krallen.words import Text

WOUND_BOXES = "wound_boxes"
"""For a `Modifier`: how many ticked boxes bring conditions."""
STAGES = (
    Text("battered", "angeschlagen"),
    Text("injured", "verletzt"),
    Text("maimed", "versehrt"),
    Text("dying", "sterbend"),
)


def conditions_of_wounds(fight: KukFight, creature: KukCreature) -> tuple[str, ...]:
    """Returns what the ticked boxes bring. Stunned replaces dazed, or else box 6 would leave no action."""
    ids = (id for held, state in creature.conditions.items() for id in (held, *state.implied))
    given = [one for id in ids for one in creature.modifiers_of(fight.compiled.conditions[id])]
    boxes = modified(given, WOUND_BOXES, creature.wounds)
    if boxes <= 0:
        return ()
    if boxes < INJURED or boxes == DYING:
        return ("off_balance",)
    if boxes < MAIMED:
        return "off_balance", "dazed"
    return ("off_balance", "dazed", "stunned") if fight.house.wounds_stack else ("off_balance", "stunned")


def stage_of(boxes: int) -> int:
    """Returns a wound's stage, from 1 to 4, which is also the difficulty of treating it (K33)."""
    return 1 + (boxes >= INJURED) + (boxes >= MAIMED) + (boxes >= DYING)


def boxes_after(creature: KukCreature, amount: int) -> int:
    return min(DYING, creature.wounds + max(0, amount - creature.hp))

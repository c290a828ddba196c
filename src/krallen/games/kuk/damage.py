"""Taking damage, and going down instead (K25, K31, K32)."""

from krallen.engine.condition_changes import refresh, set_status
from krallen.engine.events import ConditionChanged, Hurt
from krallen.engine.terms import FIGHTING
from krallen.games.kuk.decisions import DYING_NEWS, GO_DOWN, SCAR_NEWS
from krallen.games.kuk.state import DYING, MAIMED, KukCreature, KukFight
from krallen.games.kuk.wounds import boxes_after


def hurt(
    fight: KukFight,
    creature: KukCreature,
    amount: int,
    cause: str | None = None,
    plain: bool = True,
    subdues: bool = False,
) -> int:
    """Takes HP, then ticks boxes, and returns the damage done. First the GM hears of bad news, and one may go down."""
    if creature.status != FIGHTING:
        return 0
    if amount and creature.left_out:
        fight.draw_in(creature)
    subdues = subdues or fight.house.brawl
    ticks = creature.stats.wound_track and not subdues
    offered = False
    if ticks and creature.hero and amount > creature.hp and boxes_after(creature, amount) >= MAIMED:
        news = DYING_NEWS if boxes_after(creature, amount) == DYING else SCAR_NEWS
        confirmed = fight.answers.confirm(fight, creature, news, amount)
        offered, amount = confirmed is None, amount if confirmed is None else confirmed
    if (offered or (amount and creature.wounds)) and GO_DOWN.ask(
        fight, creature, offered=offered, amount=amount, nonlethal=subdues
    ):
        set_status(fight, creature, "down")
        return 0
    boxes, spent = creature.wounds, amount > 0 and amount >= creature.hp
    if ticks and spent:
        creature.wounds = boxes_after(creature, amount)
    creature.hp = 0 if spent else creature.hp - amount
    fight.tell(Hurt(creature.id, amount, creature.hp, creature.wounds, cause, plain))
    if spent:
        fight.scar(creature, boxes)
        set_status(fight, creature, "unconscious" if subdues else creature.status_by_health())
        if creature.status == FIGHTING:
            _feel_wounds(fight, creature)
    return amount


def _feel_wounds(fight: KukFight, creature: KukCreature) -> None:
    before = creature.in_effect
    refresh(fight, creature)
    for id, condition in creature.in_effect.items():
        if id not in before:
            fight.tell(ConditionChanged(creature.id, id, True, plain=condition.plain))

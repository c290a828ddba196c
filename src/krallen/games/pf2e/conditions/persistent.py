"""Persistent damage (P8)."""

from krallen.dice import BadDice, parse_formula
from krallen.engine.condition_changes import is_plain, lift
from krallen.engine.creature import ConditionState
from krallen.engine.rolling import roll
from krallen.engine.sheet import Clock
from krallen.games.pf2e.checks import flat_check
from krallen.games.pf2e.damage import damage_check, deal
from krallen.games.pf2e.state import Pf2eCondition, Pf2eCreature, Pf2eFight
from krallen.words import Text

PERSISTENT = "persistent"
ENDS_AT = 15

_NEEDS_DAMAGE = Text(
    "Persistent damage needs `damage`, such as 1d6.", "Anhaltender Schaden braucht `damage`, etwa 1W6."
)


def take_persistent_damage(fight: Pf2eFight, bearer: Pf2eCreature) -> None:
    """Deals each type's damage and rolls whether it ends, once a turn."""
    if bearer.delayed or not bearer.has(PERSISTENT) or PERSISTENT not in bearer.conditions:
        return
    state = bearer.conditions[PERSISTENT]
    for type, formula in state.damage.items():
        if bearer.in_play:
            amount = max(0, roll(fight, bearer, damage_check(formula)).total)
            deal(fight, bearer, {type: amount}, cause=PERSISTENT, plain=is_plain(fight, bearer, PERSISTENT))
        if bearer.in_play and roll(fight, bearer, flat_check(ENDS_AT)).extras >= 0:
            state.damage = {other: dice for other, dice in state.damage.items() if other != type}
    if not state.damage:
        lift(fight, bearer, PERSISTENT)


class Persistent(Pf2eCondition):
    id = PERSISTENT
    name = Text("Persistent damage", "Anhaltender Schaden")
    explains = Text(
        "Damage at the end of each of its turns. After that, a 15 on a d20 ends it.",
        "Schaden am Ende jedes eigenen Zugs. Danach beendet ihn eine 15 auf dem W20.",
    )
    mark = "🩸"

    def clock_error(self, clock: Clock) -> Text | None:
        if clock.damage is None:
            return _NEEDS_DAMAGE
        try:
            parse_formula(str(clock.damage))
        except BadDice as bad:
            return bad.reason
        return None

    def merge(self, held: ConditionState, new: ConditionState) -> None:
        for type, formula in new.damage.items():
            if type not in held.damage or parse_formula(formula).mean > parse_formula(held.damage[type]).mean:
                held.damage = held.damage | {type: formula}

    def before_clocks(self, fight: Pf2eFight, bearer: Pf2eCreature, state: ConditionState) -> None:
        take_persistent_damage(fight, bearer)

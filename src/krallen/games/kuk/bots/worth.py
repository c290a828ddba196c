"""The tactician's guesses about K&K's enemies and conditions."""

from collections.abc import Mapping
from functools import cache
from typing import ClassVar

from krallen.bots.worth import Worth
from krallen.dice import expected_damage
from krallen.engine.creature import ACTIONS_A_TURN
from krallen.engine.events import Check
from krallen.engine.known import Known
from krallen.engine.modifiers import modified
from krallen.games.kuk.attack_rolls import defence_of
from krallen.games.kuk.checks import ARMOUR
from krallen.games.kuk.state import KukCreature

ARMOURS = (0, 1, 2)
"""An enemy is taken to have one of these."""
_ENEMY_DICE, _ENEMY_DAMAGE = 7, 5


class KukWorth(Worth):
    a_round_of: ClassVar[Mapping[str, float]] = {
        "burning": 1.0,
        "poisoned": 1.0,
        "bleeding": 1.0,
        "sleep_poisoned": 2.0,
        "confused": 1.5,
        "panic": 3.0,
        "terror": 2.5,
        "frightened": 1.5,
        "hampered": 2.5,
        "blinded": 2.5,
        "invisible": 2.5,
        "mighty": 2.5,
        "supported": 3.0,
        "protected": 1.5,
        "eagle_eyed": 1.5,
    }

    def of_damage(self, known: Known, hit: Check, damage: Check) -> float:
        rules, piercing = known.pool_rules, sum([part for _, part in damage.difficulty_from if part < 0])
        return sum(
            expected_damage(
                hit.dice, hit.difficulty or 0, damage.dice, max(0, armour + piercing), hit.edge, damage.edge, rules
            )
            for armour in ARMOURS
        ) / len(ARMOURS)


WORTH = KukWorth()


def damage_prevented(me: KukCreature) -> float:
    """Returns how much less a turn of an ordinary enemy's melee attacks does to one who defends."""
    return _damage_prevented(defence_of(me), modified(me.modifiers, ARMOUR, me.sheet.armour))


@cache
def _damage_prevented(defence: int, armour: int) -> float:
    exposed, defending = (
        sum(expected_damage(_ENEMY_DICE, guard + repeats, _ENEMY_DAMAGE, armour) for repeats in range(ACTIONS_A_TURN))
        for guard in (1, defence)
    )
    return exposed - defending

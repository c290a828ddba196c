"""The tactician's guesses about K&K's enemies and conditions."""

from collections.abc import Mapping
from functools import cache
from typing import ClassVar

from msgspec import structs

from krallen.bots.worth import Worth
from krallen.dice import expected_damage
from krallen.engine.creature import ACTIONS_A_TURN
from krallen.engine.events import Check
from krallen.engine.known import Known
from krallen.engine.modifiers import modified
from krallen.games.kuk.attack_rolls import defence_of
from krallen.games.kuk.checks import ARMOUR, DEFENCE, MOVE
from krallen.games.kuk.state import KukCreature

ARMOURS = (0, 1, 2)
"""An enemy is taken to have one of these."""
_ENEMY_DICE, _ENEMY_DAMAGE, _ENEMY_SAVE = 7, 5, 5
_CERTAIN_HIT = Check("attack", 0)


class KukWorth(Worth):
    a_point_of = {**Worth.a_point_of, ARMOUR: 0.7, DEFENCE: 0.2, MOVE: 0.05}
    a_round_of: ClassVar[Mapping[str, float]] = {
        "burning": 0.7,
        "poisoned": 0.7,
        "bleeding": 0.7,
        "sleep_poisoned": 1.3,
        "confused": 1.0,
        "panic": 2.0,
        "terror": 1.7,
        "frightened": 1.0,
        "hampered": 1.7,
        "blinded": 1.7,
        "invisible": 1.7,
        "mighty": 1.7,
        "supported": 2.0,
        "protected": 1.0,
        "eagle_eyed": 1.0,
    }

    def guessed_save(self, check: Check) -> Check:
        return structs.replace(check, dice=_ENEMY_SAVE)

    def mean_damage(self, known: Known, damage: Check, extras: int = 0) -> float:
        return self.of_damage(known, _CERTAIN_HIT, structs.replace(damage, dice=damage.dice + extras))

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

"""The conditions that a GM writes as data (A8)."""

from krallen.engine.ability import OwnCondition
from krallen.engine.compiled_abilities import modifier_from
from krallen.engine.condition import Countdown
from krallen.engine.creature import ConditionState, Creature
from krallen.engine.fight import Fight
from krallen.rules.abilities.sentences import Describer
from krallen.rules.actions.resting import restore
from krallen.words import verbatim


class WrittenCondition(Countdown):
    """It changes numbers, brings other conditions in full effect, and hurts or heals each time it runs."""

    runs_implied = True

    def __init__(self, id: str, written: OwnCondition, describer: Describer) -> None:
        super().__init__(id, verbatim(written.name or id), describer.condition(written))
        self.written = written
        self.mark, self.good = written.mark or self.mark, written.good
        self.modifiers = tuple(modifier_from(one, self.name) for one in written.modifiers)

    def implies(self, state: ConditionState) -> tuple[str, ...]:
        return self.written.implies

    def at_turn_end(self, fight: Fight, bearer: Creature) -> None:
        if self.written.harm:
            fight.rules.hurt(fight, bearer, self.written.harm, self.id, plain=False)
        if self.written.heal and bearer.in_play:
            restore(fight, bearer, self.written.heal)

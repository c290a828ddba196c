"""Playing one fight to its end, with the table's own engine and a bot for each side."""

from collections.abc import Iterator, Mapping
from typing import Any

from krallen.bots import BOTS, Bot
from krallen.engine import saving
from krallen.engine.action import Plan
from krallen.engine.answers import Answers
from krallen.engine.commands import EndTurn, Reaction, StartFight
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.referee import carry_out, plan, resolve
from krallen.engine.scene import NEUTRAL
from krallen.engine.terms import FIGHTING

MAX_ROUNDS = 100
"""A fight that lasts longer is a draw."""


class Bystander(Bot):
    def decide(self, known: Known) -> Plan[Any]:
        return plan(known, EndTurn(who=known.me.id))


class Arena(Answers):
    """One starting position, to be played again and again. It answers the engine's questions for its bots."""

    def __init__(self, start: Fight, bots: Mapping[str, str]) -> None:
        self._start = start
        self.bots = {side: BOTS[bot]() for side, bot in bots.items()} | {NEUTRAL: Bystander()}

    def fresh(self, seed: int) -> Fight:
        """The starting position, with the luck of this seed."""
        fight = saving.copy(self._start)
        saving.reseed(fight, seed)
        fight.answers = self
        return fight

    def plans(self, fight: Fight) -> Iterator[Plan[Any]]:
        """What the bots do, until the fight is decided. The caller resolves each plan before it asks for the next."""
        creatures, bots = fight.creatures, self.bots
        last_round = fight.round + MAX_ROUNDS
        while rivals := _two_rivals(fight):
            one, other = rivals
            while one.status == other.status == FIGHTING:
                if fight.turn is None or fight.round >= last_round:
                    return
                me = creatures[fight.turn]
                yield bots[me.side].decide(Known(fight, me, True))

    def play(self, fight: Fight) -> None:
        if not fight.round:
            carry_out(fight, StartFight())
        for planned in self.plans(fight):
            resolve(fight, planned)

    def opportunity(self, fight: Fight, attacker: Creature, target: Creature) -> Reaction | None:
        return self.bots[attacker.side].opportunity(Known(fight, attacker, True), target)

    def goes_down(self, fight: Fight, creature: Creature, amount: int) -> bool:
        return self.bots[creature.side].goes_down(Known(fight, creature, True), amount)


def _two_rivals(fight: Fight) -> tuple[Creature, Creature] | None:
    """Any two who still fight for different sides. While both do, the fight is not decided."""
    first = None
    for creature in fight.creatures.values():
        if creature.status == FIGHTING and creature.side != NEUTRAL:
            if first is None:
                first = creature
            elif creature.side != first.side:
                return first, creature
    return None

"""The bot of those who take no side."""

from krallen.bots.movement import make_way
from krallen.bots.reckless import Reckless
from krallen.engine.action import Plan
from krallen.engine.known import Known
from krallen.engine.referee import plan


class Bystander(Reckless):
    """It stands by, but leaves a doorway or another place where nobody could get past it."""

    def decide(self, known: Known, last: Plan | None = None) -> Plan:
        tactics = self.tactics(known)
        return (make_way(known, tactics) if known.me.actions else None) or plan(known, tactics.end_turn)

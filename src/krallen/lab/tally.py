"""What came of many fights. A tally only counts, so it is the same in whatever order its fights were played."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from typing import Literal, NamedTuple, get_args

from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.engine.terms import FIGHTING
from krallen.lab.game_lab import lab_of
from krallen.lab.simulation import Simulation
from krallen.lab.simulator import MAX_ROUNDS, Simulator

Fate = Literal["wound", "scar", "down", "dying", "death"]
"""A new wound box; a new scar; out at some time, but not by leaving; left dying, fallen or dead; dead."""
Risk = Literal["defeat", Fate]
"""What can befall the party: it loses, or one of it meets a fate."""

FATES: tuple[Fate, ...] = get_args(Fate)
RISKS: tuple[Risk, ...] = ("defeat", *FATES)

DEAD = "dead"
_Z = 1.959964
_COST = {"wound": 0, "scar": 5, "down": 10, "dying": 30, "death": 30}


class Share(NamedTuple):
    """So many of so many fights."""

    times: int
    of: int

    @property
    def chance(self) -> float:
        return self.times / self.of

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval, which stays honest near 0 and 1."""
        middle, whole = self.times + _Z**2 / 2, self.of + _Z**2
        spread = _Z * sqrt(self.times * (1 - self.chance) + _Z**2 / 4)
        return (middle - spread) / whole if self.times else 0.0, (middle + spread) / whole if self.chance < 1 else 1.0


class Ending(NamedTuple):
    winner: str | None
    cost: int
    """What it cost the party: its lost HP and wound boxes, and more for each worse fate."""
    rounds: int


@dataclass
class Tally:
    fights: int = 0
    attacks: int = 0
    endings: Counter[Ending] = field(default_factory=Counter)
    first: dict[Ending, int] = field(default_factory=dict)
    """The lowest number of a fight that ended so."""
    fates: Counter[tuple[str, Fate]] = field(default_factory=Counter)
    """By creature."""
    risks: Counter[Risk] = field(default_factory=Counter)

    def count(self, simulator: Simulator, number: int, fight: Fight, attacks: int) -> None:
        party, winner, cost, befell = simulator.simulation.party, fight.winner, 0, set[Risk]()
        lab, later = simulator.lab, simulator.aftermath(fight)
        for id, before in simulator.start.creatures.items():
            after = fight.creatures[id]
            (had_wounds, had_scars), (wounds, scars) = map(lab.wounds_and_scars, (before, after))
            fates = _fates(before, after, wounds > had_wounds, scars > had_scars, lab.has_been_down(before, after))
            if later.creatures[id].status == DEAD and before.status != DEAD:
                fates.append("death")
            for fate in fates:
                self.fates[id, fate] += 1
            if after.side == party:
                cost += before.hp - after.hp + wounds - had_wounds + sum([_COST[fate] for fate in fates])
                befell.update(fates)
        if winner != party and not any(one.side == party and one.fighting for one in fight.creatures.values()):
            befell.add("defeat")
        for risk in befell:
            self.risks[risk] += 1
        ending = Ending(winner, cost, min(MAX_ROUNDS, fight.round - simulator.first_round + 1))
        self.fights += 1
        self.attacks += attacks
        self.endings[ending] += 1
        self.first[ending] = min(number, self.first.get(ending, number))

    def add(self, other: "Tally") -> None:
        self.fights += other.fights
        self.attacks += other.attacks
        self.endings += other.endings
        self.fates += other.fates
        self.risks += other.risks
        for ending, number in other.first.items():
            self.first[ending] = min(number, self.first.get(ending, number))

    def wins(self, side: str | None) -> Share:
        """Returns the share of fights that a side won, or with None the draws."""
        return Share(sum(times for ending, times in self.endings.items() if ending.winner == side), self.fights)

    def risk(self, risk: Risk) -> Share:
        return Share(self.risks[risk], self.fights)

    def fate(self, id: str, fate: Fate) -> Share:
        return Share(self.fates[id, fate], self.fights)

    @property
    def rounds(self) -> dict[int, int]:
        """How many fights took how many rounds, shortest first."""
        lengths = Counter[int]()
        for ending, times in self.endings.items():
            lengths[ending.rounds] += times
        return dict(sorted(lengths.items()))

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * times for rounds, times in self.rounds.items()) / self.fights

    def rounds_at(self, quantile: float) -> int:
        return _quantile(self.rounds, quantile)

    @property
    def typical(self) -> int:
        """The number of a fight with the usual winner, and a cost and a length as near the middle as any."""
        winner = min(self.first, key=lambda one: (-self.wins(one.winner).times, self.first[one])).winner
        costs = Counter[int]()
        for ending, times in self.endings.items():
            costs[ending.cost] += times * (ending.winner == winner)
        cost, rounds = _quantile(costs, 0.5), self.rounds_at(0.5)
        like = (one for one in self.first if one.winner == winner and one.cost == cost)
        return self.first[min(like, key=lambda one: (abs(one.rounds - rounds), self.first[one]))]

    @property
    def worst(self) -> int:
        """The number of the fight that cost the party most."""
        return self.first[min(self.first, key=lambda one: (-one.cost, self.first[one]))]


def risks_in(simulation: Simulation) -> list[Risk]:
    """Returns the risks that this party runs: wounds and scars take a wound track, and dying that, a pit or death."""
    start = simulation.start()
    lab = lab_of(start.rules)
    party = [one for one in start.creatures.values() if one.side == simulation.party]
    if any(map(lab.can_die, party)):
        return ["defeat", "down", "dying", "death"]
    if any(map(lab.has_wound_track, party)):
        return ["defeat", "wound", "scar", "down", "dying"]
    return ["defeat", "down", "dying"] if start.board and start.board.pits else ["defeat", "down"]


def fates_in(simulation: Simulation) -> list[Fate]:
    return [risk for risk in risks_in(simulation) if risk != "defeat"]


def _fates(before: Creature, after: Creature, wounded: bool, scarred: bool, was_down: bool) -> list[Fate]:
    fates: list[Fate] = []
    if wounded:
        fates.append("wound")
        if scarred:
            fates.append("scar")
    if before.status == FIGHTING and (was_down or after.status not in (FIGHTING, "fled", "surrendered")):
        fates.append("down")
        if after.status in ("dying", "fallen", DEAD):
            fates.append("dying")
    return fates


def _quantile(counts: dict[int, int], quantile: float) -> int:
    needed, so_far = quantile * sum(counts.values()), 0
    for value, times in sorted(counts.items()):
        so_far += times
        if times and so_far >= needed:
            return value
    raise ValueError("nothing was counted")

"""Playing one fight to its end, with the table's own engine and a bot for each side."""

from collections.abc import Iterator
from typing import Any

from krallen.bots import BOTS, Bot
from krallen.bots.bystander import Bystander
from krallen.dice import stream_key
from krallen.engine import saving
from krallen.engine.action import Plan
from krallen.engine.answers import Answers, Decision, Question
from krallen.engine.creature import Creature
from krallen.engine.events import Check
from krallen.engine.fight import Fight
from krallen.engine.initiative import StartFight
from krallen.engine.referee import carry_out, resolve
from krallen.engine.scene import NEUTRAL
from krallen.engine.terms import FIGHTING
from krallen.lab.game_lab import lab_of
from krallen.lab.simulation import Simulation

MAX_ROUNDS = 100
"""A fight that would last longer is a draw."""


class BotAnswers(Answers):
    """Puts the questions of one fight to its bots, and counts its attack rolls."""

    def __init__(self, bots: dict[str, Bot]) -> None:
        self._bots = bots
        self.attacks = 0

    def dice(self, fight: Fight, roller: Creature, check: Check) -> None:
        if check.purpose == "attack":
            self.attacks += 1

    def decide(self, fight: Fight, decision: Decision[Any], question: Question, offered: bool) -> object:
        creature = fight.creatures[question.who]
        known = fight.known_to(creature, True)
        return self._bots[creature.side].tactics(known).answer(known, decision, question)


class Simulator:
    """Plays the fights of one simulation. They are numbered from 1, and each has dice of its own."""

    def __init__(self, simulation: Simulation) -> None:
        self.simulation = simulation
        self.start = simulation.start()
        self._saved = saving.dump(self.start)
        self.lab = lab_of(self.start.rules)
        self._has_mortals = any(map(self.lab.can_die, self.start.creatures.values()))
        self.first_round = self.start.round or 1
        self.bots: dict[str, Bot] = {one.side: Bystander() for one in self.start.creatures.values()}
        self.bots |= {side: BOTS[bot]() for side, bot in simulation.bots.items()}

    def fresh(self, number: int) -> Fight:
        """Returns the starting position of a fight."""
        fight = saving.load(self._saved, self.start.compiled, stream_key(self.simulation.seed, f"fight {number}"))
        fight.answers = BotAnswers(self.bots)
        return fight

    def play(self, number: int) -> tuple[Fight, int]:
        """Returns how a fight ended, and how many attack rolls it took."""
        fight = self.fresh(number)
        fight.answers = answers = BotAnswers(self.bots)
        if not fight.round:
            carry_out(fight, StartFight())
        for planned in self.plans(fight):
            resolve(fight, planned)
        return fight, answers.attacks

    def aftermath(self, fight: Fight) -> Fight:
        """Returns a decided fight once nobody hangs between life and death: friends help, and recoveries are rolled."""
        if not (self._has_mortals and any(map(_is_in_peril, fight.creatures.values()))):
            return fight
        later = saving.copy(fight)
        later.answers = BotAnswers(self.bots)
        while (
            later.turn and later.round < fight.round + MAX_ROUNDS and any(map(_is_in_peril, later.creatures.values()))
        ):
            me = later.creatures[later.turn]
            resolve(later, self.bots[me.side].tend(later.known_to(me, True)))
        return later

    def plans(self, fight: Fight) -> Iterator[Plan]:
        """Yields what the bots do until the fight is decided. Resolve each plan before asking for the next."""
        creatures, bots, too_late = fight.creatures, self.bots, self.first_round + MAX_ROUNDS
        known = last = None
        while rivals := _two_rivals(fight):
            one, other = rivals
            while one.status == other.status == FIGHTING:
                if fight.turn is None or fight.round >= too_late:
                    return
                me = creatures[fight.turn]
                if known is None or known.me is not me:
                    known, last = fight.known_to(me, True), None
                elif known.round != fight.round or known.board is not fight.board:
                    known = fight.known_to(me, True)
                last = bots[me.side].decide(known, last)
                yield last


def _is_in_peril(creature: Creature) -> bool:
    return creature.in_play and not creature.fighting


def _two_rivals(fight: Fight) -> tuple[Creature, Creature] | None:
    """Returns any two who still fight for different sides. While both do, the fight is not decided."""
    first = None
    for creature in fight.creatures.values():
        if creature.status == FIGHTING and creature.side != NEUTRAL and not creature.left_out:
            if first is None:
                first = creature
            elif creature.side != first.side:
                return first, creature
    return None

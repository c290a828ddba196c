"""One simulated fight again, step by step and with its story, as a table would have played it."""

from krallen.engine.command import Command
from krallen.engine.initiative import StartFight
from krallen.engine.referee import carry_out, resolve
from krallen.engine.steps import Outcome, Report, perform
from krallen.lab.simulation import Simulation
from krallen.lab.simulator import BotAnswers, Simulator


class Replay:
    """Step 0 is the starting position, and each further one a command. Steps are worked out when first asked for."""

    def __init__(self, simulation: Simulation, number: int) -> None:
        simulator = Simulator(simulation)
        fight = simulator.fresh(number)
        self.commands: list[Command] = []
        if not fight.round:
            self.commands.append(StartFight())
            carry_out(fight, StartFight())
        for planned in simulator.plans(fight):
            self.commands.append(planned.command)
            resolve(fight, planned)
        self.winner = fight.winner
        self._answers = BotAnswers(simulator.bots)
        self._steps = [Outcome(simulator.fresh(number), Report())]

    def __len__(self) -> int:
        return len(self.commands) + 1

    def __getitem__(self, step: int) -> Outcome:
        steps = self._steps
        while len(steps) <= step:
            steps.append(perform(steps[-1].fight, self.commands[len(steps) - 1], self._answers, seat=True))
        return steps[step]

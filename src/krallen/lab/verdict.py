"""How dangerous a fight is, in plain words, as a range from beginners to skilled players."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import NamedTuple

from krallen.lab.levels import LEVELS, is_settled, level_of
from krallen.lab.simulation import DEFAULT_BOT, SKILLED_BOT, Simulation
from krallen.lab.tally import Tally
from krallen.lab.workers import Workers
from krallen.words import Text, percent

BEGINNERS, SKILLED = DEFAULT_BOT, SKILLED_BOT
"""The bots that stand for the two ends of the range."""

MOST_FIGHTS = 1000
"""After so many, a level that is still not settled is taken as it stands."""
_FEWEST_MORE = 8
_FIRST_IMPRESSION = 16

_THE_SAME = Text(
    "This fight is {level}, for beginners and skilled players alike.",
    "Dieser Kampf ist {level}, für Neulinge wie für Erfahrene.",
)
_A_RANGE = Text(
    "This fight is {beginners} for beginners and {skilled} for skilled players.",
    "Dieser Kampf ist für Neulinge {beginners} und für Erfahrene {skilled}.",
)
_WINS = Text("The party wins {wins} of its fights.", "Die Gruppe gewinnt {wins} der Kämpfe.")
_NOBODY_DOWN = Text("Nobody ever went down.", "Nie ging jemand zu Boden.")
_DOWN = Text("Someone goes down in {down}.", "In {down} geht jemand zu Boden.")
_ALL_DYING = Text("Someone is left dying in {dying}.", "In {dying} bleibt jemand sterbend liegen.")
_DYING = Text(
    "Someone goes down in {down}, and in {dying} someone is left dying.",
    "In {down} geht jemand zu Boden, in {dying} bleibt jemand sterbend liegen.",
)
_DEATH = Text("{cost} Someone dies in {death}.", "{cost} In {death} stirbt jemand.")


class Verdict(NamedTuple):
    """The same foes against a party of beginners and against a skilled one."""

    beginners: Tally
    skilled: Tally

    @property
    def headline(self) -> Text:
        beginners, skilled = (LEVELS[level_of(tally)] for tally in self)
        if beginners == skilled:
            return _THE_SAME.fill(level=beginners)
        return _A_RANGE.fill(beginners=beginners, skilled=skilled)


def judge(workers: Workers, simulation: Simulation, fights: int | None = None) -> tuple[Tally, Verdict]:
    """Returns the simulation's own tally, and the verdict. Without `fights`, it stops once the levels are settled."""
    bots = list(dict.fromkeys([simulation.party_bot, BEGINNERS, SKILLED]))
    each = [simulation.played_by(bot) for bot in bots]
    *_, played = _until_settled(workers, each) if fights is None else [workers.run(each, fights)]
    tallies = dict(zip(bots, played, strict=True))
    return tallies[simulation.party_bot], Verdict(tallies[BEGINNERS], tallies[SKILLED])


def judge_gradually(workers: Workers, simulation: Simulation, so_far: Callable[[Verdict], object]) -> Verdict:
    """Returns the settled verdict. Until then it hands over a few rougher ones, each on four times the fights."""
    due = _FIRST_IMPRESSION
    for tallies in _until_settled(workers, [simulation.played_by(bot) for bot in (BEGINNERS, SKILLED)]):
        if max(tally.fights for tally in tallies) >= due:
            so_far(Verdict(*map(deepcopy, tallies)))
            due *= 4
    return Verdict(*tallies)


def _until_settled(workers: Workers, simulations: list[Simulation]) -> Iterator[list[Tally]]:
    """Yields the tallies at each look. Those come after fixed numbers of fights, whatever the number of workers."""
    tallies, played = [Tally() for _ in simulations], 0
    unsettled = list(zip(simulations, tallies, strict=True))
    while unsettled and played < MOST_FIGHTS:
        more = min(MOST_FIGHTS - played, max(_FEWEST_MORE, played // 8))
        results = workers.run([simulation for simulation, _ in unsettled], more, after=played)
        for (_, tally), result in zip(unsettled, results, strict=True):
            tally.add(result)
        played += more
        unsettled = [(simulation, tally) for simulation, tally in unsettled if not is_settled(tally)]
        yield tallies


def in_short(tally: Tally, party: str) -> Text:
    """Returns the figures behind a level."""
    down, dying = tally.risk("down").chance, tally.risk("dying").chance
    phrase = (_ALL_DYING if dying == down else _DYING) if dying else (_DOWN if down else _NOBODY_DOWN)
    cost = phrase.fill(down=percent(down), dying=percent(dying))
    if death := tally.risk("death").chance:
        cost = _DEATH.fill(cost=cost, death=percent(death))
    return Text("{wins} {cost}", "{wins} {cost}").fill(
        wins=_WINS.fill(wins=percent(tally.wins(party).chance)), cost=cost
    )

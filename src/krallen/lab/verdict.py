"""How dangerous a fight is, in plain words, as a range from beginners to skilled players."""

from typing import NamedTuple

from krallen.lab.simulation import Simulation
from krallen.lab.tally import Tally
from krallen.lab.workers import Workers
from krallen.words import Text, percent

BEGINNERS, SKILLED = "reckless", "tactician"
"""The bots that stand for the two ends of the range."""

LEVELS: dict[str, Text] = {
    "harmless": Text("harmless", "harmlos"),
    "easy": Text("easy", "leicht"),
    "demanding": Text("demanding", "fordernd"),
    "dangerous": Text("dangerous", "gefährlich"),
    "overwhelming": Text("overwhelming", "übermächtig"),
    "undecided": Text("mostly undecided", "meist unentschieden"),
}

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


def judge(workers: Workers, simulation: Simulation, fights: int) -> tuple[Tally, Verdict]:
    """The simulation's own tally, and the verdict. No bot plays its fights twice."""
    own = simulation.bots[simulation.party]
    bots = list(dict.fromkeys([own, BEGINNERS, SKILLED]))
    tallies = dict(zip(bots, workers.run([simulation.played_by(bot) for bot in bots], fights), strict=True))
    return tallies[own], Verdict(tallies[BEGINNERS], tallies[SKILLED])


def level_of(tally: Tally) -> str:
    defeat, dying, down, wound = (tally.risk(risk).chance for risk in ("defeat", "dying", "down", "wound"))
    if defeat >= 0.5:
        return "overwhelming"
    if defeat >= 0.15 or dying >= 0.25:
        return "dangerous"
    if tally.wins(None).chance >= 0.5:
        return "undecided"
    if defeat >= 0.03 or dying >= 0.05 or down >= 0.25:
        return "demanding"
    return "easy" if down >= 0.02 or wound >= 0.1 else "harmless"


def in_short(tally: Tally, party: str) -> Text:
    """The figures behind a level."""
    down, dying = tally.risk("down").chance, tally.risk("dying").chance
    phrase = (_ALL_DYING if dying == down else _DYING) if dying else (_DOWN if down else _NOBODY_DOWN)
    cost = phrase.fill(down=percent(down), dying=percent(dying))
    return Text("{wins} {cost}", "{wins} {cost}").fill(
        wins=_WINS.fill(wins=percent(tally.wins(party).chance)), cost=cost
    )

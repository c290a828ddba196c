"""The levels of danger: which one some fights show, and whether more fights could still change it."""

from collections.abc import Callable
from functools import cache
from math import asin, log, sin, sqrt
from typing import Literal

from krallen.lab.tally import Risk, Share, Tally
from krallen.words import Text

Measure = Literal["draw", Risk]

LEVELS: dict[str, Text] = {
    "harmless": Text("harmless", "harmlos"),
    "easy": Text("easy", "leicht"),
    "demanding": Text("demanding", "fordernd"),
    "dangerous": Text("dangerous", "gefährlich"),
    "overwhelming": Text("overwhelming", "übermächtig"),
    "undecided": Text("mostly undecided", "meist unentschieden"),
}
THRESHOLDS: tuple[tuple[str, Measure, float], ...] = (
    ("overwhelming", "defeat", 0.5),
    ("dangerous", "defeat", 0.15),
    ("dangerous", "dying", 0.25),
    ("undecided", "draw", 0.5),
    ("demanding", "defeat", 0.03),
    ("demanding", "dying", 0.05),
    ("demanding", "down", 0.25),
    ("easy", "down", 0.02),
    ("easy", "wound", 0.1),
)
"""The first that is reached gives the level. If none is, a fight is harmless."""

_TOO_MILD, _TOO_HARSH = 0.035, 0.015
ERROR_RATE = round(_TOO_MILD + _TOO_HARSH, 6)
"""At most this often a settled level is wrong, if no true chance lies within the `margin` of a threshold."""
_MARGIN = 0.05
"""On the scale of asin(sqrt(chance)), where a fight tells equally much about a small chance and a large one."""


def level_of(tally: Tally) -> str:
    """Returns the level that these fights show."""
    return _first_level(tally, lambda share, threshold: share.chance >= threshold)


def is_settled(tally: Tally) -> bool:
    """Returns whether the level is known well enough. It may be asked again after any number of further fights.

    Each threshold has Wald's sequential test between the two ends of its margin. A likelihood ratio ever passes 1/p in
    favour of the wrong end with a chance of at most p. Too mild a level takes an error at the one threshold that gives
    the true level, while too harsh a one can come from any of them.
    """
    reached, ruled_out = log(len(THRESHOLDS) / _TOO_HARSH), log(_TOO_MILD)
    at_least = _first_level(tally, lambda share, threshold: _evidence(share, threshold) >= reached)
    at_most = _first_level(tally, lambda share, threshold: _evidence(share, threshold) > ruled_out)
    return at_least == at_most == level_of(tally)


@cache
def margin(threshold: float) -> tuple[float, float]:
    """Returns the chances so near a threshold that either level counts as right."""
    angle = asin(sqrt(threshold))
    return sin(angle - _MARGIN) ** 2, sin(angle + _MARGIN) ** 2


def _evidence(share: Share, threshold: float) -> float:
    """Returns the log-likelihood ratio of the margin's upper end to its lower one."""
    low, high = margin(threshold)
    return share.times * log(high / low) + (share.of - share.times) * log((1 - high) / (1 - low))


def _first_level(tally: Tally, reaches: Callable[[Share, float], bool]) -> str:
    for level, measure, threshold in THRESHOLDS:
        if reaches(tally.wins(None) if measure == "draw" else tally.risk(measure), threshold):
            return level
    return "harmless"

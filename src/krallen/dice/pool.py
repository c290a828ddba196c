"""What a pool of d6 means (K1 to K3). Rolling, reading real dice and the odds all take their rules from here."""

from math import gcd
from typing import Literal, NamedTuple

MAX_POOL = 100

Edge = Literal["advantage", "disadvantage"]
AdvantageRule = Literal["threshold", "reroll", "best_of_two"]
FumbleRule = Literal["more_than_half", "half", "more_ones_than_successes"]


class PoolRules(NamedTuple):
    """The house rules that change how a pool is rolled."""

    advantage: AdvantageRule = "threshold"
    fumble: FumbleRule = "more_than_half"


DEFAULT_RULES = PoolRules()


def net_edge(advantage: bool, disadvantage: bool) -> Edge | None:
    """Returns what is left of advantage and disadvantage: together they cancel (K2)."""
    if advantage:
        return None if disadvantage else "advantage"
    return "disadvantage" if disadvantage else None


def success_from(edge: Edge | None, rules: PoolRules) -> int:
    """Returns the lowest face that is a success (K1, K2)."""
    if edge is None or rules.advantage != "threshold":
        return 4
    return 3 if edge == "advantage" else 5


def ones_to_fumble(dice: int, successes: int, rules: PoolRules) -> int:
    """Returns the fewest ones that make this roll a fumble (K3)."""
    if rules.fumble == "more_than_half":
        return dice // 2 + 1
    if rules.fumble == "half":
        return max(1, (dice + 1) // 2)
    return successes + 1


def die_weights(edge: Edge | None, rules: PoolRules) -> tuple[int, int]:
    """Returns how often one die ends as a failure and as a success, in lowest terms."""
    if edge is not None and rules.advantage == "reroll":
        return (1, 3) if edge == "advantage" else (3, 1)
    failing = success_from(edge, rules) - 1
    common = gcd(failing, 6)
    return failing // common, (6 - failing) // common


def keeps_one_of_two(edge: Edge | None, rules: PoolRules) -> bool:
    """Returns whether the whole pool is rolled twice. Successes alone decide which roll counts; on a tie, the first."""
    return edge is not None and rules.advantage == "best_of_two"


def success_weights(dice: int, edge: Edge | None, rules: PoolRules) -> list[int]:
    """Returns how often a pool gives 0, 1, 2 ... successes, in whole numbers."""
    if not 0 <= dice <= MAX_POOL:
        raise ValueError(f"a pool has 0 to {MAX_POOL} dice, not {dice}")
    failure, success = die_weights(edge, rules)
    weight = failure**dice
    weights = [weight]
    for successes in range(dice):
        weight = weight * (dice - successes) * success // ((successes + 1) * failure)
        weights.append(weight)
    if not keeps_one_of_two(edge, rules):
        return weights
    return _last_of_two(weights) if edge == "advantage" else _last_of_two(weights[::-1])[::-1]


def _last_of_two(weights: list[int]) -> list[int]:
    """Returns the weights of whichever of two rolls stands later in the list."""
    kept = []
    earlier = 0
    for weight in weights:
        kept.append(weight * (weight + 2 * earlier))
        earlier += weight
    return kept

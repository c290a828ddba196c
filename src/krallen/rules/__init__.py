"""The two games. `common` holds what they share: moving, stealth and the GM's commands."""

from functools import cache
from typing import Literal

from krallen.engine.ruleset import Ruleset


@cache
def ruleset(id: Literal["kuk", "pf2e"]) -> Ruleset:
    """The rules that an encounter's `rules` key names. Only that game is loaded."""
    if id == "pf2e":
        from krallen.rules.pf2e.game import Pathfinder

        return Pathfinder()
    from krallen.rules.kuk.game import KrallenUndKraeuter

    return KrallenUndKraeuter()

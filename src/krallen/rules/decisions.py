"""The questions, the bad news and the view fields of the shared rules, gathered where each ruleset finds them."""

from krallen.rules.abilities.questions import BUY_EXTRA, USE_TRIGGER
from krallen.rules.abilities.shown import HAZARDS, RESOURCES
from krallen.rules.backdrop import BACKDROP
from krallen.rules.called_checks import CALLED_CHECK
from krallen.rules.furnishing_views import CONTAINERS, MARKERS
from krallen.rules.pushing import FALL_NEWS

__all__ = [
    "BACKDROP",
    "BUY_EXTRA",
    "CALLED_CHECK",
    "CONTAINERS",
    "FALL_NEWS",
    "HAZARDS",
    "MARKERS",
    "RESOURCES",
    "USE_TRIGGER",
]

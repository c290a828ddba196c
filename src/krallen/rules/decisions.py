"""The questions, the bad news and the view fields of the shared rules, gathered where each ruleset finds them."""

from krallen.rules.abilities.questions import BUY_EXTRA, USE_TRIGGER
from krallen.rules.abilities.shown import HAZARDS, RESOURCES
from krallen.rules.pushing import FALL_NEWS

__all__ = ["BUY_EXTRA", "FALL_NEWS", "HAZARDS", "RESOURCES", "USE_TRIGGER"]

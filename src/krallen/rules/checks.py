"""What every game's free check has in common."""

from krallen.engine.command import Command
from krallen.engine.sheet import Count, Dice, SkillId


class AnyCheck(Command, frozen=True, kw_only=True):
    """The base of a game's `check` command."""

    skill: SkillId | None = None
    pool: Dice | None = None
    difficulty: Count = 0

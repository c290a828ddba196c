"""What every game's free check has in common."""

from typing import ClassVar

from krallen.engine.command import Command
from krallen.engine.sheet import Count, Dice, SkillId


class AnyCheck(Command, frozen=True, kw_only=True):
    """The base of a game's `check` command."""

    gm_fields: ClassVar[tuple[str, ...]] = (*Command.gm_fields, "difficulty")

    skill: SkillId | None = None
    pool: Dice | None = None
    difficulty: Count = 0

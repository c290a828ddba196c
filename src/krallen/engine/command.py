"""What all commands have in common, and those that the table carries out itself.

A click, a request, a script step and a bot's move are all commands. Each stands beside the rule that carries it out.
"""

from collections.abc import Iterable
from typing import Any, ClassVar, Literal

from krallen.dice import Given
from krallen.engine.sheet import CreatureId, Entry, Name, Prose, Signed


class Options(Entry, frozen=True, kw_only=True):
    """The fields that a game adds to every command. In files and requests they stand beside the command's own."""

    gm_fields: ClassVar[tuple[str, ...]] = ()
    """Those that only the GM may fill."""

    def answer(self, decision: str, creature: str) -> object:
        """Returns the answer that the command gives in advance to a creature's `Decision`, or None."""
        return None

    def answered_for(self) -> Iterable[str]:
        """Returns the ids of the creatures for which `answer` has something."""
        return ()


class Command(Entry, frozen=True, kw_only=True, tag_field="do"):
    """The base of all commands. A subclass's `tag` is its `do` in files, requests and saved games."""

    gm_only: ClassVar[bool] = False
    gm_fields: ClassVar[tuple[str, ...]] = ("modifier", "unobtrusive", "force")
    """The fields that only the GM may fill."""
    needs_who: ClassVar[bool] = True
    needs_one_of: ClassVar[tuple[str, ...]] = ()
    """Fields of which a file must give at least one."""

    who: CreatureId | None = None
    dice: tuple[Given, ...] = ()
    note: Prose = ""
    modifier: Signed = 0
    unobtrusive: bool | Literal["roll"] = False
    force: bool = False
    options: Options | None = None

    @property
    def do(self) -> str:
        return str(self.__struct_config__.tag)


class GmCommand(Command, frozen=True):
    """A command that only the GM may give, and for no creature."""

    gm_only: ClassVar[bool] = True
    needs_who: ClassVar[bool] = False


class ForeignCommand(GmCommand, frozen=True, kw_only=True, tag="foreign"):
    """A command that gives a creature another game's `key`. It is kept as `written`, and always refused."""

    key: str
    written: dict[str, Any]


class Answer(Command, frozen=True, kw_only=True, tag="answer"):
    """The answer to an open question."""

    needs_who: ClassVar[bool] = False

    question: Name
    value: Any = None


class Undo(GmCommand, frozen=True, tag="undo"):
    answer: bool = False
    """Only the last answer of a command that is still waiting, whose question is then asked again."""


class Redo(GmCommand, frozen=True, tag="redo"): ...


TABLE_COMMANDS: tuple[type[Command], ...] = (Answer, Undo, Redo)

"""The fields that any K&K command may carry."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec import structs
from typing_extensions import TypeVar

from krallen.engine.command import Command, Options
from krallen.engine.sheet import Count, CreatureId, Dice, Entry, Grade, Name, Positive, WeaponId
from krallen.games.kuk.sheet import ManoeuvreId
from krallen.rules.targeting import Factor

Cmd = TypeVar("Cmd", bound=Command)


class Reaction(Entry, frozen=True, kw_only=True):
    """How an opportunity attack is made."""

    weapon: WeaponId | None = None
    manoeuvres: tuple[ManoeuvreId, ...] = ()
    shove: Positive = 1
    spend: dict[Name, Count] | None = None


class KukOptions(Options, frozen=True, kw_only=True):
    gm_fields: ClassVar[tuple[str, ...]] = ("factors",)

    coordination: Dice | dict[Name, Dice] = 0
    """Dice from that pool: for the action's own check, or by the purpose of a roll."""
    karma: Dice | dict[Name, Dice] = 0
    decline: tuple[CreatureId, ...] = ()
    """Those who let their opportunity attack pass, or a trigger that asks."""
    opportunity: dict[CreatureId, Reaction] | None = None
    go_down: tuple[CreatureId, ...] = ()
    factors: dict[Factor, Grade] | None = None

    def answer(self, decision: str, creature: str) -> object:
        if decision == "go_down":
            return creature in self.go_down or None
        if decision in ("opportunity", "trigger") and creature in self.decline:
            return False
        return (self.opportunity or {}).get(creature) if decision == "opportunity" else None

    def answered_for(self) -> Iterable[str]:
        return *self.decline, *(self.opportunity or ()), *self.go_down


_NO_OPTIONS = KukOptions()


def options_of(command: Command) -> KukOptions:
    return command.options if isinstance(command.options, KukOptions) else _NO_OPTIONS


def with_options(command: Cmd, **changes: object) -> Cmd:
    """Returns the command with these fields of its options changed."""
    options = structs.replace(options_of(command), **changes)
    return structs.replace(command, options=None if options == _NO_OPTIONS else options)

"""The rarer fields of a command, as they are set beforehand on the options panel."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal, TypeVar

from msgspec import structs

from krallen.engine.command import Command
from krallen.rules.targeting import AnyAttack
from krallen.views.planner import Planner

Cmd = TypeVar("Cmd", bound=Command)


@dataclass
class ActionOptions:
    """The options of any game. A game with more subclasses it, and names that as `PlayScreens.options_type`."""

    for_action: ClassVar[tuple[str, ...]] = ("unobtrusive", "note")
    """The options that go with the very next action."""
    for_roll: ClassVar[tuple[str, ...]] = ("modifier",)
    """Those that wait for the next action that brings a roll."""
    for_attack: ClassVar[tuple[str, ...]] = ("at_square", "manoeuvres")
    """Those that wait for the next of the `attacks`."""
    attacks: ClassVar[tuple[type[Command], ...]] = (AnyAttack,)

    unobtrusive: bool | Literal["roll"] = False
    note: str = ""
    modifier: int = 0
    at_square: bool = False
    manoeuvres: tuple[str, ...] = ()
    """What is declared with the attack. A game that has any puts them into its command."""
    route: bool = False
    """While exploring, a Sneak may go any distance on one roll."""
    version: int = field(default=0, repr=False)
    """Counts the changes made outside the options panel, which then has to draw its fields again."""

    @property
    def count(self) -> int:
        """How many are set."""
        usual, names = type(self)(), (*self.for_action, *self.for_roll, *self.for_attack)
        return sum(getattr(self, name) != getattr(usual, name) for name in names)

    def applied(self, planner: Planner, command: Cmd) -> Cmd:
        """Returns the command with every option that applies to it."""
        return structs.replace(command, unobtrusive=self.unobtrusive, note=self.note, modifier=self.modifier)

    def manoeuvres_with(self, id: str, wanted: bool) -> tuple[str, ...]:
        return *(other for other in self.manoeuvres if other != id), *[id] * wanted

    def fit(self, planner: Planner) -> None:
        """Gives up what is no longer possible after the game has changed."""

    def drop_note(self) -> None:
        if self.note:
            self._reset("note")

    def use_up(self, command: Command, rolled: bool) -> None:
        """Resets the options that have gone with this command."""
        self._reset(*self.for_action, *self.for_roll * rolled, *self.for_attack * isinstance(command, self.attacks))

    def _reset(self, *names: str) -> None:
        usual = type(self)()
        for name in names:
            setattr(self, name, getattr(usual, name))
        self.version += 1

"""Fields that a rule adds to the views. Each is declared in its rule's file, where the ruleset finds it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Protocol, cast

from typing_extensions import TypeVar

from krallen.engine.creature import Creature
from krallen.engine.events import Acquaintance
from krallen.engine.fight import Fight

T = TypeVar("T")
C = TypeVar("C", bound=Creature, default=Any)
F = TypeVar("F", bound=Fight, default=Any)


class HasFields(Protocol):
    @property
    def fields(self) -> Mapping[str, object]: ...


class _Field(Generic[T]):
    id: str
    """Its key in the JSON. A value of None is left out."""

    def of(self, view: HasFields) -> T | None:
        """Returns its value in a view, or None if there is none or the viewer may not know it."""
        return cast("T | None", view.fields.get(self.id))


class CreatureField(_Field[T], Generic[T, C]):
    """A key of each `CreatureView`, for the GM and for viewers who know the creature at least as well as `shown_to`."""

    def __init__(self, id: str, value: Callable[[C], T | None], shown_to: Acquaintance = Acquaintance.ALLY) -> None:
        self.id, self.value, self.shown_to = id, value, shown_to


class SceneField(_Field[T], Generic[T, F]):
    """A key of the `View` itself. `for_players` gets the viewer's own creatures, and returns only what they know."""

    def __init__(
        self,
        id: str,
        for_gm: Callable[[F], T | None],
        for_players: Callable[[F, Sequence[Creature]], T | None] | None = None,
    ) -> None:
        self.id, self.for_gm, self.for_players = id, for_gm, for_players

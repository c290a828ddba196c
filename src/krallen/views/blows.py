"""Who has struck at whom and who was hurt, as far as a viewer saw it. Screens animate this."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from krallen.engine.events import Acquaintance, Attacked, Event, Hurt
from krallen.engine.fight import Fight
from krallen.views.viewer import Viewer


class Blow(NamedTuple):
    """Either an attack `by` a creature, or `damage` that the target takes."""

    target: str
    by: str | None = None
    damage: int = 0


def blows_in(events: Iterable[Event], fight: Fight, viewer: Viewer) -> Iterator[Blow]:
    """Yields only those of which the viewer was told, and in which it knew where everyone stood."""
    for event in events:
        who, whom = viewer.witnessed(fight, event) or (Acquaintance.UNKNOWN, Acquaintance.UNKNOWN)
        if who < Acquaintance.PLACED:
            continue
        if isinstance(event, Attacked) and event.whom and event.square is None and whom >= Acquaintance.PLACED:
            yield Blow(event.whom, by=event.who)
        elif isinstance(event, Hurt) and event.amount:
            yield Blow(event.who, damage=event.amount)

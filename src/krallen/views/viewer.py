"""Who is looking."""

from typing import Literal, NamedTuple

from krallen.engine.creature import Creature
from krallen.engine.events import Acquaintance, Event
from krallen.engine.fight import Fight


class Viewer(NamedTuple):
    """The GM, who knows all; the shared screen, which knows what any hero knows; or a seat with its creatures."""

    kind: Literal["gm", "table", "seat"]
    creatures: tuple[str, ...] = ()

    def holds(self, fight: Fight, id: str) -> bool:
        """Returns whether this creature is one of the viewer's own. Companions share their owner's seat."""
        if self.kind == "gm" or id in self.creatures:
            return True
        if id not in fight.scene.creatures:
            return False
        return fight.compiled.is_hero(id) if self.kind == "table" else fight.compiled.owner_of(id) in self.creatures

    def eyes(self, fight: Fight) -> list[Creature]:
        return [creature for id, creature in fight.creatures.items() if self.holds(fight, id)]

    def witnessed(self, fight: Fight, event: Event) -> tuple[Acquaintance, Acquaintance] | None:
        """Returns how well the viewer knew an event's `who` and `whom`, or None if it may not be told."""
        if self.kind == "gm":
            return Acquaintance.ALLY, Acquaintance.ALLY
        seen = [known for id, known in (event.witnesses or {}).items() if self.kind == "table" or self.holds(fight, id)]
        return (max(who for who, _ in seen), max(whom for _, whom in seen)) if seen else None


GM = Viewer("gm")
TABLE = Viewer("table")


def seat(*creatures: str) -> Viewer:
    return Viewer("seat", creatures)

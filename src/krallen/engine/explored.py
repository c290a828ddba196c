"""What creatures know of because they have seen its square (E3, E8)."""

from collections.abc import Collection

from krallen.board import parse_square
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.engine.furnishings import Container
from krallen.engine.scene import Task
from krallen.engine.witnesses import sight_of


def have_seen(fight: Fight, viewers: Collection[Creature], square: str | None) -> bool:
    """Returns whether any of them has explored a square. One who keeps no chart knows what it sees now."""
    if fight.board is None or square is None:
        return True
    at, charts = parse_square(square) or 0, fight.charts or {}
    return any(at in (charts[one.id].explored if one.id in charts else sight_of(fight, one)) for one in viewers)


def known_tasks(fight: Fight, viewers: Collection[Creature]) -> dict[str, Task]:
    return {id: it for id, it in fight.scene.tasks.items() if not it.secret and have_seen(fight, viewers, it.at)}


def known_containers(fight: Fight, viewers: Collection[Creature]) -> dict[str, Container]:
    """Returns those that they have seen, or have felt their way into in the dark."""
    return {
        id: it
        for id, it in fight.scene.containers.items()
        if have_seen(fight, viewers, it.at) or any(one.id in fight.looked_into.get(id, ()) for one in viewers)
    }

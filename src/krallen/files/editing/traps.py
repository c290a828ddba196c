"""What the map editor does to traps. Each function that takes a scene returns a new one."""

from collections.abc import Callable, Collection
from secrets import token_hex
from typing import TypeVar

from msgspec import structs

from krallen.engine.ability import Hazard
from krallen.engine.scene import Scene

S = TypeVar("S", bound=Scene)


def trap_at(scene: Scene, squares: Collection[str]) -> str | None:
    """Returns the id of the first trap that has one of these squares."""
    return next((id for id, trap in scene.hazards.items() if any(at.upper() in squares for at in trap.at)), None)


def with_trap(scene: S, trap: Hazard, id: str | None = None) -> S:
    """Adds or replaces a trap. A new id is random, so that a found trap tells nothing of the others."""
    return structs.replace(scene, hazards=scene.hazards | {id or f"x{token_hex(5)}": trap})


def extended(scene: S, id: str, squares: Collection[str]) -> S:
    trap = scene.hazards[id]
    return with_trap(scene, structs.replace(trap, at=tuple(dict.fromkeys([*map(str.upper, trap.at), *squares]))), id)


def without_trap(scene: S, id: str) -> S:
    return structs.replace(scene, hazards={other: trap for other, trap in scene.hazards.items() if other != id})


def without_trap_squares(scene: S, goes: Callable[[str], bool]) -> S:
    """Takes squares from all traps. A trap goes with its last square."""
    left = {id: tuple(at for at in trap.at if not goes(at.upper())) for id, trap in scene.hazards.items()}
    return structs.replace(
        scene, hazards={id: structs.replace(scene.hazards[id], at=at) for id, at in left.items() if at}
    )

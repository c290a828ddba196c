"""What the map editor does to markers, containers, tasks and locks. A scene is never changed in place."""

from secrets import token_hex
from typing import Literal, TypeVar

from msgspec import structs

from krallen.board import DoorSpec, DrawnDoor, Lock, column, parse_square, row, square_at, square_name
from krallen.board.layout import read_doors, read_map
from krallen.engine.furnishings import Container, Marker
from krallen.engine.scene import Scene, Task

S = TypeVar("S", bound=Scene)
Kind = Literal["markers", "containers", "tasks"]
Furnishing = Marker | Container | Task

KINDS: tuple[Kind, ...] = ("containers", "markers", "tasks")


def furnishings_at(scene: Scene, square: str) -> list[tuple[Kind, str]]:
    return [(kind, id) for kind in KINDS for id, it in getattr(scene, kind).items() if (it.at or "").upper() == square]


def with_furnishing(scene: S, kind: Kind, entry: Furnishing, id: str | None = None) -> S:
    """Adds or replaces one. A new id is random, so that one which players learn tells nothing of the others."""
    return structs.replace(scene, **{kind: {**getattr(scene, kind), id or f"x{token_hex(5)}": entry}})


def without_furnishing(scene: S, kind: Kind, id: str) -> S:
    return fitted(structs.replace(scene, **{kind: {k: it for k, it in getattr(scene, kind).items() if k != id}}))


def with_lock(scene: S, door: DrawnDoor, key: str | None, lock: Lock | None) -> S:
    spec = scene.doors.get(door.id) or DoorSpec(square=door.square)
    return structs.replace(scene, doors=scene.doors | {door.id: structs.replace(spec, key=key, lock=lock)})


def fitted(scene: S) -> S:
    """Returns the scene with its furnishings on its map, and with no task that opens what is gone.

    One that is off the map moves to the edge. Without a map, the markers' words go into the notes.
    """
    rows = None if scene.map is None else read_map(scene.map)

    def on_map(name: str | None) -> str | None:
        if rows is None:
            return None
        at = parse_square(name or "") or 0
        return square_name(square_at(min(column(at), len(rows[0]) - 1), min(row(at), len(rows) - 1)))

    lockable = {*scene.containers, *(read_doors(scene.doors, rows) if rows else ())}
    tasks = {
        id: structs.replace(it, at=it.at and on_map(it.at), opens=it.opens if it.opens in lockable else None)
        for id, it in scene.tasks.items()
    }
    containers = {id: structs.replace(it, at=on_map(it.at)) for id, it in scene.containers.items()}
    markers = {id: structs.replace(it, at=at) for id, it in scene.markers.items() if (at := on_map(it.at))}
    homeless = [f"{it.name or id}: {it.text}" for id, it in scene.markers.items() if id not in markers]
    notes = "\n\n".join(filter(None, (scene.notes, *homeless)))
    return structs.replace(scene, tasks=tasks, containers=containers, markers=markers, notes=notes)

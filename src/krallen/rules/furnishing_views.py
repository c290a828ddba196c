"""What views show of containers and markers (E3, E8)."""

from collections.abc import Sequence

from msgspec import UNSET, Struct, UnsetType, structs

from krallen.engine.containers import contents_now, known_contents
from krallen.engine.creature import Creature
from krallen.engine.explored import have_seen, known_containers
from krallen.engine.fight import Contents, Fight
from krallen.engine.furnishings import Marker
from krallen.engine.view_fields import SceneField


class ContainerView(Struct, frozen=True):
    name: str
    at: str | None

    # For the GM alone
    locked: bool | UnsetType = UNSET
    text: str | UnsetType = UNSET

    # For those who have looked into it
    objects: tuple[str, ...] | UnsetType = UNSET
    potions: dict[str, int] | UnsetType = UNSET
    weapons: tuple[str, ...] | UnsetType = UNSET
    resources: dict[str, int] | UnsetType = UNSET


class MarkerView(Struct, frozen=True):
    at: str
    name: str
    text: str
    shown: bool | UnsetType = UNSET
    """For the GM alone."""


def _container(fight: Fight, id: str, contents: Contents | None) -> ContainerView:
    container = fight.scene.containers[id]
    things = structs.asdict(contents) if contents else {}
    return ContainerView(container.name or id, container.at and container.at.upper(), **things)


def _all_containers(fight: Fight) -> dict[str, ContainerView]:
    return {
        id: structs.replace(_container(fight, id, contents_now(fight, id)), locked=it.locked, text=it.text)
        for id, it in fight.scene.containers.items()
    }


def _known_containers(fight: Fight, eyes: Sequence[Creature]) -> dict[str, ContainerView]:
    return {id: _container(fight, id, known_contents(fight, id, eyes)) for id in known_containers(fight, eyes)}


def _marker(id: str, marker: Marker, for_gm: bool) -> MarkerView:
    return MarkerView(marker.at.upper(), marker.name or id, marker.text, marker.shown if for_gm else UNSET)


def _all_markers(fight: Fight) -> dict[str, MarkerView]:
    return {id: _marker(id, it, for_gm=True) for id, it in fight.scene.markers.items()}


def _known_markers(fight: Fight, eyes: Sequence[Creature]) -> dict[str, MarkerView]:
    markers = fight.scene.markers.items()
    return {id: _marker(id, it, for_gm=False) for id, it in markers if it.shown and have_seen(fight, eyes, it.at)}


CONTAINERS: SceneField[dict[str, ContainerView]] = SceneField("containers", _all_containers, _known_containers)
MARKERS: SceneField[dict[str, MarkerView]] = SceneField("markers", _all_markers, _known_markers)

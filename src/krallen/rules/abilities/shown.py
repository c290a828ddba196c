"""What views show of resources and hazards (A5, A10)."""

from collections.abc import Sequence

from msgspec import UNSET, Struct, UnsetType

from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.engine.view_fields import CreatureField, SceneField


class HazardView(Struct, frozen=True):
    name: str
    at: tuple[str, ...]
    armed: bool
    found_by: tuple[str, ...] | UnsetType = UNSET
    """The sides that know it. Only the GM is told."""


def _hazard(fight: Fight, id: str, for_gm: bool) -> HazardView:
    hazard, state = fight.scene.hazards[id], fight.hazards[id]
    squares = tuple(name.upper() for name in hazard.at)
    return HazardView(hazard.name or id, squares, state.armed, tuple(state.found_by) if for_gm else UNSET)


def _all_hazards(fight: Fight) -> dict[str, HazardView]:
    return {id: _hazard(fight, id, for_gm=True) for id in fight.hazards}


def _known_hazards(fight: Fight, eyes: Sequence[Creature]) -> dict[str, HazardView]:
    sides = {one.side for one in eyes}
    return {id: _hazard(fight, id, for_gm=False) for id, it in fight.hazards.items() if sides.intersection(it.found_by)}


RESOURCES: CreatureField[dict[str, int]] = CreatureField("resources", lambda creature: dict(creature.resources))
HAZARDS: SceneField[dict[str, HazardView]] = SceneField("hazards", _all_hazards, _known_hazards)

"""Abilities and own conditions on their way between sheets, scenes and the library."""

from collections.abc import Container, Iterable, Mapping
from typing import Any, TypeVar

from msgspec import structs

from krallen.engine.ability import Ability, Effect, OwnCondition, Resource
from krallen.engine.scene import Scene
from krallen.engine.sheet import Entry, Name
from krallen.files.editing.creatures import free_id

S = TypeVar("S", bound=Scene)


class SavedAbility(Entry, frozen=True, kw_only=True):
    """An ability with the resources that it names. One without a name, such as a single use, is its own."""

    ability: Ability
    resources: dict[Name, Resource] = {}


class SavedCondition(Entry, frozen=True, kw_only=True):
    """An own condition with the id by which sheets name it."""

    id: Name
    condition: OwnCondition


def resources_named(ability: Ability) -> set[str]:
    costs = (ability.cost, *(boost.cost for boost in ability.boosts.values()))
    return {id for amounts in (*costs, *(effect.gain for _, effect in ability.plain_effects())) for id in amounts}


def with_its_resources(ability: Ability, resources: Mapping[str, Resource]) -> SavedAbility:
    """Returns an ability as the library keeps it: with those of the resources that it names, none of them spent."""
    named = resources_named(ability)
    kept = {id: structs.replace(one, left=None) for id, one in resources.items() if id in named}
    return SavedAbility(ability=ability, resources=kept)


def for_library(edited: SavedAbility) -> SavedAbility:
    """Returns it without other resources. One that bears the ability's name is its own, and so loses that name."""
    name = edited.ability.name
    own = {id: structs.replace(one, name=None) for id, one in edited.resources.items() if one.name == name}
    return with_its_resources(edited.ability, edited.resources | own)


def beside(saved: SavedAbility, taken: Container[str]) -> SavedAbility:
    """Returns it with free ids for its own resources. It shares the others with a sheet that has them too."""
    ids = {id: id if one.name else free_id(id, taken) for id, one in saved.resources.items()}
    cost = {ids.get(id, id): amount for id, amount in saved.ability.cost.items()}
    resources = {ids[id]: one for id, one in saved.resources.items()}
    return SavedAbility(ability=structs.replace(saved.ability, cost=cost), resources=resources)


def shortened(before: Any, ability: Ability) -> Any:
    """Returns a short form, such as a potion, changed to be that ability. Returns None if it cannot say all of it."""
    values = structs.asdict(ability) | structs.asdict(ability.success or ability.effect or Effect())
    values |= {"actions": ability.actions or 1, "area": (ability.area and ability.area.square) or 1}
    if ability.check is not None:
        values |= {"skill": ability.check.skill, "difficulty": ability.check.difficulty}
    after = structs.replace(before, **{key: values[key] for key in before.__struct_fields__ if key in values})
    return after if _without_empty_success(after.as_ability()) == _without_empty_success(ability) else None


def _without_empty_success(ability: Ability) -> Ability:
    return structs.replace(ability, success=None) if ability.success == Effect() else ability


def conditions_named_in(scene: Scene) -> set[str]:
    """Returns the id of each condition that a sheet, a trap, a weapon property or an own condition names."""
    entries = (scene.creatures, scene.hazards, scene.properties, scene.conditions)
    return {id for mapping in entries for entry in mapping.values() for _, id, _ in entry.conditions_named()}


def with_definitions(scene: S, ids: Iterable[str], known: Mapping[str, OwnCondition]) -> S:
    """Returns the scene with those of the `known` conditions that it lacks for these ids, however indirectly."""
    conditions, waiting = dict(scene.conditions), sorted(ids)
    while waiting:
        if (id := waiting.pop()) in known and id not in conditions:
            conditions[id] = known[id]
            waiting += [other for _, other, _ in known[id].conditions_named()]
    return structs.replace(scene, conditions=conditions)

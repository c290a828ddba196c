"""What the party's sheets need of the scene that they come from: own conditions, properties, words and house rules."""

from collections.abc import Collection

from msgspec import structs

from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.engine.scene import HouseRules, Scene
from krallen.engine.terms import STATUSES
from krallen.files.editing.creatures import condition_ids_in
from krallen.files.editing.renaming import with_conditions_renamed


def with_definitions(
    scene: Scene, origin: Fight, party: Collection[Creature], *, returning: bool
) -> tuple[Scene, dict[str, str]]:
    """Returns the scene with what the party brings, and the id that each of the party's own conditions has in it.

    A condition or a property of the same name is the same one, and the party's version of it holds.
    """
    old = origin.scene
    properties = {
        id: it
        for id, it in old.properties.items()
        if any(id in one.abilities.by_id and id not in one.sheet.abilities for one in party)
    }
    named = [id for one in party for id in one.conditions]
    named += [id for ability in properties.values() for _, id, _ in ability.conditions_named()]
    sheets = (old.for_travel(structs.replace(one.sheet, conditions=dict.fromkeys(named))) for one in party)
    conditions = {
        id: structs.replace(it, name=it.name or id) for one in sheets for id, it in one.own_conditions.items()
    }
    ids = condition_ids_in(scene, conditions, origin.rules.conditions)
    words = {id: it for id, it in old.names.items() if id in origin.rules.conditions or id in STATUSES}
    merged = structs.replace(
        scene,
        conditions=scene.conditions | {ids[id]: with_conditions_renamed(it, ids) for id, it in conditions.items()},
        properties=scene.properties | {id: with_conditions_renamed(it, ids) for id, it in properties.items()},
        names=scene.names | words | {ids[id]: it for id, it in old.names.items() if id in ids},
        house_rules=_house_rules(scene.house_rules, old.house_rules, returning),
    )
    return merged, ids


def _house_rules(local: HouseRules, campaign: HouseRules, returning: bool) -> HouseRules:
    """Returns the campaign's house rules, but for those that describe a place and those that a new place changes."""
    usual = type(local)()
    switches = {
        key: value
        for key, value in structs.asdict(campaign).items()
        if key not in local.of_the_place and (returning or getattr(local, key) == getattr(usual, key))
    }
    return structs.replace(local, **switches)

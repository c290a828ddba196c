"""A creature's resources and cooldowns (A1, A5)."""

from collections.abc import Container

from krallen.engine.creature import Creature
from krallen.engine.events import Did, Phrase
from krallen.engine.fight import Fight
from krallen.words import Text, verbatim

NOW = Phrase(Text("{who}, {what}: now {amount}.", "{who}, {what}: jetzt {amount}."))


def resource_name(creature: Creature, id: str) -> Text:
    resource = creature.sheet.resources.get(id)
    return verbatim((resource and resource.name) or id)


def change(fight: Fight, creature: Creature, id: str, by: int) -> None:
    """Adds to a resource, within its bounds. Nothing happens to a creature that lacks it."""
    if id in creature.resources:
        left = creature.sheet.resources[id].bounded(creature.resources[id] + by)
        if left != creature.resources[id]:
            creature.resources[id] = left
            fight.tell(Did(creature.id, NOW, resource_name(creature, id), left))


def reset(fight: Fight, creature: Creature, kinds: Container[str]) -> None:
    """Puts the resources with one of these kinds of `reset` back to their start."""
    for id, resource in creature.sheet.resources.items():
        if resource.reset in kinds:
            change(fight, creature, id, resource.after_reset - creature.resources[id])


def take_from_sheet(creature: Creature) -> None:
    """Gives a creature the resources of its new or edited sheet. One that says nothing of `left` stays as it is."""
    held = creature.resources
    creature.resources = {
        id: resource.bounded(held[id] if id in held and resource.left is None else resource.at_first)
        for id, resource in creature.sheet.resources.items()
    }


def begin_cooldown(fight: Fight, user: Creature, ability: str, turns: int) -> None:
    if fight.round:
        fight.cooldowns.setdefault(user.id, {})[ability] = turns + (fight.turn == user.id)


def run_cooldowns(fight: Fight, ended: str | None) -> None:
    """Counts a turn for the creature that has `ended` one, and ends the cooldowns that have none left to wait for."""
    counted = {
        id: {ability: left for ability, turns in own.items() if (left := turns - (id == ended)) > 0}
        for id, own in fight.cooldowns.items()
    }
    fight.cooldowns = {id: own for id, own in counted.items() if own}

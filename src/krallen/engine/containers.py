"""Who is at a container, and what each creature knows of its things (E3)."""

from collections.abc import Iterable

from krallen.board import Board, distance, parse_square
from krallen.engine.creature import Creature
from krallen.engine.fight import Contents, Fight
from krallen.engine.inventory import contents_of
from krallen.engine.perception import knows_square


def is_at(board: Board | None, creature: Creature, square: str | None) -> bool:
    """Returns whether a creature is on a square, or next to it with no wall between. Without a map it always is."""
    if board is None or square is None:
        return True
    pair = creature.at, creature.size, parse_square(square) or 0, 1
    return distance(*pair) <= 1 and board.touches(*pair)


def contents_now(fight: Fight, id: str) -> Contents:
    held = contents_of(fight.scene.containers[id])
    return Contents(
        tuple(sorted(held.objects)),
        {id: potion.count for id, potion in held.potions.items()},
        tuple(sorted(held.weapons)),
        {id: resource.at_first for id, resource in held.resources.items()},
    )


def look_inside(fight: Fight) -> None:
    """Tells everyone who stands at an unlocked container what it holds."""
    for id, container in fight.scene.containers.items():
        for creature in () if container.locked else fight.creatures.values():
            if is_at(fight.board, creature, container.at):
                fight.looked_into.setdefault(id, {})[creature.id] = None


def before_handling(fight: Fight, id: str, handler: Creature) -> None:
    """Notes what a container holds now, for those who do not know where its handler is."""
    lookers = fight.looked_into.get(id, {})
    for looker, remembered in lookers.items():
        if looker in fight.creatures and knows_square(fight, fight.creatures[looker], handler):
            lookers[looker] = None
        elif remembered is None:
            lookers[looker] = contents_now(fight, id)


def known_contents(fight: Fight, id: str, viewers: Iterable[Creature]) -> Contents | None:
    """Returns a container's things as these creatures know them, or None if none of them has looked into it."""
    lookers = fight.looked_into.get(id, {})
    memories = [lookers[one.id] for one in viewers if one.id in lookers]
    if None in memories:
        return contents_now(fight, id)
    return next(iter(memories), None)

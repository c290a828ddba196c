"""The few sensible ways to aim an ability."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product

from msgspec import structs

from krallen.board import Board, Square, column, row, square_at, square_name
from krallen.bots.planning import gap
from krallen.bots.repertoire import Usable
from krallen.engine.ability import Ability, Area
from krallen.engine.command import Command
from krallen.engine.known import Known, Seen
from krallen.rules.abilities.aiming import UseAbility, apply_boosts, within_range
from krallen.rules.abilities.areas import AT_A_SQUARE, COMPASS, PlacedArea
from krallen.rules.abilities.requirements import shortage
from krallen.rules.abilities.use import Use
from krallen.rules.targeting import in_line

_MOST_TARGETS = 4


def aimed_uses(known: Known, usable: Usable, wanted: Sequence[Seen]) -> Iterator[list[Command]]:
    """Yields the commands that reach some of the `wanted`: a list for the plain use, and one for each boost."""
    for use, command in _boosted(known, usable):
        if not ((use.written.cost or known.cooldowns) and shortage(known, [use])):
            yield list(_aimed(known, usable, use, command, wanted))


def _boosted(known: Known, usable: Usable) -> Iterator[tuple[Use, Command]]:
    yield Use.of(usable.ability, known.me), usable.command
    for id, boost in usable.ability.written.boosts.items():
        for times in sorted({1, (boost.most + 1) // 2, boost.most}):
            use = Use.of(usable.ability, known.me)
            apply_boosts(use, usable.command, {id: times})
            yield use, structs.replace(usable.command, boost={id: times})


def _aimed(known: Known, usable: Usable, use: Use, command: Command, wanted: Sequence[Seen]) -> Iterator[Command]:
    me, board, written = known.me, known.board, use.written
    if usable.aim is None:
        yield command
    elif written.area is None or board is None:
        near = [one for one in wanted if within_range(known, one, written.range)]
        yield from (structs.replace(command, target=one.id) for one in near[:_MOST_TARGETS])
        several = use.more_targets + 1 if written.area is None else _without_a_map(written.area)
        if several > 1 and len(near) > 1 and isinstance(command, UseAbility):
            yield structs.replace(command, targets=tuple(one.id for one in near[:several]))
    else:
        reach = written.area.extent + (written.range if written.area.shape in AT_A_SQUARE else 0)
        near = [one for one in wanted if gap(me, one) <= reach][:_MOST_TARGETS]
        for area in _placements(known, board, written, near) if near else ():
            where = {"direction": area.direction} if area.starts_at_user else {"square": square_name(area.at)}
            yield structs.replace(command, **where)


def _without_a_map(area: Area) -> int:
    """Returns how many creatures an area is taken to catch."""
    return 2 if area.extent <= 3 else 3


def _placements(known: Known, board: Board, written: Ability, wanted: list[Seen]) -> Iterator[PlacedArea]:
    """Yields one area for each set of creatures that can be caught with some of the `wanted`."""
    assert written.area is not None
    me, shape, extent = known.me, written.area.shape, written.area.extent
    if shape in AT_A_SQUARE:
        radius = extent // 2 if shape == "square" else extent
        areas = [PlacedArea(shape, extent, at) for at in _centres(board, wanted, radius)]
    else:
        areas = [PlacedArea(shape, extent, me.at, me.size, direction) for direction in COMPASS]
    everyone, found = [one for one in known.placed() if one.in_play or one in wanted], set[tuple[Seen, ...]]()
    if shape not in AT_A_SQUARE:
        everyone = [one for one in everyone if one is not me]
    for area in areas:
        caught = tuple([one for one in everyone if _reaches(board.unlit, area, one.at, one.size)])
        if caught not in found and any(one in wanted for one in caught):
            centre = known.stand_in(area.at)
            if area.starts_at_user or (within_range(known, centre, written.range) and in_line(known, centre)):
                found.add(caught)
                yield area


def _centres(board: Board, wanted: list[Seen], radius: int) -> list[Square]:
    """Returns their own squares, those between two of them, and those from which an area just reaches one."""
    points = [(column(one.at), row(one.at)) for one in wanted]
    between = [((x0 + x1 + 1) // 2, (y0 + y1 + 1) // 2) for (x0, y0), (x1, y1) in combinations(points, 2)]
    steps = sorted({0, radius, -radius, 1 - radius}, key=abs)
    beside = [(x + across, y + down) for x, y in points for across, down in product(steps, repeat=2)]
    on_map = (
        square_at(x, y) for x, y in (*points, *between, *beside) if 0 <= x < board.width and 0 <= y < board.height
    )
    return list(dict.fromkeys(on_map))


@lru_cache(maxsize=50_000)
def _reaches(board: Board, area: PlacedArea, at: Square, size: int) -> bool:
    return area.reaches(board, at, size)

"""What a use is aimed at, and whom it then reaches (A1, A4)."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta, structs
from typing_extensions import TypeVar

from krallen.engine.ability import MAX_AREA, Area
from krallen.engine.command import Command
from krallen.engine.known import Known, Seen
from krallen.engine.refusal import forbid, impossible
from krallen.engine.scene import MAX_CREATURES
from krallen.engine.sheet import AbilityId, Count, CreatureId, Name, SquareName
from krallen.rules.abilities.areas import AT_A_SQUARE, IN_A_DIRECTION, Heading, PlacedArea
from krallen.rules.abilities.requirements import can_reach, refuse_if, unfit_target
from krallen.rules.abilities.use import Use
from krallen.rules.targeting import NO_LINE, OUT_OF_REACH, in_line, need_no_window
from krallen.words import Text

S = TypeVar("S", bound=Seen)

_TOO_OFTEN = Text("“{name}” can be bought {most} times at most.", "„{name}“ geht höchstens {most}-mal.")
_TOO_MANY = Text("Too many targets: it can have {most}.", "Zu viele Ziele: Möglich sind {most}.")


class UseAbility(Command, frozen=True, kw_only=True, tag="use"):
    """Uses an ability. `targets` are those in an area if there is no map, or those that a boost adds."""

    ability: AbilityId
    target: CreatureId | None = None
    square: SquareName | None = None
    direction: Heading | None = None
    targets: Annotated[tuple[CreatureId, ...], Meta(max_length=MAX_CREATURES)] = ()
    boost: dict[Name, Count] = {}
    spend: dict[Name, Count] | None = None


def apply_boosts(use: Use, command: Command, bought: Mapping[str, int]) -> None:
    """Adds what is bought before the roll to the use's data, and its price to the cost and the difficulty."""
    for id, times in bought.items():
        written, boost = use.written, use.written.boosts.get(id)
        if boost is None:
            raise impossible("There is no boost “{id}”.", "Es gibt keine Verstärkung „{id}“.", id=id)
        if times > boost.most:
            raise impossible(*_TOO_OFTEN, name=boost.name or id, most=boost.most)
        cost = Counter(written.cost) + Counter({key: times * amount for key, amount in boost.cost.items()})
        area, check = written.area, written.check
        if area is not None:
            area = Area(**{area.shape: min(MAX_AREA, area.extent + times * boost.area)})
        if check is not None:
            check = structs.replace(check, difficulty=check.difficulty + times * boost.difficulty)
        reach = written.range + times * boost.range
        use.written = structs.replace(written, cost=dict(cost), area=area, check=check, range=reach)
        use.more_targets += times * boost.targets


def aim(known: Known, command: UseAbility, use: Use) -> None:
    """Fills in what a use is aimed at, or raises `Refusal`."""
    me, area = known.me, use.written.area
    ids = list(dict.fromkeys([*([command.target] if command.target else []), *command.targets]))
    if area is None:
        if command.square is not None and not ids:
            raise impossible("This needs a target, not a square.", "Dafür braucht es ein Ziel, kein Feld.")
        _name_targets(known, command, use, [known.creature(command, id) for id in ids] or [me])
    elif known.board is None:
        listed = (known.creature(command, id) for id in ids)
        use.named = tuple(one for one in listed if one is not me or area.shape in AT_A_SQUARE)
    elif area.shape in AT_A_SQUARE:
        centre = known.square(command.square)
        need_in_range(known, command, known.stand_in(centre), use.written.range)
        use.area = PlacedArea(area.shape, area.extent, centre)
    elif area.shape in IN_A_DIRECTION and command.direction is None:
        raise impossible("This needs a direction.", "Dafür braucht es eine Richtung.")
    else:
        use.area = PlacedArea(area.shape, area.extent, me.at, me.size, command.direction or "north")


def _name_targets(known: Known, command: Command, use: Use, targets: list[Seen]) -> None:
    if len(targets) > 1 + use.more_targets:
        forbid(command, "not_possible", _TOO_MANY, most=1 + use.more_targets)
    for target in targets:
        if not can_reach(use.written, target):
            raise impossible("{who} is out of the fight.", "{who} ist aus dem Kampf ausgeschieden.", who=target.name)
        refuse_if(command, unfit_target(known, use.ability, target))
        need_in_range(known, command, target, use.written.range)
        if use.written.counts_as == "attack" and use.written.range <= 1:
            need_no_window(known, command, target.at, target.size)
    use.named = tuple(targets)
    if len(targets) == 1 and targets[0].side != known.me.side:
        use.sought = targets[0]


def within_range(known: Known, target: Seen, squares: int) -> bool:
    me, board = known.me, known.board
    return board is None or board.range_between(me.at, me.size, target.at, target.size) <= squares


def need_in_range(known: Known, command: Command, target: Seen, squares: int) -> None:
    if not within_range(known, target, squares):
        forbid(command, "too_far", OUT_OF_REACH)
    if not in_line(known, target):
        forbid(command, "no_line_of_sight", NO_LINE)


def reached(known: Known, use: Use, candidates: Iterable[S]) -> list[S]:
    """Returns those of the candidates on whom a use works, in their order."""
    board, area, forced = known.board, use.area, use.command is not None and use.command.force
    short_form, found = use.ability.short_form, []
    for one in candidates:
        if one in use.named:
            fits = short_form or (can_reach(use.written, one) and (forced or not unfit_target(known, use.ability, one)))
        else:
            fits = (
                area is not None
                and board is not None
                and not (one is known.me and area.starts_at_user)
                and (one.in_play if short_form else can_reach(use.written, one))
                and not unfit_target(known, use.ability, one)
                and area.reaches(board, one.at, one.size)
            )
        if fits:
            found.append(one)
    return found


def known_targets(known: Known, use: Use) -> list[Seen]:
    """Returns those whom a use would reach, as far as its user can tell."""
    return reached(known, use, dict.fromkeys([*known.placed(), *(one for one in use.named if one.id)]))

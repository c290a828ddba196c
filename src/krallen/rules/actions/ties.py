"""Changing the order among equals: ties of initiative (K6), and an owner and its companion (K42)."""

from collections.abc import Iterable
from itertools import groupby
from typing import ClassVar

from krallen.engine import turns
from krallen.engine.action import Action, Choice, Plan, ruling
from krallen.engine.command import Command
from krallen.engine.creature import Creature
from krallen.engine.events import Did, Phrase
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import impossible
from krallen.engine.rolling import roll, single_die
from krallen.engine.sheet import CreatureId
from krallen.rules.rulings.creatures import named
from krallen.words import Text

_PLACED = Phrase(
    Text("At equal initiative, {who} comes in place {amount}.", "Bei gleicher Initiative ist {who} als {amount}. dran.")
)
_ROLL_OFFS = 20
"""Dice that tie this often in a row leave the order as it was given."""


class Reorder(Command, frozen=True, kw_only=True, tag="reorder"):
    needs_who: ClassVar[bool] = False

    ids: tuple[CreatureId, ...]
    roll_off: bool = False


class ReorderAction(Action[Reorder]):
    command = Reorder
    name = Text("Change places", "Reihenfolge tauschen")
    explains = Text(
        "Heroes with equal initiative may agree on their order, and so may an owner and a companion.",
        "Helden mit gleicher Initiative dürfen ihre Reihenfolge absprechen, ebenso Tierbegleiter und ihre Helden.",
    )
    cost = 0
    any_time = True

    def prepare(self, known: Known, plan: Plan[Reorder]) -> None:
        equals = [known.inspect(known.creature(plan.command, id)) for id in plan.command.ids]
        if None in equals:
            raise impossible("Only the GM orders the others.", "Die anderen ordnet nur die Spielleitung.")
        order = known.truth.order if known.truth else [one.id for one in known.allies_in_order()]
        _need_equals([one for one in equals if one], order)

    def resolve(self, fight: Fight, plan: Plan[Reorder]) -> None:
        reorder(fight, plan.command)

    def choices(self, known: Known) -> Iterable[Choice]:
        me, allies = known.me, known.allies_in_order()
        for other in allies if me in allies else ():
            if other is not me and other.fighting and _may_swap([me, other]):
                ids = tuple(one.id for one in reversed(allies) if one in (me, other))
                label = Text("Change places with {who}", "Platz tauschen mit {who}").fill(who=other.name)
                yield Choice(Reorder(who=me.id, ids=ids), label)


@ruling(Reorder)
def reorder(fight: Fight, command: Reorder) -> None:
    """Takes effect at once if none of them has acted in this round, and otherwise from the next."""
    equals = [named(fight, id) for id in command.ids]
    _need_equals(equals, fight.order)
    if command.roll_off:
        equals = _rolled_off(fight, equals, _ROLL_OFFS)
    owners = {one.owner for one in equals}
    key = "place" if len(owners) == 1 else "rank"
    for number, (one, value) in enumerate(zip(equals, sorted(getattr(one, key) for one in equals), strict=True), 1):
        setattr(one, key, value)
        fight.tell(Did(one.id, _PLACED, amount=number))
    moved = [fight.creatures[id] for id in fight.order if fight.creatures[id].owner in owners]
    if not any(one.ended == fight.round or (fight.turn == one.id and one.done) for one in moved):
        _rearrange(fight, moved)


def _need_equals(equals: list[Creature], order: list[str]) -> None:
    ids = [one.id for one in equals]
    if len(ids) < 2 or len(set(ids)) < len(ids) or not set(ids) <= set(order) or not _may_swap(equals):
        raise impossible(
            "Only those in a fight with equal initiative change places: heroes among themselves, or the others.",
            "Plätze tauschen nur Kämpfende mit gleicher Initiative: Helden unter sich oder die anderen unter sich.",
        )


def _may_swap(creatures: list[Creature]) -> bool:
    owners = [one.owner for one in creatures]
    if len(set(owners)) == 1:
        return True
    return owners == [one.id for one in creatures] and len({(one.initiative, one.hero) for one in creatures}) == 1


def _rolled_off(fight: Fight, equals: list[Creature], tries: int) -> list[Creature]:
    """Returns them by a d6 each, the highest first. Those who tie roll again."""
    if len(equals) == 1 or not tries:
        return equals
    faces = {one.id: roll(fight, one, single_die("reorder", 6)).result for one in equals}
    by_face = groupby(sorted(equals, key=lambda one: -faces[one.id]), lambda one: faces[one.id])
    return [one for _, tied in by_face for one in _rolled_off(fight, list(tied), tries - 1)]


def _rearrange(fight: Fight, moved: list[Creature]) -> None:
    """Sorts these creatures within their places of this round, so that each one still to come has one turn (K7, K8)."""
    order, turn = fight.order, fight.turn
    now = 0 if turn is None else order.index(turn)
    slots = [order.index(one.id) for one in moved if one.fighting]
    for group in ([slot for slot in slots if slot < now], [slot for slot in slots if slot >= now]):
        ids = sorted((order[slot] for slot in group), key=lambda id: turns.standing(fight, fight.creatures[id]))
        for slot, id in zip(group, ids, strict=True):
            order[slot] = id
    if turn is not None and order[now] != turn:
        waiting = fight.creatures[turn]
        waiting.postponed = True
        waiting.on_turn_postponed()
        turns.begin_turn(fight, fight.creatures[order[now]])

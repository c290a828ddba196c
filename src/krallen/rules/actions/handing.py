"""Handing things over, and taking them from the defeated or from a container (E1 to E3)."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from krallen.engine.action import Action, Choice, Plan
from krallen.engine.command import Command
from krallen.engine.containers import is_at
from krallen.engine.creature import Creature
from krallen.engine.events import Did, Phrase
from krallen.engine.fight import Fight
from krallen.engine.furnishings import Container
from krallen.engine.inventory import KINDS, Holder, Thing
from krallen.engine.known import Known, Seen, need_present
from krallen.engine.refusal import Refusal, forbid, impossible
from krallen.engine.scene import NEUTRAL
from krallen.engine.sheet import ContainerId, CreatureId, ObjectId, Positive, PotionId, ResourceId, WeaponId
from krallen.rules.targeting import need_at, need_within_touch, neighbours
from krallen.rules.things import RECEIVES, in_words, move_things
from krallen.words import Text, verbatim

_RUMMAGES = Text("{who} rummages in something.", "{who} kramt in etwas herum.")
_GIVES = Phrase(
    Text("{who} gives {whom}: {what}.", "{who} gibt {whom}: {what}."),
    Text("{who} hands {whom} something.", "{who} reicht {whom} etwas."),
)
_TAKES = Phrase(
    Text("{who} takes from {whom}: {what}.", "{who} nimmt von {whom}: {what}."),
    Text("{who} takes something from {whom}.", "{who} nimmt {whom} etwas ab."),
)
_PUTS_IN = Phrase(Text("{who} puts away: {what}.", "{who} verstaut: {what}."), _RUMMAGES)
_TAKES_OUT = Phrase(Text("{who} takes: {what}.", "{who} nimmt: {what}."), _RUMMAGES)
_RECEIVES = Phrase(RECEIVES)
_LOSES = Phrase(Text("{who} loses: {what}.", "{who} verliert: {what}."))
_NOTHING = Phrase(Text("{who} finds nothing to take.", "{who} findet nichts zum Mitnehmen."))
_LOCKED = Text("That is locked.", "Das ist verschlossen.")
_STILL_FIGHTS = Text("{who} is not out of the fight.", "{who} ist nicht aus dem Kampf ausgeschieden.")
_NO_SUCH_THING = Text(
    "No such thing is at hand that could change hands.", "So etwas, das sich weitergeben ließe, ist nicht zur Hand."
)


class MoveThing(Command, frozen=True, kw_only=True):
    """The fields of `hand_over` and `take`: the other holder, and at most one thing."""

    target: CreatureId | None = None
    container: ContainerId | None = None
    object: ObjectId | None = None
    potion: PotionId | None = None
    weapon: WeaponId | None = None
    resource: ResourceId | None = None
    amount: Positive = 1


class Transfer(NamedTuple):
    other: Seen | str
    """A creature, or the id of a container."""
    things: list[Thing]


class HandOver(MoveThing, frozen=True, tag="hand_over"): ...


class HandOverAction(Action[HandOver, Transfer]):
    command = HandOver
    name = Text("Hand over", "Übergeben")
    explains = Text(
        "One action: give a thing to someone next to you, or put it into a container. It provokes nobody.",
        "Eine Aktion: Gib jemandem neben dir etwas oder leg es in einen Behälter. Löst keine Gelegenheitsangriffe aus.",
    )
    group = "item"
    rank = 5

    def prepare(self, known: Known, plan: Plan[HandOver, Transfer]) -> Transfer:
        other = _other_holder(known, plan.command)
        thing = _named_thing(plan.command, known.things_of(known.me))
        if thing is None:
            raise impossible("This needs a thing to hand over.", "Dafür braucht es etwas zum Übergeben.")
        _need_room(known, thing, other)
        return Transfer(other, [thing])

    def resolve(self, fight: Fight, plan: Plan[HandOver, Transfer]) -> None:
        me, other = plan.actor, _whole(fight, plan.detail.other)
        _tell(fight, me, other, plan.detail.things, (_PUTS_IN, _GIVES, _RECEIVES))
        move_things(fight, me, me, other, plan.detail.things)

    def choices(self, known: Known) -> Iterable[Choice]:
        """Offers it anywhere while exploring, and in a fight only beside someone who is no enemy."""
        me, containers = known.me, _open_at_hand(known)
        has_company = any(
            one.side == me.side or (one.fighting and (one.side == NEUTRAL or not known.round))
            for one in neighbours(known)
        )
        for thing in known.things_of(me) if has_company or containers else ():
            fields: dict[str, Any] = {thing.kind: thing.id}
            if has_company:
                label = Text("Give: {it}", "Geben: {it}").fill(it=thing.name)
                yield Choice(HandOver(who=me.id, **fields), label, "target")
            for id, container in () if known.round else containers.items():
                label = Text("Put into {name}: {it}", "In {name} legen: {it}")
                command = HandOver(who=me.id, container=id, **fields)
                yield Choice(command, label.fill(name=container.name or id, it=thing.name))


class Take(MoveThing, frozen=True, tag="take"):
    """With no thing named, it takes all that can be moved."""


class TakeAction(Action[Take, Transfer]):
    command = Take
    name = Text("Take", "Nehmen")
    explains = Text(
        "One action: take one thing, or everything, from a container or from someone who is out of the fight.",
        "Eine Aktion: Nimm etwas oder alles aus einem Behälter oder von jemandem, der nicht mehr kämpft.",
    )
    group = "item"
    rank = 3

    def prepare(self, known: Known, plan: Plan[Take, Transfer]) -> Transfer:
        other = _other_holder(known, plan.command)
        if not isinstance(other, str) and other.in_play:
            forbid(plan.command, "not_possible", _STILL_FIGHTS, who=other.name)
        things = known.things_of(other)
        if (thing := _named_thing(plan.command, things)) is None:
            return Transfer(other, known.within_room(things, known.me))
        _need_room(known, thing, known.me)
        return Transfer(other, [thing])

    def resolve(self, fight: Fight, plan: Plan[Take, Transfer]) -> None:
        me, other = plan.actor, _whole(fight, plan.detail.other)
        if plan.detail.things:
            _tell(fight, me, other, plan.detail.things, (_TAKES_OUT, _TAKES, _LOSES))
            move_things(fight, me, other, me, plan.detail.things)
        else:
            fight.tell(Did(me.id, _NOTHING))

    def choices(self, known: Known) -> Iterable[Choice]:
        for id, container in _open_at_hand(known).items():
            yield from _takings(known, id, container.name or id, {"container": id})
        for other in neighbours(known):
            if not other.in_play:
                yield from _takings(known, other, other.name, {"target": other.id})


def _takings(known: Known, holder: Seen | str, name: str, fields: dict[str, Any]) -> Iterator[Choice]:
    """Yields “take everything”, and then each of several things."""
    things, who = known.within_room(known.things_of(holder), known.me), known.me.id
    if things:
        label = Text("Take all: {name}", "Alles nehmen: {name}").fill(name=name)
        yield Choice(Take(who=who, **fields), label, explains=in_words(things))
    for thing in things if len(things) > 1 else ():
        if thing.kind == "potion":
            thing = thing._replace(amount=1)
        label = Text("Take from {name}: {it}", "Von {name} nehmen: {it}").fill(name=name, it=thing.label)
        naming: dict[str, Any] = {thing.kind: thing.id}
        yield Choice(Take(who=who, amount=thing.amount, **fields, **naming), label)


def _open_at_hand(known: Known) -> dict[str, Container]:
    return {id: it for id, it in known.containers.items() if not it.locked and is_at(known.board, known.me, it.at)}


def _other_holder(known: Known, command: MoveThing) -> Seen | str:
    if command.container is None:
        other = known.creature(command, command.target)
        if other is known.me:
            raise impossible("This needs someone else.", "Dafür braucht es jemand anderen.")
        need_present(command, other)
        need_within_touch(known, command, other.at, other.size)
        return other
    if command.target is not None:
        raise impossible(
            "Name a `target` or a `container`, not both.", "Nenne `target` oder `container`, nicht beides."
        )
    container = known.containers.get(command.container)
    if container is None:
        raise impossible("No such container is known.", "So ein Behälter ist nicht bekannt.")
    need_at(known, command, container.at)
    if container.locked:
        forbid(command, "not_possible", _LOCKED)
    return command.container


def _named_thing(command: MoveThing, things: Sequence[Thing]) -> Thing | None:
    """Returns the thing that a command names, in its amount. What is concealed reads like what is not there."""
    named = [(kind, id) for kind in KINDS if (id := getattr(command, kind)) is not None]
    if not named:
        return None
    if len(named) > 1:
        raise impossible("Name one thing at a time.", "Nenne immer nur eine Sache.")
    thing = next((one for one in things if (one.kind, one.id) == named[0]), None)
    if thing is None:
        raise Refusal("not_possible", _NO_SUCH_THING)
    if command.amount > thing.amount:
        raise impossible("There is not that much: only {n}.", "So viel ist nicht da: nur {n}.", n=thing.amount)
    return thing._replace(amount=command.amount)


def _need_room(known: Known, thing: Thing, taker: Seen | str) -> None:
    if known.within_room([thing], taker) != [thing]:
        raise impossible("There is no room for that much.", "Für so viel ist kein Platz.")


def _whole(fight: Fight, holder: Seen | str) -> Holder:
    return holder if isinstance(holder, str) else fight.whole(holder)


def _tell(fight: Fight, me: Creature, other: Holder, things: list[Thing], phrases: tuple[Phrase, ...]) -> None:
    """Tells what has changed hands.

    The phrases are for a container, for a creature, and for that creature's side if it is another with heroes.
    """
    at_container, at_creature, to_other_side = phrases
    what = in_words(things)
    if isinstance(other, str):
        name = fight.scene.containers[other].name or other
        fight.tell(Did(me.id, at_container, verbatim("{what} ({name})").fill(what=what, name=name)))
        return
    fight.tell(Did(me.id, at_creature, what, whom=other.id))
    if other.side != me.side and any(one.hero and one.side == other.side for one in fight.creatures.values()):
        fight.tell(Did(other.id, to_other_side, what))

"""What a creature carries, what lies within its reach, and the commands that move those things (E1 to E4)."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import structs

from krallen.engine.command import Command
from krallen.engine.containers import is_at
from krallen.engine.inventory import Thing
from krallen.engine.known import Known, Seen
from krallen.rules.actions.abilities import Adjust
from krallen.rules.actions.drinking import Drink
from krallen.rules.actions.handing import HandOver, Take
from krallen.rules.actions.smuggling import name_of
from krallen.rules.actions.unlocking import Unlock
from krallen.rules.offers import refusal_of
from krallen.rules.targeting import neighbours
from krallen.views.offers import Refused, refused
from krallen.words import Language, Text

_GIVE, _PUT = Text("Give to {name}", "An {name} geben"), Text("Put into {name}", "In {name} legen")
_DRINK, _FEED = Text("Drink", "Trinken"), Text("Have {name} drink", "{name} einflößen")
_TAKE, _TAKE_ALL = Text("Take", "Nehmen"), Text("Take all", "Alles nehmen")
_SPEND, _UNLOCK = Text("Spend", "Ausgeben"), Text("Unlock", "Aufschließen")
_CONCEALED = Text("Concealed. It has to be retrieved first.", "Verborgen. Es muss erst hervorgeholt werden.")
_EMPTY, _LOCKED = Text("Empty.", "Leer."), Text("Locked.", "Verschlossen.")


class Handling(NamedTuple):
    """One button for a thing or a pile."""

    label: str
    command: Command
    refused: Refused | None

    def command_for(self, amount: int) -> Command:
        """Returns the command for so many. Drinking takes one, whatever the amount."""
        if isinstance(self.command, Adjust):
            return structs.replace(self.command, by=-amount)
        return structs.replace(self.command, amount=amount) if self.counts else self.command

    @property
    def counts(self) -> bool:
        return isinstance(self.command, HandOver | Take | Adjust)


class ThingCard(NamedTuple):
    kind: str
    id: str
    name: str
    amount: int
    explains: str
    handlings: tuple[Handling, ...]


class Pile(NamedTuple):
    """A container at hand, or a neighbour who can be looted."""

    id: str
    name: str
    things: tuple[ThingCard, ...]
    remark: str
    handling: Handling | None
    """Taking everything, or unlocking it."""


class Belongings(NamedTuple):
    carried: tuple[ThingCard, ...]
    piles: tuple[Pile, ...]


def belongings_of(known: Known, language: Language) -> Belongings:
    lister = _Lister(known, language)
    return Belongings(tuple(lister.carried()), tuple(lister.piles()))


def transfer_in_words(known: Known, command: HandOver | Take, language: Language) -> str | None:
    """Returns “Give to Bo: 5 × Coins”, or None if it names no thing that is at hand."""
    lister = _Lister(known, language)
    things = lister.carried() if isinstance(command, HandOver) else (t for pile in lister.piles() for t in pile.things)
    keys = ("do", "target", "container", "object", "potion", "weapon", "resource")
    for thing in things:
        for handling in thing.handlings:
            if all(getattr(handling.command, key, None) == getattr(command, key) for key in keys):
                return f"{handling.label}: {f'{command.amount} × ' * (command.amount > 1)}{thing.name}"
    return None


class _Lister:
    def __init__(self, known: Known, language: Language) -> None:
        self._known, self._language, self._who = known, language, known.me.id
        self._neighbours = neighbours(known)
        self._containers = {id: it for id, it in known.containers.items() if is_at(known.board, known.me, it.at)}

    def carried(self) -> Iterator[ThingCard]:
        known, movable = self._known, self._known.things_of(self._known.me)
        for thing in movable:
            explains = known.potions[thing.id].explains if thing.kind == "potion" else None
            yield self._card(thing, tuple(self._uses(thing)), explains)
        for id, item in known.objects().items():
            if item.keeper == self._who and item.square is None and item.roll is not None:
                yield self._card(Thing("object", id, name_of(known, item)), (), _CONCEALED)

    def piles(self) -> Iterator[Pile]:
        for id, container in self._containers.items():
            if container.locked:
                unlocking = self._handling(_UNLOCK, Unlock(who=self._who, id=id))
                yield Pile(id, container.name or id, (), _LOCKED.say(self._language), unlocking)
            else:
                yield self._pile(id, id, container.name or id, {"container": id})
        for other in self._neighbours:
            if not other.in_play and self._known.things_of(other):
                yield self._pile(other, other.id, other.name, {"target": other.id})

    def _pile(self, holder: Seen | str, id: str, name: str, source: dict[str, Any]) -> Pile:
        things = tuple(
            self._card(thing, (self._handling(_TAKE, Take(who=self._who, **source, **_naming(thing))),))
            for thing in self._known.things_of(holder)
        )
        if not things:
            return Pile(id, name, (), _EMPTY.say(self._language), None)
        return Pile(id, name, things, "", self._handling(_TAKE_ALL, Take(who=self._who, **source)))

    def _uses(self, thing: Thing) -> Iterator[Handling]:
        who, side, naming = self._who, self._known.me.side, _naming(thing)
        if thing.kind == "potion":
            yield self._handling(_DRINK, Drink(who=who, potion=thing.id))
            for friend in (one for one in self._neighbours if one.side == side):
                yield self._handling(_FEED.fill(name=friend.name), Drink(who=who, potion=thing.id, target=friend.id))
        for other in sorted(self._neighbours, key=lambda one: one.side != side):
            if other.side == side or other.in_play:
                yield self._handling(_GIVE.fill(name=other.name), HandOver(who=who, target=other.id, **naming))
        for id, container in self._containers.items():
            if not container.locked:
                yield self._handling(_PUT.fill(name=container.name or id), HandOver(who=who, container=id, **naming))
        if thing.kind == "resource":
            yield self._handling(_SPEND, Adjust(who=who, resource=thing.id, by=-1))

    def _card(self, thing: Thing, handlings: tuple[Handling, ...], explains: Text | None = None) -> ThingCard:
        words = explains.say(self._language) if explains else ""
        return ThingCard(thing.kind, thing.id, thing.name.say(self._language), thing.amount, words, handlings)

    def _handling(self, label: Text, command: Command) -> Handling:
        refusal = refusal_of(self._known, command)
        return Handling(label.say(self._language), command, refused(refusal, self._language) if refusal else None)


def _naming(thing: Thing) -> dict[str, Any]:
    return {thing.kind: thing.id}

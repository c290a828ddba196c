"""A fight as one creature knows it. Plans, previews and bots get only this, and so cannot betray a secret."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from fractions import Fraction
from typing import Generic, Protocol, Self, cast

from msgspec import Struct
from typing_extensions import TypeVar

from krallen.board import Board, Chart, DoorSpec, Light, Square, Squares, footprint
from krallen.dice import PoolRules
from krallen.engine import perception, turns
from krallen.engine.ability import Hazard
from krallen.engine.command import Command
from krallen.engine.compiled_abilities import CompiledAbility
from krallen.engine.condition import Condition
from krallen.engine.condition_changes import is_shown_to
from krallen.engine.creature import Creature, Stats
from krallen.engine.efforts import known_progress
from krallen.engine.events import Check
from krallen.engine.explored import known_containers, known_tasks
from krallen.engine.fight import Fight, Item, Progress
from krallen.engine.furnishings import Container
from krallen.engine.hazards import threatening
from krallen.engine.inventory import Holder, Thing, movable_things, within_room
from krallen.engine.lanterns import board_with, lights_of
from krallen.engine.modifiers import Modifier, target_trait
from krallen.engine.perception import knows_square
from krallen.engine.refusal import Refusal, forbid, impossible, unknown_target
from krallen.engine.scene import NEUTRAL, Task
from krallen.engine.sheet import Facing, Sheet
from krallen.engine.terms import FIGHTING
from krallen.engine.witnesses import sight_of
from krallen.stealth import Perception, cover_grade, perceive
from krallen.stealth.states import OBSERVED
from krallen.words import Text

C = TypeVar("C", bound=Creature, default=Creature, covariant=True)

_OFF_THE_MAP = Text("{square} is not on the map.", "{square} liegt nicht auf der Karte.")
_UNSEEN = Text("something unseen", "etwas Unbekanntes")
_GONE = Text("{who} is no longer here.", "{who} ist nicht mehr hier.")


class Seen(Protocol):
    """What anyone can tell of a creature whose square they know. `Known.inspect` gives the rest, where allowed."""

    id: str
    """Empty for a stand-in."""
    at: Square
    size: int
    side: str
    status: str
    facing: Facing
    hero: bool
    incapacitated: bool
    left_out: bool
    done: dict[str, int]
    reacted: int

    @property
    def name(self) -> str: ...
    @property
    def fighting(self) -> bool: ...
    @property
    def in_play(self) -> bool: ...
    @property
    def visible_conditions(self) -> Sequence[str]: ...
    @property
    def visible_modifiers(self) -> Sequence[Modifier]: ...


class Crowd(Struct, gc=False):
    """The squares of the others that a mover knows of."""

    barred: set[Square]
    """Of enemies and bystanders, which it cannot pass."""
    taken: set[Square]
    """Of everyone, on which it cannot stay."""


class Known(Generic[C]):
    """Reads a fight for one creature, without copying it. Get one from `Fight.known_to`.

    From a player's `seat`, and for a bot, terrain is known only as it was last seen, and enemies' sheets not at all.
    With the GM's authority a creature still names only the creatures that it perceives.
    """

    __slots__ = ("_fight", "board", "explored", "me", "my_turn", "round", "rules", "seat")

    def __init__(self, fight: Fight[C], me: C, seat: bool = False) -> None:
        self._fight = fight
        self.me = me
        self.seat = seat
        self.rules = fight.rules
        self.round = fight.round
        """0 while exploring."""
        self.my_turn = fight.turn == me.id
        self.board: Board | None = fight.board
        self.explored: Squares | None = None
        if seat and fight.charts is not None and fight.board is not None and me.hero:
            chart = fight.charts.get(me.id, Chart())
            self.board, self.explored = chart.believed(fight.board), chart.explored

    @property
    def truth(self) -> Fight[C] | None:
        """The whole fight with the GM's authority, and None from a seat."""
        return None if self.seat else self._fight

    @property
    def diagonals(self) -> int:
        """The diagonal steps that count towards its next move: those of this turn, if it is its own (P2)."""
        return self.me.diagonals if self.my_turn else 0

    def from_seat(self) -> Self:
        """Returns what the creature's own player would know."""
        return self if self.seat else type(self)(self._fight, self.me, True)

    def facing(self, direction: Facing) -> Self:
        """Returns what it would know after turning, to try a plan from there."""
        turned = copy(self.me)
        turned.facing = direction
        return type(self)(self._fight, turned, self.seat)

    # The scene

    @property
    def stealth(self) -> bool:
        """Whether the stealth rules are on."""
        return self._fight.house.stealth

    @property
    def conditions(self) -> Mapping[str, Condition]:
        """Every condition that there is at this table."""
        return self._fight.compiled.conditions

    @property
    def pool_rules(self) -> PoolRules:
        return self._fight.compiled.pool_rules

    @property
    def tasks(self) -> Mapping[str, Task]:
        """From a seat, only those that are no secret and whose square it has seen."""
        return known_tasks(self._fight, [self.me]) if self.seat else self._fight.scene.tasks

    @property
    def containers(self) -> Mapping[str, Container]:
        """From a seat, only those whose square it has seen. What one holds is open only to whoever is at it."""
        return known_containers(self._fight, [self.me]) if self.seat else self._fight.scene.containers

    @property
    def potions(self) -> Mapping[str, CompiledAbility]:
        """What each of its own does."""
        return self._fight.compiled.potions[self.me.id]

    @property
    def doors_found_locked(self) -> frozenset[str]:
        """The `locked_doors`, and those that its side has tried in vain."""
        return self.locked_doors.union(id for id, sides in self._fight.tried_doors.items() if self.me.side in sides)

    @property
    def turn_under_way(self) -> bool:
        return self._fight.turn is not None

    @property
    def locked_doors(self) -> frozenset[str]:
        """The doors that it knows to be locked. A hero who goes by a map of its own knows of none."""
        return self._fight.locked_doors if self.explored is None else frozenset()

    @property
    def cooldowns(self) -> Mapping[str, int]:
        """Its own abilities that are not ready again yet."""
        return self._fight.cooldowns.get(self.me.id, {})

    def word_for(self, id: str) -> Text:
        """Returns what this group calls a condition or a status."""
        return self._fight.compiled.word_for(id)

    def armed_hazards(self) -> dict[str, Hazard]:
        """Returns those that its side knows."""
        states = self._fight.hazards.items()
        return {id: self._fight.scene.hazards[id] for id, it in states if it.armed and self.me.side in it.found_by}

    def dangers(self, flies: bool) -> dict[Square, str]:
        """Returns the squares on which a hazard that it knows would catch it, each with that hazard's id."""
        if not self._fight.hazards:
            return {}
        known, squares = self.armed_hazards(), self._fight.compiled.hazard_squares
        return {at: id for id in threatening(self._fight, self.me, flies) if id in known for at in squares[id]}

    def traits_against(self, other: Seen) -> tuple[str, ...]:
        """Returns what a modifier's `needs` can ask of the creature that a roll is about."""
        return tuple(map(target_trait, self.conditions_of(other)))

    def progress(self, task: str) -> Progress:
        """Returns a task as the creature last saw it, or with the GM's authority as it stands."""
        return known_progress(self._fight, task, [self.me]) if self.seat else self._fight.tasks[task]

    def objects(self) -> dict[str, Item]:
        """Returns what it carries, and the stashes that it knows of."""
        me = self.me
        return {
            id: item
            for id, item in self._fight.objects.items()
            if item.keeper == me.id or (item.square is not None and (item.side == me.side or me.id in item.found_by))
        }

    def try_lock(self, door: str) -> DoorSpec | None:
        """Returns the key and the lock of a door at which it stands, or None if that is not locked."""
        return self._fight.scene.doors.get(door, DoorSpec()) if door in self._fight.locked_doors else None

    def things_of(self, holder: Seen | str) -> list[Thing]:
        """Returns what it could give of its own, or take from a creature or container at which it stands."""
        return list(movable_things(self._fight, cast("Holder", holder), None if holder is self.me else self.me))

    def within_room(self, things: list[Thing], taker: Seen | str) -> list[Thing]:
        """Returns as much of these things as a creature or a container has room for."""
        return within_room(self._fight, things, cast("Holder", taker))

    def stats_for(self, sheet: Sheet) -> Stats:
        """Returns what the ruleset works out from a sheet in this scene."""
        return self.rules.stats(sheet, self._fight.scene)

    def chance(self, check: Check, difficulty: int) -> Fraction:
        """Returns the chance that a check reaches a difficulty."""
        return self.rules.chance(check, difficulty, self.pool_rules)

    def square(self, name: str | None) -> Square:
        """Returns the square that a command names, or raises `Refusal`."""
        if self.board is None:
            raise impossible("There is no map.", "Es gibt keine Karte.")
        if name is None:
            raise impossible("This needs a square.", "Dafür braucht es ein Feld.")
        square = self.board.named[name]
        if square is None:
            raise Refusal("blocked", _OFF_THE_MAP, square=name)
        return square

    # Who is there

    def allies(self) -> list[C]:
        """Returns everyone on its side, itself and those who are out included."""
        return list(self._fight.members[self.me.side])

    def placed(self) -> list[Seen]:
        """Returns everyone whose square it knows, itself and those who are out included."""
        return [one for one in self._fight.creatures.values() if knows_square(self._fight, self.me, one)]

    def others(self) -> list[Seen]:
        """Returns everyone else who still fights and whose square it knows."""
        fight, me = self._fight, self.me
        return [
            other
            for other in fight.creatures.values()
            if other.status == FIGHTING and other is not me and knows_square(fight, me, other)
        ]

    def enemies(self, in_the_fight: bool = False) -> list[Seen]:
        """Returns those of `others` that are neither allies nor bystanders, and perhaps not left out of the fight."""
        fight, me = self._fight, self.me
        return [
            other
            for other in fight.opponents[me.side]
            if other.status == FIGHTING
            and other.side != NEUTRAL
            and not (other.left_out and in_the_fight)
            and knows_square(fight, me, other)
        ]

    def bystanders(self) -> list[Seen]:
        """Returns those of `others` that take no side."""
        if not self._fight.compiled.has_bystanders:
            return []
        return [other for other in self.others() if other.side == NEUTRAL]

    def near(self, one: Seen) -> list[Seen]:
        """Returns those of other sides than this one's whose square it knows, and who may be its neighbours."""
        fight, side, at, nearby = self._fight, one.side, one.at, self._fight.compiled.nearby
        return [
            other for other in fight.opponents[side] if other.at - at in nearby and knows_square(fight, self.me, other)
        ]

    def find(self, id: str | None) -> Seen | None:
        """Returns the creature with this id, if its square is known."""
        other = self._fight.creatures.get(id or "")
        return other if other is not None and knows_square(self._fight, self.me, other) else None

    def creature(self, command: Command, id: str | None) -> Seen:
        """Returns the creature that a command names, or raises `Refusal`. The GM can force one that is undetected."""
        if id is None:
            raise impossible("This needs a target.", "Dafür braucht es ein Ziel.")
        other = self._fight.creatures.get(id)
        if other is None or not (knows_square(self._fight, self.me, other) or (command.force and not self.seat)):
            raise unknown_target()
        return other

    def occupant(self, square: Square) -> Seen | None:
        """Returns another creature that it knows to be on a square."""
        return next((other for other in self.others() if square in footprint(other.at, other.size)), None)

    def stand_in(self, at: Square, size: int = 1) -> Seen:
        """Returns a creature of which nothing is known but its square."""
        return self._fight.stand_in(at, size)

    def crowd(self, on: tuple[Square, ...] = ()) -> Crowd:
        """Returns where the others stand. With a path `on`, those who are surely not in its way are left out."""
        fight, me, anywhere = self._fight, self.me, not on or self.me.size > 1
        barred: set[Square] = set()
        taken: set[Square] = set()
        for other in fight.creatures.values():
            if (anywhere or other.at in on or other.size > 1) and other.status == FIGHTING and other is not me:
                squares = taken if other.side == me.side else barred
                if squares is taken or knows_square(fight, me, other):
                    if other.size == 1:
                        squares.add(other.at)
                    else:
                        squares.update(footprint(other.at, other.size))
        if barred:
            taken |= barred
            barred.difference_update(footprint(me.at, me.size))
        return Crowd(barred, taken)

    def allies_in_order(self) -> list[C]:
        """Returns the allies of this round's order, itself included, as the next round would sort them."""
        taking_part = (one for one in self.allies() if one.id in self._fight.order)
        return sorted(taking_part, key=lambda one: turns.standing(self._fight, one))

    # What it can tell of one of them. Every `Seen` is a creature; `cast` would cost each attack several calls.

    def inspect(self, other: Seen) -> C | None:
        """Returns the whole creature if its sheet is open: to its own side and to the GM."""
        return other if not self.seat or other.side == self.me.side else None  # type: ignore[return-value]

    def conditions_of(self, other: Seen) -> dict[str, list[Modifier]]:
        """Returns the conditions that it can tell another has, each with the modifiers that it brings."""
        whole = cast("C", other)
        open_sheet = self.inspect(other) is not None
        shown = [id for id in whole.in_effect if open_sheet or is_shown_to(self._fight, whole, id, (self.me.side,))]
        return {id: whole.modifiers_of(whole.in_effect[id]) for id in shown}

    def modifiers_on(self, other: Seen) -> list[Modifier]:
        """Returns another's modifiers, for a roll against it. A hero's roll names none that a foe keeps secret."""
        whole = cast("C", other)
        if not whole.modifiers or other.side == self.me.side or not (self.seat or self.me.hero):
            return list(whole.modifiers)
        shown = [one for brought in self.from_seat().conditions_of(other).values() for one in brought]
        return (
            shown if self.seat else [one if one in shown else one._replace(reason=_UNSEEN) for one in whole.modifiers]
        )

    def cover_of(self, other: Seen) -> int:
        """Returns its grade of cover from here, or `NO_SIGHT`."""
        return cover_grade(self.board, self.me, other, other.at)  # type: ignore[arg-type]

    def cover_from(self, origin: Seen, other: Seen) -> int:
        """Returns its grade of cover from somewhere else, such as the middle of an area."""
        return cover_grade(self.board, cast("C", origin), cast("C", other), other.at)

    def perceive(self, other: Seen) -> Perception:
        """Returns what the creature's senses make of it."""
        return perception.look(self._fight, other, self.me)  # type: ignore[arg-type]

    def observes(self, other: Seen, perceived: Perception) -> bool:
        """Returns whether it observes a creature that its senses make this of."""
        secret = other.secrets.get(self.me.id)  # type: ignore[attr-defined]
        return perceived.seen if secret is None else secret.state is OBSERVED

    def as_seen_by(self, other: Seen, squares: Iterable[Square], moving: bool) -> list[Perception]:
        """Returns what another would make of the creature on each square, on the map as the creature knows it.

        One whose sheet is closed is taken to have ordinary senses.
        """
        believed, me = copy(self._fight), copy(self.me)
        bearers = [one for one in believed.creatures.values() if not self.seat or knows_square(self._fight, me, one)]
        believed.board = self.board and self.board.with_lights(lights_of(self._fight, bearers))
        me.taking_cover &= not moving
        if self.seat:
            me.overruled = {}
        eyes = self.inspect(other) or believed.stand_in(other.at, other.size)
        glows, earshot = _glows_seen(self._fight, self.me, bearers), believed.scene.earshot
        return [
            perceive(board_with(believed, me, at), earshot, eyes, me, at, glow)
            if glows and (glow := min(glows.get(one, Light.DARK) for one in footprint(at, me.size))) < Light.DARK
            else perception.look(believed, me, eyes, at)
            for at in squares
        ]

    def hides_from(self, other: Seen) -> bool:
        """Returns whether the creature has hidden from an enemy. From a seat that is never known."""
        return not self.seat and other.id in self.me.secrets and self.me.secrets[other.id].hiding

    def catches_off_guard(self, other: Seen) -> bool:
        """Returns whether an enemy does not observe the creature (S6). From a seat that is never known."""
        if self.seat or not other.id or other.side == self.me.side:
            return False
        return perception.detection(self._fight, self.me, cast("C", other)) is not OBSERVED


def _glows_seen(fight: Fight, viewer: Creature, placed: Collection[Creature]) -> dict[Square, Light]:
    """Returns the squares in a creature's sight that the lights of any but the `placed` brighten, and to what (B6)."""
    lights = lights_of(fight, (one for one in fight.creatures.values() if one not in placed))
    if fight.board is None or not lights:
        return {}
    board = fight.board.with_lights(lights)
    return {at: glow for at in sight_of(fight, viewer) if (glow := board.light(at, 1)) < board.unlit.light(at, 1)}


def need_present(command: Command, other: Seen) -> None:
    """Refuses an action on one who has fled or fallen. Whoever is out of the fight in another way is still there."""
    if other.status in ("fled", "fallen"):
        forbid(command, "not_possible", _GONE, who=other.name)

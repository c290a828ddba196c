"""The GM's commands for one creature's conditions, health and square."""

from typing import Annotated, ClassVar

from msgspec import Meta

from krallen.board import Board, Gait, Square, footprint, parse_square, square_name
from krallen.engine import condition_changes, initiative
from krallen.engine.action import ruling
from krallen.engine.command import Command, GmCommand
from krallen.engine.creature import Creature
from krallen.engine.events import Moved, Ruled
from krallen.engine.fight import Fight
from krallen.engine.refusal import Refusal, forbid, impossible, unknown_target
from krallen.engine.scene import MAX_CREATURES
from krallen.engine.sheet import (
    Clock,
    ConditionId,
    Count,
    CreatureId,
    Name,
    Positive,
    Rounds,
    Sheet,
    SkillId,
    SourceClock,
    SquareName,
)
from krallen.engine.terms import FIGHTING
from krallen.rules.actions.resting import restore
from krallen.rules.walking import put
from krallen.words import Text, verbatim

_NO_ROOM = Text("Nobody can stand on {square}.", "Auf {square} kann niemand stehen.")
_UNHURT = Text("{who} is out of the fight and takes no damage.", "{who} ist ausgeschieden und bleibt unversehrt.")


def named(fight: Fight, id: str) -> Creature:
    if id not in fight.creatures:
        raise unknown_target()
    return fight.creatures[id]


def named_or_away(fight: Fight, id: str) -> Creature:
    return fight.away.get(id) or named(fight, id)


def square_on(board: Board | None, name: str, size: int) -> Square:
    """Returns the square of this name, if a creature of this size would be wholly on the map there."""
    if board is None:
        raise impossible("There is no map.", "Es gibt keine Karte.")
    at = parse_square(name)
    if at is None or not all(map(board.contains, footprint(at, size))):
        raise Refusal("blocked", _NO_ROOM, square=name)
    return at


def spot_for(fight: Fight, command: Command, sheet: Sheet, name: str) -> Square:
    """Returns a square that the GM puts a creature on. It may be taken; a wall or a pit needs forcing."""
    board, at = fight.board, square_on(fight.board, name, sheet.size)
    gait = Gait.FLY if Gait.FLY in sheet.gaits else Gait.WALK
    if board is not None and not board.fits(at, sheet.size, gait):
        forbid(command, "blocked", _NO_ROOM, square=square_name(at))
    return at


class OnCreatures(GmCommand, frozen=True, kw_only=True):
    """The base of the commands that take one `target`, or several `targets` in one step (E9)."""

    needs_one_of: ClassVar[tuple[str, ...]] = ("target", "targets")

    target: CreatureId | None = None
    targets: Annotated[tuple[CreatureId, ...], Meta(max_length=MAX_CREATURES)] = ()


def _targets(fight: Fight, command: OnCreatures) -> list[Creature]:
    ids = dict.fromkeys(filter(None, (command.target, *command.targets)))
    if not ids:
        raise impossible("This needs a target.", "Dafür braucht es ein Ziel.")
    return [named_or_away(fight, id) for id in ids]


class Give(OnCreatures, frozen=True, kw_only=True, tag="give"):
    condition: ConditionId
    rounds: Rounds = None
    clock: SourceClock | None = None
    source: CreatureId | None = None
    skill: SkillId = "athletics"
    difficulty: Count = 1
    value: Positive | None = None
    damage: Count | Name | None = None
    type: Name | None = None


@ruling(Give)
def give(fight: Fight, command: Give) -> None:
    targets = _targets(fight, command)
    if command.condition not in fight.compiled.conditions:
        raise impossible("There is no condition “{id}”.", "Es gibt keinen Zustand „{id}“.", id=command.condition)
    if command.source is not None:
        named(fight, command.source)
    clock = Clock(**{key: getattr(command, key) for key in Clock.__struct_fields__})
    condition = fight.compiled.conditions[command.condition]
    if reason := condition.clock_error(clock):
        raise Refusal("not_possible", verbatim("{reason}"), reason=reason)
    for target in targets:
        condition_changes.give(fight, target, command.condition, condition_changes.state_of_duration(condition, clock))


class Lift(OnCreatures, frozen=True, kw_only=True, tag="lift"):
    condition: ConditionId


@ruling(Lift)
def lift(fight: Fight, command: Lift) -> None:
    for target in _targets(fight, command):
        if command.condition in target.in_effect and command.condition not in target.conditions:
            raise impossible(
                "That follows from wounds, terrain or another condition; change the cause.",
                "Das folgt aus Verletzungen, dem Gelände oder einem anderen Zustand; ändere die Ursache.",
            )
        if command.condition not in target.conditions:
            raise impossible("{who} does not have that condition.", "{who} hat diesen Zustand nicht.", who=target.name)
        condition_changes.lift(fight, target, command.condition)


class Damage(OnCreatures, frozen=True, kw_only=True, tag="damage"):
    amount: Count
    type: Name | None = None


@ruling(Damage)
def damage(fight: Fight, command: Damage) -> None:
    for target in _targets(fight, command):
        if target.in_play and target.id not in fight.away:
            fight.rules.hurt_by_type(fight, target, command.amount, command.type)
        else:
            fight.tell(Ruled(target.id, _UNHURT))


class Heal(OnCreatures, frozen=True, kw_only=True, tag="heal"):
    amount: Count


@ruling(Heal)
def heal(fight: Fight, command: Heal) -> None:
    for target in _targets(fight, command):
        restore(fight, target, command.amount)
        if target.status == "defeated" and target.hp:
            condition_changes.set_status(fight, target, FIGHTING)
            initiative.join(fight, [target])


class Place(GmCommand, frozen=True, kw_only=True, tag="place"):
    target: CreatureId
    to: SquareName


@ruling(Place)
def place(fight: Fight, command: Place) -> None:
    target = named(fight, command.target)
    put(fight, target, spot_for(fight, command, target.sheet, command.to))
    fight.tell(Moved(target.id, (target.at,), "placed"))

"""Opening and closing doors (B4)."""

from collections.abc import Iterable

from krallen.board import Door, square_at, square_name
from krallen.engine import perception
from krallen.engine.action import Action, Choice, Plan, ruling
from krallen.engine.command import Command, GmCommand
from krallen.engine.events import Did, Phrase, Ruled, openly
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import Refusal, forbid, impossible
from krallen.engine.sheet import DoorId, SquareName
from krallen.rules.walking import BUMPS, occupants
from krallen.words import Text, verbatim

_OPENS = openly("{who} opens a door.", "{who} öffnet eine Tür.")._replace(reveals=True)
_CLOSES = openly("{who} closes a door.", "{who} schließt eine Tür.")
_LOCKED = Phrase(Text("{who} finds the door locked.", "{who} stellt fest: Die Tür ist verschlossen."))
_OF_A_WINDOW = {
    _OPENS: openly("{who} opens a window.", "{who} öffnet ein Fenster.")._replace(reveals=True),
    _CLOSES: openly("{who} closes a window.", "{who} schließt ein Fenster."),
    _LOCKED: Phrase(
        Text("{who} finds that the window does not open.", "{who} stellt fest: Das Fenster geht nicht auf.")
    ),
}
_NOT_AT_THE_DOOR = Text("{who} is not at that door.", "{who} steht nicht an dieser Tür.")
_DOORWAY_TAKEN = Text("Someone is in the doorway.", "In der Tür steht jemand.")
_SET_LOCKED = {
    True: Text("The GM locks the door at {what}.", "Die Spielleitung schließt die Tür bei {what} ab."),
    False: Text("The GM unlocks the door at {what}.", "Die Spielleitung schließt die Tür bei {what} auf."),
}
_SET_OPEN = {
    True: Text("The GM opens the door at {what}.", "Die Spielleitung öffnet die Tür bei {what}."),
    False: Text("The GM closes the door at {what}.", "Die Spielleitung schließt die Tür bei {what}."),
}


def _no_such_door() -> Refusal:
    return impossible("No such door is known.", "So eine Tür ist nicht bekannt.")


def _told_of(door: Door, phrase: Phrase) -> Phrase:
    return _OF_A_WINDOW[phrase] if door.window else phrase


class UseDoor(Command, frozen=True, kw_only=True, tag="door"):
    square: SquareName | None = None
    id: DoorId | None = None


class UseDoorAction(Action[UseDoor, Door]):
    command = UseDoor
    name = Text("Door", "Tür")
    explains = Text(
        "Open or close a door or window next to you.", "Öffne oder schließe eine Tür oder ein Fenster neben dir."
    )
    group = "move"
    handles = True
    rank = 1

    def prepare(self, known: Known, plan: Plan[UseDoor, Door]) -> Door:
        command, me, board = plan.command, known.me, known.board
        if board is None:
            raise _no_such_door()
        door = board.door_at(known.square(command.square)) if command.id is None else board.doors.get(command.id)
        if door is None:
            raise _no_such_door()
        if not board.works_door(door, me.at, me.size):
            forbid(command, "too_far", _NOT_AT_THE_DOOR, who=me.name)
        if door.id in board.open_doors and door.square is not None and known.occupant(door.square):
            forbid(command, "blocked", _DOORWAY_TAKEN)
        return door

    def resolve(self, fight: Fight, plan: Plan[UseDoor, Door]) -> None:
        actor, forced = plan.actor, plan.command.force
        door = plan.detail
        if door.id not in fight.open_doors:
            if door.id in fight.locked_doors and not forced:
                fight.tell(Did(actor.id, _told_of(door, _LOCKED)))
                fight.tried_doors[door.id] = sorted({*fight.tried_doors.get(door.id, ()), actor.side})
                return
            fight.locked_doors -= {door.id}
            fight.tell(Did(actor.id, _told_of(door, _OPENS)))
            swing(fight, door.id, True)
        elif door.square is not None and not forced and (lurker := occupants(fight, actor).get(door.square)):
            perception.give_away(fight, lurker, actor)
            fight.tell(Did(actor.id, BUMPS, whom=lurker.id))
        else:
            fight.tell(Did(actor.id, _told_of(door, _CLOSES)))
            swing(fight, door.id, False)

    def choices(self, known: Known) -> Iterable[Choice]:
        me, board = known.me, known.board
        near = [door for door in board.doors.values() if board.works_door(door, me.at, me.size)] if board else []
        for door in near:
            closing = board is not None and door.id in board.open_doors
            label = opening_label(door.window, closing)
            if len(near) > 1:
                label = Text("{label} ({id})", "{label} ({id})").fill(label=label, id=door.id)
            yield Choice(UseDoor(who=me.id, id=door.id), label)


def swing(fight: Fight, id: str, open: bool) -> None:
    fight.tried_doors.pop(id, None)
    fight.open_doors = fight.open_doors | {id} if open else fight.open_doors - {id}
    if fight.board is not None:
        fight.board = fight.board.with_doors(fight.open_doors)
    perception.update_all_secrets(fight)


class SetDoor(GmCommand, frozen=True, kw_only=True, tag="set_door"):
    id: DoorId
    open: bool | None = None
    locked: bool | None = None


@ruling(SetDoor)
def set_door(fight: Fight, command: SetDoor) -> None:
    if fight.board is None or command.id not in fight.board.doors:
        raise _no_such_door()
    place = place_of(fight.board.doors[command.id])
    if command.locked is not None:
        fight.tell(Ruled(None, _SET_LOCKED[command.locked], place))
        fight.locked_doors = fight.locked_doors | {command.id} if command.locked else fight.locked_doors - {command.id}
    if command.open is not None:
        fight.tell(Ruled(None, _SET_OPEN[command.open], place))
        swing(fight, command.id, command.open)


def opening_label(window: bool, closing: bool) -> Text:
    if window:
        return Text("Close the window", "Fenster schließen") if closing else Text("Open the window", "Fenster öffnen")
    return Text("Close the door", "Tür schließen") if closing else Text("Open the door", "Tür öffnen")


def place_of(door: Door) -> Text:
    """Returns its square, or that at the middle of its line."""
    if door.line is None:
        return verbatim(square_name(door.square or 0))
    x0, y0, x1, y1 = door.line
    return verbatim(square_name(square_at(max(0, int((x0 + x1) / 2)), max(0, int((y0 + y1) / 2)))))

"""Unlocking a door or a container, with its key or by picking its lock (E4)."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import structs

from krallen.board import DoorSpec, Lock
from krallen.engine.action import Action, Choice, Plan
from krallen.engine.command import Command
from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.containers import is_at
from krallen.engine.events import Check, Did, Phrase
from krallen.engine.fight import Fight
from krallen.engine.furnishings import Container
from krallen.engine.known import Known
from krallen.engine.refusal import forbid, impossible
from krallen.engine.rolling import passes
from krallen.engine.saving import attach_scene
from krallen.engine.sheet import LockableId
from krallen.rules.targeting import OUT_OF_REACH, need_at
from krallen.words import Text, verbatim

_AT_A_LOCK = Text("{who} is busy with a lock.", "{who} macht sich an einem Schloss zu schaffen.")
_UNLOCKS = Phrase(Text("{who} unlocks {what}.", "{who} schließt {what} auf."), _AT_A_LOCK)
_HOLDS = Phrase(Text("{who} cannot get {what} unlocked.", "{who} bekommt {what} nicht auf."), _AT_A_LOCK)
_NEEDS_KEY = Text(
    "This lock cannot be picked, and its key is not at hand.", "Ohne Schlüssel geht dieses Schloss nicht auf."
)
_THE_DOOR = Text("the door", "die Tür")


class Unlock(Command, frozen=True, kw_only=True, tag="unlock"):
    id: LockableId


class Unlocking(NamedTuple):
    name: Text
    lock: Lock | None
    """What has to be picked; None with the key."""


class UnlockAction(Action[Unlock, Unlocking]):
    command = Unlock
    name = Text("Unlock", "Aufschließen")
    explains = Text(
        "One action at a door or a container. With its key there is no roll; a lock may be picked again and again.",
        "Eine Aktion an einer Tür oder einem Behälter. Mit dem Schlüssel ohne Wurf; knacken darfst du beliebig oft.",
    )
    group = "item"
    rank = 2

    def prepare(self, known: Known, plan: Plan[Unlock, Unlocking]) -> Unlocking:
        command, me, board = plan.command, known.me, known.board
        locked: Container | DoorSpec | None
        if (container := known.containers.get(command.id)) is not None:
            need_at(known, command, container.at)
            name, locked = verbatim(container.name or command.id), container if container.locked else None
        elif board is not None and command.id in board.doors:
            if not board.works_door(board.doors[command.id], me.at, me.size):
                forbid(command, "too_far", OUT_OF_REACH)
            name, locked = _THE_DOOR, known.try_lock(command.id)
        else:
            raise impossible("No such door or container is known.", "So eine Tür oder ein Behälter ist nicht bekannt.")
        if locked is None:
            raise impossible("That is not locked.", "Das ist nicht verschlossen.")
        key = known.objects().get(locked.key or "")
        if key is not None and key.keeper == me.id and key.square is None:
            return Unlocking(name, None)
        if locked.lock is None:
            forbid(command, "not_possible", _NEEDS_KEY)
        return Unlocking(name, locked.lock)

    def checks(self, known: Known, plan: Plan[Unlock, Unlocking]) -> list[Check]:
        lock = plan.detail.lock
        return [] if lock is None else [known.rules.skill_check(known.me, lock.skill, lock.difficulty, plan.command)]

    def resolve(self, fight: Fight, plan: Plan[Unlock, Unlocking]) -> None:
        me = plan.actor
        if all(passes(fight, me, check) for check in self.checks(fight.known_to(me), plan)):
            fight.tell(Did(me.id, _UNLOCKS, plan.detail.name))
            unlock(fight, plan.command.id)
        else:
            fight.tell(Did(me.id, _HOLDS, plan.detail.name))

    def choices(self, known: Known) -> Iterable[Choice]:
        me, board = known.me, known.board
        label = Text("Unlock: {name}", "Aufschließen: {name}")
        for id, container in known.containers.items():
            if container.locked and is_at(board, me, container.at):
                yield Choice(Unlock(who=me.id, id=id), label.fill(name=container.name or id))
        for id in sorted(known.doors_found_locked):
            if board is not None and id in board.doors and board.works_door(board.doors[id], me.at, me.size):
                yield Choice(Unlock(who=me.id, id=id), Text("Unlock the door", "Tür aufschließen"))


def unlock(fight: Fight, id: str) -> None:
    """Unlocks the door or the container with this id, if there is one."""
    fight.locked_doors -= {id}
    fight.tried_doors.pop(id, None)
    if (container := fight.scene.containers.get(id)) and container.locked:
        containers = {**fight.scene.containers, id: structs.replace(container, locked=False)}
        attach_scene(fight, CompiledScene(structs.replace(fight.scene, containers=containers), fight.rules))

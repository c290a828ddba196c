"""The GM's commands that change the state alone."""

from typing import Any

from krallen.board import Board, Gait, Square, footprint, parse_square, square_name
from krallen.engine import afflictions, commands, initiative, turns, watch
from krallen.engine.creature import Creature
from krallen.engine.events import Exposure, Moved, Ruled
from krallen.engine.fight import Fight, Pools
from krallen.engine.refusal import Refusal, forbid, impossible, unknown_target
from krallen.engine.sheet import Clock, Sheet
from krallen.engine.terms import FIGHTING, side_name
from krallen.rules.common.resting import restore
from krallen.rules.common.walking import put
from krallen.stealth import Overrule, states
from krallen.stealth.senses import EVERYONE
from krallen.words import Text

_NO_ROOM = Text("Nobody can stand on {square}.", "Auf {square} kann niemand stehen.")
_UNHURT = Text("{who} is out of the fight and takes no damage.", "{who} ist ausgeschieden und bleibt unversehrt.")
_DETECTION_SET = Text("The GM rules who perceives {who}.", "Die Spielleitung legt fest, wer {who} wahrnimmt.")
_COVER_SET = Text("The GM rules on the cover of {who}.", "Die Spielleitung legt die Deckung von {who} fest.")
_KARMA_SET = Text("Karma pool ({what}): now {amount}.", "Karmapool ({what}): jetzt {amount}.")
_ALREADY_FIGHTING = Text("A fight is under way.", "Es läuft schon ein Kampf.")


def named(fight: Fight, id: str) -> Creature:
    if id not in fight.creatures:
        raise unknown_target()
    return fight.creatures[id]


def square_on(board: Board | None, name: str, size: int) -> Square:
    """The square of this name, if a creature of this size would be wholly on the map there."""
    if board is None:
        raise impossible("There is no map.", "Es gibt keine Karte.")
    at = parse_square(name)
    if at is None or not all(map(board.contains, footprint(at, size))):
        raise Refusal("blocked", _NO_ROOM, square=name)
    return at


def spot_for(fight: Fight, command: commands.Command, sheet: Sheet, name: str) -> Square:
    """A square that the GM puts a creature on. It may be taken; a wall or a pit needs forcing."""
    board, at = fight.board, square_on(fight.board, name, sheet.size)
    gait = Gait.FLY if sheet.flying or sheet.speeds.get("fly") else Gait.WALK
    if board is not None and not board.fits(at, sheet.size, gait):
        forbid(command, "blocked", _NO_ROOM, square=square_name(at))
    return at


def give(fight: Fight, command: commands.Give) -> None:
    target = named(fight, command.target)
    if command.condition not in fight.setting.conditions:
        raise impossible("There is no condition “{id}”.", "Es gibt keinen Zustand „{id}“.", id=command.condition)
    if command.source is not None:
        named(fight, command.source)
    clock = Clock(rounds=command.rounds, source=command.source, skill=command.skill, difficulty=command.difficulty)
    afflictions.give(fight, target, command.condition, afflictions.affliction_of(clock))


def lift(fight: Fight, command: commands.Lift) -> None:
    target = named(fight, command.target)
    if command.condition in target.effects and command.condition not in target.conditions:
        raise impossible(
            "That follows from wounds, terrain or another condition; change the cause.",
            "Das folgt aus Verletzungen, dem Gelände oder einem anderen Zustand; ändere die Ursache.",
        )
    if command.condition not in target.conditions:
        raise impossible("{who} does not have that condition.", "{who} hat diesen Zustand nicht.", who=target.name)
    afflictions.lift(fight, target, command.condition)


def damage(fight: Fight, command: commands.Damage) -> None:
    target = named(fight, command.target)
    if target.fighting:
        fight.rules.hurt(fight, target, command.amount, plain=False)
    else:
        fight.tell(Ruled(target.id, _UNHURT))


def heal(fight: Fight, command: commands.Heal) -> None:
    target = named(fight, command.target)
    restore(fight, target, command.amount)
    if target.status == "defeated" and target.hp:
        afflictions.set_status(fight, target, FIGHTING)
        initiative.join(fight, [target])


def place(fight: Fight, command: commands.Place) -> None:
    target = named(fight, command.target)
    put(fight, target, spot_for(fight, command, target.sheet, command.to))
    fight.tell(Moved(target.id, (target.at,), "placed"))


def set_detection(fight: Fight, command: commands.SetDetection) -> None:
    subject = named(fight, command.target)
    observers = fight.enemies_of(subject) if command.by == EVERYONE else [named(fight, command.by)]
    if any(observer.side == subject.side for observer in observers):
        raise impossible("Allies always know of each other.", "Verbündete wissen immer voneinander.")
    fight.tell(Ruled(subject.id, _DETECTION_SET))
    given = {"cover": command.cover, "concealed": command.concealed}
    overrules = {key: None if value == "map" else value for key, value in given.items() if value is not None}
    if overrules:
        _overrule(subject, command.by, overrules)
    for observer in observers:
        secret = subject.secrets.get(observer.id)
        if command.state is not None:
            secret = states.from_name(command.state, bool(command.pinned))
        elif command.pinned is not None:
            secret = states.with_pin(secret, watch.detection(fight, subject, observer), command.pinned)
        watch.keep(fight, subject, observer, secret)


def set_cover(fight: Fight, command: commands.SetCover) -> None:
    subject = named(fight, command.target)
    by = EVERYONE if command.by == EVERYONE else named(fight, command.by).id
    _overrule(subject, by, {"cover": command.cover, "concealed": command.concealed})
    fight.tell(Ruled(subject.id, _COVER_SET))
    watch.settle(fight, subject)


def _overrule(subject: Creature, by: str, changes: dict[str, Any]) -> None:
    """Changes fields of the overrule for one observer or for all. One observer's is kept only if it is an exception."""
    ruled = {EVERYONE: Overrule()} | subject.overruled
    for id in list(ruled) if by == EVERYONE else [by]:
        ruled[id] = ruled.get(id, ruled[EVERYONE])._replace(**changes)
    subject.overruled = {
        id: it for id, it in ruled.items() if it != (Overrule() if id == EVERYONE else ruled[EVERYONE])
    }


def set_turn(fight: Fight, command: commands.SetTurn) -> None:
    """The turn that is taken away does not count as had, and its conditions do not run."""
    target = named(fight, command.target)
    if not fight.round or not target.fighting:
        raise impossible("Only one who is in a fight can have the turn.", "Am Zug sein kann nur, wer im Kampf ist.")
    turns.begin_turn(fight, target)


def set_karma(fight: Fight, command: commands.SetKarma) -> None:
    fight.pools.setdefault(command.side, Pools()).karma = command.amount
    member = next((one.id for one in fight.creatures.values() if one.side == command.side), None)
    fight.tell(Ruled(member, _KARMA_SET, side_name(command.side), command.amount, Exposure.SIDE))


def start_fight(fight: Fight, command: commands.StartFight) -> None:
    if fight.round:
        raise Refusal("in_fight", _ALREADY_FIGHTING)
    initiative.start_fight(fight, command.initiative, command.ready)
    fight.round = fight.round or 1


def end_fight(fight: Fight, command: commands.EndFight) -> None:
    if not fight.round:
        raise impossible("No fight is under way.", "Es läuft kein Kampf.")
    initiative.end_fight(fight)

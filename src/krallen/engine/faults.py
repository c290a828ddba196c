"""What is impossible in a scene although every value has the right type."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from krallen.board import BadLayout, Board, Gait, board_of, parse_square, square_at, square_name
from krallen.engine.scene import MAX_CREATURES, Scene
from krallen.engine.sheet import Clock, Sheet
from krallen.engine.sheet_faults import Fault, faults_of_sheet, gifts, under, unknown, unknown_condition
from krallen.engine.spelling import fold, quoted
from krallen.engine.terms import STATUSES
from krallen.words import Text

if TYPE_CHECKING:
    from krallen.engine.ruleset import Ruleset

__all__ = ["RESERVED_IDS", "Fault", "faults_of"]

RESERVED_IDS = ("gm", "table", "all")

_HASH = re.compile(r"[0-9a-f]{64}")
_NO_SUCH_CREATURE = Text("There is no creature {word}.", "Es gibt keine Kreatur {word}.")
_NEEDS_A_MAP = Text("This needs a `map`, and there is none.", "Dafür braucht es eine Karte (`map`), doch sie fehlt.")


def faults_of(scene: Scene, rules: "Ruleset", running: bool = False) -> Iterator[Fault]:
    """Every fault, lazily. In a `running` game, whatever only serves the set-up no longer counts."""
    board = None
    try:
        board = None if scene.layout is None else board_of(scene.layout)
    except BadLayout as bad:
        yield Fault(bad.path if bad.line is None else (*bad.path, bad.line), bad.reason)
    yield from _faults_of_setting(scene, rules)
    yield from _shared_objects(scene)
    conditions = dict.fromkeys([*rules.conditions, *scene.conditions])
    for id, sheet in scene.creatures.items():
        path = ("creatures", id)
        if fold(id) in RESERVED_IDS:
            reason = Text(
                "No creature can have the id {id}: gm, table and all have a meaning of their own.",
                "Keine Kreatur darf die ID {id} haben: gm, table und all haben eine eigene Bedeutung.",
            )
            yield Fault(path, reason.fill(id=quoted(id)))
        yield from under(path, faults_of_sheet(sheet, rules, conditions, running))
        yield from under(path, _faults_of_companion(id, sheet, scene, running))
        if not running:
            yield from under(path, _faults_of_place(sheet, scene, board))
            yield from under(path, _unknown_creatures(sheet, scene))
    if not running:
        yield from _unknown_sides(scene)


def _faults_of_setting(scene: Scene, rules: "Ruleset") -> Iterator[Fault]:
    if len(scene.creatures) > MAX_CREATURES:
        reason = Text("There can be at most {limit} creatures.", "Es kann höchstens {limit} Kreaturen geben.")
        yield Fault(("creatures",), reason.fill(limit=MAX_CREATURES))
    if scene.map is None:
        yield from (
            Fault((key,), _NEEDS_A_MAP) for key in ("walls", "doors", "lights", "picture") if getattr(scene, key)
        )
    if scene.picture is not None and not _HASH.fullmatch(scene.picture):
        reason = Text(
            "A picture is named by the hash that it got at its import (64 of 0-9 and a-f), never by a path.",
            "Ein Bild heißt wie der Hash, den es beim Import bekam (64 Zeichen aus 0-9 und a-f), nie wie ein Pfad.",
        )
        yield Fault(("picture",), reason)
    for id in scene.conditions:
        if id in rules.conditions:
            reason = Text(
                "The rules already have a condition {id}. To give it another name, use `names`.",
                "Die Regeln kennen schon einen Zustand {id}. Umbenennen kannst du ihn unter `names`.",
            )
            yield Fault(("conditions", id), reason.fill(id=quoted(id)))
    nameable = dict.fromkeys([*rules.conditions, *scene.conditions, *STATUSES])
    yield from (unknown_condition(("names", id), id, nameable, rules) for id in scene.names if id not in nameable)


def _shared_objects(scene: Scene) -> Iterator[Fault]:
    carriers: dict[str, str] = {}
    for id, sheet in scene.creatures.items():
        for thing in sheet.objects:
            if carriers.setdefault(thing, id) != id:
                reason = Text(
                    "{carrier} already carries an object {thing}. Each object needs an id of its own.",
                    "{carrier} trägt schon einen Gegenstand {thing}. Jeder Gegenstand braucht eine eigene ID.",
                ).fill(carrier=quoted(carriers[thing]), thing=quoted(thing))
                yield Fault(("creatures", id, "objects", thing), reason)


def _faults_of_companion(id: str, sheet: Sheet, scene: Scene, running: bool) -> Iterator[Fault]:
    if sheet.companion_of is None:
        return
    path, owner = ("companion_of",), scene.creatures.get(sheet.companion_of)
    if owner is None:
        if not running:
            yield unknown(path, _NO_SUCH_CREATURE, sheet.companion_of, scene.creatures)
    elif sheet.companion_of == id:
        yield Fault(path, Text("Nobody is their own companion.", "Niemand ist sein eigener Begleiter."))
    elif owner.companion_of in scene.creatures:
        reason = Text(
            "{owner} is a companion too, and so cannot have one.",
            "{owner} ist selbst ein Begleiter und kann deshalb keinen haben.",
        )
        yield Fault(path, reason.fill(owner=quoted(sheet.companion_of)))


def _faults_of_place(sheet: Sheet, scene: Scene, board: Board | None) -> Iterator[Fault]:
    if scene.map is None and sheet.at is not None:
        yield Fault(("at",), _NEEDS_A_MAP)
    if board is None:
        return
    if sheet.at is None:
        reason = Text(
            "On a map every creature needs a square, as in `at: B2`.",
            "Auf einer Karte braucht jede Kreatur ein Feld, etwa `at: B2`.",
        )
        yield Fault(("at",), reason)
        return
    square = parse_square(sheet.at)
    if square is None or not board.contains(square):
        reason = Text(
            "{at} is not on the map, which runs from A1 to {last}.",
            "{at} liegt nicht auf der Karte; sie reicht von A1 bis {last}.",
        )
        yield Fault(("at",), reason.fill(at=sheet.at, last=square_name(square_at(board.width - 1, board.height - 1))))
    elif not any(board.fits(square, sheet.size, gait) for gait in _gaits(sheet)):
        reason = Text(
            "The creature ({size} × {size}) does not fit on {at}: "
            "a wall, an obstacle, a closed door, a pit or the map's edge is in the way.",
            "Die Kreatur ({size} × {size}) passt nicht auf {at}: "
            "Eine Wand, ein Hindernis, eine geschlossene Tür, ein Abgrund oder der Kartenrand ist im Weg.",
        )
        yield Fault(("at",), reason.fill(size=sheet.size, at=sheet.at))


def _gaits(sheet: Sheet) -> Iterable[Gait]:
    return [
        Gait.FLY if sheet.flying else Gait.WALK,
        *(Gait[pace.upper()] for pace, feet in sheet.speeds.items() if feet),
    ]


def _unknown_creatures(sheet: Sheet, scene: Scene) -> Iterator[Fault]:
    for observer in sheet.detection:
        if observer != "all" and observer not in scene.creatures:
            yield unknown(("detection", observer), _NO_SUCH_CREATURE, observer, [*scene.creatures, "all"])
    for path, _, clock in gifts(sheet):
        if isinstance(clock, Clock) and clock.source is not None and clock.source not in scene.creatures:
            yield unknown((*path, "source"), _NO_SUCH_CREATURE, clock.source, scene.creatures)


def _unknown_sides(scene: Scene) -> Iterator[Fault]:
    sides = dict.fromkeys(sheet.side for sheet in scene.creatures.values())
    for key in scene.initiative:
        if key not in sides and key not in scene.creatures:
            reason = Text("There is no side or creature {word}.", "Es gibt keine Seite oder Kreatur {word}.")
            yield unknown(("initiative", key), reason, key, [*sides, *scene.creatures])
    for side in scene.karma:
        if side not in sides:
            reason = Text("Nobody is on the side {word}.", "Niemand gehört zur Seite {word}.")
            yield unknown(("karma", side), reason, side, sides)

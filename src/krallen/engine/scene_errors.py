"""What is impossible in a scene although every value has the right type."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from krallen.board import BadLayout, Board, board_of, parse_square
from krallen.board.decor import DECOR_CHARACTERS
from krallen.engine.furnishing_errors import errors_of_furnishings
from krallen.engine.handouts import BACKDROPS
from krallen.engine.scene import MAX_CREATURES, Scene
from krallen.engine.sheet import Clock, Sheet
from krallen.engine.sheet_errors import (
    NEEDS_A_MAP,
    SceneError,
    errors_of_sheet,
    off_the_map,
    under,
    unknown,
    unknown_condition,
)
from krallen.engine.spelling import fold, quoted
from krallen.engine.terms import STATUSES
from krallen.words import Text

if TYPE_CHECKING:
    from krallen.engine.ruleset import Ruleset


RESERVED_IDS = ("gm", "table", "all")

_HASH = re.compile(r"[0-9a-f]{64}")
_NO_SUCH_CREATURE = Text("There is no creature {word}.", "Es gibt keine Kreatur {word}.")


def errors_of_scene(scene: Scene, rules: "Ruleset", running: bool = False) -> Iterator[SceneError]:
    """Yields every error. In a `running` game, whatever only serves the set-up no longer counts."""
    scene, board = scene.with_conditions_taken_in(), None
    try:
        board = None if scene.layout is None else board_of(scene.layout)
    except BadLayout as bad:
        yield SceneError(bad.path if bad.line is None else (*bad.path, bad.line), bad.reason)
    yield from _errors_of_settings(scene, rules)
    yield from _errors_of_decor(scene, board)
    yield from _shared_objects(scene)
    yield from errors_of_furnishings(scene, rules, board, running)
    yield from rules.abilities.errors(scene, rules, running)
    conditions = dict.fromkeys([*rules.conditions, *scene.conditions])
    for id, sheet in scene.creatures.items():
        path = ("creatures", id)
        if fold(id) in RESERVED_IDS:
            reason = Text(
                "No creature can have the id {id}: gm, table and all have a meaning of their own.",
                "Keine Kreatur darf die ID {id} haben: gm, table und all haben eine eigene Bedeutung.",
            )
            yield SceneError(path, reason.fill(id=quoted(id)))
        yield from under(path, errors_of_sheet(sheet, rules, conditions, running))
        yield from under(path, _errors_of_clocks(sheet, scene, rules))
        yield from under(path, _errors_of_companion(id, sheet, scene, running))
        if not running:
            yield from under(path, _errors_of_place(sheet, scene, board, scene.is_away(id)))
            yield from under(path, _unknown_creatures(sheet, scene))
    if not running:
        yield from _unknown_sides(scene)


def _errors_of_pictures(scene: Scene) -> Iterator[SceneError]:
    by_hash = Text(
        "A picture is named by the hash that it got at its import (64 of 0-9 and a-f), never by a path.",
        "Ein Bild heißt wie der Hash, den es beim Import bekam (64 Zeichen aus 0-9 und a-f), nie wie ein Pfad.",
    )
    if scene.picture is not None and not _HASH.fullmatch(scene.picture):
        yield SceneError(("picture",), by_hash)
    for id, handout in scene.handouts.items():
        if handout.picture is not None and not _HASH.fullmatch(handout.picture):
            yield SceneError(("handouts", id, "picture"), by_hash)
    if scene.backdrop is not None and scene.backdrop not in BACKDROPS and not _HASH.fullmatch(scene.backdrop):
        reason = Text(
            "A backdrop is one of {names}, or the hash of a picture.",
            "Eine Kulisse ist eine von {names} oder der Hash eines Bildes.",
        )
        yield SceneError(("backdrop",), reason.fill(names=", ".join(BACKDROPS)))


def _errors_of_settings(scene: Scene, rules: "Ruleset") -> Iterator[SceneError]:
    if len(scene.creatures) > MAX_CREATURES:
        reason = Text("There can be at most {limit} creatures.", "Es kann höchstens {limit} Kreaturen geben.")
        yield SceneError(("creatures",), reason.fill(limit=MAX_CREATURES))
    if scene.map is None:
        yield from (
            SceneError((key,), NEEDS_A_MAP)
            for key in ("walls", "doors", "lights", "picture", "decor")
            if getattr(scene, key)
        )
    yield from _errors_of_pictures(scene)
    for id in scene.conditions:
        if id in rules.conditions and not rules.conditions[id].replaceable:
            reason = Text(
                "The rules already have a condition {id}. To give it another name, use `names`.",
                "Die Regeln kennen schon einen Zustand {id}. Umbenennen kannst du ihn unter `names`.",
            )
            yield SceneError(("conditions", id), reason.fill(id=quoted(id)))
    nameable = dict.fromkeys([*rules.conditions, *scene.conditions, *STATUSES])
    yield from (unknown_condition(("names", id), id, nameable, rules) for id in scene.names if id not in nameable)


def _errors_of_decor(scene: Scene, board: Board | None) -> Iterator[SceneError]:
    rows = scene.decor.split()
    if strange := next((sign for line in rows for sign in line if sign not in DECOR_CHARACTERS), None):
        reason = Text("{sign} is no decor. There are: {signs}", "{sign} ist kein Belag. Es gibt: {signs}")
        yield SceneError(("decor",), reason.fill(sign=quoted(strange), signs=" ".join(DECOR_CHARACTERS)))
    if board is not None and (len(rows) > board.height or any(len(line) > board.width for line in rows)):
        reason = Text(
            "The decor is larger than the map, which has {width} × {height} squares.",
            "Der Belag ist größer als die Karte, die {width} × {height} Felder hat.",
        )
        yield SceneError(("decor",), reason.fill(width=board.width, height=board.height))


def _shared_objects(scene: Scene) -> Iterator[SceneError]:
    carriers: dict[str, tuple[str, str]] = {}
    holders = [(key, id, one) for key in ("creatures", "containers") for id, one in getattr(scene, key).items()]
    for key, id, holder in holders:
        for thing in holder.objects:
            if carriers.setdefault(thing, (key, id)) != (key, id):
                reason = Text(
                    "{carrier} already carries an object {thing}. Each object needs an id of its own.",
                    "{carrier} trägt schon einen Gegenstand {thing}. Jeder Gegenstand braucht eine eigene ID.",
                ).fill(carrier=quoted(carriers[thing][1]), thing=quoted(thing))
                yield SceneError((key, id, "objects", thing), reason)


def _errors_of_companion(id: str, sheet: Sheet, scene: Scene, running: bool) -> Iterator[SceneError]:
    if sheet.owner is None:
        return
    path, owner = ("companion_of",), scene.creatures.get(sheet.owner)
    if owner is None:
        if not running:
            yield unknown(path, _NO_SUCH_CREATURE, sheet.owner, scene.creatures)
    elif sheet.owner == id:
        yield SceneError(path, Text("Nobody is their own companion.", "Niemand ist sein eigener Begleiter."))
    elif owner.owner in scene.creatures:
        reason = Text(
            "{owner} is a companion too, and so cannot have one.",
            "{owner} ist selbst ein Begleiter und kann deshalb keinen haben.",
        )
        yield SceneError(path, reason.fill(owner=quoted(sheet.owner)))


def _errors_of_place(sheet: Sheet, scene: Scene, board: Board | None, away: bool) -> Iterator[SceneError]:
    if scene.map is None and sheet.at is not None:
        yield SceneError(("at",), NEEDS_A_MAP)
    if scene.map is None and sheet.patrol:
        yield SceneError(("patrol",), NEEDS_A_MAP)
    if board is None:
        return
    for place, name in enumerate(sheet.patrol):
        if (stop := parse_square(name)) is None or not board.contains(stop):
            yield SceneError(("patrol", place), off_the_map(name, board))
    if sheet.at is None and away:
        return
    if sheet.at is None:
        reason = Text(
            "On a map every creature needs a square, as in `at: B2`.",
            "Auf einer Karte braucht jede Kreatur ein Feld, etwa `at: B2`.",
        )
        yield SceneError(("at",), reason)
        return
    square = parse_square(sheet.at)
    if square is None or not board.contains(square):
        yield SceneError(("at",), off_the_map(sheet.at, board))
    elif not any(board.fits(square, sheet.size, gait) for gait in sheet.gaits):
        reason = Text(
            "The creature ({size} × {size}) does not fit on {at}: "
            "a wall, an obstacle, a closed door, a pit or the map's edge is in the way.",
            "Die Kreatur ({size} × {size}) passt nicht auf {at}: "
            "Eine Wand, ein Hindernis, eine geschlossene Tür, ein Abgrund oder der Kartenrand ist im Weg.",
        )
        yield SceneError(("at",), reason.fill(size=sheet.size, at=sheet.at))


def _unknown_creatures(sheet: Sheet, scene: Scene) -> Iterator[SceneError]:
    for observer in sheet.detection:
        if observer != "all" and observer not in scene.creatures:
            yield unknown(("detection", observer), _NO_SUCH_CREATURE, observer, [*scene.creatures, "all"])
    for path, _, clock in sheet.conditions_named():
        if isinstance(clock, Clock) and clock.source is not None and clock.source not in scene.creatures:
            yield unknown((*path, "source"), _NO_SUCH_CREATURE, clock.source, scene.creatures)


def _unknown_sides(scene: Scene) -> Iterator[SceneError]:
    sides = dict.fromkeys(sheet.side for sheet in scene.creatures.values())
    for key in scene.initiative:
        if key not in sides and key not in scene.creatures:
            reason = Text("There is no side or creature {word}.", "Es gibt keine Seite oder Kreatur {word}.")
            yield unknown(("initiative", key), reason, key, [*sides, *scene.creatures])
    for path, side in scene.sides_named():
        if side not in sides:
            reason = Text("Nobody is on the side {word}.", "Niemand gehört zur Seite {word}.")
            yield unknown(path, reason, side, sides)


def _errors_of_clocks(sheet: Sheet, scene: Scene, rules: "Ruleset") -> Iterator[SceneError]:
    for path, id, clock in sheet.conditions_named():
        given = id in rules.conditions and id not in scene.conditions and path[-2] in ("conditions", "gives")
        if given and (reason := rules.conditions[id].clock_error(clock if isinstance(clock, Clock) else Clock())):
            yield SceneError(path, reason)

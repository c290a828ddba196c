"""What a GM should know about a draft before playing it, or about a running game after editing its map."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from msgspec import structs

from krallen.board import board_of, footprint, parse_square
from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.fight import Fight
from krallen.engine.scene import NEUTRAL, Scene
from krallen.engine.scene_errors import errors_of_scene
from krallen.engine.setup import set_up
from krallen.engine.sheet_errors import SceneError
from krallen.files.editing.placing import walled_off
from krallen.files.editing.running_game import scene_now
from krallen.rules import ruleset
from krallen.words import Text, listed

_MOST = 20
_NAMED = Text("{name}: {reason}", "{name}: {reason}")
_NO_ROOM = Text("There is no room left on the map.", "Auf der Karte ist kein Platz mehr.")
_SHARED = Text("{other} stands on the same square.", "{other} steht auf demselben Feld.")
_DIVIDED = Text("A wall runs through the squares that it stands on.", "Eine Wand verläuft mitten durch seine Felder.")
_IN_PLAIN_SIGHT = Text(
    "Meant to be hidden, but {observer} would see it at once. It needs cover, darkness or a wall in between.",
    "Soll versteckt sein, aber {observer} würde es sofort sehen. Es braucht Deckung, Dunkelheit oder eine Wand.",
)
_WALLED_OFF = Text(
    "No way leads from the heroes to: {names}. That skews the bots' verdict.",
    "Kein Weg führt von den Helden zu: {names}. Das verfälscht das Urteil der Bots.",
)
_ONE_SIDE = Text(
    "Only one side is here, so the fight would be over at once. Add foes, or begin by exploring.",
    "Es ist nur eine Seite da, der Kampf wäre sofort vorbei. Füge Gegner hinzu oder beginne mit Erkunden.",
)


class Problem(NamedTuple):
    """An error, which keeps the encounter from being played, or a warning."""

    words: Text
    creature: str | None = None
    is_error: bool = False


def problems_of(scene: Scene) -> list[Problem]:
    """Returns the errors of a draft, or else its warnings."""
    errors = [_of_error(scene, error) for error in islice(errors_of_scene(scene, ruleset(scene.rules)), _MOST)]
    return errors or list(islice(_warnings(scene), _MOST))


def problems_of_game(fight: Fight) -> list[Problem]:
    """Returns who stands where nobody can. The engine refuses every other error of a running game."""
    scene = scene_now(fight)
    present = {id: it for id, it in scene.creatures.items() if fight.everyone[id].status not in ("fled", "fallen")}
    scene = structs.replace(scene, creatures=present)
    misplaced = (error for error in errors_of_scene(scene, fight.rules) if error.path[::2] == ("creatures", "at"))
    return list(islice(chain((_of_error(scene, error) for error in misplaced), _divided(scene)), _MOST))


def _divided(scene: Scene) -> Iterator[Problem]:
    for id, sheet in scene.creatures.items():
        at = parse_square(sheet.at or "")
        if scene.layout is not None and at is not None and board_of(scene.layout).is_divided(at, sheet.size):
            yield _about(scene, id, _DIVIDED)


def _of_error(scene: Scene, error: SceneError) -> Problem:
    if error.path[0] != "creatures" or len(error.path) < 2:
        return Problem(error.reason, is_error=True)
    id = str(error.path[1])
    unplaced = error.path[2:] == ("at",) and scene.creatures[id].at is None
    return _about(scene, id, _NO_ROOM if unplaced else error.reason)._replace(is_error=True)


def _warnings(scene: Scene) -> Iterator[Problem]:
    yield from _divided(scene)
    standing: dict[int, str] = {}
    for id, sheet in scene.creatures.items():
        squares = () if (at := parse_square(sheet.at or "")) is None else footprint(at, sheet.size)
        if other := next((standing[square] for square in squares if square in standing), None):
            yield _about(scene, id, _SHARED.fill(other=scene.creatures[other].name or other))
        standing |= dict.fromkeys(squares, id)
    if hiders := [
        id
        for id, sheet in scene.creatures.items()
        if sheet.detection.get("all", "observed") != "observed" and not scene.is_away(id)
    ]:
        fight = set_up(CompiledScene(scene, ruleset(scene.rules)), seed=0)
        for hider in map(fight.creatures.__getitem__, hiders):
            knowing = (*hider.secrets, *hider.sheet.detection)
            if observer := next((one for one in fight.enemies_of(hider) if one.id not in knowing), None):
                yield _about(scene, hider.id, _IN_PLAIN_SIGHT.fill(observer=observer.sheet.name or observer.id))
    if apart := [id for id in walled_off(scene) if scene.creatures[id].side != NEUTRAL]:
        names = list(dict.fromkeys(scene.creatures[id].name or id for id in apart))
        yield Problem(_WALLED_OFF.fill(names=listed(names)), apart[0])
    if scene.begin == "fight" and len({sheet.side for sheet in scene.creatures.values()} - {NEUTRAL}) == 1:
        yield Problem(_ONE_SIDE)


def _about(scene: Scene, id: str, reason: Text) -> Problem:
    return Problem(_NAMED.fill(name=scene.creatures[id].name or id, reason=reason), id)

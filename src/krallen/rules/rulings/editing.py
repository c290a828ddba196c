"""The GM's commands that make a new version of the scene: adding, removing and editing, in a running game."""

from typing import Any, Generic

import msgspec
from msgspec import structs
from typing_extensions import TypeVar

from krallen.board import Board, Gait, Square, distance, footprint, square_at, square_name
from krallen.engine import condition_changes, hazards, initiative, perception, presence, resources
from krallen.engine.action import ruling
from krallen.engine.command import GmCommand
from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.creature import Creature
from krallen.engine.events import Exposure, Ruled
from krallen.engine.fight import Fight, Progress
from krallen.engine.inventory import Thing, movable_things
from krallen.engine.refusal import Refusal, impossible
from krallen.engine.saving import attach_scene
from krallen.engine.scene import FILE_ONLY_KEYS, Scene
from krallen.engine.scene_errors import errors_of_scene
from krallen.engine.setup import add_creatures, hand_out_objects
from krallen.engine.sheet import Count, CreatureId, Entry, Name, Sheet, SquareName
from krallen.engine.terms import Status
from krallen.rules.actions.smuggling import keep_weapons_stowed
from krallen.rules.rulings.creatures import named, named_or_away, spot_for, square_on
from krallen.rules.rulings.detection import SetDetection, set_detection
from krallen.rules.things import RECEIVES, beyond, in_words
from krallen.rules.walking import occupants
from krallen.words import Text

E = TypeVar("E", bound=Entry)
S = TypeVar("S", bound=Sheet, default=Sheet)


_JOINS = Text("{who} joins.", "{who} kommt dazu.")
_LEAVES = Text("{who} is taken off the table.", "{who} wird vom Tisch genommen.")
EDITED = Text("The GM edits {who}.", "Die Spielleitung ändert {who}.")
_LEVELS_UP = Text("{who} reaches level {amount}.", "{who} erreicht Stufe {amount}.")
_SCENE_EDITED = Text("The GM edits the scene.", "Die Spielleitung ändert die Szene.")
_THINGS = {"objects", "potions", "resources", "weapons"}


class Add(GmCommand, Generic[S], frozen=True, kw_only=True, tag="add"):
    """Adds a creature, and with `others` several more in the same step."""

    id: Name
    creature: S
    others: dict[Name, S] = {}


@ruling(Add)
def add(fight: Fight, command: Add) -> None:
    sheets = {command.id: command.creature} | command.others
    if taken := next((id for id in sheets if id in fight.everyone), None):
        raise impossible("The id “{id}” is taken.", "Die ID „{id}“ ist schon vergeben.", id=taken)
    crowd = {square for one in fight.creatures.values() for square in footprint(one.at, one.size)}
    at = 0
    joined = structs.replace(fight.scene, creatures={**fight.scene.creatures, **sheets})
    for id, sheet in sheets.items():
        if joined.is_away(id):
            continue
        if fight.board is not None:
            at = spot_for(fight, command, sheet, sheet.at) if sheet.at else _free(fight.board, sheet.size, at, crowd)
            crowd.update(footprint(at, sheet.size))
        sheets[id] = structs.replace(sheet, at=None if fight.board is None else square_name(at))
    attach_scene(
        fight, compiled_or_refused(fight, structs.replace(fight.scene, creatures={**fight.scene.creatures, **sheets}))
    )
    newcomers = add_creatures(fight, list(sheets))
    for creature in newcomers:
        creature.left_out = fight.creatures[creature.owner].left_out
        fight.tell(Ruled(creature.id, _JOINS, exposed=Exposure.NOTICED))
    initiative.join(fight, newcomers)


class Remove(GmCommand, frozen=True, kw_only=True, tag="remove"):
    target: CreatureId


@ruling(Remove)
def remove(fight: Fight, command: Remove) -> None:
    gone = named_or_away(fight, command.target)
    fight.tell(Ruled(gone.id, _LEAVES, exposed=Exposure.NOTICED))
    if fight.away.pop(gone.id, None) is None:
        gone.status = "fled"
        condition_changes.refresh(fight, gone)
        presence.take_out(fight, [gone])
    fight.cooldowns.pop(gone.id, None)
    for lookers in fight.looked_into.values():
        lookers.pop(gone.id, None)
    fight.objects = {id: it for id, it in fight.objects.items() if it.keeper != gone.id or it.square is not None}
    for item in fight.objects.values():
        item.found_by = [id for id in item.found_by if id != gone.id]
        item.fooled = [id for id in item.fooled if id != gone.id]
    sheets = {id: sheet for id, sheet in fight.scene.creatures.items() if id != gone.id}
    attach_scene(fight, CompiledScene(structs.replace(fight.scene, creatures=sheets), fight.rules))
    come_and_go(fight)


class Set(GmCommand, frozen=True, kw_only=True, tag="set"):
    """Edits a creature. Files and requests give its keys beside `target`; the reader gathers them in `changes`."""

    target: CreatureId
    status: Status | None = None
    actions: Count | None = None
    changes: dict[str, Any] = {}


@ruling(Set)
def set_creature(fight: Fight, command: Set) -> None:
    creature, changes = named_or_away(fight, command.target), command.changes
    if command.actions is not None and fight.turn != creature.id:
        raise impossible("Only the one whose turn it is has actions.", "Aktionen hat nur, wer am Zug ist.")
    sheet = _edited_sheet(creature, changes)
    compiled = compiled_or_refused(
        fight, structs.replace(fight.scene, creatures={**fight.scene.creatures, creature.id: sheet})
    )
    moved = fight.board is not None and (
        changes.get("at") or (sheet.size != creature.size and creature.id not in fight.away)
    )
    at = spot_for(fight, command, sheet, changes.get("at") or square_name(creature.at)) if moved else creature.at
    keys = set(changes) if command.status is None and command.actions is None else set()
    held = list(movable_things(fight, creature)) if keys and keys <= _THINGS else None
    comes_or_goes = keys == {"away"} and compiled.scene.is_away(creature.id) != (creature.id in fight.away)
    levels_up = (sheet.level or 0) > (creature.sheet.level or 1)
    if not sheet.state_keys.issuperset(changes) or sheet.full_hp != creature.sheet.full_hp:
        attach_scene(fight, compiled)
        _drop_secrets_among_allies(fight)
    if levels_up:
        fight.tell(Ruled(creature.id, _LEVELS_UP, amount=sheet.level or 0, exposed=Exposure.SIDE))
    elif held is None and not comes_or_goes:
        fight.tell(Ruled(creature.id, EDITED, exposed=Exposure.SIDE))
    # Who perceives whom is worked out only once square and conditions are both the new ones.
    if at != creature.at:
        creature.at, creature.taking_cover = at, False
    _edit_state(fight, creature, sheet, changes)
    if held is not None:
        _tell_of_things(fight, creature, held)
    by_health = creature.status in ("fighting", "defeated", "dying") and not sheet.health_keys.isdisjoint(changes)
    status = command.status or (creature.status_by_health() if by_health else creature.status)
    condition_changes.set_status(fight, creature, status)
    condition_changes.refresh(fight, creature)
    perception.update_secrets(fight, creature)
    if "light" in changes:
        perception.update_all_secrets(fight)
    come_and_go(fight, creature if changes.get("at") else None)
    initiative.join(fight, [creature])
    if command.actions is not None:
        creature.spent = creature.actions_a_turn - command.actions


def _tell_of_things(fight: Fight, creature: Creature, before: list[Thing]) -> None:
    """Tells an edit of a creature's things as a gift, if it has only gained some."""
    now = list(movable_things(fight, creature))
    gained = beyond(now, before)
    if gained and not beyond(before, now):
        fight.tell(Ruled(creature.id, RECEIVES, in_words(gained), exposed=Exposure.SIDE))
    else:
        fight.tell(Ruled(creature.id, EDITED, exposed=Exposure.SIDE))


def come_and_go(fight: Fight, placed: Creature | None = None) -> None:
    """Sends away and brings back whom the scene now says. Unless `placed`, one comes back beside its own people."""
    if leaving := [one for one in fight.creatures.values() if fight.scene.is_away(one.id)]:
        presence.send_away(fight, leaving)
    returning = [one for one in fight.everyone.values() if one.id in fight.away and not fight.scene.is_away(one.id)]
    standing = [*fight.creatures.values(), *([placed] if placed else [])]
    for creature in sorted(returning, key=lambda one: one.owner != one.id):
        if fight.board is not None and creature is not placed:
            friends = (one for one in standing if one.side == creature.side)
            near = min(friends, key=lambda one: one.id != creature.owner, default=creature)
            taken = {square for one in standing for square in footprint(one.at, one.size)}
            creature.at = _free(fight.board, creature.size, near.at, taken)
            standing.append(creature)
    if returning:
        presence.bring_back(fight, returning)


def _edited_sheet(creature: Creature, changes: dict[str, Any]) -> Sheet:
    """Returns the sheet with the changes. More HP than the maximum raise it; less leave it as it was."""
    sheet = _changed(creature.sheet, creature.sheet.implied_changes(changes) | changes)
    if "hp" in changes and "max_hp" not in changes:
        return structs.replace(sheet, max_hp=max(sheet.hp, sheet.full_hp))
    return structs.replace(sheet, hp=min(sheet.hp, sheet.full_hp))


def _edit_state(fight: Fight, creature: Creature, sheet: Sheet, changes: dict[str, Any]) -> None:
    creature.hp = sheet.hp if "hp" in changes else min(creature.hp, sheet.full_hp)
    if "facing" in changes:
        creature.facing = sheet.facing
    if "potions" in changes:
        creature.drunk = {}
    if "resources" in changes:
        resources.take_from_sheet(creature)
    if "light" in changes:
        creature.lit = sheet.light is not None and sheet.light.lit
    if "patrol" in changes:
        creature.patrol_leg = 0
    if "avoiding_notice" in changes:
        creature.avoiding_notice = sheet.avoiding_notice
    fight.on_creature_edited(creature, sheet, changes)
    keep_weapons_stowed(fight, creature)
    if "initiative" in changes and not (fight.round and sheet.initiative is None):
        initiative.share_initiative(fight, creature, sheet.initiative)
    if "objects" in changes:
        carried = {
            id
            for id, item in fight.objects.items()
            if item.keeper == creature.id and item.square is None and not item.weapon
        }
        fight.objects = {id: item for id, item in fight.objects.items() if id not in carried or id in sheet.objects}
        hand_out_objects(fight, creature)
    if "conditions" in changes:
        condition_changes.replace_all(fight, creature, sheet.conditions)
    if "detection" in changes and creature.id not in fight.away:
        for by, state in sorted(sheet.detection.items(), key=lambda pair: pair[0] != "all"):
            set_detection(fight, SetDetection(target=creature.id, by=by, state=state))


def _drop_secrets_among_allies(fight: Fight) -> None:
    for one in fight.creatures.values():
        one.secrets = {id: secret for id, secret in one.secrets.items() if fight.creatures[id].side != one.side}
    for item in fight.objects.values():
        if item.square is None:
            item.side = fight.scene.creatures[item.keeper].side


class EditScene(GmCommand, Generic[S], frozen=True, kw_only=True, tag="edit_scene"):
    """Replaces keys of the encounter, such as `map` or `house_rules`, in a running game, and what goes with that."""

    changes: dict[str, Any]
    places: dict[CreatureId, SquareName] = {}
    """Where creatures stand on the changed map."""
    joining: dict[Name, S] = {}
    edits: dict[CreatureId, dict[str, Any]] = {}
    leaving: tuple[CreatureId, ...] = ()
    new_map: bool = False
    """The map is another place, not an edit of the old one: the heroes have explored none of it."""


@ruling(EditScene)
def edit_scene(fight: Fight, command: EditScene) -> None:
    if fixed := {"format", "rules", "creatures", *FILE_ONLY_KEYS}.intersection(command.changes):
        raise impossible("`{key}` cannot be changed here.", "`{key}` lässt sich hier nicht ändern.", key=min(fixed))
    scene = _changed(fight.scene, command.changes).with_patrols_on_the_map()
    before, compiled = fight.compiled, compiled_or_refused(fight, scene)
    _carry_doors_over(fight, before.board, compiled.board)
    fight.tasks = {id: fight.tasks.get(id, Progress()) for id in scene.tasks}
    fight.looked_into = {
        id: it for id, it in fight.looked_into.items() if id in scene.containers and not command.new_map
    }
    for creature in fight.everyone.values():
        creature.conditions = {id: it for id, it in creature.conditions.items() if id in compiled.conditions}
        if before.scene.house_rules.stealth and not scene.house_rules.stealth:
            creature.secrets = {id: secret for id, secret in creature.secrets.items() if secret.pinned or secret.ambush}
    _put_on_the_map(fight, before.board is not None, compiled.board, command.places)
    if command.new_map and fight.charts:
        fight.charts = {}
    attach_scene(fight, compiled)
    hazards.set_up_hazards(fight, before.scene.hazards)
    fight.on_scene_keys(command.changes)
    fight.tell(Ruled(None, _SCENE_EDITED))
    for creature in fight.creatures.values():
        condition_changes.refresh(fight, creature)
    perception.update_all_secrets(fight)
    if command.joining:
        (id, sheet), *others = command.joining.items()
        add(fight, Add(id=id, creature=sheet, others=dict(others)))
    for id, changes in command.edits.items():
        set_creature(fight, Set(target=id, changes=changes))
    for id in command.leaving:
        remove(fight, Remove(target=id))


def _carry_doors_over(fight: Fight, old: Board | None, new: Board | None) -> None:
    """Keeps each door as it stands, unless the edit has changed it."""
    doors = {} if new is None else new.doors
    same = {id for id, door in doors.items() if old is not None and old.doors.get(id) == door}
    fight.open_doors = frozenset(id for id, it in doors.items() if (id in fight.open_doors if id in same else it.open))
    fight.tried_doors = {id: sides for id, sides in fight.tried_doors.items() if id in same}
    fight.locked_doors = frozenset(
        id for id, it in doors.items() if (id in fight.locked_doors if id in same else it.locked)
    )


def _put_on_the_map(fight: Fight, had_map: bool, board: Board | None, places: dict[str, str]) -> None:
    """Puts creatures on their `places`. Whoever else the new map leaves without a square gets the nearest free one."""
    for id, name in places.items():
        creature = named(fight, id)
        creature.at, creature.taking_cover = square_on(board, name, creature.size), False
    for creature in fight.creatures.values():
        if board is None:
            creature.at = 0
        elif not (had_map or creature.id in places) or not all(
            map(board.contains, footprint(creature.at, creature.size))
        ):
            creature.at = _free(board, creature.size, creature.at, set(occupants(fight, creature)))


def _free(board: Board, size: int, near: Square, taken: set[Square]) -> Square:
    squares = (square_at(across, down) for down in range(board.height) for across in range(board.width))
    for at in sorted(squares, key=lambda at: distance(near, 1, at, 1)):
        if board.fits(at, size, Gait.WALK) and not board.is_divided(at, size) and taken.isdisjoint(footprint(at, size)):
            return at
    raise Refusal("blocked", Text("There is no room left on the map.", "Auf der Karte ist kein Platz mehr."))


def _changed(entry: E, changes: dict[str, Any]) -> E:
    try:
        return msgspec.convert(msgspec.to_builtins(entry) | msgspec.to_builtins(changes), type(entry))
    except msgspec.ValidationError as error:
        raise impossible(
            "That is no valid value: {error}", "Das ist kein gültiger Wert: {error}", error=error
        ) from None


def compiled_or_refused(fight: Fight, scene: Scene) -> CompiledScene:
    """Returns a scene for a running game, or raises `Refusal` with its first error."""
    for error in errors_of_scene(scene, fight.rules, running=True):
        raise impossible("{key}: {reason}", "{key}: {reason}", key=".".join(map(str, error.path)), reason=error.reason)
    return CompiledScene(scene, fight.rules)

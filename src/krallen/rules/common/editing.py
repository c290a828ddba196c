"""The GM's commands that make a new version of the scene: adding, removing and editing, in a running game."""

from typing import Any, TypeVar

import msgspec
from msgspec import structs

from krallen.board import Board, Gait, Square, distance, footprint, square_at, square_name
from krallen.engine import afflictions, commands, initiative, turns, watch
from krallen.engine.creature import Creature
from krallen.engine.events import Exposure, Ruled
from krallen.engine.faults import faults_of
from krallen.engine.fight import Fight, Pools, Progress
from krallen.engine.refusal import Refusal, impossible
from krallen.engine.saving import surround
from krallen.engine.scene import Scene
from krallen.engine.setting import Setting
from krallen.engine.setup import bring_on, hand_out_objects
from krallen.engine.sheet import Entry, Sheet
from krallen.rules.common.rulings import named, set_detection, spot_for, square_on
from krallen.rules.common.walking import occupants
from krallen.words import Text

E = TypeVar("E", bound=Entry)

_STATE_KEYS = {"at", "hp", "facing", "wounds", "scars", "conditions", "initiative", "wielding", "detection"}
"""The keys of a sheet that only say how a creature begins; in a running game they edit its state."""

_JOINS = Text("{who} joins.", "{who} kommt dazu.")
_LEAVES = Text("{who} is taken off the table.", "{who} wird vom Tisch genommen.")
_EDITED = Text("The GM edits {who}.", "Die Spielleitung ändert {who}.")
_SCENE_EDITED = Text("The GM edits the scene.", "Die Spielleitung ändert die Szene.")


def add(fight: Fight, command: commands.Add) -> None:
    sheets = {command.id: command.creature} | command.others
    if taken := next((id for id in sheets if id in fight.creatures), None):
        raise impossible("The id “{id}” is taken.", "Die ID „{id}“ ist schon vergeben.", id=taken)
    crowd = {square for one in fight.creatures.values() for square in footprint(one.at, one.size)}
    at = 0
    for id, sheet in sheets.items():
        if fight.board is not None:
            at = spot_for(fight, command, sheet, sheet.at) if sheet.at else _free(fight.board, sheet.size, at, crowd)
            crowd.update(footprint(at, sheet.size))
        sheets[id] = structs.replace(sheet, at=None if fight.board is None else square_name(at))
    surround(fight, _setting(fight, structs.replace(fight.scene, creatures=fight.scene.creatures | sheets)))
    newcomers = bring_on(fight, list(sheets))
    for creature in newcomers:
        fight.tell(Ruled(creature.id, _JOINS, exposed=Exposure.NOTICED))
    initiative.join(fight, newcomers)


def remove(fight: Fight, command: commands.Remove) -> None:
    gone = named(fight, command.target)
    fight.tell(Ruled(gone.id, _LEAVES, exposed=Exposure.NOTICED))
    gone.status = "fled"
    afflictions.refresh(fight, gone)
    turns.move_on(fight)
    del fight.creatures[gone.id]
    fight.order = [id for id in fight.order if id != gone.id]
    fight.objects = {id: it for id, it in fight.objects.items() if it.keeper != gone.id or it.square is not None}
    for item in fight.objects.values():
        item.found_by = [id for id in item.found_by if id != gone.id]
        item.fooled = [id for id in item.fooled if id != gone.id]
    for other in fight.creatures.values():
        other.secrets.pop(gone.id, None)
        other.overruled.pop(gone.id, None)
    sheets = {id: sheet for id, sheet in fight.scene.creatures.items() if id != gone.id}
    surround(fight, Setting(structs.replace(fight.scene, creatures=sheets), fight.rules))


def set_creature(fight: Fight, command: commands.Set) -> None:
    creature, changes = named(fight, command.target), command.changes
    if command.actions is not None and fight.turn != creature.id:
        raise impossible("Only the one whose turn it is has actions.", "Aktionen hat nur, wer am Zug ist.")
    sheet = _edited_sheet(creature, changes)
    setting = _setting(fight, structs.replace(fight.scene, creatures=fight.scene.creatures | {creature.id: sheet}))
    if changes.get("wounds") and not fight.rules.has_wound_track(sheet):
        raise impossible("{who} has no wound track.", "{who} hat keine Verletzungsleiste.", who=creature.name)
    moved = fight.board is not None and (changes.get("at") or sheet.size != creature.size)
    at = spot_for(fight, command, sheet, changes.get("at") or square_name(creature.at)) if moved else creature.at
    if not _STATE_KEYS.issuperset(changes) or sheet.full_hp != creature.sheet.full_hp:
        surround(fight, setting)
        _drop_secrets_among_allies(fight)
    fight.tell(Ruled(creature.id, _EDITED, exposed=Exposure.SIDE))
    # Who perceives whom is worked out only once square and conditions are both the new ones.
    if at != creature.at:
        creature.at, creature.taking_cover = at, False
    _edit_state(fight, creature, sheet, changes)
    by_health = creature.status in ("fighting", "defeated", "dying") and not {"hp", "wounds"}.isdisjoint(changes)
    status = command.status or (fight.rules.status_by_health(creature) if by_health else creature.status)
    afflictions.set_status(fight, creature, status)
    afflictions.refresh(fight, creature)
    watch.settle(fight, creature)
    initiative.join(fight, [creature])
    if command.actions is not None:
        creature.spent = creature.allowance - command.actions


def _edited_sheet(creature: Creature, changes: dict[str, Any]) -> Sheet:
    """More HP than the maximum raise it; less leave it as it was."""
    kept = {"max_hp": creature.sheet.full_hp} | ({"wielding": None} if "weapons" in changes else {})
    sheet = _changed(creature.sheet, kept | changes)
    if "hp" in changes and "max_hp" not in changes:
        return structs.replace(sheet, max_hp=max(sheet.hp, sheet.full_hp))
    return structs.replace(sheet, hp=min(sheet.hp, sheet.full_hp))


def _edit_state(fight: Fight, creature: Creature, sheet: Sheet, changes: dict[str, Any]) -> None:
    creature.hp = sheet.hp if "hp" in changes else min(creature.hp, sheet.full_hp)
    boxes_before = creature.wounds
    if "wounds" in changes or not fight.rules.has_wound_track(sheet):
        creature.wounds = sheet.wounds if fight.rules.has_wound_track(sheet) else 0
    if "facing" in changes:
        creature.facing = sheet.facing
    if "scars" in changes:
        creature.scars = list(sheet.scars)
    else:
        fight.rules.scar(fight, creature, boxes_before)
    if "potions" in changes:
        creature.drunk = {}
    if "initiative" in changes and not (fight.round and sheet.initiative is None):
        initiative.share_initiative(fight, creature, sheet.initiative)
    rearmed = "weapons" in changes and set(creature.wielding) != set(fight.rules.in_hand(sheet))
    if "wielding" in changes or (rearmed and not _still_in_hand(fight, creature)):
        creature.wielding = fight.rules.in_hand(sheet)
    if "objects" in changes:
        carried = {id for id, item in fight.objects.items() if item.keeper == creature.id and item.square is None}
        fight.objects = {id: item for id, item in fight.objects.items() if id not in carried or id in sheet.objects}
        hand_out_objects(fight, creature)
    if "conditions" in changes:
        afflictions.replace_all(fight, creature, sheet.conditions)
    if "detection" in changes:
        for by, state in sorted(sheet.detection.items(), key=lambda pair: pair[0] != "all"):
            set_detection(fight, commands.SetDetection(target=creature.id, by=by, state=state))


def _still_in_hand(fight: Fight, creature: Creature) -> bool:
    """Whether what it held can stay as it is, now that its weapons have changed. In Pathfinder all are in hand."""
    held = set(creature.wielding)
    return bool(held) and held <= set(creature.sheet.weapons) and fight.scene.rules != "pf2e"


def _drop_secrets_among_allies(fight: Fight) -> None:
    for one in fight.creatures.values():
        one.secrets = {id: secret for id, secret in one.secrets.items() if fight.creatures[id].side != one.side}
    for item in fight.objects.values():
        if item.square is None:
            item.side = fight.creatures[item.keeper].side


def edit_scene(fight: Fight, command: commands.EditScene) -> None:
    if fixed := {"format", "rules", "creatures"}.intersection(command.changes):
        raise impossible("`{key}` cannot be changed here.", "`{key}` lässt sich hier nicht ändern.", key=min(fixed))
    before, setting = fight.setting, _setting(fight, _changed(fight.scene, command.changes))
    scene = setting.scene
    _carry_doors_over(fight, before.board, setting.board)
    fight.tasks = {id: fight.tasks.get(id, Progress()) for id in scene.tasks}
    for side, dice in scene.karma.items() if "karma" in command.changes else ():
        fight.pools.setdefault(side, Pools()).karma = dice
    for creature in fight.creatures.values():
        creature.conditions = {id: it for id, it in creature.conditions.items() if id in setting.conditions}
        if before.scene.house_rules.stealth and not scene.house_rules.stealth:
            creature.secrets = {id: secret for id, secret in creature.secrets.items() if secret.pinned or secret.ambush}
    _put_on_the_map(fight, before.board is not None, setting.board, command.places)
    if command.new_map and fight.charts:
        fight.charts = {}
    surround(fight, setting)
    fight.tell(Ruled(None, _SCENE_EDITED))
    for creature in fight.creatures.values():
        afflictions.refresh(fight, creature)
    watch.settle_all(fight)
    if command.joining:
        (id, sheet), *others = command.joining.items()
        add(fight, commands.Add(id=id, creature=sheet, others=dict(others)))
    for id, changes in command.edits.items():
        set_creature(fight, commands.Set(target=id, changes=changes))
    for id in command.leaving:
        remove(fight, commands.Remove(target=id))


def _carry_doors_over(fight: Fight, old: Board | None, new: Board | None) -> None:
    """A door stays as it stands, unless the edit has changed it."""
    doors = {} if new is None else new.doors
    same = {id for id, door in doors.items() if old is not None and old.doors.get(id) == door}
    fight.open_doors = frozenset(id for id, it in doors.items() if (id in fight.open_doors if id in same else it.open))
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
    except msgspec.ValidationError as fault:
        raise impossible(
            "That is no valid value: {fault}", "Das ist kein gültiger Wert: {fault}", fault=fault
        ) from None


def _setting(fight: Fight, scene: Scene) -> Setting:
    for fault in faults_of(scene, fight.rules, running=True):
        raise impossible("{key}: {reason}", "{key}: {reason}", key=".".join(map(str, fault.path)), reason=fault.reason)
    return Setting(scene, fight.rules)

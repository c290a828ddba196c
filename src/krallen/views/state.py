"""The state of a game as one viewer knows it."""

from collections.abc import Iterable
from typing import Any

from msgspec import UNSET, Struct, UnsetType, to_builtins

from krallen.board import square_name
from krallen.engine.condition_changes import is_shown_to
from krallen.engine.creature import Creature
from krallen.engine.efforts import known_progress
from krallen.engine.events import Acquaintance
from krallen.engine.explored import known_tasks
from krallen.engine.fight import Fight, Item, Progress, sole_side
from krallen.engine.inventory import objects_of
from krallen.engine.perception import detection
from krallen.engine.terms import AWAY
from krallen.engine.witnesses import ALLY, PLACED, acquaintance
from krallen.views.viewer import Viewer

_STATES = ("observed", "hidden", "undetected", "unnoticed")


_PUBLISHED_DEFAULTS: dict[str, Any] = {
    "wounds": 0,
    "wound_track": False,
    "scars": 0,
    "scar_names": (),
    "defending": False,
    "unloaded": (),
}
"""The published JSON has these keys under every ruleset. A new key is a `CreatureField` instead."""


class CreatureView(Struct, frozen=True):
    """What is not known is not there: it is `UNSET`, and left out of the JSON."""

    name: str
    status: str

    # Of an enemy whose square is known
    at: str | UnsetType | None = UNSET
    conditions: dict[str, int | None] | UnsetType = UNSET
    side: str | UnsetType = UNSET
    size: int | UnsetType = UNSET
    facing: str | UnsetType = UNSET
    portrait: str | UnsetType | None = UNSET
    values: dict[str, int] | UnsetType = UNSET
    """Of those `conditions` that have one."""

    # Of one's own side
    hp: int | UnsetType = UNSET
    max_hp: int | UnsetType = UNSET
    wounds: int | UnsetType = UNSET
    wound_track: bool | UnsetType = UNSET
    scars: int | UnsetType = UNSET
    scar_names: tuple[str, ...] | UnsetType = UNSET
    actions: int | UnsetType | None = UNSET
    actions_a_turn: int | UnsetType = UNSET
    initiative: int | UnsetType | None = UNSET
    defending: bool | UnsetType = UNSET
    wielding: tuple[str, ...] | UnsetType = UNSET
    unloaded: tuple[str, ...] | UnsetType = UNSET
    potions: dict[str, int] | UnsetType = UNSET
    objects: tuple[str, ...] | UnsetType = UNSET
    weapons: tuple[str, ...] | UnsetType = UNSET
    left_out: bool | UnsetType = UNSET
    sources: dict[str, str] | UnsetType = UNSET
    """Who caused which condition."""
    effort: tuple[str, int, int] | UnsetType | None = UNSET
    lurking: bool | UnsetType = UNSET
    taking_cover: bool | UnsetType = UNSET
    hero: bool | UnsetType = UNSET

    fields: dict[str, object] = {}
    """The values of the ruleset's `CreatureField`s. In the JSON they stand beside the others."""


class ObjectView(Struct, frozen=True):
    name: str
    square: str | None
    """Where it is stashed."""
    found_by: tuple[str, ...] | UnsetType = UNSET
    keeper: str | UnsetType = UNSET
    concealed: bool | UnsetType = UNSET


class PoolView(Struct, frozen=True):
    coordination: int
    karma: int
    leader: str | None


class TaskView(Struct, frozen=True):
    name: str
    actions: int
    progress: int = 0
    done: bool = False
    at: str | UnsetType = UNSET


class View(Struct, frozen=True):
    title: str
    round: int
    turn: str | None
    order: tuple[str, ...]
    winner: str | None
    creatures: dict[str, CreatureView]
    detection: dict[str, dict[str, str]]
    """Subject, then observer."""
    objects: dict[str, ObjectView]
    pools: dict[str, PoolView]
    tasks: dict[str, TaskView]
    fields: dict[str, object] = {}
    """The values of the ruleset's `SceneField`s. In the JSON they stand beside the others."""


def view_of(fight: Fight, viewer: Viewer) -> View:
    gm, eyes = viewer.kind == "gm", viewer.eyes(fight)
    known = dict.fromkeys(fight.everyone, ALLY) if gm else _noticed(fight, eyes)
    sides = dict.fromkeys([*(eye.side for eye in eyes), *(fight.pools_in_view() if gm else ())])
    objects = {id: _object(fight, item, gm, set(sides)) for id, item in fight.objects.items()}
    return View(
        title=fight.scene.title,
        round=fight.round,
        turn=fight.turn if fight.turn in known else None,
        order=tuple(id for id in fight.order if id in known and fight.creatures[id].in_order),
        winner=fight.winner if gm else _announced_winner(fight, eyes),
        creatures={id: _creature(fight, one, known[id], known) for id, one in fight.everyone.items() if id in known},
        detection=_detection(fight, known, eyes),
        objects={id: shown for id, shown in objects.items() if shown},
        pools={side: _pools(fight, side) for side in sides},
        tasks={
            id: _task(fight, id, fight.tasks[id] if gm else known_progress(fight, id, eyes))
            for id in (fight.tasks if gm else known_tasks(fight, eyes))
        },
        fields=_scene_fields(fight, gm, eyes),
    )


def view_data(view: View) -> dict[str, Any]:
    """Returns a view as the plain data of its JSON."""
    data: dict[str, Any] = to_builtins(view)
    for part in (data, *data["creatures"].values()):
        part.update(part.pop("fields"))
    return data


def _scene_fields(fight: Fight, gm: bool, eyes: list[Creature]) -> dict[str, object]:
    values = {
        id: field.for_gm(fight) if gm else field.for_players and field.for_players(fight, eyes)
        for id, field in fight.rules.scene_fields.items()
    }
    return {id: value for id, value in values.items() if value is not None}


def _creature_fields(fight: Fight, one: Creature, how: Acquaintance) -> dict[str, object]:
    values = {id: field.value(one) for id, field in fight.rules.creature_fields.items() if how >= field.shown_to}
    return {id: value for id, value in values.items() if value is not None}


def _noticed(fight: Fight, eyes: list[Creature]) -> dict[str, Acquaintance]:
    levels = {
        id: max((acquaintance(fight, eye, one) for eye in eyes), default=None) for id, one in fight.creatures.items()
    }
    return {id: level for id, level in levels.items() if level}


def _creature(fight: Fight, one: Creature, how: Acquaintance, known: dict[str, Acquaintance]) -> CreatureView:
    fields = _creature_fields(fight, one, how)
    if how < PLACED:
        return CreatureView(one.name, one.status, fields=fields)
    away = one.id in fight.away
    sheet, at = one.sheet, None if fight.board is None or away else square_name(one.at)
    if how < ALLY:
        sides = {fight.creatures[id].side for id, level in known.items() if level is ALLY}
        shown: dict[str, int | None] = {id: None for id in sorted(one.in_effect) if is_shown_to(fight, one, id, sides)}
        return CreatureView(
            one.name,
            one.status,
            at,
            shown,
            one.side,
            one.size,
            one.facing,
            sheet.portrait,
            _values(one, shown),
            fields=fields,
        )
    return CreatureView(
        one.name,
        AWAY if away else one.status,
        at,
        {id: one.conditions[id].rounds if id in one.conditions else None for id in one.in_effect},
        one.side,
        one.size,
        one.facing,
        sheet.portrait,
        _values(one, one.in_effect),
        hp=one.hp,
        max_hp=sheet.full_hp,
        actions=one.actions if fight.turn == one.id else None,
        actions_a_turn=max(0, one.actions_a_turn),
        initiative=None if one.left_out else one.initiative,
        left_out=one.left_out,
        wielding=one.wielding,
        potions=one.potions_left,
        objects=tuple(sorted(objects_of(fight, one))),
        weapons=tuple(sorted(id for id in sheet.weapons if id != "unarmed")),
        sources={id: held.source for id, held in one.conditions.items() if held.source and held.source in known},
        effort=one.effort,
        lurking=one.lurking,
        taking_cover=one.taking_cover,
        hero=one.hero,
        fields=fields,
        **(_PUBLISHED_DEFAULTS | one.view_fields()),
    )


def _values(creature: Creature, conditions: Iterable[str]) -> dict[str, int]:
    return {id: value for id in conditions if (value := creature.value_of(id))}


def _detection(fight: Fight, known: dict[str, Acquaintance], eyes: list[Creature]) -> dict[str, dict[str, str]]:
    pairs = {}
    for id in (id for id in known if id in fight.creatures):
        subject = fight.creatures[id]
        if row := {eye.id: _STATES[detection(fight, subject, eye)] for eye in eyes if eye.side != subject.side}:
            pairs[id] = row
    return pairs


def _announced_winner(fight: Fight, eyes: list[Creature]) -> str | None:
    """Returns the winner once the GM has ended the fight, going by the creatures that were noticed (K9)."""
    ids = {eye.id for eye in eyes}
    return sole_side(one.side for one in fight.survivors or () if not ids.isdisjoint(one.known_to))


def _object(fight: Fight, item: Item, gm: bool, sides: set[str]) -> ObjectView | None:
    square, concealed = None if item.square is None else square_name(item.square), item.roll is not None
    if gm:
        return ObjectView(item.name, square, tuple(item.found_by), item.keeper, concealed)
    if item.keeper in fight.away and item.square is None:
        return None
    if item.side in sides:
        return ObjectView(item.name, square, keeper=item.keeper, concealed=concealed)
    finders = tuple(id for id in item.found_by if fight.scene.creatures[id].side in sides)
    return ObjectView(item.name, square, finders) if finders else None


def _pools(fight: Fight, side: str) -> PoolView:
    return PoolView(*fight.pools_in_view().get(side, (0, 0, None)))


def _task(fight: Fight, id: str, progress: Progress) -> TaskView:
    task = fight.scene.tasks[id]
    return TaskView(
        task.name or id, task.actions, progress.actions, progress.done, task.at.upper() if task.at else UNSET
    )

"""From a scene to the state in which a game begins."""

from krallen.board import parse_square
from krallen.engine import perception
from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.condition_changes import end_lapsed, state_of_duration
from krallen.engine.conditions_in_effect import derive
from krallen.engine.containers import look_inside
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight, Item, Progress
from krallen.engine.hazards import notice_hazards, set_up_hazards
from krallen.engine.initiative import StartFight
from krallen.engine.resources import take_from_sheet
from krallen.engine.saving import attach_sheet, blank
from krallen.engine.scene import Scene
from krallen.stealth.senses import EVERYONE
from krallen.stealth.states import AMBUSH, UNNOTICED, Secret


def set_up(compiled: CompiledScene, seed: int) -> Fight:
    """Returns a fight with everyone in place, and no die rolled. What follows is the scene's `opening`."""
    scene, fight = compiled.scene, blank(compiled, seed)
    if compiled.board is not None:
        fight.board, fight.open_doors = compiled.board, compiled.board.open_doors
        fight.locked_doors = frozenset(door.id for door in compiled.board.doors.values() if door.locked)
    fight.on_scene_keys(scene.__struct_fields__)
    fight.tasks = {id: Progress() for id in scene.tasks}
    add_creatures(fight, list(scene.creatures))
    if scene.hazards:
        set_up_hazards(fight, {})
        notice_hazards(fight, fight.creatures.values())
    look_inside(fight)
    return fight


def opening(scene: Scene) -> StartFight | None:
    """Returns the command with which a scene begins, if any."""
    return StartFight() if scene.begin == "fight" else None


def add_creatures(fight: Fight, ids: list[str]) -> list[Creature]:
    """Makes creatures of these sheets of the scene, and returns those who are not away."""
    created = [_create(fight, id) for id in ids]
    newcomers = [one for one in created if one.id not in fight.away]
    introduce(fight, newcomers)
    return newcomers


def introduce(fight: Fight, newcomers: list[Creature]) -> None:
    """Settles who perceives whom, for every pair that one of these creatures is in."""
    end_lapsed(fight)
    ambushers = [one for one in fight.creatures.values() if one not in newcomers and _in_ambush(fight, one, newcomers)]
    perception.set_up_secrets(fight, newcomers)
    for ambusher in ambushers:
        for newcomer in newcomers:
            if newcomer.side != ambusher.side and newcomer.id not in ambusher.sheet.detection:
                ambusher.secrets[newcomer.id] = Secret(UNNOTICED, ambush=True)


def _in_ambush(fight: Fight, creature: Creature, newcomers: list[Creature]) -> bool:
    """Whether it lies in wait for an enemy who was there before, or its sheet says so and there was none yet."""
    if any(enemy not in newcomers for enemy in fight.enemies_of(creature)):
        return any(secret.ambush for secret in creature.secrets.values())
    return creature.sheet.detection.get(EVERYONE) == AMBUSH


def hand_out_objects(fight: Fight, creature: Creature) -> None:
    for id, carried in creature.sheet.objects.items():
        item = fight.objects.setdefault(id, Item(id, carried.small, creature.id, creature.side))
        item.name, item.small = carried.name or id, carried.small


def _create(fight: Fight, id: str) -> Creature:
    sheet = fight.scene.creatures[id]
    rank = max((other.rank for other in fight.everyone.values()), default=0) + 1
    group = fight.away if fight.scene.is_away(id) else fight.creatures
    creature = group[id] = fight.rules.creature_type(
        id,
        at=(parse_square(sheet.at) or 0) if sheet.at else 0,
        hp=sheet.hp,
        facing=sheet.facing,
        initiative=sheet.initiative,
        rank=rank,
        place=rank if sheet.owner else 0,
        wielding=sheet.in_hand,
        lit=sheet.light is not None and sheet.light.lit,
        avoiding_notice=sheet.avoiding_notice,
    )
    attach_sheet(fight, creature)
    creature.conditions = {
        name: state_of_duration(fight.compiled.conditions[name], duration)
        for name, duration in sheet.conditions.items()
        if not creature.is_immune(name)
    }
    fight.regroup()
    if sheet.resources:
        take_from_sheet(creature)
    creature.set_up()
    creature.status = creature.status_by_health()
    derive(fight, creature)
    hand_out_objects(fight, creature)
    return creature

"""From a scene to the state in which a game begins."""

from krallen.board import parse_square
from krallen.engine import watch
from krallen.engine.afflictions import affliction_of, derive, end_lapsed
from krallen.engine.commands import StartFight
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight, Item, Pools, Progress
from krallen.engine.saving import blank, equip
from krallen.engine.scene import Scene
from krallen.engine.setting import Setting
from krallen.stealth.senses import EVERYONE
from krallen.stealth.states import AMBUSH, UNNOTICED, Secret


def set_up(setting: Setting, seed: int) -> Fight:
    """Everyone in place, and no die rolled. What follows is the scene's `opening`."""
    scene, fight = setting.scene, blank(setting, seed)
    if setting.board is not None:
        fight.board, fight.open_doors = setting.board, setting.board.open_doors
        fight.locked_doors = frozenset(door.id for door in setting.board.doors.values() if door.locked)
    fight.pools = {side: Pools(karma=dice) for side, dice in scene.karma.items()}
    fight.tasks = {id: Progress() for id in scene.tasks}
    bring_on(fight, list(scene.creatures))
    return fight


def opening(scene: Scene) -> StartFight | None:
    return StartFight() if scene.begin == "fight" else None


def bring_on(fight: Fight, ids: list[str]) -> list[Creature]:
    """Makes creatures of these sheets of the scene."""
    newcomers = [_create(fight, id) for id in ids]
    end_lapsed(fight)
    ambushers = [one for one in fight.creatures.values() if one not in newcomers and _in_ambush(fight, one, newcomers)]
    watch.meet(fight, newcomers)
    for ambusher in ambushers:
        for newcomer in newcomers:
            if newcomer.side != ambusher.side and newcomer.id not in ambusher.sheet.detection:
                ambusher.secrets[newcomer.id] = Secret(UNNOTICED, ambush=True)
    return newcomers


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
    rank = max((other.rank for other in fight.creatures.values()), default=0) + 1
    creature = fight.creatures[id] = Creature(
        id,
        at=(parse_square(sheet.at) or 0) if sheet.at else 0,
        hp=sheet.hp,
        facing=sheet.facing,
        wounds=sheet.wounds,
        scars=list(sheet.scars),
        conditions={name: affliction_of(duration) for name, duration in sheet.conditions.items()},
        initiative=sheet.initiative,
        rank=rank,
        place=rank if sheet.companion_of else 0,
        wielding=fight.rules.in_hand(sheet),
    )
    equip(fight, creature)
    creature.status = fight.rules.status_by_health(creature)
    derive(fight, creature)
    hand_out_objects(fight, creature)
    return creature

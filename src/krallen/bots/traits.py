"""What a bot works out once from its own sheet: its weapons, best first, and how it gets about."""

from typing import NamedTuple

from krallen.board import FEET_A_SQUARE, Walker
from krallen.board.memo import Memo
from krallen.dice import MAX_POOL, expected_damage, parse_formula
from krallen.engine.creature import Creature
from krallen.engine.known import Known
from krallen.engine.sheet import Pace, Weapon
from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.stats import KukStats, WeaponStats
from krallen.rules.actions.basic import EndTurn

GUESSED_ARMOUR = 1
"""An enemy's sheet is closed, so attacks are weighed against this much."""
_GUESSED_AC = 16
_WORTH_OF_A_CONDITION = 0.5


class Tool(NamedTuple):
    """A weapon of either game. `reach` is in squares; for a ranged one, it is as far as a shot is worth trying."""

    id: str
    worth: float
    ranged: bool
    reach: int
    arc: str | None = None
    hands: int = 1


class Hand(NamedTuple):
    """What can be used without drawing anything, best first."""

    melee: tuple[Tool, ...]
    bows: tuple[Tool, ...]
    reach: int
    better_melee: Tool | None
    """A weapon to draw when an enemy is next to it."""


class Traits:
    __slots__ = ("attacks", "bow", "end_turn", "hands", "kuk", "pace", "tools", "walker")

    def __init__(self, fight: Known) -> None:
        me = fight.me
        self.kuk = isinstance(me.stats, KukStats)
        if self.kuk:
            tools = [_kuk_tool(fight, me.stats, arm) for arm in me.stats.weapons.values()]
        else:
            tools = [_pathfinder_tool(id, weapon) for id, weapon in me.stats.weapons.items()]
        self.tools = sorted(tools, key=lambda tool: -tool.worth)
        self.bow = next((tool for tool in self.tools if tool.ranged), None)
        self.hands: Memo[tuple[str, ...], Hand] = Memo(self._hand)
        self.pace = _pace(me)
        self.walker: Walker = fight.rules.walker(me, self.pace)
        id = me.id
        self.end_turn = EndTurn(who=id)
        self.attacks: Memo[tuple[str, str], Attack] = Memo(lambda at: Attack(who=id, weapon=at[0], target=at[1]))
        """Plain attacks, by weapon and target."""

    def _hand(self, wielding: tuple[str, ...]) -> Hand:
        held = [tool for tool in self.tools if tool.id in wielding or tool.id == "unarmed"]
        melee = tuple(tool for tool in held if not tool.ranged)
        best = next(tool for tool in self.tools if not tool.ranged)
        armed = melee[0].id != "unarmed" or best.worth <= melee[0].worth
        bows = tuple(tool for tool in held if tool.ranged)
        return Hand(melee, bows, max((tool.reach for tool in melee), default=0), None if armed else best)


def _kuk_tool(fight: Known, kit: KukStats, arm: WeaponStats) -> Tool:
    dice, armour = min(kit.pool(arm.skill).dice, MAX_POOL), max(0, GUESSED_ARMOUR - arm.piercing)
    worth = expected_damage(dice, 1, arm.damage, armour) + _WORTH_OF_A_CONDITION * len(arm.gives)
    if arm.range is None:
        return Tool(arm.id, worth, False, arm.reach, arm.arc, arm.hands)
    reach = 2 * arm.range if fight.house.range_is == "short" else max(1, 3 * arm.range // 5)
    return Tool(arm.id, worth / (1 + arm.reload), True, reach, None, arm.hands)


def _pathfinder_tool(id: str, weapon: Weapon) -> Tool:
    formula = parse_formula(str(weapon.damage or "1d4"))
    damage = sum(sides + 1 for sides in formula.dice) / 2 + formula.bonus
    worth = damage * max(1, 21 + weapon.bonus - _GUESSED_AC) / 20
    feet = weapon.max_range or 2 * (weapon.range or 0)
    if not feet:
        return Tool(id, worth, False, weapon.reach)
    return Tool(id, worth, True, max(1, feet // FEET_A_SQUARE))


def _pace(me: Creature) -> Pace | None:
    """It flies if it can do so as fast as it walks, and swims or burrows only if it cannot walk at all."""
    speeds = getattr(me.sheet, "speeds", {})
    if isinstance(me.stats, KukStats) or not any(speeds.values()):
        return None
    if speeds.get("fly", 0) >= max(1, me.sheet.speed):
        return "fly"
    return None if me.sheet.speed else max(speeds, key=speeds.__getitem__)

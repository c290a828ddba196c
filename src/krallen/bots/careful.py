"""The cautious player: defends, avoids opportunity attacks, drinks potions and goes down in time."""

from krallen.board import Square, distance
from krallen.bots.moves import Planned, attempt, foes_of, friends_of, gap_to, use
from krallen.bots.reckless import Reckless
from krallen.bots.traits import Traits
from krallen.bots.ways import approach, improve, walk
from krallen.engine.action import Plan
from krallen.engine.creature import Creature
from krallen.engine.known import Known
from krallen.games.kuk.actions.gear import Drink
from krallen.games.kuk.actions.tactics import Defend
from krallen.games.kuk.attack_rolls import defence_of
from krallen.games.kuk.conditions.footing import Stand
from krallen.games.kuk.conditions.harms import DropProne, PressWound
from krallen.games.kuk.conditions.restraints import BreakIce
from krallen.games.kuk.sheet import Potion
from krallen.games.kuk.state import MAIMED
from krallen.words import Text

CHARGE = 4
"""From how many squares an enemy is taken to reach it and still attack."""
_LIKELY = 0.6
_MARKED = 5
"""How much likelier an enemy is to stay with someone who is hurt already than to turn to another."""


class Careful(Reckless):
    id = "careful"
    name = Text("careful", "vorsichtig")
    explains = Text(
        "Defends, avoids opportunity attacks, drinks potions and goes down in time.",
        "Verteidigt sich, meidet Gelegenheitsangriffe, trinkt Tränke und geht rechtzeitig zu Boden.",
    )
    persists = False

    def goes_down(self, known: Known, amount: int) -> bool:
        me = known.me
        return amount > me.hp and me.wounds + amount - me.hp >= MAIMED

    def act(self, known: Known, traits: Traits) -> Planned:
        return (self.tend(known, traits) if traits.kuk else None) or super().act(known, traits)

    def fight(self, known: Known, traits: Traits, foes: list[Creature]) -> Planned:
        me = known.me
        if me.actions == 1 and me.spent and coming_for(known, foes) >= _LIKELY and (planned := guard(known, traits)):
            return planned
        return self.safe_strike(known, traits, foes) or self.close_in(known, traits, foes)

    def safe_strike(self, known: Known, traits: Traits, foes: list[Creature]) -> Planned:
        """Rather than shoot or draw a weapon under an enemy's nose, it steps back first."""
        planned = self.strike(known, traits, foes)
        if planned is None or not provokes(known, planned):
            return planned
        if known.me.actions > 1 and (step := step_clear(known, traits)):
            return step
        bare = use(known, traits, traits.hands[known.me.wielding].melee[0], foes[0])
        return bare if bare and known.me.hp <= known.me.sheet.full_hp // 2 else planned

    def close_in(self, known: Known, traits: Traits, foes: list[Creature]) -> Planned:
        planned = approach(known, traits, foes)
        if planned is not None and planned.path and provokes(known, planned):
            planned = _unscathed(known, traits, foes, planned)
        return planned or self.pot_shot(known, traits, foes) or guard(known, traits)

    def get_up(self, known: Known) -> Planned:
        """With an enemy over it, it fights on from the ground, or else takes its time."""
        me, planned = known.me, super().get_up(known)
        if planned is None or not provokes(known, planned):
            return planned
        return None if foes_of(known) else attempt(known, Stand(who=me.id, carefully=True))

    def tend(self, known: Known, traits: Traits) -> Planned:
        """Fire, potions, bleeding and frozen friends."""
        me = known.me
        burning = me.conditions.get("burning")
        if burning and (burning.rounds or 9) > 1 and me.actions > 1 and not threatened(known, me.at):
            return attempt(known, DropProne(who=me.id))
        for id, left in me.potions_left.items() if me.sheet.potions else ():
            if (
                left
                and self.needs(known, me.sheet.potions[id])
                and (planned := attempt(known, Drink(who=me.id, potion=id)))
            ):
                if not provokes(known, planned):
                    return planned
                if me.actions > 1 and (step := step_clear(known, traits)):
                    return step
        if "bleeding" in me.conditions and me.hp <= 1 and me.actions == 1 and "press_wound" not in me.done:
            return attempt(known, PressWound(who=me.id))
        for friend in known.allies():
            ice = friend.conditions.get("frozen") if friend.side == me.side and friend.fighting else None
            if (
                ice
                and (ice.rounds or 0) < friend.hp
                and (planned := attempt(known, BreakIce(who=me.id, target=friend.id)))
            ):
                return planned
        return None

    def needs(self, known: Known, potion: Potion) -> bool:
        me = known.me
        hurt = potion.heal > 0 and me.hp <= me.sheet.full_hp // 2 and me.hp < me.sheet.full_hp
        return hurt or any(id in me.conditions for id in potion.cures)


def provokes(known: Known, planned: Plan) -> bool:
    return planned.provokes and bool(known.rules.provoked(known, planned))


def coming_for(known: Known, foes: list[Creature]) -> float:
    """How many turns of these enemies are likely to be spent on it before its own next one."""
    me, friends, turns = known.me, friends_of(known), 0.0
    for foe in foes:
        gap = gap_to(me, foe)
        if gap <= 2 * CHARGE and not foe.incapacitated and all(gap_to(friend, foe) >= gap for friend in friends):
            as_near = sum(_lure(friend) for friend in friends if gap_to(friend, foe) == gap)
            turns += (1 if gap <= 1 else 0.8 if gap <= CHARGE else 0.35) * _lure(me) / (_lure(me) + as_near)
    return turns


def _lure(friend: Creature) -> int:
    return _MARKED if friend.hp < friend.sheet.full_hp else 1


def guard(known: Known, traits: Traits) -> Planned:
    """Defend, if that would help."""
    me = known.me
    if not traits.kuk or me.defending or defence_of(me) <= 1:
        return None
    pointless = any("defending" in one.to for one in me.modifiers)
    return None if pointless else attempt(known, Defend(who=me.id))


def threatened(known: Known, at: Square) -> bool:
    return any(distance(at, known.me.size, foe.at, foe.size) <= 1 for foe in known.enemies() if not foe.incapacitated)


def step_clear(known: Known, traits: Traits) -> Planned:
    """A Step to a square with no enemy next to it."""
    if known.board is None:
        return None
    size, near = known.me.size, [foe for foe in known.enemies() if gap_to(known.me, foe) <= 2]
    return improve(known, traits, lambda at: any(distance(at, size, foe.at, foe.size) <= 1 for foe in near), True)


def _unscathed(known: Known, traits: Traits, foes: list[Creature], move: Plan) -> Planned:
    """Instead of a move that provokes: its safe part, or a Step nearer, or waiting while a friend holds the front."""
    me = known.me
    squares = (me.at, *move.path)
    path = move.path[: min(squares.index(square) for _, square in known.rules.provoked(known, move))]
    if path and (shorter := walk(known, traits, path)):
        return shorter
    if step := improve(known, traits, lambda at: distance(at, me.size, foes[0].at, foes[0].size), stepping=True):
        return step
    front = any(one.side == me.side and gap_to(one, foes[0]) <= 1 for one in known.others())
    return None if front else move

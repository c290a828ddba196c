"""K&K's answers to what bots ask of a game."""

from collections.abc import Iterator
from typing import Any

from krallen.board import column, row
from krallen.board.memo import Memo
from krallen.bots.movement import step_clear, steps_from
from krallen.bots.planning import CHARGE, attempt, foes_of, friends_of, gap, provokes
from krallen.bots.repertoire import Usable
from krallen.bots.tactics import UNARMED, Compelled, Option, RatedWeapon, Skill, Tactics
from krallen.dice import MAX_POOL, expected_damage
from krallen.engine.action import Plan
from krallen.engine.answers import Decision, Question
from krallen.engine.command import Command
from krallen.engine.known import Seen
from krallen.engine.modifiers import modified
from krallen.engine.referee import plan
from krallen.engine.refusal import Refusal
from krallen.engine.sheet import Facing
from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.actions.gear import Reload, Wield
from krallen.games.kuk.actions.spells import Cast, aim_of_spell
from krallen.games.kuk.actions.tactics import Coordinate, Defend, LookAround
from krallen.games.kuk.attack_rolls import defence_of
from krallen.games.kuk.bots.attacks import BestAttacks
from krallen.games.kuk.bots.first_aid import first_aid
from krallen.games.kuk.bots.worth import WORTH, damage_prevented
from krallen.games.kuk.checks import DEFENDING
from krallen.games.kuk.conditions.compulsions import AT_FRIENDS, AWAY, Compulsion
from krallen.games.kuk.conditions.footing import OffBalance, Prone, Stand
from krallen.games.kuk.conditions.restraints import BreakFree
from krallen.games.kuk.decisions import GO_DOWN, OPPORTUNITY
from krallen.games.kuk.options import Reaction, with_options
from krallen.games.kuk.state import MAIMED, KukKnown
from krallen.games.kuk.wounds import boxes_after
from krallen.rules.actions.facing import Face

_GUESSED_ARMOUR = 1
_A_CONDITION = 0.5
_A_LENT_DIE = 0.4
_HEAVY = Reaction(manoeuvres=("heavy",))


class KukTactics(Tactics[KukKnown]):
    worth = WORTH

    def __init__(self, known: KukKnown, skill: Skill) -> None:
        super().__init__(known, skill)
        id = known.me.id
        self._attacks: Memo[tuple[str, str], Attack] = Memo(lambda at: Attack(who=id, weapon=at[0], target=at[1]))
        self._best_attacks = BestAttacks()

    def rate_weapons(self, known: KukKnown) -> Iterator[RatedWeapon]:
        stats = known.me.stats
        for weapon in stats.weapons.values():
            dice, armour = min(stats.pool(weapon.skill).dice, MAX_POOL), max(0, _GUESSED_ARMOUR - weapon.piercing)
            worth = expected_damage(dice, 1, weapon.damage, armour) + _A_CONDITION * len(weapon.gives)
            if weapon.range is None:
                yield RatedWeapon(weapon.id, worth, False, weapon.reach)
            else:
                reach = 2 * weapon.range if known.house.range_is == "short" else max(1, 3 * weapon.range // 5)
                yield RatedWeapon(weapon.id, worth / (1 + weapon.reload), True, reach)

    def list_usables(self, known: KukKnown) -> Iterator[Usable]:
        me = known.me
        yield from super().list_usables(known)
        for id, spell in me.stats.spells.items():
            yield Usable(spell, Cast(who=me.id, spell=id), aim_of_spell(known, spell.written))

    def attack(self, known: KukKnown, weapon: RatedWeapon, target: Seen) -> Plan | None:
        me, attack = known.me, self._attacks[weapon.id, target.id]
        if me.unloaded and weapon.id in me.unloaded:
            return attempt(known, Reload(who=me.id, weapon=weapon.id))
        try:
            return plan(known, attack)
        except Refusal as refusal:
            arc = None if weapon.ranged else me.stats.weapons[weapon.id].arc
            if arc is None or refusal.code != "too_far":
                return None
        # Turning is free, so a bot that turned in vain could go on for ever.
        direction = _direction(me, target, away=arc == "rear")
        return attempt(known.facing(direction), attack) and attempt(known, Face(who=me.id, direction=direction))

    def draw(self, known: KukKnown, weapon: RatedWeapon) -> Plan | None:
        return attempt(known, Wield(who=known.me.id, weapons=(weapon.id,)))

    def look_for_enemies(self, known: KukKnown, square: str | None) -> Plan | None:
        return attempt(known, LookAround(who=known.me.id))

    def recover(self, known: KukKnown) -> Plan | None:
        """Returns how to get back on its feet, if at all.

        With an enemy over it, a careful bot fights on from the ground, or else takes its time to stand up.
        """
        me = known.me
        if me.incapacitated:
            return attempt(known, BreakFree(who=me.id)) if me.escape else None
        planned = attempt(known, Stand(who=me.id)) if Prone.id in me.conditions else None
        if planned is None or self.skill is Skill.RECKLESS or not provokes(known, planned):
            return planned
        return None if foes_of(known) else attempt(known, Stand(who=me.id, carefully=True))

    def compulsion(self, known: KukKnown) -> Compelled | None:
        for condition in known.me.in_effect.values():
            if isinstance(condition, Compulsion) and (demand := condition.demand(known)):
                return Compelled([*friends_of(known)] if demand == AT_FRIENDS else known.enemies(), demand == AWAY)
        return None

    def answer(self, known: KukKnown, decision: Decision[Any], question: Question) -> object:
        if decision is OPPORTUNITY and self.skill is Skill.TACTICIAN:
            return _HEAVY
        if decision is GO_DOWN and self.skill >= Skill.CAREFUL:
            return question.amount > known.me.hp and boxes_after(known.me, question.amount) >= MAIMED
        return super().answer(known, decision, question)

    def first_aid(self, known: KukKnown) -> Plan | None:
        return first_aid(known)

    def defend(self, known: KukKnown) -> Plan | None:
        me = known.me
        if me.defending or defence_of(me) <= 1:
            return None
        makes_a_difference = modified(me.modifiers, DEFENDING, 0) <= 0 < modified(me.modifiers, DEFENDING, 1)
        return attempt(known, Defend(who=me.id)) if makes_a_difference else None

    def damage_prevented(self, known: KukKnown) -> float:
        return damage_prevented(known.me)

    def prepare_weapon(self, known: KukKnown, nearest: Seen) -> Plan | None:
        """Returns a change of weapon or place, if one helps.

        An archer backs away or draws a blade, and takes the bow up again later.
        """
        if known.board is None:
            return None
        me, best = known.me, self.weapons[0]
        ranged, away = self.in_hand[me.wielding].ranged, gap(me, nearest)
        if away <= 1:
            return step_clear(known, self) if ranged and not me.unloaded and me.actions > 1 and best.ranged else None
        if best.id in me.wielding or best.id == UNARMED or (best.ranged and away <= CHARGE):
            return None
        if not best.ranged and ranged and (away > CHARGE or steps_from(known, self, nearest) > CHARGE):
            return None
        return self.draw(known, best)

    def best_attack(self, known: KukKnown, weapon: RatedWeapon, plain: Plan) -> Option:
        return self._best_attacks.of(known, weapon, plain)

    def last_actions(self, known: KukKnown, foes: list[Seen], engaged: bool) -> Iterator[Option]:
        me = known.me
        if engaged and not known.pools.coordination and friends_of(known):
            yield me.stats.pool("lead").dice / 2 * _A_LENT_DIE, Coordinate(who=me.id)

    def boosted(self, known: KukKnown, command: Command) -> Command:
        """Returns the command with coordination dice.

        A lent die does twice as much in the damage roll as in the attack.
        """
        me, pools = known.me, known.pools
        if isinstance(command, Attack) and pools.coordination and pools.leader != me.id and me.follows:
            return with_options(command, coordination={"damage": pools.coordination})
        return command

    def is_exposed(self, foe: Seen) -> bool:
        return OffBalance.id in foe.visible_conditions


def _direction(me: Seen, other: Seen, away: bool) -> Facing:
    """Returns the direction toward another creature, or `away` from it."""
    if row(other.at) < row(me.at):
        return "south" if away else "north"
    if row(other.at) + other.size > row(me.at) + me.size:
        return "north" if away else "south"
    return "west" if (column(other.at) < column(me.at)) != away else "east"

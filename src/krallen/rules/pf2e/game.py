"""Pathfinder 2e as the engine sees it: the d20's numbers (P1, P2)."""

from fractions import Fraction

from krallen.board import FEET_A_SQUARE, Gait, Walker
from krallen.dice import Degree, PoolRules, d20_chance, d20_degree
from krallen.engine import watch
from krallen.engine.action import actions_in
from krallen.engine.afflictions import set_status
from krallen.engine.commands import Command
from krallen.engine.creature import Creature
from krallen.engine.events import Check, Hurt, Reasons, Rolled
from krallen.engine.fight import Fight
from krallen.engine.rolling import single_die
from krallen.engine.ruleset import Ruleset, SecretSkill
from krallen.engine.scene import NEUTRAL, HouseRules, InitiativeCheck
from krallen.engine.sheet import Pace, Sheet, Weapon
from krallen.engine.terms import COVER
from krallen.rules.common import catalogue
from krallen.rules.pf2e import actions, strike
from krallen.rules.pf2e.checks import DC, STEALTH_SKILLS, STEP, d20_check, modifier_of
from krallen.words import Text

_PERCEPTION_DC = Text("Perception DC", "Wahrnehmungs-SG")
_STEALTH_DC = Text("Stealth DC", "Heimlichkeits-SG")


class Pathfinder(Ruleset):
    id = "pf2e"
    name = Text("Pathfinder 2e", "Pathfinder 2e")
    players_win_ties = False

    def __init__(self) -> None:
        super().__init__(
            [*actions_in(strike), *catalogue.ACTIONS, *actions_in(actions)], catalogue.CONDITIONS, catalogue.RULINGS
        )

    def kit(self, sheet: Sheet, house: HouseRules) -> dict[str, Weapon]:
        return sheet.weapons | {"unarmed": sheet.weapons.get("unarmed", strike.FIST)}

    def in_hand(self, sheet: Sheet) -> tuple[str, ...]:
        return tuple(sheet.weapons)

    def initiative(self, fight: Fight, creature: Creature, asked: InitiativeCheck) -> Check:
        bonus = [modifier_of(creature, asked.skill)]
        if asked.skill in STEALTH_SKILLS:
            enemies = [one for one in fight.enemies_of(creature) if one.fighting and one.side != NEUTRAL]
            if shelter := min((watch.look(fight, creature, one).shelter for one in enemies), default=0):
                bonus.append((COVER, STEP * shelter))
        return d20_check("initiative", bonus, [(DC, asked.difficulty)] if asked.difficulty else None)

    def hurt(self, fight: Fight, creature: Creature, amount: int, cause: str | None = None, plain: bool = True) -> None:
        creature.hp = max(0, creature.hp - amount)
        fight.tell(Hurt(creature.id, amount, creature.hp, 0, cause, plain))
        if amount and not creature.hp:
            set_status(fight, creature, "defeated")

    def walker(self, creature: Creature, by: Pace | None = None) -> Walker:
        by = by or creature.sheet.usual_pace
        return Walker(creature.size, Gait[by.upper()] if by else Gait.WALK, True, True)

    def rate(self, creature: Creature, by: Pace | None, moves_before: int, sneaking: bool) -> int:
        by = by or creature.sheet.usual_pace
        feet = creature.sheet.speeds.get(by, 0) if by else creature.sheet.speed
        return (feet // 2 if sneaking else feet) // FEET_A_SQUARE

    def secret_check(self, creature: Creature, skill: SecretSkill, command: Command | None, repeats: int) -> Check:
        check = d20_check(command.do if command else "hide", [modifier_of(creature, skill)], [], command)
        check.difficulty, check.secret = None, True
        return check

    def bar(self, check: Check, opponent: Creature, shelter: int, seeking: bool) -> tuple[int, Reasons]:
        if seeking:
            reasons = [(_STEALTH_DC, 10 + opponent.sheet.stealth)]
        else:
            reasons = [(_PERCEPTION_DC, 10 + opponent.sheet.perception)]
            reasons += [(one.name, -STEP * one.inattention) for one in opponent.effects.values() if one.inattention]
        if shelter:
            reasons.append((COVER, STEP * (shelter if seeking else -shelter)))
        reasons += check.difficulty_from
        return sum(part for _, part in reasons), reasons

    def degree(self, rolled: Rolled, difficulty: int) -> Degree:
        return d20_degree(rolled.result, rolled.total, difficulty)

    def chance(self, check: Check, difficulty: int, rules: PoolRules) -> Fraction:
        return d20_chance(check.bonus, difficulty)

    def flat_check(self, hidden: bool) -> Check:
        return single_die("flat", 20, 11 if hidden else 5)

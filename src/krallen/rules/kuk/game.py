"""Krallen und Kräuter as the engine sees it, with the numbers that stealth needs (X1 to X4)."""

from fractions import Fraction
from typing import Any

from krallen.board import Square, Walker, footprint
from krallen.dice import Degree, PoolRules, pass_chance
from krallen.engine.action import Plan, actions_in
from krallen.engine.commands import Command
from krallen.engine.creature import Creature
from krallen.engine.events import Check, Reasons, Rolled
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.rolling import single_die
from krallen.engine.ruleset import Ruleset, SecretSkill
from krallen.engine.scene import HouseRules, InitiativeCheck
from krallen.engine.sheet import Pace, Sheet
from krallen.engine.terms import COVER, REPEAT
from krallen.rules.common import catalogue
from krallen.rules.kuk import attack, gear, opportunity, recovery, spells, sprint, tactics, tasks, wounds
from krallen.rules.kuk.armoury import WEAPON_NAMES, look_up
from krallen.rules.kuk.checks import at, skill_check
from krallen.rules.kuk.conditions import CONDITIONS
from krallen.rules.kuk.kit import Kit, has_wound_track
from krallen.words import Text

_CRITICAL_MARGIN = 3
_HALF_PERCEPTION = Text("half their Perception, and 1", "halbe Wahrnehmung und 1")
_HALF_HIDE = Text("half their Hide", "halbes Verstecken")


class KrallenUndKraeuter(Ruleset):
    id = "kuk"
    name = Text("Krallen und Kräuter", "Krallen und Kräuter")
    players_win_ties = True
    weapon_names = WEAPON_NAMES

    def __init__(self) -> None:
        own = actions_in(attack, opportunity, sprint, tactics, spells, gear, tasks, recovery)
        super().__init__([*own, *catalogue.ACTIONS], CONDITIONS | catalogue.CONDITIONS, catalogue.RULINGS)

    def kit(self, sheet: Sheet, house: HouseRules) -> Kit:
        return Kit(sheet, house)

    def in_hand(self, sheet: Sheet) -> tuple[str, ...]:
        return tuple(sheet.weapons)[:1] if sheet.wielding is None else sheet.wielding

    def knows_weapon(self, name: str) -> bool:
        return look_up(name) is not None

    def has_wound_track(self, sheet: Sheet) -> bool:
        return has_wound_track(sheet)

    def status_by_health(self, creature: Creature) -> str:
        return wounds.status_by_health(creature)

    def implied(self, fight: Fight, creature: Creature) -> tuple[str, ...]:
        ids = wounds.conditions_of_wounds(fight, creature) if creature.wounds else ()
        if creature.status in ("down", "unconscious", "dying"):
            ids += ("prone", "incapacitated")
        water = fight.board.water if fight.board else None
        if water and not creature.sheet.flying and not water.isdisjoint(footprint(creature.at, creature.size)):
            ids += ("hampered",)
        return ids

    def initiative(self, fight: Fight, creature: Creature, asked: InitiativeCheck) -> Check:
        return skill_check(creature, "initiative", asked.skill, at(asked.difficulty), None, asked.attribute)

    def hurt(self, fight: Fight, creature: Creature, amount: int, cause: str | None = None, plain: bool = True) -> None:
        wounds.hurt(fight, creature, amount, cause, plain)

    scar = staticmethod(wounds.scar)
    provoke = staticmethod(opportunity.provoke)

    def provoked(self, known: Known, plan: Plan[Any]) -> list[tuple[Creature, Square]]:
        return opportunity.provoked(known, plan)

    def walker(self, creature: Creature, by: Pace | None = None) -> Walker:
        kit: Kit = creature.kit
        return kit.walker

    def rate(self, creature: Creature, by: Pace | None, moves_before: int, sneaking: bool) -> int:
        rate = max(0, creature.sheet.move - moves_before)
        return (rate + 1) // 2 if sneaking else rate

    def secret_check(self, creature: Creature, skill: SecretSkill, command: Command | None, repeats: int) -> Check:
        check = skill_check(
            creature, command.do if command else "hide", skill, [(REPEAT, repeats)] if repeats else [], command
        )
        check.difficulty, check.secret = None, True
        return check

    def bar(self, check: Check, opponent: Creature, shelter: int, seeking: bool) -> tuple[int, Reasons]:
        kit: Kit = opponent.kit
        if seeking:
            reasons = [(_HALF_HIDE, kit.pool("hide").dice // 2)]
        else:
            reasons = [(_HALF_PERCEPTION, kit.pool("perception").dice // 2 + 1)]
            reasons += [(one.name, -one.inattention) for one in opponent.effects.values() if one.inattention]
        if shelter:
            reasons.append((COVER, shelter if seeking else -shelter))
        reasons += check.difficulty_from
        return max(0, sum(part for _, part in reasons)), reasons

    def degree(self, rolled: Rolled, difficulty: int) -> Degree:
        extras = rolled.result - difficulty
        if extras >= 0:
            return Degree.CRITICAL_SUCCESS if extras >= _CRITICAL_MARGIN else Degree.SUCCESS
        return Degree.CRITICAL_FAILURE if extras <= -_CRITICAL_MARGIN or rolled.fumbled else Degree.FAILURE

    def chance(self, check: Check, difficulty: int, rules: PoolRules) -> Fraction:
        return pass_chance(check.dice, difficulty, check.edge, rules)

    def flat_check(self, hidden: bool) -> Check:
        return single_die("flat", 6, 4 if hidden else 2)

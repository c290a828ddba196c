"""Pathfinder 2e as the engine sees it: the d20's numbers (P1, P2)."""

from collections.abc import Iterator
from fractions import Fraction

from krallen.board import FEET_A_SQUARE, Gait, Walker
from krallen.dice import BadDice, Degree, PoolRules, d20_chance, d20_degree, parse_formula
from krallen.engine import perception
from krallen.engine.command import Command
from krallen.engine.condition_changes import set_status
from krallen.engine.events import Check, Hurt, Reasons, Rolled
from krallen.engine.modifiers import ALERTNESS, modified, reasons_for
from krallen.engine.rolling import single_die
from krallen.engine.ruleset import Ruleset, SecretSkill
from krallen.engine.scene import NEUTRAL, HouseRules, InitiativeCheck, Scene
from krallen.engine.sheet import Pace
from krallen.engine.sheet_errors import SceneError
from krallen.engine.terms import COVER
from krallen.games.pf2e.checks import DC, SPEED, STEALTH_SKILLS, STEP, d20_check, skill_bonus, skill_names
from krallen.games.pf2e.sheet import Pf2eHouseRules, Pf2eInitiativeCheck, Pf2eOptions, Pf2eScene, Pf2eSheet, Pf2eWeapon
from krallen.games.pf2e.state import Pf2eCreature, Pf2eFight, Pf2eKnown, Pf2eStats
from krallen.words import Text

_PERCEPTION_DC = Text("Perception DC", "Wahrnehmungs-SG")
_STEALTH_DC = Text("Stealth DC", "Heimlichkeits-SG")


class Pathfinder(Ruleset[Pf2eCreature, Pf2eFight, Pf2eKnown, Pf2eSheet]):
    id = "pf2e"
    name = Text("Pathfinder 2e", "Pathfinder 2e")
    players_win_ties = False
    cover_helps_roll = True

    entry_types = (Pf2eScene, Pf2eSheet, Pf2eWeapon, Pf2eHouseRules, Pf2eInitiativeCheck, Pf2eOptions)
    creature_type, fight_type = Pf2eCreature, Pf2eFight
    ignored_keys = {
        Scene: ("karma", "weather", "own_house_rules"),
        HouseRules: (
            *("advantage", "fumble", "off_balance_rounds", "range_is", "weapon_properties", "wounds_stack"),
            *("compel_heroes", "brawl"),
        ),
        InitiativeCheck: ("attribute",),
        Command: ("attribute", "shove", "decline", "opportunity", "go_down"),
    }

    def __init__(self) -> None:
        super().__init__("krallen.games.pf2e", "krallen.rules")

    def stats(self, sheet: Pf2eSheet, scene: Scene) -> Pf2eStats:
        return Pf2eStats(sheet)

    def errors_of_sheet(self, sheet: Pf2eSheet, running: bool) -> Iterator[SceneError]:
        for id, weapon in sheet.weapons.items():
            if weapon.damage is None:
                reason = Text("A weapon needs `damage`, such as 1d6+2.", "Eine Waffe braucht `damage`, etwa 1W6+2.")
                yield SceneError(("weapons", id), reason)
                continue
            try:
                parse_formula(str(weapon.damage))
            except BadDice as bad:
                yield SceneError(("weapons", id, "damage"), bad.reason)

    def initiative(self, fight: Pf2eFight, creature: Pf2eCreature, asked: InitiativeCheck) -> Check:
        bonus = [skill_bonus(creature, asked.skill)]
        if asked.skill in STEALTH_SKILLS:
            enemies = [one for one in fight.enemies_of(creature) if one.fighting and one.side != NEUTRAL]
            if shelter := min((perception.look(fight, creature, one).shelter for one in enemies), default=0):
                bonus.append((COVER, STEP * shelter))
        return d20_check(
            creature,
            "initiative",
            bonus,
            [(DC, asked.difficulty)] if asked.difficulty else None,
            names=skill_names(asked.skill),
        )

    def hurt(
        self, fight: Pf2eFight, creature: Pf2eCreature, amount: int, cause: str | None = None, plain: bool = True
    ) -> None:
        creature.hp = max(0, creature.hp - amount)
        fight.tell(Hurt(creature.id, amount, creature.hp, 0, cause, plain))
        if amount and not creature.hp:
            set_status(fight, creature, "defeated")

    def walker(self, creature: Pf2eCreature, by: Pace | None = None) -> Walker:
        by = by or creature.sheet.usual_pace
        return Walker(creature.size, Gait[by.upper()] if by else Gait.WALK, True, True)

    def rate(self, creature: Pf2eCreature, by: Pace | None, moves_before: int, sneaking: bool) -> int:
        by = by or creature.sheet.usual_pace
        feet = creature.sheet.speeds.get(by, 0) if by else creature.sheet.speed
        feet = feet and max(0, modified(creature.modifiers, SPEED, feet))
        return (feet // 2 if sneaking else feet) // FEET_A_SQUARE

    def secret_check(self, creature: Pf2eCreature, skill: SecretSkill, command: Command | None, repeats: int) -> Check:
        purpose = command.do if command else "hide"
        check = d20_check(creature, purpose, [skill_bonus(creature, skill)], [], command, skill_names(skill))
        check.difficulty, check.secret = None, True
        return check

    def secret_difficulty(
        self, check: Check, opponent: Pf2eCreature, shelter: int, seeking: bool
    ) -> tuple[int, Reasons]:
        if seeking:
            reasons = [
                (_STEALTH_DC, 10 + opponent.sheet.stealth),
                *reasons_for(opponent.modifiers, skill_names("stealth")),
            ]
        else:
            reasons = [(_PERCEPTION_DC, 10 + opponent.sheet.perception)]
            reasons += reasons_for(opponent.modifiers, skill_names("perception"))
            reasons += [(reason, STEP * by) for reason, by in reasons_for(opponent.modifiers, (ALERTNESS,))]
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


RULES = Pathfinder()

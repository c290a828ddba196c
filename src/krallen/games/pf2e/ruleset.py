"""Pathfinder 2e as the engine sees it: the d20's numbers, and its moments in a turn."""

from collections.abc import Iterator
from fractions import Fraction

from krallen.board import FEET_A_SQUARE, Gait, Walker
from krallen.dice import Degree, PoolRules, d20_chance, d20_degree
from krallen.engine import perception
from krallen.engine.command import Command
from krallen.engine.condition_changes import lift, lower
from krallen.engine.conditions_in_effect import INCAPACITATED
from krallen.engine.events import Check, Reasons, Rolled
from krallen.engine.modifiers import modified
from krallen.engine.rolling import single_die
from krallen.engine.ruleset import Ruleset, SecretSkill
from krallen.engine.scene import NEUTRAL, HouseRules, InitiativeCheck, Scene
from krallen.engine.sheet import Pace
from krallen.engine.sheet_errors import SceneError
from krallen.engine.terms import COVER
from krallen.games.pf2e import dying
from krallen.games.pf2e.abilities import Pf2eAbilities
from krallen.games.pf2e.checks import DC, SPEED, STEALTH_SKILLS, STEP, d20_check, skill_bonus, skill_dc, skill_names
from krallen.games.pf2e.conditions.actions_lost import count_actions
from krallen.games.pf2e.damage import NO_TYPE, deal
from krallen.games.pf2e.hero_points import offer_reroll
from krallen.games.pf2e.provoking import provoke, provoked
from krallen.games.pf2e.sheet import (
    Pf2eContainer,
    Pf2eHouseRules,
    Pf2eInitiativeCheck,
    Pf2eOptions,
    Pf2eScene,
    Pf2eSheet,
    Pf2eWeapon,
)
from krallen.games.pf2e.sheet_errors import errors_of_sheet
from krallen.games.pf2e.state import DYING, Pf2eCreature, Pf2eFight, Pf2eKnown, Pf2eStats
from krallen.words import Text


class Pathfinder(Ruleset[Pf2eCreature, Pf2eFight, Pf2eKnown, Pf2eSheet]):
    id = "pf2e"
    name = Text("Pathfinder 2e", "Pathfinder 2e")
    players_win_ties = False
    cover_helps_roll = True
    stealth_skill = "stealth"
    wariness = 4
    actions_change_at_once = False
    opportunity_name = Text("Reactive Strike", "Reaktiver Schlag")
    opportunity_told = Text(
        "{who} makes a Reactive Strike on {whom}{how}.", "{who}: Reaktiver Schlag gegen {whom}{how}."
    )
    handling_provokes = True

    entry_types = (Pf2eScene, Pf2eSheet, Pf2eWeapon, Pf2eContainer, Pf2eHouseRules, Pf2eInitiativeCheck, Pf2eOptions)
    creature_type, fight_type = Pf2eCreature, Pf2eFight
    ignored_keys = {
        Scene: ("weather", "own_house_rules"),
        HouseRules: (
            *("advantage", "fumble", "off_balance_rounds", "range_is", "weapon_properties", "wounds_stack"),
            *("compel_heroes", "brawl"),
        ),
        InitiativeCheck: ("attribute",),
        Command: ("attribute", "shove", "go_down"),
    }

    abilities = Pf2eAbilities()

    def __init__(self) -> None:
        super().__init__("krallen.games.pf2e", "krallen.rules")

    def stats(self, sheet: Pf2eSheet, scene: Scene) -> Pf2eStats:
        return Pf2eStats(sheet, isinstance(scene.house_rules, Pf2eHouseRules) and scene.house_rules.dying)

    def errors_of_sheet(self, sheet: Pf2eSheet, running: bool) -> Iterator[SceneError]:
        return errors_of_sheet(sheet)

    def skill_check(self, creature: Pf2eCreature, skill: str, difficulty: int, command: Command) -> Check:
        bonus = [skill_bonus(creature, skill)]
        return d20_check(creature, command.do, bonus, [(DC, difficulty)], command, skill_names(skill))

    def implied(self, fight: Pf2eFight, creature: Pf2eCreature) -> tuple[str, ...]:
        return (DYING, "prone", "off_guard", INCAPACITATED, "blinded") if creature.dying else ()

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
            traits=(asked.skill,),
        )

    def hurt(
        self, fight: Pf2eFight, creature: Pf2eCreature, amount: int, cause: str | None = None, plain: bool = True
    ) -> None:
        deal(fight, creature, {NO_TYPE: amount}, cause=cause, plain=plain)

    def hurt_by_type(self, fight: Pf2eFight, creature: Pf2eCreature, amount: int, type: str | None) -> None:
        deal(fight, creature, {type or NO_TYPE: amount}, plain=False)

    def at_turn_start(self, fight: Pf2eFight, creature: Pf2eCreature) -> None:
        creature.reacted, creature.delayed = 0, False
        count_actions(fight, creature)
        if creature.dying:
            dying.roll_recovery(fight, creature)

    def after_rest(self, fight: Pf2eFight, creature: Pf2eCreature) -> None:
        for id in filter(creature.has, ("wounded", "fatigued")):
            lift(fight, creature, id)
        for id in ("doomed", "drained"):
            lower(fight, creature, id)

    after_healing = staticmethod(dying.wake)
    after_d20 = staticmethod(offer_reroll)
    provoke = staticmethod(provoke)
    provoked = staticmethod(provoked)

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
        own = "deception" if skill == "deceive" else skill
        check = d20_check(creature, purpose, [skill_bonus(creature, own)], [], command, skill_names(own))
        check.difficulty, check.secret = None, True
        return check

    def secret_difficulty(
        self, check: Check, opponent: Pf2eCreature, shelter: int, seeking: bool
    ) -> tuple[int, Reasons]:
        reasons = skill_dc(opponent, "stealth" if seeking else "perception")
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

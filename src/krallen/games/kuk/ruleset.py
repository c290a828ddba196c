"""Krallen und Kräuter as the engine sees it, with the numbers that stealth needs (X1 to X4)."""

from fractions import Fraction

from krallen.board import Walker, footprint
from krallen.dice import Degree, PoolRules, pass_chance
from krallen.engine.command import Command, Options
from krallen.engine.events import Check, Hurt, Reasons, Rolled
from krallen.engine.modifiers import ALERTNESS, modified, reasons_for
from krallen.engine.rolling import single_die
from krallen.engine.ruleset import Ruleset, SecretSkill
from krallen.engine.scene import InitiativeCheck, Scene
from krallen.engine.sheet import Pace, Weapon
from krallen.engine.terms import COVER, REPEAT
from krallen.games.kuk.abilities import KukAbilities
from krallen.games.kuk.actions.opportunity import provoke, provoked
from krallen.games.kuk.armoury import row_of, weapon_name
from krallen.games.kuk.checks import MOVE, at, check_lent_dice, skill_check
from krallen.games.kuk.damage import hurt
from krallen.games.kuk.options import KukOptions
from krallen.games.kuk.scene import KukContainer, KukHouseRules, KukInitiativeCheck, KukScene
from krallen.games.kuk.sheet import KukPotion, KukSheet, KukWeapon
from krallen.games.kuk.sheet_errors import errors_of_kuk_sheet
from krallen.games.kuk.state import KukCreature, KukFight, KukKnown
from krallen.games.kuk.stats import KukStats
from krallen.games.kuk.wounds import STAGES, conditions_of_wounds, stage_of
from krallen.words import Text

_CRITICAL_MARGIN = 3
_HALF_PERCEPTION = Text("half their Perception, and 1", "halbe Wahrnehmung und 1")
_HALF_HIDE = Text("half their Hide", "halbes Verstecken")


class KrallenUndKraeuter(Ruleset[KukCreature, KukFight, KukKnown, KukSheet]):
    id = "kuk"
    name = Text("Krallen und Kräuter", "Krallen und Kräuter")
    players_win_ties = True
    roll_names = {"panic": Text("Panic", "Panik"), "confusion": Text("Self-control", "Selbstbeherrschung")}

    entry_types = (
        KukScene,
        KukSheet,
        KukWeapon,
        KukPotion,
        KukContainer,
        KukHouseRules,
        KukInitiativeCheck,
        KukOptions,
    )
    creature_type, fight_type, known_type = KukCreature, KukFight, KukKnown

    abilities = KukAbilities()

    def __init__(self) -> None:
        super().__init__("krallen.games.kuk", "krallen.rules")

    def stats(self, sheet: KukSheet, scene: Scene) -> KukStats:
        assert isinstance(scene, KukScene)
        return KukStats(sheet, scene.house_rules, self.abilities.with_short_forms(sheet, scene, self), scene.properties)

    errors_of_sheet = staticmethod(errors_of_kuk_sheet)

    def weapon_name(self, id: str, weapon: Weapon) -> Text:
        assert isinstance(weapon, KukWeapon)
        return weapon_name(id, weapon) or super().weapon_name(id, weapon)

    def is_natural(self, id: str, weapon: Weapon) -> bool:
        assert isinstance(weapon, KukWeapon)
        row = row_of(id, weapon)
        return weapon.natural or (row is not None and row.weapon.natural)

    def skill_check(self, creature: KukCreature, skill: str, difficulty: int, command: Command) -> Check:
        return skill_check(creature, command.do, skill, at(difficulty), command)

    def implied(self, fight: KukFight, creature: KukCreature) -> tuple[str, ...]:
        ids = conditions_of_wounds(fight, creature) if creature.wounds else ()
        if creature.status in ("down", "unconscious", "dying"):
            ids += ("prone", "incapacitated")
        water = fight.board.water if fight.board else None
        if water and not creature.sheet.flying and not water.isdisjoint(footprint(creature.at, creature.size)):
            ids += () if creature.id in fight.away else ("hampered",)
        return ids

    def initiative(self, fight: KukFight, creature: KukCreature, asked: InitiativeCheck) -> Check:
        attribute = asked.attribute if isinstance(asked, KukInitiativeCheck) else None
        return skill_check(creature, "initiative", asked.skill, at(asked.difficulty), None, attribute)

    def hurt(
        self, fight: KukFight, creature: KukCreature, amount: int, cause: str | None = None, plain: bool = True
    ) -> None:
        hurt(fight, creature, amount, cause, plain)

    provoke = staticmethod(provoke)

    provoked = staticmethod(provoked)

    def health_in_words(self, hurt: Hurt) -> Text:
        if not hurt.wounds:
            return super().health_in_words(hurt)
        words = Text("{hp} HP, {stage} (box {boxes})", "{hp} TP, {stage} (Kästchen {boxes})")
        return words.fill(hp=hurt.hp, boxes=hurt.wounds, stage=STAGES[stage_of(hurt.wounds) - 1])

    def check_options(self, known: KukKnown, command: Command, options: Options) -> None:
        check_lent_dice(known, command)

    def walker(self, creature: KukCreature, by: Pace | None = None) -> Walker:
        return creature.stats.walker

    def rate(self, creature: KukCreature, by: Pace | None, moves_before: int, sneaking: bool) -> int:
        move = modified(creature.modifiers, MOVE, creature.sheet.move) if creature.modifiers else creature.sheet.move
        rate = move - moves_before if move > moves_before else 0
        return (rate + 1) // 2 if sneaking else rate

    def secret_check(self, creature: KukCreature, skill: SecretSkill, command: Command | None, repeats: int) -> Check:
        check = skill_check(
            creature, command.do if command else "hide", skill, [(REPEAT, repeats)] if repeats else [], command
        )
        check.difficulty, check.secret = None, True
        return check

    def secret_difficulty(
        self, check: Check, opponent: KukCreature, shelter: int, seeking: bool
    ) -> tuple[int, Reasons]:
        if seeking:
            reasons = [(_HALF_HIDE, _pool(opponent, "hide") // 2)]
        else:
            reasons = [(_HALF_PERCEPTION, _pool(opponent, "perception") // 2 + 1)]
            reasons += reasons_for(opponent.modifiers, (ALERTNESS,))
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


def _pool(creature: KukCreature, skill: str) -> int:
    """Returns the dice from which X1 makes a difficulty. A modifier to all checks does not count here."""
    dice = creature.stats.pool(skill).dice
    return max(min(dice, 1), modified(creature.modifiers, skill, dice))


RULES = KrallenUndKraeuter()

"""Exact odds of the Strikes of one turn. They come from the engine's own plan for a made-up duel."""

from krallen.dice import AttackOdds, d20_chance
from krallen.engine.known import Known
from krallen.engine.referee import plan
from krallen.engine.scene import HouseRules
from krallen.games.pf2e.actions.strike import Strike
from krallen.games.pf2e.conditions.penalties import OffGuard
from krallen.games.pf2e.odds import strike_damage
from krallen.games.pf2e.ruleset import RULES
from krallen.games.pf2e.sheet import Pf2eScene, Pf2eSheet, Pf2eWeapon
from krallen.games.pf2e.striking import PlannedStrike, attack_check
from krallen.lab.calculator import ATTACKER, TARGET, AttackVariant, Calculator, Field, Values, duel
from krallen.words import Text

_SIDES = (4, 6, 8, 10, 12)
_DICE = tuple(Text(f"d{sides}", f"W{sides}") for sides in _SIDES)
_DICE_OR_NONE = (Text("none", "nein"), *_DICE)
_TYPE = "slashing"
_STRIKES = (Text("1st Strike", "1. Angriff"), Text("2nd Strike", "2. Angriff"), Text("3rd Strike", "3. Angriff"))
_OFF_GUARD = Text("{strike}, target off-guard", "{strike}, Ziel auf dem falschen Fuß")


class Pf2eCalculator(Calculator):
    attack_fields = (
        (
            Field("bonus", Text("Attack bonus", "Angriffsbonus"), 7, 0, 60),
            Field("sneak_attack", Text("Sneak attack, in d6", "Hinterhältiger Angriff, in W6"), 0, 0, 6),
        ),
        (
            Field("dice", Text("Damage dice", "Schadenswürfel"), 1, 1, 8),
            Field("die", Text("Die", "Würfel"), 2, options=_DICE),
            Field("plus", Text("Damage bonus", "Schadensbonus"), 3, 0, 40),
        ),
        (
            Field("deadly", Text("Deadly", "Tödlich"), options=_DICE_OR_NONE),
            Field("fatal", Text("Fatal", "Fatal"), options=_DICE_OR_NONE),
        ),
        (Field("agile", Text("Agile", "Agil")), Field("finesse", Text("Finesse", "Finesse"))),
    )
    target_fields = (
        (Field("ac", Text("AC", "RK"), 16, 0, 70),),
        (
            Field("weakness", Text("Weakness", "Schwäche"), 0, 0, 40),
            Field("resistance", Text("Resistance", "Resistenz"), 0, 0, 40),
        ),
        (
            Field("precision", Text("Immune to precision", "Immun gegen Präzision")),
            Field("critical_hits", Text("Immune to critical hits", "Immun gegen kritische Treffer")),
        ),
    )

    def variants(self, values: Values, house: HouseRules) -> list[AttackVariant]:
        """Returns each Strike of a turn, and the same against a target that is off-guard."""
        return [
            _variant(_duel(values, off_guard, earlier), _OFF_GUARD.fill(strike=name) if off_guard else name)
            for off_guard in (False, True)
            for earlier, name in enumerate(_STRIKES)
        ]


def _variant(known: Known, name: Text) -> AttackVariant:
    planned = plan(known, Strike(who=ATTACKER, target=TARGET)).detail
    assert isinstance(planned, PlannedStrike)
    check, damage = attack_check(known, planned), strike_damage(known, planned)  # type: ignore[arg-type]
    assert damage is not None and check.difficulty is not None
    return AttackVariant(
        name, None, check.difficulty, AttackOdds(d20_chance(check.bonus, check.difficulty), damage.chances)
    )


def _duel(values: Values, off_guard: bool, earlier_attacks: int) -> Known:
    deadly, fatal = (f"d{_SIDES[values[key] - 1]}" if values[key] else None for key in ("deadly", "fatal"))
    weapon = Pf2eWeapon(
        bonus=values["bonus"],
        damage=f"{values['dice']}d{_SIDES[values['die']]}+{values['plus']}",
        type=_TYPE,
        agile=bool(values["agile"]),
        finesse=bool(values["finesse"]),
        deadly=deadly,
        fatal=fatal,
    )
    sneak_attack = f"{values['sneak_attack']}d6" if values["sneak_attack"] else None
    attacker = Pf2eSheet(side="party", hp=1, weapons={"weapon": weapon}, sneak_attack=sneak_attack)
    target = Pf2eSheet(
        side="foes",
        hp=1,
        ac=values["ac"],
        conditions={OffGuard.id: None} if off_guard else {},
        weaknesses={_TYPE: values["weakness"]},
        resistances={_TYPE: values["resistance"]},
        immunities=tuple(key for key in ("precision", "critical_hits") if values[key]),
    )
    scene = Pf2eScene(format=1, rules=RULES.id, creatures={ATTACKER: attacker, TARGET: target})
    return duel(scene, RULES, earlier_attacks)

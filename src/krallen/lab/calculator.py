"""Exact odds of the ways to make one K&K attack. The rolls come from the engine's own plan for a made-up duel."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from krallen.dice import AttackOdds, attack_odds
from krallen.engine.compiled_scene import CompiledScene
from krallen.engine.initiative import StartFight
from krallen.engine.known import Known
from krallen.engine.referee import carry_out, plan
from krallen.engine.refusal import Refusal
from krallen.engine.scene import HouseRules, Scene
from krallen.engine.setup import set_up
from krallen.engine.sheet import Gives, Sheet, Weapon
from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.manoeuvres import MANOEUVRES
from krallen.rules import ruleset
from krallen.rules.rulings.fights import SetTurn
from krallen.words import Text

_PLAIN = Text("Plain attack", "Schlichter Angriff")
_SPLIT = Text("Two weapons, {first} + {second} dice", "Zwei Waffen, {first} + {second} Würfel")
_SPLITS_SHOWN = 3


class Duel(NamedTuple):
    """`guard` is the target's defence if it defends, or else 1; for a shot, the worst of the four factors."""

    dice: int = 8
    damage: int = 6
    second_damage: int | None = None
    ranged: bool = False
    earlier_attacks: int = 0
    eagle_eyed: bool = False
    mighty: bool = False
    guard: int = 1
    armour: int = 2
    off_balance: bool = False


class Way(NamedTuple):
    """With two weapons, `odds.success` is the chance that at least one hits."""

    name: Text
    explains: Text | None
    difficulty: int
    odds: AttackOdds

    def at_least(self, damage: int) -> Fraction:
        return sum((chance for amount, chance in self.odds.damage.items() if amount >= damage), Fraction(0))


def ways_to_attack(duel: Duel, house: HouseRules) -> list[Way]:
    """A plain attack, each manoeuvre that the rules allow, and the most even splits of the pool."""
    known, ways = _stage(duel, house), []
    for name, explains, command in _attacks(duel):
        try:
            planned = plan(known, command)
        except Refusal:
            continue
        checks, rules = planned.action.checks(known, planned), known.pool_rules
        first, *second = (
            attack_odds(hit.dice, hit.difficulty or 0, harm.dice, harm.difficulty or 0, hit.edge, harm.edge, rules)
            for hit, harm in zip(checks[::2], checks[1::2], strict=True)
        )
        ways.append(Way(name, explains, checks[0].difficulty or 0, _both(first, *second) if second else first))
    return ways


def _attacks(duel: Duel) -> Iterator[tuple[Text, Text | None, Attack]]:
    def attack(manoeuvres: tuple[str, ...] = (), split: tuple[int, int] | None = None) -> Attack:
        return Attack(
            who="attacker", target="target", manoeuvres=manoeuvres, split=split, factors={"weather": duel.guard}
        )

    yield _PLAIN, None, attack()
    for one in MANOEUVRES.values():
        yield one.name, one.explains, attack((one.id,))
    for first in range((duel.dice + 1) // 2, duel.dice)[:_SPLITS_SHOWN]:
        yield _SPLIT.fill(first=first, second=duel.dice - first), None, attack(split=(first, duel.dice - first))


def _stage(duel: Duel, house: HouseRules) -> Known:
    weapons = {"first": Weapon(damage=duel.damage, range=1 if duel.ranged else None)}
    if duel.second_damage is not None and not duel.ranged:
        weapons["second"] = Weapon(damage=duel.second_damage)
    boons: Gives = {id: None for id in ("eagle_eyed", "mighty") if getattr(duel, id)}
    stance: Gives = dict.fromkeys(["protected", "off_balance"] if duel.off_balance else ["protected"])
    attacker = Sheet(
        side="party",
        hp=1,
        skills={"melee": duel.dice, "ranged": duel.dice},
        weapons=weapons,
        wielding=tuple(weapons),
        conditions=boons,
    )
    target = Sheet(side="foes", hp=1, defence=duel.guard, armour=duel.armour, conditions=stance)
    scene = Scene(format=1, rules="kuk", house_rules=house, creatures={"attacker": attacker, "target": target})
    fight = set_up(CompiledScene(scene, ruleset("kuk")), 0)
    carry_out(fight, StartFight())
    carry_out(fight, SetTurn(target="attacker"))
    fight.creatures["attacker"].done["attack"] = duel.earlier_attacks
    return fight.known_to(fight.creatures["attacker"])


def _both(first: AttackOdds, second: AttackOdds) -> AttackOdds:
    damage: dict[int, Fraction] = defaultdict(Fraction)
    for one, one_chance in first.damage.items():
        for other, other_chance in second.damage.items():
            damage[one + other] += one_chance * other_chance
    return AttackOdds(1 - (1 - first.success) * (1 - second.success), dict(sorted(damage.items())))

"""Exact odds of the ways to make one K&K attack. The rolls come from the engine's own plan for a made-up duel."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from krallen.dice import AttackOdds, attack_odds
from krallen.engine.known import Known
from krallen.engine.referee import plan
from krallen.engine.refusal import Refusal
from krallen.engine.scene import HouseRules
from krallen.engine.sheet import Gives
from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.conditions.boons import EagleEyed, Mighty, Protected
from krallen.games.kuk.conditions.footing import OffBalance
from krallen.games.kuk.manoeuvres import MANOEUVRES
from krallen.games.kuk.options import KukOptions
from krallen.games.kuk.ruleset import RULES
from krallen.games.kuk.scene import KukHouseRules, KukScene
from krallen.games.kuk.sheet import KukSheet, KukWeapon
from krallen.lab.calculator import ATTACKER, TARGET, AttackVariant, Calculator, Field, Values, duel
from krallen.words import Text

_PLAIN = Text("Plain attack", "Schlichter Angriff")
_SPLIT = Text("Two weapons, {first} + {second} dice", "Zwei Waffen, {first} + {second} Würfel")
_SPLITS_SHOWN = 3
_MOST_DICE = 30
_MELEE, _SHOT = ("ranged", 0), ("ranged", 1)


class KukCalculator(Calculator):
    attack_fields = (
        (
            Field("ranged", Text("Kind", "Art"), options=(Text("Melee", "Nahkampf"), Text("Shot", "Schuss"))),
            Field(
                "earlier_attacks",
                Text("Attack in this turn", "Angriff im Zug"),
                options=(Text("1st", "1."), Text("2nd", "2."), Text("3rd", "3.")),
            ),
        ),
        (
            Field("dice", Text("Dice", "Würfel"), 8, 1, _MOST_DICE),
            Field("damage", Text("Damage", "Schaden"), 6, 0, _MOST_DICE),
            Field(
                "second_damage",
                Text("Second weapon (0: none)", "Zweite Waffe (0: keine)"),
                highest=_MOST_DICE,
                shown_if=_MELEE,
            ),
        ),
        (Field(EagleEyed.id, EagleEyed.name), Field(Mighty.id, Mighty.name)),
    )
    target_fields = (
        (
            Field("defence", Text("Defence (1 unless defending)", "Verteidigung (sonst 1)"), 1, 1, 10, (), _MELEE),
            Field("factor", Text("Cover, distance or the like", "Deckung, Entfernung o. Ä."), 0, 0, 4, (), _SHOT),
            Field("armour", Text("Armour", "Rüstung"), 2, 0, _MOST_DICE),
        ),
        (Field(OffBalance.id, OffBalance.name),),
    )

    def variants(self, values: Values, house: HouseRules) -> list[AttackVariant]:
        """Returns a plain attack, each manoeuvre that the rules allow, and the most even splits of the pool."""
        assert isinstance(house, KukHouseRules)
        known, variants = _duel(values, house), []
        for name, explains, command in _attacks(values):
            try:
                planned = plan(known, command)
            except Refusal:
                continue
            checks, rules = planned.action.checks(known, planned), known.pool_rules
            first, *second = (
                attack_odds(hit.dice, hit.difficulty or 0, harm.dice, harm.difficulty or 0, hit.edge, harm.edge, rules)
                for hit, harm in zip(checks[::2], checks[1::2], strict=True)
            )
            odds = _both(first, *second) if second else first
            variants.append(AttackVariant(name, explains, checks[0].difficulty or 0, odds))
        return variants


def _attacks(values: Values) -> Iterator[tuple[Text, Text | None, Attack]]:
    dice, options = values["dice"], KukOptions(factors={"weather": values["factor"]})

    def attack(manoeuvres: tuple[str, ...] = (), split: tuple[int, int] | None = None) -> Attack:
        return Attack(who=ATTACKER, target=TARGET, manoeuvres=manoeuvres, split=split, options=options)

    yield _PLAIN, None, attack()
    for one in MANOEUVRES.values():
        yield one.name, one.explains, attack((one.id,))
    for first in range((dice + 1) // 2, dice)[:_SPLITS_SHOWN]:
        yield _SPLIT.fill(first=first, second=dice - first), None, attack(split=(first, dice - first))


def _duel(values: Values, house: KukHouseRules) -> Known:
    """Returns a fight of two without a map, as the attacker knows it in its turn."""
    weapons = {"first": KukWeapon(damage=values["damage"], range=1 if values["ranged"] else None)}
    if values["second_damage"] and not values["ranged"]:
        weapons["second"] = KukWeapon(damage=values["second_damage"])
    boons: Gives = {id: None for id in (EagleEyed.id, Mighty.id) if values[id]}
    stance: Gives = dict.fromkeys([Protected.id, OffBalance.id] if values[OffBalance.id] else [Protected.id])
    attacker = KukSheet(
        side="party",
        hp=1,
        skills={"melee": values["dice"], "ranged": values["dice"]},
        weapons=weapons,
        wielding=tuple(weapons),
        conditions=boons,
    )
    target = KukSheet(side="foes", hp=1, defence=values["defence"], armour=values["armour"], conditions=stance)
    scene = KukScene(format=1, rules=RULES.id, house_rules=house, creatures={ATTACKER: attacker, TARGET: target})
    return duel(scene, RULES, values["earlier_attacks"])


def _both(first: AttackOdds, second: AttackOdds) -> AttackOdds:
    damage: dict[int, Fraction] = defaultdict(Fraction)
    for one, one_chance in first.damage.items():
        for other, other_chance in second.damage.items():
            damage[one + other] += one_chance * other_chance
    return AttackOdds(1 - (1 - first.success) * (1 - second.success), dict(sorted(damage.items())))

"""The odds in Pathfinder's previews, against icepool and rules that are written out anew. The rat has AC 15."""

import pytest
from icepool import Die, d

from krallen.dice import parse_formula
from krallen.dice.distribution import distribution_of
from tests.rules.scenes import at, pf2e
from tests.stealth.places import DUSK
from tests.views.test_previews import preview

BLADE = {"bonus": 9, "damage": "1d6+2", "type": "slashing", "finesse": True}
HIT = d(6) + 2
FIREBALL = {
    "range": 9,
    "area": {"burst": 2},
    "save": {"skill": "reflex", "difficulty": 18, "basic": True},
    "effect": {"damage": "3d6", "type": "fire"},
}


def degree(bonus, dc):
    def of(face):
        plain = 3 if face + bonus >= dc + 10 else 2 if face + bonus >= dc else 0 if face + bonus <= dc - 10 else 1
        return min(3, plain + 1) if face == 20 else max(0, plain - 1) if face == 1 else plain

    return d(20).map(of)


def chances(die):
    return pytest.approx({number: float(die.probability(number)) for number in die.outcomes()})


def less(die, points):
    return die.map(lambda amount: max(0, amount - points))


def strike(weapon=None, rat=None, seat=False, **fox):
    game = pf2e(fox=at("B2", weapons={"blade": BLADE | (weapon or {})}, **fox), rat=at("C2", **rat or {}))
    return preview(game, seat, do="attack", target="rat", manoeuvres=list(fox.get("abilities", ())))


@pytest.mark.parametrize(("written", "die"), [("3d6+1", 3 @ d(6) + 1), ("1d8-1d4-2", d(8) - d(4) - 2), ("5", Die([5]))])
def test_the_distribution_of_a_formula(written, die):
    assert distribution_of(parse_formula(written)).chances == {n: die.probability(n) for n in die.outcomes()}


@pytest.mark.parametrize(
    ("weapon", "rat", "ac", "hit", "critical"),
    [
        ({}, {}, 15, HIT, HIT * 2),
        ({"damage": "1d4-2"}, {}, 15, Die([1, 1, 1, 2]), Die([2, 2, 2, 4])),
        ({"deadly": "2d8"}, {}, 15, HIT, HIT * 2 + 2 @ d(8)),
        ({"fatal": "d12"}, {}, 15, HIT, (d(12) + 2) * 2 + d(12)),
        ({}, {"conditions": {"prone": None}}, 13, HIT + 2 @ d(4), (HIT + 2 @ d(4)) * 2),
        ({}, {"conditions": {"prone": None}, "immunities": ["precision"]}, 13, HIT, HIT * 2),
        ({"deadly": "d8"}, {"immunities": ["critical_hits"]}, 15, HIT, HIT + d(8)),
        ({"extra": {"fire": "1d4"}}, {"weaknesses": {"fire": 3}}, 15, HIT + d(4) + 3, (HIT + d(4)) * 2 + 3),
        ({"extra": {"cold": 2}}, {"resistances": {"physical": 5}}, 15, less(HIT, 5) + 2, less(HIT * 2, 5) + 4),
    ],
)
def test_a_strike(weapon, rat, ac, hit, critical):
    seen = strike(weapon, rat, sneak_attack="2d4")
    assert dict(enumerate(seen.rolls[0].degrees)) == chances(degree(9, ac))
    assert dict(seen.damage) == chances(degree(9, ac).map({0: 0, 1: 0, 2: hit, 3: critical}))
    assert seen.damage_on_hit == pytest.approx((float(hit.mean()), float(critical.mean())))


def test_a_declared_ability_adds_its_damage_by_degree():
    smite = {"when": "attack", "success": {"damage": "1d4"}, "failure": {"harm": 1}}
    expected = degree(9, 15).map({0: 1, 1: 1, 2: HIT + d(4), 3: HIT * 2 + d(4)})
    assert dict(strike(abilities={"smite": smite}).damage) == chances(expected)


def test_the_flat_check_counts():
    game = pf2e(DUSK, fox=at("C2", weapons={"blade": BLADE}), rat="B2")
    seen = preview(game, False, do="attack", target="rat")
    assert [roll.purpose for roll in seen.rolls[:2]] == ["flat", "attack"]
    blow = degree(9, seen.rolls[1].difficulty).map({0: 0, 1: 0, 2: HIT, 3: HIT * 2})
    assert dict(seen.damage) == chances((d(20) >= 5).if_else(blow, 0))


def test_a_player_gets_what_a_hit_does_and_nothing_that_hangs_on_the_enemys_sheet():
    seen = strike(seat=True)
    assert (seen.rolls[0].degrees, seen.damage, seen.damage_on_hit) == ((), (), (5.5, 11))
    assert seen == strike(rat={"ac": 25, "weaknesses": {"slashing": 5}, "immunities": ["critical_hits"]}, seat=True)


def test_an_area_with_a_basic_save():
    def burnt(reflex):
        rolled = 3 @ d(6)
        return degree(reflex, 18).map({0: rolled * 2, 1: rolled, 2: rolled // 2, 3: 0})

    rat, toad = at("H3", saves={"reflex": 7}), at("H4", resistances={"fire": 4})
    game = pf2e(fox=at("B2", abilities={"fireball": FIREBALL}), rat=rat, toad=toad)
    step = {"do": "use", "ability": "fireball"}
    means = [mean for _, mean in preview(game, False, **step, square="H4").damage_to_each]
    assert means == pytest.approx([float(burnt(7).mean()), float(less(burnt(0), 4).mean())])
    assert dict(preview(game, False, **step, square="H2").damage) == chances(burnt(7))
    assert preview(game, True, **step, square="H4").damage_to_each == ()


def test_a_check_against_a_save():
    game = pf2e(fox=at("B2", skills={"athletics": 8}), rat=at("C2", saves={"reflex": 3}))
    seen = preview(game, False, do="use", ability="trip", target="rat")
    assert dict(seen.damage) == chances(degree(8, 13).map({0: 0, 1: 0, 2: 0, 3: d(6)}))


def test_a_huge_roll_has_no_odds():
    assert strike({"damage": "100d100"}).damage == ()

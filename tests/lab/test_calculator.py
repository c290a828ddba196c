import icepool
import pytest

from krallen.dice import PoolRules, attack_odds
from krallen.games.kuk.lab import LAB
from krallen.games.kuk.scene import KukHouseRules


def ways(house=None, **duel):
    return {
        way.name.en: way for way in LAB.calculator.variants(LAB.calculator.defaults | duel, house or KukHouseRules())
    }


def test_defence_earlier_attacks_and_manoeuvres_add_up():
    found = ways(dice=7, damage=5, defence=3, armour=1, earlier_attacks=1)
    assert found["Plain attack"].odds == attack_odds(7, 4, 5, 1)
    assert found["Heavy attack"].odds == attack_odds(7, 5, 5, 1, None, "advantage")


@pytest.mark.parametrize("cover", range(5))
def test_a_shot_is_as_hard_as_its_worst_factor(cover):
    found = ways(ranged=True, factor=cover)
    assert found["Plain attack"].difficulty == cover
    assert "Aimed shot" in found and "Heavy attack" not in found


def test_the_house_rules_hold():
    found = ways(KukHouseRules(advantage="reroll"))
    assert found["Heavy attack"].odds == attack_odds(8, 2, 6, 2, None, "advantage", PoolRules("reroll"))


def test_two_weapons_add_their_damage():
    split = ways(second_damage=4)["Two weapons, 5 + 3 dice"]
    coin = icepool.Die([0, 1])

    def attack(dice, damage):
        def dealt(hits):
            extras = hits - split.difficulty
            return 0 if extras < 0 else ((damage + extras) @ coin).map(lambda rolled: max(0, rolled - 2))

        return (dice @ coin).map(dealt)

    both = attack(5, 6) + attack(3, 4)
    assert split.odds.damage == {amount: both.probability(amount) for amount in both.outcomes()}
    assert split.at_least(5) == both.probability(">=", 5)


@pytest.mark.parametrize(
    "duel", [{"dice": 1, "damage": 0, "defence": 10}, {"dice": 30, "damage": 30, "second_damage": 30}]
)
@pytest.mark.parametrize("boons", [False, True])
def test_the_ends_of_the_form_have_odds(duel, boons):
    for way in ways(**duel, eagle_eyed=boons, mighty=boons, off_balance=boons).values():
        assert sum(way.odds.damage.values()) == 1

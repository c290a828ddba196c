"""What a treatment can achieve, and the dice that the GM grants for it."""

from fractions import Fraction

import pytest

from krallen.engine import referee
from krallen.games.kuk.actions.recovery import Treat, chance_to_heal
from tests.rules.scenes import kuk
from tests.rules.test_wounds import wounded


def untrained_owl_and_fox(boxes):
    return kuk(fox=wounded(boxes), owl={"at": "B3", "skills": {"medicine": 4}}, begin="explore")


@pytest.mark.parametrize(
    ("boxes", "ruling", "chance"),
    [
        (1, {}, Fraction(11, 16)),
        (7, {}, 0),
        (7, {"extra_dice": 1}, Fraction(1, 32)),
        (7, {"modifier": -1}, Fraction(1, 16)),
    ],
)
def test_healing_a_box_takes_an_extra_and_a_roll_that_cannot_have_one_is_warned_of(boxes, ruling, chance):
    known, treat = untrained_owl_and_fox(boxes).known("owl"), Treat(who="owl", target="fox", **ruling)
    plan = referee.plan(known, treat)
    assert chance_to_heal(known, treat) == chance
    assert bool(plan.action.warnings(known, plan)) == (chance == 0)


def test_granted_dice_save_a_hero_whom_four_dice_cannot():
    game = untrained_owl_and_fox(7)
    (roll,) = game.owl.treat(target="fox", extra_dice=2, dice=[5])
    assert (roll.dice, game.fox.wounds, game.fox.status) == (6, 6, "fighting")

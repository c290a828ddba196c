"""Counting the free points of a new K&K hero."""

from msgspec import convert

from krallen.games.kuk.creation import FREE_POINTS, points_spent, rated_too_high
from krallen.games.kuk.sheet import KukSheet


def hero(**keys):
    return convert({"side": "party", "hp": 8} | keys, KukSheet)


def test_points_count_from_the_bonuses_on_and_a_whole_pool_counts_for_nothing():
    bonuses = hero(attributes={"strength": 2}, skills={"melee": {"attribute": "strength", "dice": 1}})
    ratings = {"melee": 6, "hide": 3, "lead": 2}
    skills = {id: {"attribute": "strength", "dice": n, "specialisation": "Woods"} for id, n in ratings.items()}
    made = hero(attributes={"strength": 5, "empathy": 1}, skill_groups={"Fighting": 4}, skills=skills | {"magic": 9})
    assert points_spent(bonuses, made) == FREE_POINTS
    assert rated_too_high(made) == ["melee"]

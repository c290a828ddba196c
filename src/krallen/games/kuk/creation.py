"""The points that a new hero spends freely, on top of what species, background and class give."""

from typing import NamedTuple

from krallen.games.kuk.sheet import KukSheet, Skill

HIGHEST_RATING = 5


class Points(NamedTuple):
    attributes: int
    groups: int
    skills: int
    specialisations: int


FREE_POINTS = Points(4, 4, 10, 3)


def points_of(sheet: KukSheet) -> Points:
    """Returns all that a sheet holds. A skill that is given as a whole pool has no rating, and does not count."""
    skills = [skill for skill in sheet.skills.values() if isinstance(skill, Skill)]
    return Points(
        sum(sheet.attributes.values()),
        sum(sheet.skill_groups.values()),
        sum(skill.dice for skill in skills),
        sum(skill.specialisation is not None for skill in skills),
    )


def points_spent(before: KukSheet, after: KukSheet) -> Points:
    return Points(*(now - earlier for earlier, now in zip(points_of(before), points_of(after), strict=True)))


def rated_too_high(sheet: KukSheet) -> list[str]:
    return [id for id, skill in sheet.skills.items() if isinstance(skill, Skill) and skill.dice > HIGHEST_RATING]

"""The places of a campaign. One that the party has left is the state after the last step that was played there."""

from bisect import bisect_left
from typing import NamedTuple

from msgspec import structs

from krallen.table.records import Campaign, PlaceVisit


class Place(NamedTuple):
    number: int
    title: str


def places_of(campaign: Campaign, title: str) -> list[Place]:
    """Returns the present place, which has this title, and then the others, the latest first."""
    titles = {campaign.place: title}
    for visit in reversed(campaign.visits):
        titles.setdefault(visit.place, visit.title)
    return [Place(*one) for one in titles.items()]


def next_place(campaign: Campaign) -> int:
    """Returns the number for a place that the party has not been to."""
    return max([campaign.place, *(visit.place for visit in campaign.visits)]) + 1


def last_visit(campaign: Campaign, place: int) -> PlaceVisit | None:
    """Returns the latest stay at a place. None if the party is there, or has never been."""
    visits = () if place == campaign.place else reversed(campaign.visits)
    return next((visit for visit in visits if visit.place == place), None)


def place_at(campaign: Campaign, step: int) -> int:
    """Returns the place at which a step was played."""
    index = bisect_left(campaign.visits, step, key=lambda visit: visit.last_step)
    return campaign.visits[index].place if index < len(campaign.visits) else campaign.place


def steps_back_through(campaign: Campaign, visit: PlaceVisit) -> range:
    """Returns the steps of a stay, from its last to its first."""
    index = campaign.visits.index(visit)
    return range(visit.last_step, campaign.visits[index - 1].last_step if index else -1, -1)


def moved_on(campaign: Campaign, ended: PlaceVisit, to: int) -> Campaign:
    return structs.replace(campaign, place=to, visits=(*campaign.visits, ended))

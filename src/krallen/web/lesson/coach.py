"""The coach's card above the map."""

from krallen.web.access import Visit
from krallen.web.shell import Page


def add_coach(page: Page, visit: Visit) -> None:
    """Builds the card here, if the game on the table is the lesson."""

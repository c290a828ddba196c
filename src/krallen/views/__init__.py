"""What one viewer is shown, built up from what it knows and never by deleting from the truth."""

from krallen.views.maps import map_of, sight_for
from krallen.views.questions import Asked, question_for
from krallen.views.rolls import rolls_of
from krallen.views.state import CreatureView, View, view_of
from krallen.views.story import Line, story_of, witnessed
from krallen.views.viewer import GM, TABLE, Viewer, seat

__all__ = [
    "GM",
    "TABLE",
    "Asked",
    "CreatureView",
    "Line",
    "View",
    "Viewer",
    "map_of",
    "question_for",
    "rolls_of",
    "seat",
    "sight_for",
    "story_of",
    "view_of",
    "witnessed",
]

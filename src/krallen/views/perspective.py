"""One state of a game as one viewer may see it, for drawing the map, the turn order and the sheets."""

from copy import copy
from functools import cached_property
from typing import TypeVar

from msgspec import UNSET, structs

from krallen.board import Drawing, Squares
from krallen.engine.creature import Creature
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.rules.offers import under_way
from krallen.views.distances import distance_in_words
from krallen.views.glossary import ConditionCard, condition_card, status_word
from krallen.views.maps import map_of, sight_for
from krallen.views.patrols import PatrolRoute, routes_in_game
from krallen.views.state import View, view_of
from krallen.views.viewer import GM, Viewer
from krallen.words import Language

C = TypeVar("C", bound=Creature)


class Perspective:
    """Answers only with what its viewer knows. The fight behind it is private."""

    def __init__(
        self, fight: Fight, viewer: Viewer, language: Language, view: View | None = None, map: Drawing | None = None
    ) -> None:
        """`view` and `map` are worked out unless the caller has them at hand."""
        self._fight, self._map = fight, map
        self.viewer, self.language = viewer, language
        self.view = view or view_of(fight, viewer)
        self.rules = fight.rules
        self.picture = fight.scene.picture
        """The hash of the picture under the map."""
        self.stealth = fight.house.stealth
        """Whether the stealth rules are on."""

    @cached_property
    def map(self) -> Drawing | None:
        return self._map or map_of(self._fight, self.viewer)

    @cached_property
    def sight(self) -> Squares | None:
        """The squares that the viewer sees at this moment, or None if that is all of them."""
        return sight_for(self._fight, self.viewer)

    @cached_property
    def patrols(self) -> list[PatrolRoute]:
        """Only the GM knows of any."""
        return routes_in_game(self._fight) if self.viewer == GM else []

    @cached_property
    def own(self) -> list[str]:
        """The ids of the viewer's own creatures, companions included."""
        return [one.id for one in self.viewer.eyes(self._fight)]

    def creature(self, id: str) -> Creature | None:
        """Returns a creature with its sheet, or None unless the view holds it in full."""
        shown = self.view.creatures.get(id)
        if shown is None or shown.hp is UNSET:
            return None
        creature = self._fight.everyone[id]
        return creature if self.viewer == GM else without_secrets(self._fight.known_to(creature, seat=True))

    def begun(self, id: str) -> str | None:
        """Returns the name of the spell or other long action that a creature of the viewer's side has begun."""
        shown = self.view.creatures.get(id)
        if shown is None or not shown.effort:
            return None
        name = under_way(self._fight.known_to(self._fight.creatures[id], seat=True))
        return None if name is None else name.say(self.language)

    def distance(self, start: str, end: str) -> str | None:
        """Returns in words how far apart two squares are, or None unless both are on the map."""
        board = self._fight.board
        words = None if board is None else distance_in_words(board, start, end)
        return None if words is None else words.say(self.language)

    def condition_card(self, id: str) -> ConditionCard:
        return condition_card(self._fight, id, self.language)

    def status_word(self, status: str) -> str:
        return status_word(self._fight, status, self.language)


def without_secrets(known: Known[C]) -> C:
    """Returns a copy of `known.me` without who perceives it, its conditions' sources, its dice and the GM's notes."""
    own = copy(known.me)
    own.secrets, own.overruled, own.dice_key, own.rolls = {}, {}, 0, 0
    own.conditions = {id: structs.replace(state, source=None) for id, state in own.conditions.items()}
    own.sheet = structs.replace(own.sheet, notes="", detection={})
    own.stats = known.stats_for(own.sheet)
    return own

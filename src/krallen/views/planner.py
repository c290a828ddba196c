"""What a screen may ask while it puts together one creature's next command."""

from collections.abc import Iterable
from functools import cache, cached_property
from importlib.util import find_spec
from typing import Generic

from typing_extensions import TypeVar

from krallen.board import parse_square
from krallen.engine.action import Choice
from krallen.engine.command import Command
from krallen.engine.creature import Creature
from krallen.engine.known import Known
from krallen.engine.ruleset import Ruleset
from krallen.rules.actions.handing import HandOver, Take
from krallen.rules.offers import choices
from krallen.rules.paths import Walk
from krallen.rules.registry import game_module
from krallen.rules.routes import Routes
from krallen.views.abilities import AbilityCard, declarable
from krallen.views.inventory import Belongings, belongings_of, transfer_in_words
from krallen.views.offers import Offer, Reach, offers_for, reach_of
from krallen.views.perspective import without_secrets
from krallen.views.previews import Preview, is_hiding, preview_of
from krallen.views.watched import Watchers, watched_squares
from krallen.words import Language

C = TypeVar("C", bound=Creature, default=Creature, covariant=True)
W = TypeVar("W", bound=Walk)

Waypoints = tuple[str, ...]


class Planner(Generic[C]):
    """One creature's offers, aims and previews in one state of the game, each worked out once.

    A ruleset whose screens need more subclasses it, as `PLANNER` in its module `planner`.
    """

    def __init__(self, known: Known[C], language: Language, odds: bool = True) -> None:
        self._known, self._odds = known, odds
        self._reaches: list[tuple[Choice, Waypoints, Reach]] = []
        self._routes: dict[object, Routes] = {}
        self.language = language
        self.id = known.me.id
        self.rules = known.rules
        self.round = known.round
        """0 while exploring."""
        self.my_turn = known.my_turn
        self.has_map = known.board is not None
        self.stealth = known.stealth
        """Whether the stealth rules are on."""

    @cached_property
    def me(self) -> C:
        """The creature, with its sheet. From a seat it is a copy without what only the GM knows."""
        return without_secrets(self._known) if self._known.seat else self._known.me

    @cached_property
    def choices(self) -> list[Choice]:
        """The `offers` without their words and refusals, which is cheaper."""
        return list(choices(self._known))

    @cached_property
    def offers(self) -> list[Offer]:
        return offers_for(self._known, self.language, self.choices)

    def offers_of(self, kinds: Iterable[type[Command]]) -> list[Offer]:
        """Returns the offers of these kinds of action alone, without working out the others."""
        known = self._known
        found = (choice for kind in kinds for choice in self.rules.actions[kind].choices(known))
        return offers_for(known, self.language, found)

    @cached_property
    def belongings(self) -> Belongings:
        return belongings_of(self._known, self.language)

    def transfer_in_words(self, command: HandOver | Take) -> str | None:
        return transfer_in_words(self._known, command, self.language)

    @cached_property
    def enemies(self) -> dict[str, str]:
        """The names of the fighting enemies whose square it knows, by id."""
        return {one.id: one.name for one in self._known.enemies()}

    @cached_property
    def watched(self) -> dict[str, Watchers]:
        """The squares on which it would be seen, and by whom."""
        return watched_squares(self._known)

    @property
    def hiding(self) -> bool:
        """Whether a plain Move would give it away, as far as the viewer knows."""
        me = self._known.me
        return me.lurking or (self.stealth and not me.invisible and is_hiding(self._known))

    def name_of(self, id: str | None) -> str | None:
        """Returns the name of a creature whose square it knows, or None."""
        other = self._known.find(id)
        return None if other is None else other.name

    def declarable(self, weapon: str | None) -> list[AbilityCard]:
        """Returns the abilities that can be declared with an attack of this weapon, or else of the first in hand."""
        weapon = weapon or next(iter(self._known.me.wielding), "unarmed")
        return declarable(self._known, weapon, self.is_ranged(weapon), self.language)

    def is_ranged(self, weapon: str) -> bool:
        written = self._known.me.sheet.weapons.get(weapon)
        return written is not None and written.range is not None

    def preview(self, command: Command) -> Preview:
        """Returns what a command would cost and risk, or why it would be refused."""
        return preview_of(self._known, command, self.language, self._odds)

    def reach(self, choice: Choice, waypoints: Waypoints = ()) -> Reach:
        """Returns what a choice can be aimed at. A walk goes by the paths that `routed` would give it."""
        for earlier, through, reach in self._reaches:
            if (earlier, through) == (choice, waypoints):
                return reach
        aims, risky, screened = reach_of(self._known, choice) if choice.aim else Reach((), (), ())
        if isinstance(choice.command, Walk) and (routes := self._routes_of(choice.command, waypoints)):
            square = self._known.square
            if waypoints:
                aims = risky = tuple(at for at in aims if routes.leads_to(square(at)))
            risky = tuple(at for at in risky if not routes.leads_to(square(at), safely=True))
            screened = tuple(at for at in screened if at in aims)
        self._reaches.append((choice, waypoints, reach := Reach(aims, risky, screened)))
        return reach

    def routed(self, walk: W, waypoints: Waypoints = ()) -> W:
        """Returns a walk `to` a square with its best path through the waypoints. One with a `path` is unchanged."""
        routes = self._routes_of(walk, waypoints) if walk.path is None else None
        return walk if routes is None else routes.routed(walk)

    def knows_way(self, walk: Walk, square: str, waypoints: Waypoints = ()) -> bool:
        """Returns whether a known path of any length leads through the waypoints to a square."""
        routes, goal = self._routes_of(walk, waypoints), parse_square(square)
        return routes is not None and goal is not None and bool(routes.shortest(goal))

    def _routes_of(self, walk: Walk, waypoints: Waypoints) -> Routes | None:
        known, key = self._known, (type(walk), walk.by, waypoints)
        if known.board is not None and key not in self._routes:
            stops = tuple(at for name in waypoints if (at := parse_square(name)) is not None)
            self._routes[key] = Routes(known, known.board, type(walk)(who=walk.who, by=walk.by), stops)
        return self._routes.get(key)


def planner_for(known: Known, language: Language, odds: bool = True) -> Planner:
    """Returns a planner of the ruleset's own type. Without `odds`, its previews give no chances."""
    return _planner_type(known.rules)(known, language, odds)


@cache
def _planner_type(rules: Ruleset) -> type[Planner]:
    return game_module(rules, "planner").PLANNER if find_spec(f"{rules.package}.planner") else Planner

"""Where the GM points on the map, and what a click there would do."""

from math import dist

from msgspec import structs

from krallen.board import column, row, square_name
from krallen.engine.creature import Creature
from krallen.rules.paths import Walk
from krallen.web.components import Overlay, Spot
from krallen.web.gm.approach import closing_in
from krallen.web.gm.context import GmContext
from krallen.web.gm.notebook import with_notes
from krallen.web.play.controller import Intent
from krallen.web.play.preview import overlay_of


class Pointer:
    """A finger cannot point, so its first tap stands in for that, until the second tap acts."""

    def __init__(self, gm: GmContext) -> None:
        self._gm, self._controller = gm, gm.controller
        self._spot: Spot | None = None

    @property
    def tapped(self) -> bool:
        return self._spot is not None and self._spot.touch

    @property
    def square_to_pass(self) -> str | None:
        """The square of a first tap, if it could be a waypoint."""
        spot = self._spot if self.tapped else None
        return spot.square if spot and not spot.token and self._controller.walking else None

    def move_to(self, spot: Spot | None) -> None:
        if spot is not None or not self.tapped:
            self._spot = spot

    def lift_finger(self) -> None:
        if self.tapped:
            self._spot = None

    def confirms(self, spot: Spot) -> bool:
        """Returns whether this click acts. A first tap is remembered instead."""
        before = self._spot if self.tapped else None
        if not spot.touch or (before is not None and (before.square, before.door) == (spot.square, spot.door)):
            self.lift_finger()
            return True
        self._spot = spot
        return False

    def intent_at(self, spot: Spot) -> Intent | None:
        controller = self._controller
        intent = None if spot.shift else controller.intent_at(spot)
        if intent is not None and controller.chosen is None:
            return closing_in(self._gm, intent) or intent
        return intent

    def overlay(self) -> Overlay | None:
        """Returns what to show at the pointer: a preview, and what is noted on that square."""
        overlay, spot = self._preview(), self._spot
        if spot is None or spot.marker is None or self._controller.chosen is not None:
            return overlay
        card = with_notes(self._gm, spot.square, overlay.card if overlay else None)
        return overlay if card is None else structs.replace(overlay or Overlay(), card=card)

    def _preview(self) -> Overlay | None:
        """Returns the overlay of a preview. A plain walk gets a card only if there is more than its path."""
        controller, intent = self._controller, None if self._spot is None else self.intent_at(self._spot)
        if intent is None:
            return overlay_of(controller.page, controller, None)
        preview = intent.preview
        plain = isinstance(intent.command, Walk) and not (controller.chosen or self.tapped or intent.target)
        card = not plain or bool(preview.provokes or preview.rolls or preview.warnings or preview.gains)
        return overlay_of(controller.page, controller, intent, card=card)

    def next_enemy(self) -> str | None:
        """Returns its square. Those within reach come first, and then the nearest."""
        controller = self._controller
        if controller.who is None:
            return None
        me, within = controller.planner.me, controller.targets()

        def remoteness(enemy: Creature) -> tuple[bool, float]:
            return enemy.id not in within, dist((column(me.at), row(me.at)), (column(enemy.at), row(enemy.at)))

        enemies = sorted((self._gm.fight.creatures[id] for id in controller.planner.enemies), key=remoteness)
        here = next((place for place, one in enumerate(enemies) if self._spot and one.id == self._spot.token), -1)
        return square_name(enemies[(here + 1) % len(enemies)].at) if enemies else None

"""A finger cannot point before it taps. So on a phone every action is first shown, and then confirmed."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from krallen.engine.command import Command
from krallen.rules.actions.basic import Speak
from krallen.rules.checks import AnyCheck
from krallen.table.records import Proposal
from krallen.views.offers import Offer
from krallen.web.components import Spot
from krallen.web.components.map_parts import Shade
from krallen.web.play.controller import Controller, Intent
from krallen.web.play.game_screens import CheckButton
from krallen.web.play.wording import action_in_words, choice_behind


class Aiming:
    """The action that waits for its confirmation. It is worked out anew at each use, so it follows game and options."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.check: dict[str, Any] = {}
        """What has been chosen for a free check, such as another attribute."""
        self.words: dict[type[Command], str] = {}
        """What has been typed for a kind of action, such as Speak. It waits until that action is sent or cancelled."""
        self.focus: str | None = None
        """A target that was chosen off the map, and may have to be brought into view."""
        self._pending: Callable[[], Intent | None] | None = None
        self._tapped: object = None

    @property
    def intent(self) -> Intent | None:
        intent = self.controller.ready or (self._pending() if self._pending else None)
        if intent is not None and (words := self.words.get(type(intent.command))):
            return intent._replace(command=structs.replace(intent.command, note=words))
        return intent

    @property
    def speaking(self) -> bool:
        chosen = self.controller.chosen
        return chosen is not None and isinstance(chosen.choice.command, Speak)

    @property
    def proposal(self) -> Proposal | None:
        """What this creature has suggested, while the GM has not answered."""
        return next((one for one in self.controller.session.game.proposals if one.who == self.controller.who), None)

    @property
    def targets(self) -> list[str]:
        return self.controller.targets()

    @property
    def has_other_targets(self) -> bool:
        return self.controller.chosen is not None and len(self.targets) > 1

    def shades(self, intent: Intent | None) -> dict[Shade, list[str]]:
        """Returns the map's shading, with every target marked until one is chosen."""
        planner = self.controller.planner
        if planner.round and not planner.my_turn and self.controller.chosen is None:
            return {}
        return self.controller.shades(intent.target if intent else None)

    def forget(self) -> None:
        self._pending = self._tapped = self.focus = self.controller.chosen = None
        self.controller.waypoints = ()

    def aim_anew(self) -> None:
        self._pending = self._tapped = None
        self.controller.on_change()

    def cancel(self) -> None:
        if (intent := self.intent) is not None:
            self.words.pop(type(intent.command), None)
        self.forget()
        self.controller.cancel()

    def pick(self, offer: Offer) -> None:
        """Chooses an offer. It is previewed at once if it needs no aim, or its target is obvious."""
        controller = self.controller
        self.forget()
        controller.chosen = next((one for one in controller.offers if one.choice == offer.choice), None)
        if controller.chosen is not None and offer.choice.aim is None:
            self._pending = lambda: controller.intent_of(offer)
        elif (
            controller.chosen is not None and not controller.ticking and (target := self._obvious_target()) is not None
        ):
            self.focus = target
            self._hold(target, lambda: controller.intent_on(target))
        controller.on_change()

    def pick_check(self, button: CheckButton) -> None:
        controller = self.controller
        if button != self._tapped:
            self.check = {}
        self.forget()
        controller.chosen = next(one for one in controller.offers if isinstance(one.choice.command, AnyCheck))
        title = f"{controller.chosen.label}: {controller.page.say(button.name)}"

        def intent() -> Intent:
            command = controller.completed(structs.replace(button.command, **self.check))
            return Intent(command, title, controller.preview(command))

        self._tapped, self._pending = button, intent
        controller.on_change()

    def pick_command(self, command: Command) -> None:
        """Previews a command that was put together elsewhere, and needs no aim."""
        controller = self.controller
        self.forget()
        title = action_in_words(controller.planner, command)

        def intent() -> Intent:
            completed = controller.completed(command)
            return Intent(completed, title, controller.preview(completed))

        self._pending = intent
        controller.on_change()

    def tap_map(self, spot: Spot) -> bool:
        """Returns whether the tap meant anything."""
        controller = self.controller
        if controller.ticking:
            return spot.token is not None and self.tap_creature(spot.token)
        if controller.chosen is not None and controller.chosen.choice.aim is None:
            self.forget()
        intent = controller.intent_at(spot)
        if intent is not None and intent.target is not None:
            target = intent.target
            return self._tap(target, lambda: controller.intent_on(target))
        return self._tap((spot.square, spot.door), lambda: controller.intent_at(spot))

    def tap_creature(self, id: str) -> bool:
        """Handles a tap on a creature in a list, and brings it into view. Returns whether it aimed."""
        if self.controller.ticking:
            self.controller.tick(id)
            return True
        if self.controller.intent_on(id) is not None:
            self.focus = id
        return self._tap(id, lambda: self.controller.intent_on(id))

    def settle_choice(self) -> None:
        """Makes the offer behind a plain tap the chosen one, so that the options are its own."""
        controller, intent = self.controller, self.intent
        if intent is not None and controller.chosen is None:
            choice = choice_behind(intent.command, (offer.choice for offer in controller.offers))
            controller.chosen = next((offer for offer in controller.offers if offer.choice == choice), None)

    def toggle_waypoint(self, square: str) -> None:
        """Adds or removes a waypoint. The walk stays chosen, and waits for the next square."""
        self.settle_choice()
        self._pending = self._tapped = None
        self.controller.toggle_waypoint(square)

    def walk_by(self, offer: Offer) -> None:
        """Keeps the square, and goes there in another way: a Sneak for a Move, or the reverse."""
        self.controller.chosen = offer
        self.controller.on_change()

    def confirm(self) -> None:
        intent, pending = self.intent, self._pending
        if intent is not None and not intent.preview.refused:
            self._pending = self.focus = None
            if self.controller.perform(intent):
                self.words.pop(type(intent.command), None)
            else:
                self._pending = pending

    def _obvious_target(self) -> str | None:
        targets = self.targets
        return next((id for id in targets if id == self.controller.last_target or len(targets) == 1), None)

    def _tap(self, what: object, intent: Callable[[], Intent | None]) -> bool:
        if intent() is None:
            return False
        if self._pending is not None and what == self._tapped:
            self.confirm()
        else:
            self._hold(what, intent)
            self.controller.on_change()
        return True

    def _hold(self, what: object, intent: Callable[[], Intent | None]) -> None:
        self._tapped, self._pending = what, intent
        if (shown := intent()) is not None and shown.target is not None:
            self.controller.last_target = shown.target

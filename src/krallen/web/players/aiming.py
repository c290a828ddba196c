"""A finger cannot point before it taps. So on a phone every action is first shown, and then confirmed."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from krallen.board import footprint, square_name
from krallen.engine.command import Command
from krallen.games.kuk.actions.spells import Cast
from krallen.games.kuk.actions.tasks import FreeCheck
from krallen.rules.actions.basic import Speak
from krallen.rules.targeting import AnyAttack
from krallen.table.records import Proposal
from krallen.views.offers import Offer
from krallen.web.components import Spot
from krallen.web.components.map_parts import Shade
from krallen.web.play.controller import Controller, Intent
from krallen.web.play.wording import choice_behind
from krallen.web.players.check_list import Talent


def likely_targets(controller: Controller, offer: Offer | None) -> list[str]:
    """The rules let one strike a friend or heal a foe, and a tap on them still does. But that is not suggested."""
    if offer is None:
        return controller.targets()
    if offer.choice.aim != "target":
        return []
    known, command, aims = controller.known, offer.choice.command, controller.reach(offer).aims
    harms = isinstance(command, AnyAttack)
    if isinstance(command, Cast):
        spell, conditions = known.me.sheet.spells[command.spell], known.fight.compiled.conditions
        harms = spell.damage is not None or not all(conditions[id].good for id in spell.gives)
    elif not harms:
        return list(aims)
    creatures = (known.fight.creatures[id] for id in aims)
    return [one.id for one in creatures if (one.side != known.me.side) == harms and (one.fighting or not harms)]


class Aiming:
    """The action that waits for its confirmation. It is worked out anew at each use, so it follows game and options."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.check: dict[str, Any] = {}
        """What the GM has named for a free check: its difficulty, and perhaps another attribute."""
        self.words: dict[type[Command], str] = {}
        """What has been typed for a kind of action, such as Speak. It waits until that action is sent or cancelled."""
        self.focus: str | None = None
        """A target that was chosen off the map, and may have to be brought into view."""
        self._pending: Callable[[], Intent | None] | None = None
        self._tapped: object = None

    @property
    def intent(self) -> Intent | None:
        intent = self._pending() if self._pending else None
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
        session = self.controller.session
        return next((one for one in session.table.proposals(session.viewer) if one.who == self.controller.who), None)

    @property
    def targets(self) -> list[str]:
        return likely_targets(self.controller, self.controller.chosen)

    @property
    def has_other_targets(self) -> bool:
        return self.controller.chosen is not None and len(self.targets) > 1

    def shades(self, intent: Intent | None) -> dict[Shade, list[str]]:
        """Every target is marked, until one of them is chosen."""
        known = self.controller.known
        if known.round and not known.my_turn and self.controller.chosen is None:
            return {}
        marked = (known.fight.creatures[id] for id in ([intent.target] if intent and intent.target else self.targets))
        bodies = (footprint(one.at, one.size) for one in marked)
        return self.controller.shades() | {"target": [square_name(at) for body in bodies for at in body]}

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
        """One that needs no aim is shown at once. So is one that has a single target, or can go for the last again."""
        controller = self.controller
        self.forget()
        controller.chosen = next((one for one in controller.offers if one.choice == offer.choice), None)
        if controller.chosen is not None and offer.choice.aim is None:
            self._pending = lambda: controller.intent_of(offer)
        elif controller.chosen is not None and (target := self._obvious_target()) is not None:
            self.focus = target
            self._hold(target, lambda: controller.intent_on(target))
        controller.on_change()

    def pick_check(self, talent: Talent) -> None:
        controller = self.controller
        if talent != self._tapped:
            self.check = {}
        self.forget()
        controller.chosen = next(one for one in controller.offers if isinstance(one.choice.command, FreeCheck))
        title = f"{controller.chosen.label}: {controller.page.say(talent.name)}"

        def intent() -> Intent:
            command = controller.dressed(structs.replace(talent.check, **self.check))
            return Intent(command, title, controller.preview(command))

        self._tapped, self._pending = talent, intent
        controller.on_change()

    def tap_map(self, spot: Spot) -> bool:
        """Says whether the tap meant anything."""
        controller = self.controller
        if controller.chosen is not None and controller.chosen.choice.aim is None:
            self.forget()
        intent = controller.intent_at(spot)
        if intent is not None and intent.target is not None:
            target = intent.target
            return self._tap(target, lambda: controller.intent_on(target))
        return self._tap((spot.square, spot.door), lambda: controller.intent_at(spot))

    def tap_creature(self, id: str) -> bool:
        """In a list, not on the map, which must not move between two taps."""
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
        """The walk stays chosen, and waits for the next square."""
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

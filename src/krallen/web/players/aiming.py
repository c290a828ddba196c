"""A finger cannot point before it taps. So on a phone every deed is first shown, and then confirmed."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from krallen.board import footprint, square_name
from krallen.engine import commands
from krallen.views.offers import Offer
from krallen.web.components import Spot
from krallen.web.components.map_parts import Shade
from krallen.web.play.control import Control, Intent
from krallen.web.players.deeds import choice_behind
from krallen.web.players.skills import Talent


def likely_targets(control: Control, offer: Offer | None) -> list[str]:
    """The rules let one strike a friend or heal a foe, and a tap on them still does. But that is not suggested."""
    if offer is None:
        return control.targets()
    if offer.choice.aim != "target":
        return []
    known, command, aims = control.known, offer.choice.command, control.reach(offer).aims
    harms = isinstance(command, commands.Blow)
    if isinstance(command, commands.Cast):
        spell, conditions = known.me.sheet.spells[command.spell], known.fight.setting.conditions
        harms = spell.damage is not None or not all(conditions[id].good for id in spell.gives)
    elif not harms:
        return list(aims)
    return [id for id in aims if (known.fight.creatures[id].side != known.me.side) == harms]


class Aiming:
    """The deed that waits for its confirmation. It is worked out anew at each use, so it follows game and options."""

    def __init__(self, control: Control) -> None:
        self.control = control
        self.check: dict[str, Any] = {}
        """What the GM has named for a free check: its difficulty, and perhaps another attribute."""
        self._pending: Callable[[], Intent | None] | None = None
        self._tapped: object = None

    @property
    def intent(self) -> Intent | None:
        return self._pending() if self._pending else None

    @property
    def targets(self) -> list[str]:
        return likely_targets(self.control, self.control.chosen)

    def shades(self) -> dict[Shade, list[str]]:
        creatures = self.control.known.fight.creatures
        bodies = (footprint(creatures[id].at, creatures[id].size) for id in self.targets)
        return self.control.shades() | {"target": [square_name(at) for body in bodies for at in body]}

    def forget(self) -> None:
        self._pending = self._tapped = self.control.chosen = None

    def cancel(self) -> None:
        self.forget()
        self.control.wishes.deed.note = ""
        self.control.on_change()

    def pick(self, offer: Offer) -> None:
        """One that needs no aim, or has just one possible target, is shown at once."""
        control = self.control
        self.forget()
        control.chosen = next((one for one in control.offers if one.choice == offer.choice), None)
        if control.chosen is not None and offer.choice.aim is None:
            self._pending = lambda: control.intent_of(offer)
        elif control.chosen is not None and len(targets := self.targets) == 1:
            self._hold(targets[0], lambda: control.intent_on(targets[0]))
        control.on_change()

    def pick_check(self, talent: Talent) -> None:
        control = self.control
        self.forget()
        self.check = {}
        control.chosen = next(one for one in control.offers if isinstance(one.choice.command, commands.FreeCheck))
        title = f"{control.chosen.label}: {control.page.say(talent.name)}"

        def intent() -> Intent:
            command = control.dressed(structs.replace(talent.check, **self.check))
            return Intent(command, title, control.preview(command))

        self._pending = intent
        control.on_change()

    def tap_map(self, spot: Spot) -> bool:
        """Says whether the tap meant anything."""
        control = self.control
        if control.chosen is not None and control.chosen.choice.aim is None:
            self.forget()
        intent = control.intent_at(spot)
        if intent is not None and intent.target is not None:
            return self.tap_creature(intent.target)
        return self._tap((spot.square, spot.door), lambda: control.intent_at(spot))

    def tap_creature(self, id: str) -> bool:
        return self._tap(id, lambda: self.control.intent_on(id))

    def settle_choice(self) -> None:
        """Makes the offer behind a plain tap the chosen one, so that the options are its own."""
        control, intent = self.control, self.intent
        if intent is not None and control.chosen is None:
            choice = choice_behind(intent.command, (offer.choice for offer in control.offers))
            control.chosen = next((offer for offer in control.offers if offer.choice == choice), None)

    def confirm(self) -> None:
        intent, pending = self.intent, self._pending
        if intent is not None and not intent.preview.refused:
            self._pending = None
            if not self.control.perform(intent):
                self._pending = pending

    def _tap(self, what: object, intent: Callable[[], Intent | None]) -> bool:
        if intent() is None:
            return False
        if self._pending is not None and what == self._tapped:
            self.confirm()
        else:
            self._hold(what, intent)
            self.control.on_change()
        return True

    def _hold(self, what: object, intent: Callable[[], Intent | None]) -> None:
        self._tapped, self._pending = what, intent
        if (shown := intent()) is not None and shown.target is not None:
            self.control.last_target = shown.target

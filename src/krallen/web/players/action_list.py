"""A creature's offers on a phone: the likeliest few as buttons, and all of them as a list that explains itself."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.engine.action import Group
from krallen.engine.command import Command
from krallen.games.kuk.actions.spells import Cast
from krallen.games.kuk.actions.tactics import Defend, LookAround
from krallen.games.kuk.actions.tasks import FreeCheck
from krallen.games.kuk.conditions.harms import DropProne
from krallen.games.pf2e.actions.basic import Seek
from krallen.rules.actions.basic import Speak
from krallen.rules.actions.doors import UseDoor
from krallen.views.offers import Offer, Refused
from krallen.web.play.controller import Controller
from krallen.web.play.offers import GROUPS
from krallen.web.play.parts import Redrawn, box, flag, pressable
from krallen.web.players.aiming import likely_targets
from krallen.web.shell import Page
from krallen.web.widgets import heading
from krallen.words import Text

_AT_HAND = 3
NOBODY = Text("Nobody is within reach.", "Niemand ist in Reichweite.")


def at_hand(controller: Controller) -> list[Offer]:
    """The few that get a button of their own. What is begun and what a condition calls for come first."""

    def first(*kinds: type[Command]) -> list[Offer]:
        return [offer for offer in controller.offers if isinstance(offer.choice.command, kinds)][:1]

    remedies = [offer for offer in controller.offers if offer.group == "condition" and _usable(controller, offer)]
    remedies = [offer for offer in remedies if not isinstance(offer.choice.command, DropProne)][:1]
    begun = [offer for offer in controller.offers if offer.progress and not offer.refused]
    looking = first(LookAround, Seek)
    if controller.known.round:
        walk = [controller.walk] if controller.known.board is not None and controller.walk else []
        spells = [offer for offer in controller.offers if isinstance(offer.choice.command, Cast)]
        blows = [*_readiest(controller, controller.attacks), *_readiest(controller, spells)]
        usual = [*remedies, *blows, *walk, *first(Defend), *looking]
    else:
        doors = [offer for offer in first(UseDoor) if not offer.refused]
        usual = [*remedies, *doors, *looking, *first(FreeCheck), *first(Speak)]
    return [*begun, *(offer for offer in usual if not offer.progress)][:_AT_HAND]


def _usable(controller: Controller, offer: Offer) -> bool:
    return not offer.refused and (offer.choice.aim != "target" or bool(likely_targets(controller, offer)))


def _readiest(controller: Controller, offers: list[Offer]) -> list[Offer]:
    """The first of them that can be used on somebody, or else the first, greyed. A button must not lead nowhere."""
    allowed = [offer for offer in offers if not offer.refused]
    if usable := next((offer for offer in allowed if _usable(controller, offer)), None):
        return [usable]
    nobody = Refused("too_far", controller.page.say(NOBODY), forceable=False)
    return [offer._replace(refused=nobody) for offer in allowed[:1]] or offers[:1]


class ActionList(Redrawn[tuple[list[Offer], bool]]):
    """A finger cannot point, so a greyed offer has its reason beside it, and explains itself when it is tapped."""

    def __init__(self, page: Page, on_pick: Callable[[Offer], object]) -> None:
        super().__init__(self._draw_groups)
        self._page, self._on_pick = page, on_pick
        self.classes("kr-action-list")

    def _draw_groups(self, shown: tuple[list[Offer], bool]) -> None:
        offers, fighting = shown
        shared = shared_reason(offers)
        if shared:
            ui.label(shared).classes("kr-note")
        groups: dict[Group, list[Offer]] = {
            group: [offer for offer in offers if offer.group == group] for group in ("condition", *GROUPS)
        }

        def unlikely(group: Group) -> tuple[bool, bool]:
            return all(offer.refused for offer in groups[group]), group == "attack" and not fighting

        for group in sorted(groups, key=unlikely):
            if groups[group]:
                heading(self._page.say(GROUPS[group][1]), 3)
            for offer in sorted(groups[group], key=lambda offer: offer.refused is not None):
                self._draw_offer(offer, shared, fighting)

    def _draw_offer(self, offer: Offer, shared: str | None, fighting: bool) -> None:
        with pressable("kr-row-button", partial(self._pick, offer)) as row:
            row.props["data-do"] = offer.choice.command.do
            flag(row, "aria-disabled", offer.refused is not None)
            with box():
                ui.label(offer.caption).classes("font-bold")
                if offer.refused and offer.refused.reason != shared:
                    ui.label(offer.refused.reason).classes("kr-muted")
            if offer.cost and fighting:
                pips(self._page.say(Text("Actions: {n}", "Aktionen: {n}"), n=offer.cost), min(offer.cost, 3))

    def _pick(self, offer: Offer) -> None:
        if offer.refused:
            ui.notify(f"{offer.label}: {offer.explains}", position="top", multi_line=True)
        else:
            self._on_pick(offer)


def shared_reason(offers: list[Offer]) -> str | None:
    """What stands in the way of most of them, and is therefore said once."""
    reasons = Counter(offer.refused.reason for offer in offers if offer.refused)
    return next((reason for reason, count in reasons.items() if count > len(offers) / 2), None)


def pips(label: str, filled: int, of: int = 0) -> None:
    with box("kr-pips", "span").props("role=img") as row:
        row.props["aria-label"] = label
        for place in range(max(filled, of)):
            box("kr-on" * (place < filled), "i")

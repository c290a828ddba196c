"""A creature's offers on a phone: the likeliest few as buttons, and all of them as a list that explains itself."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.engine import commands
from krallen.engine.action import Group
from krallen.views.offers import Offer
from krallen.web.play.control import Control
from krallen.web.play.groups import GROUPS
from krallen.web.players.aiming import likely_targets
from krallen.web.players.parts import Redrawn, box, pressable
from krallen.web.shell import Page
from krallen.web.widgets import heading
from krallen.words import Text

_AT_HAND = 3
_ICONS: dict[type[commands.Command], str] = {
    commands.LookAround: "visibility",
    commands.Seek: "visibility",
    commands.FreeCheck: "casino",
    commands.UseDoor: "sensor_door",
}


def icon_of(offer: Offer) -> str:
    return _ICONS.get(type(offer.choice.command), GROUPS[offer.group][0])


def at_hand(control: Control) -> list[Offer]:
    """The few that get a button of their own. What a condition calls for comes first."""
    fighting, mapped = bool(control.known.fight.round), control.known.board is not None

    def first(*kinds: type[commands.Command]) -> list[Offer]:
        return [offer for offer in control.offers if isinstance(offer.choice.command, kinds)][:1]

    remedies = [offer for offer in control.offers if offer.group == "condition" and not offer.refused]
    remedies = [offer for offer in remedies if not isinstance(offer.choice.command, commands.DropProne)][:1]
    ready = [offer for offer in control.attacks if not offer.refused]
    attack = sorted(ready, key=lambda offer: not likely_targets(control, offer))[:1] or control.attacks[:1]
    walk = [control.walk] if mapped and control.walk else []
    looking = first(commands.LookAround, commands.Seek)
    if fighting:
        likeliest = [*remedies, *attack, *first(commands.Cast), *walk, *first(commands.Defend), *looking]
    else:
        likeliest = [*remedies, *walk, *first(commands.UseDoor), *looking, *first(commands.FreeCheck)]
    return likeliest[:_AT_HAND]


class ActionList(Redrawn[list[Offer]]):
    """A finger cannot point, so a greyed offer has its reason beside it, and explains itself when it is tapped."""

    def __init__(self, page: Page, on_pick: Callable[[Offer], object]) -> None:
        super().__init__(self._draw_groups)
        self._page, self._on_pick = page, on_pick
        self.classes("kr-action-list")

    def _draw_groups(self, offers: list[Offer]) -> None:
        shared = shared_reason(offers)
        if shared:
            ui.label(shared).classes("kr-note")
        groups: dict[Group, list[Offer]] = {
            group: [offer for offer in offers if offer.group == group] for group in ("condition", *GROUPS)
        }
        for group in sorted(groups, key=lambda group: all(offer.refused for offer in groups[group])):
            if groups[group]:
                heading(self._page.say(GROUPS[group][1]), 3)
            for offer in sorted(groups[group], key=lambda offer: offer.refused is not None):
                self._draw_offer(offer, shared)

    def _draw_offer(self, offer: Offer, shared: str | None) -> None:
        with pressable("kr-row-button", partial(self._pick, offer)) as row:
            row.props["data-do"] = offer.choice.command.do
            row.props["aria-disabled"] = "true" if offer.refused else "false"
            with box():
                ui.label(offer.label).classes("font-bold")
                if offer.refused and offer.refused.reason != shared:
                    ui.label(offer.refused.reason).classes("kr-muted")
            if offer.cost:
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

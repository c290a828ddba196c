"""A creature's offers on a phone: all of them, as a list that explains itself."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.engine.action import Group
from krallen.views.offers import Offer
from krallen.web.play.offers import GROUPS, by_group, shared_reason
from krallen.web.play.parts import Redrawn, box, flag, pips, pressable
from krallen.web.shell import Page
from krallen.web.widgets import heading


class ActionList(Redrawn[tuple[list[Offer], bool]]):
    """A finger cannot point, so a greyed offer has its reason beside it, and explains itself when it is tapped."""

    def __init__(self, page: Page, on_pick: Callable[[Offer], object], *, in_full: bool = False) -> None:
        """`in_full` gives each offer a row of its own, with its explanation."""
        super().__init__(self._draw_groups)
        self._page, self._on_pick = page, on_pick
        self._in_full = in_full
        self.classes("kr-action-list" + " kr-in-full" * in_full)

    def _draw_groups(self, shown: tuple[list[Offer], bool]) -> None:
        offers, fighting = shown
        shared = shared_reason(offers)
        if shared:
            ui.label(shared).classes("kr-note")
        groups = by_group(offers)

        def unlikely(group: Group) -> tuple[bool, bool, bool]:
            return (
                all(offer.refused for offer in groups[group]),
                group == "attack" and not fighting,
                group != "condition",
            )

        for group in sorted(groups, key=unlikely):
            if len(groups) > 1:
                heading(self._page.say(GROUPS[group][1]), 3)
            for offer in sorted(groups[group], key=lambda offer: offer.refused is not None):
                self._draw_offer(offer, shared, fighting)

    def _draw_offer(self, offer: Offer, shared: str | None, fighting: bool) -> None:
        with pressable("kr-row-button", partial(self._pick, offer)) as row:
            row.props["data-do"] = offer.choice.command.do
            flag(row, "aria-disabled", offer.refused is not None)
            with box():
                ui.label(offer.caption).classes("font-bold")
                if self._in_full:
                    ui.label(offer.explains).classes("kr-explains")
                if offer.refused and offer.refused.reason != shared:
                    ui.label(offer.refused.reason).classes("kr-muted")
            if offer.cost and fighting:
                pips(self._page, offer.cost, most=3)

    def _pick(self, offer: Offer) -> None:
        if offer.refused:
            ui.notify(f"{offer.label}: {offer.explains}", position="top", multi_line=True)
        else:
            self._on_pick(offer)

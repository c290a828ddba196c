"""The action bar's menu of all offers."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.rules.actions.basic import EndTurn
from krallen.rules.actions.ties import Reorder
from krallen.views.offers import Offer
from krallen.web.play.controller import Controller
from krallen.web.play.offers import GROUPS, by_group, shared_reason
from krallen.web.play.parts import pips
from krallen.web.shell import Page

_HAVE_THEIR_OWN_PLACE = (EndTurn, Reorder)


def fill_action_menu(controller: Controller, on_choose: Callable[[Offer], object]) -> None:
    """Lists the offers by group. One that is not allowed says why, and can still be chosen and then overruled."""
    page, costs = controller.page, bool(controller.who and controller.planner.round)
    offers = [offer for offer in controller.offers if not isinstance(offer.choice.command, _HAVE_THEIR_OWN_PLACE)]
    shared = shared_reason(offers)
    if shared:
        ui.label(shared).classes("kr-note")
    with ui.element().classes("kr-offer-menu"):
        for group, members in by_group(offers).items():
            icon, name = GROUPS[group]
            with ui.element().props("role=group") as box:
                box.props["aria-label"] = page.say(name)
                with ui.element().classes("kr-eyebrow").props("aria-hidden=true"):
                    ui.icon(icon)
                    ui.label(page.say(name))
                for offer in members:
                    _item(page, offer, partial(on_choose, offer), shared, costs)


def _item(page: Page, offer: Offer, on_click: Callable[[], object], told: str | None, costs: bool) -> None:
    reason = offer.refused.reason if offer.refused else None
    item = ui.menu_item(on_click=on_click).props(f"role=menuitem data-do={offer.choice.command.do}")
    with item.classes("kr-offer-item" + " kr-greyed" * bool(reason)):
        with ui.element():
            ui.label(offer.caption)
            if reason and reason != told:
                ui.label(reason).classes("kr-reason")
        if costs and offer.cost:
            pips(page, offer.cost)
        ui.tooltip(offer.explains).props("delay=600 anchor='top middle' self='bottom middle'")

"""Which offers stand in the action bar, and the menu that holds them all."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.actions.gear import Drink, Reload
from krallen.games.kuk.actions.spells import Cast
from krallen.games.kuk.actions.sprint import Sprint
from krallen.games.kuk.actions.tactics import Defend
from krallen.games.kuk.actions.tasks import FreeCheck
from krallen.games.pf2e.actions.basic import Seek, TakeCover
from krallen.rules.actions.basic import EndTurn, Speak
from krallen.rules.actions.doors import UseDoor
from krallen.rules.actions.hiding import Hide, Sneak
from krallen.rules.actions.moving import Move, Step
from krallen.rules.actions.smuggling import Conceal, Retrieve, Search
from krallen.rules.actions.ties import Reorder
from krallen.views.offers import Offer
from krallen.web.play.controller import Controller
from krallen.web.play.offers import GROUPS
from krallen.web.prepare.work import Work
from krallen.web.shell import Page
from krallen.words import Text

_MOST_BUTTONS = 9
_ALWAYS_SEEN = 3
"""So many buttons fit even a narrow bar. What is under way keeps its place among them, or else leads."""
_IN_A_FIGHT = (Attack, Reload, Cast, Step, Defend, UseDoor)
_IN_A_FIGHT_TOO = (Work, Drink, Sprint, Hide, TakeCover)
_EXPLORING = (Move, Hide, Sneak, Seek, UseDoor, Retrieve)
_EXPLORING_TOO = (Conceal, Work, Search, FreeCheck, Speak)
_HAVE_THEIR_OWN_PLACE = (EndTurn, Reorder)


def common_offers(controller: Controller) -> list[Offer]:
    """The likeliest first. What a condition calls for leads; out of turn, it is whatever is allowed then."""
    if controller.who is None:
        return []
    known, offers = controller.known, controller.offers
    if known.round and not known.my_turn:
        return [offer for offer in offers if not offer.refused][:_MOST_BUTTONS]
    kinds: tuple[type, ...] = (*_EXPLORING, *_EXPLORING_TOO)
    if known.round:
        clicks_suffice = known.board is not None and known.me.size == 1  # A large one covers its nearest goals.
        walks = (Sneak, Move) if controller.sneaks else (Move,) * (not clicks_suffice)
        kinds = (*_IN_A_FIGHT[:3], *walks, *_IN_A_FIGHT[3:], *_IN_A_FIGHT_TOO)
    if not known.me.hero:
        kinds = tuple(kind for kind in kinds if kind is not Work)
    if not known.stealth:
        offers = [offer for offer in offers if offer.group != "stealth"]
    spare = controller.attacks[-1:] if len(controller.attacks) > 1 and known.fight.scene.rules == "kuk" else []
    urgent = [offer for offer in offers if offer.group == "condition"]
    usual = [offer for kind in kinds for offer in offers if type(offer.choice.command) is kind and offer not in spare]
    common = [*urgent, *usual]
    begun = [offer for offer in offers if known.me.effort and offer.progress and offer not in common[:_ALWAYS_SEEN]]
    return [*begun, *(offer for offer in common if offer not in begun)][:_MOST_BUTTONS]


def fill_action_menu(controller: Controller, on_choose: Callable[[Offer], object]) -> None:
    """All offers by group. One that is not allowed says why, and can still be chosen and then overruled."""
    page, costs = controller.page, bool(controller.who and controller.known.round)
    offers = [offer for offer in controller.offers if not isinstance(offer.choice.command, _HAVE_THEIR_OWN_PLACE)]
    reasons = [offer.refused.reason for offer in offers if offer.refused]
    usual = max(reasons, key=reasons.count, default=None)
    shared = usual if usual and reasons.count(usual) > len(offers) / 2 else None
    if shared:
        ui.label(shared).classes("kr-note")
    with ui.element().classes("kr-offer-menu"):
        for group, (icon, name) in GROUPS.items():
            if members := [offer for offer in offers if offer.group == group]:
                with ui.element().props("role=group") as box:
                    box.props["aria-label"] = page.say(name)
                    with ui.element().classes("kr-eyebrow").props("aria-hidden=true"):
                        ui.icon(icon)
                        ui.label(page.say(name))
                    for offer in members:
                        _item(page, offer, partial(on_choose, offer), shared, costs)


def cost_pips(page: Page, count: int, of: int = 0) -> None:
    with ui.element("span").classes("kr-pips").props("role=img") as pips:
        pips.props["aria-label"] = page.say(Text("Actions: {n}", "Aktionen: {n}"), n=count)
        for number in range(min(9, max(count, of))):
            ui.element("i").classes("kr-on" if number < count else "")


def _item(page: Page, offer: Offer, on_click: Callable[[], object], told: str | None, costs: bool) -> None:
    reason = offer.refused.reason if offer.refused else None
    item = ui.menu_item(on_click=on_click).props(f"role=menuitem data-do={offer.choice.command.do}")
    with item.classes("kr-offer-item" + " kr-greyed" * bool(reason)):
        with ui.element():
            ui.label(offer.caption)
            if reason and reason != told:
                ui.label(reason).classes("kr-reason")
        if costs and offer.cost:
            cost_pips(page, offer.cost)
        ui.tooltip(offer.explains).props("delay=600 anchor='top middle' self='bottom middle'")

"""The bar below the map: who acts, the actions left, the common actions, and the end of the turn."""

from collections.abc import Callable
from typing import NamedTuple

from nicegui import ui

from krallen.rules.actions.hiding import Sneak
from krallen.views.offers import Offer
from krallen.web.gm.action_menu import common_offers, cost_pips, fill_action_menu
from krallen.web.gm.bar_buttons import Lender, OfferButton
from krallen.web.gm.lazy_menu import LazyMenu
from krallen.web.play.action_options import POOLS
from krallen.web.play.controller import Controller
from krallen.web.shell import Page
from krallen.words import Text


class Finish(NamedTuple):
    """The button at the bar's end. It is `due` when there is nothing else left to do."""

    label: Text | str
    icon: str
    does: Callable[[], object]
    due: bool = False


class _FittingRow(ui.element, component="fitting_row.js"):
    pass


class ActionBar(ui.element):
    def __init__(
        self, page: Page, controller: Controller, on_choose: Callable[[Offer], object], on_options: Callable[[], object]
    ) -> None:
        super().__init__()
        self._page, self._controller, self._on_choose = page, controller, on_choose
        self._finish: Finish | None = None
        self._shown: dict[str, object] = {}
        self._actions: list[OfferButton] = []
        self.classes("kr-action-bar").props("role=group")
        self.props["aria-label"] = page.say(Text("Actions", "Aktionen"))
        with self:
            with ui.element().classes("kr-bar-top"):
                self._actor = ui.element().classes("kr-actor").props("aria-live=polite")
                self._hint = ui.label().classes("kr-bar-hint")
                self._route = ui.switch(page.say(Text("Sneak a whole route on one roll", "Ganze Route mit einem Wurf")))
                self._route.on_value_change(self._set_route)
                self._lenders = [Lender(controller, pool) for pool in POOLS]
                self.tools = ui.element().classes("contents")
                """Room for the screen's own small buttons."""
                self._options = ui.button(on_click=on_options, icon="tune").props("flat aria-keyshortcuts=O")
            with ui.element().classes("kr-bar-offers"):
                self._buttons = _FittingRow().classes("kr-common")
                with ui.button(page.say(Text("More", "Mehr")), icon="apps").props("outline aria-keyshortcuts=A"):
                    self.menu = LazyMenu(lambda: fill_action_menu(controller, on_choose))
                    self.menu.props("anchor='top right' self='bottom right' :offset='[0, 8]' max-height=80vh")
                self._end = ui.button(on_click=self.finish).classes("kr-finish")

    def finish(self) -> None:
        if self._finish is not None:
            self._finish.does()

    def show(self, finish: Finish, hint: Text | str) -> None:
        controller, say = self._controller, self._page.say
        self._finish, common = finish, common_offers(controller)
        self._hint.text = say(hint)
        self._route.visible = self._may_take_a_route()
        for lender in self._lenders:
            lender.refresh()
        count = controller.wishes.count
        self._options.text = say(Text("Options", "Optionen")) + f" ({count})" * bool(count)
        self._end.text, self._end.icon = say(finish.label), finish.icon
        if self._changed("due", finish.due):
            self._end.props(remove="outline") if finish.due else self._end.props("outline")
        self._show_actor()
        while len(self._actions) < len(common):
            with self._buttons:
                self._actions.append(OfferButton(len(self._actions) + 1, self._on_choose))
        while len(self._actions) > len(common):
            self._actions.pop().delete()
        for button, offer in zip(self._actions, common, strict=True):
            button.show(offer, offer == controller.chosen)

    def _changed(self, part: str, content: object) -> bool:
        before, self._shown[part] = self._shown.get(part), content
        return before != content

    def _show_actor(self) -> None:
        controller = self._controller
        me = controller.known.me if controller.who else None
        pips = (me.actions, me.actions_a_turn) if me and controller.known.my_turn else None
        if self._changed("actor", (me and me.name, pips)):
            with self._actor.clear():
                ui.label(me.name if me else "").classes("kr-title")
                if pips:
                    cost_pips(self._page, *pips)

    def _may_take_a_route(self) -> bool:
        controller = self._controller
        walk = controller.chosen or controller.walk
        if walk is None or not isinstance(walk.choice.command, Sneak):
            return False
        return not controller.known.round and controller.known.board is not None

    def _set_route(self) -> None:
        self._controller.wishes.route = bool(self._route.value)
        self._controller.on_change()

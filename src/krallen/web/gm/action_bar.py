"""The bar below the map: who acts, the actions left, the common actions, and the end of the turn."""

from collections.abc import Callable
from typing import NamedTuple

from nicegui import ui

from krallen.rules.actions.hiding import Sneak
from krallen.views.offers import Offer
from krallen.web.gm.action_menu import fill_action_menu
from krallen.web.gm.context import GmContext
from krallen.web.gm.extensions import BarTool, gm_parts
from krallen.web.gm.lazy_menu import LazyMenu
from krallen.web.play.offers import icon_of, shortlist
from krallen.web.play.parts import pips
from krallen.words import Text

_WHOLE_ROUTE = Text("Sneak any distance on one roll.", "Beliebig weit schleichen, mit einem Wurf.")


class Finish(NamedTuple):
    """The button at the bar's end. It is `due` when there is nothing else left to do."""

    label: Text | str
    icon: str
    does: Callable[[], object]
    due: bool = False


class _FittingRow(ui.element, component="fitting_row.js"):
    pass


class _OfferButton(ui.button):
    """One place on the bar, with its digit key. It is greyed with the reason, but still works: the GM may insist."""

    def __init__(self, number: int, on_choose: Callable[[Offer], object]) -> None:
        super().__init__(on_click=lambda: self._offer and on_choose(self._offer))
        self._offer: Offer | None = None
        self._chosen = False
        with self.props(f"data-key={number} aria-keyshortcuts={number}"):
            self._tip = ui.tooltip().props("delay=700 anchor='top middle' self='bottom middle'")

    def show(self, offer: Offer, icon: str, chosen: bool) -> None:
        if (offer, chosen) == (self._offer, self._chosen):
            return
        self._offer, self._chosen = offer, chosen
        reason = offer.refused.reason if offer.refused else None
        self.text, self.icon, self._tip.text = offer.caption, icon, reason or offer.explains
        self._tip.visible = not chosen
        self.classes(replace="kr-greyed" if reason else "")
        self.props.update(
            {
                "outline": not chosen,
                "data-do": offer.choice.command.do,
                "aria-pressed": str(chosen).lower() if offer.choice.aim else None,
                "aria-description": reason,
            }
        )


class ActionBar(ui.element):
    def __init__(self, gm: GmContext, on_choose: Callable[[Offer], object], on_options: Callable[[], object]) -> None:
        super().__init__()
        page, controller = gm.page, gm.controller
        self._page, self._controller, self._on_choose = page, controller, on_choose
        self._finish: Finish | None = None
        self._shown: dict[str, object] = {}
        self._offers: list[_OfferButton] = []
        self.classes("kr-action-bar").props("role=group")
        self.props["aria-label"] = page.say(Text("Actions", "Aktionen"))
        with self:
            with ui.element().classes("kr-bar-top"):
                self._actor = ui.element().classes("kr-actor").props("aria-live=polite")
                self._hint = ui.label().classes("kr-bar-hint")
                self._route = ui.switch(page.say(Text("Whole route", "Ganze Route")))
                self._route.props["title"] = page.say(_WHOLE_ROUTE)
                self._route.on_value_change(self._set_route)
                self._tools = [tool.build(gm) for tool in gm_parts(BarTool, gm)]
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
        self._finish, common = finish, shortlist(controller)
        self._hint.text = say(hint)
        self._route.visible = self._may_take_a_route()
        for tool in self._tools:
            tool.refresh()
        count = controller.options.count
        self._options.text = say(Text("Options", "Optionen")) + f" ({count})" * bool(count)
        self._end.text, self._end.icon = say(finish.label), finish.icon
        if self._changed("due", finish.due):
            self._end.props(remove="outline") if finish.due else self._end.props("outline")
        self._show_actor()
        while len(self._offers) < len(common):
            with self._buttons:
                self._offers.append(_OfferButton(len(self._offers) + 1, self._on_choose))
        while len(self._offers) > len(common):
            self._offers.pop().delete()
        for button, offer in zip(self._offers, common, strict=True):
            button.show(offer, icon_of(controller, offer), offer == controller.chosen)

    def _changed(self, part: str, content: object) -> bool:
        before, self._shown[part] = self._shown.get(part), content
        return before != content

    def _show_actor(self) -> None:
        controller = self._controller
        me = controller.planner.me if controller.who else None
        actions = (me.actions, me.actions_a_turn) if me and controller.planner.my_turn else None
        if self._changed("actor", (me and me.name, actions)):
            with self._actor.clear():
                ui.label(me.name if me else "").classes("kr-title")
                if actions:
                    pips(self._page, *actions)

    def _may_take_a_route(self) -> bool:
        controller = self._controller
        walk = controller.chosen or controller.walk
        if walk is None or not isinstance(walk.choice.command, Sneak):
            return False
        return not controller.planner.round and controller.planner.has_map

    def _set_route(self) -> None:
        self._controller.options.route = bool(self._route.value)
        self._controller.on_change()

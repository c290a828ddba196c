"""The GM's table. It joins its parts, and keeps who is selected and who acts."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from nicegui import ui

from krallen.engine.command import Command
from krallen.rules.abilities.aiming import UseAbility
from krallen.rules.actions.basic import EndTurn, Other
from krallen.rules.actions.diversion import Divert
from krallen.rules.checks import AnyCheck
from krallen.rules.rulings.creatures import Place
from krallen.rules.targeting import AnyAttack
from krallen.views import GM
from krallen.views.offers import Offer
from krallen.web.access import GmSession
from krallen.web.components import BattleMap, Overlay, Spot, TurnOrder
from krallen.web.components.battle_map import menu_at
from krallen.web.components.map_parts import Point
from krallen.web.forms.game import forms_of
from krallen.web.gm import context_menus
from krallen.web.gm.action_bar import ActionBar, Finish
from krallen.web.gm.banners import Banners
from krallen.web.gm.bot_advice import BotAdvice
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import aftermath, checks, diversion, improvising, initiative
from krallen.web.gm.header import Header
from krallen.web.gm.hints import hint_for
from krallen.web.gm.joining import Latecomers
from krallen.web.gm.keys import Keys, show_help
from krallen.web.gm.lazy_menu import with_arrow_keys
from krallen.web.gm.pointer import Pointer
from krallen.web.gm.private_requests import PrivateRequests
from krallen.web.gm.requests import RequestBar
from krallen.web.gm.side_column import SideColumn
from krallen.web.play.controller import Controller, Intent
from krallen.web.play.display import GameDisplay
from krallen.web.play.pointing import Pointing
from krallen.web.play.preview import NOT_VIA_HERE, VIA_HERE, overlay_of
from krallen.web.play.questions import QuestionPanel
from krallen.web.play.sending import open_refusal, send, withdraw_refusal
from krallen.web.play.targets import TargetCards
from krallen.web.play.watched import WatchedSquares
from krallen.web.shell import Page
from krallen.words import Text

_SMALLEST_SQUARE = 24
_TAP_AGAIN = Text("Tap again to do it.", "Tippe noch einmal, um es zu tun.")


class GmScreen:
    """In a fight, the bar belongs to whoever has the turn, and selecting only shows. While exploring, it acts."""

    def __init__(self, page: Page, session: GmSession) -> None:
        self._page = page
        self._controller = Controller(page, session, self._gm_took_over)
        self._gm = GmContext(page, session, self._controller, self, self._send)
        self._selected: str | None = None
        self._out_of_turn: str | None = None
        self._pointer = Pointer(self._gm)
        self._revision, self._turn = -1, self._gm.fight.turn
        self._lay_out()
        self._keys = Keys(self._key_handlers())
        self.refresh()
        session.follow(self.refresh)

    def _lay_out(self) -> None:
        page, gm, controller = self._page, self._gm, self._controller
        with page.header or ui.element():
            self._header = Header(gm)
        with ui.element().classes("kr-gm"):
            order = TurnOrder(page, fit=True, on_click=self._picked, on_menu=self._open_creature_menu)
            with ui.element().classes("kr-map-area"):
                forms_of(gm.fight.rules.id).add_coach(page, gm.session)
                self._board = BattleMap(
                    page,
                    smallest_square=_SMALLEST_SQUARE,
                    on_click=self._clicked,
                    on_point=self._point_at,
                    on_menu=self._open_menu,
                    on_drag=lambda id, square: gm.send(Place(target=id, to=square)),
                )
                self._map_tool = Pointing(page, gm.session, self._board, lambda: self._point_at(None))
                self._watched = WatchedSquares(page, gm.session, self._board)
                self._cards = TargetCards(page, controller, self._card_chosen, self._open_creature_menu)
            with ui.element().classes("kr-dock"):
                self._bar = ActionBar(gm, self._choose, self._toggle_options)
                self._question = QuestionPanel(page, gm.session)
            self._side = SideColumn(gm)
            with self._side:
                self._banners = Banners(gm, lambda: self.look_through(None))
                self._latecomers = Latecomers(gm)
                RequestBar(page, gm.session)
                PrivateRequests(gm)
        with self._bar.tools:
            self._via = ui.button(on_click=self._pass_tapped_square, icon="route").props("outline")
            self._advice = BotAdvice(gm, controller, self._draw)
        self._display = GameDisplay(page, gm.session, board=self._board, order=order, log=self._side.log)

    @property
    def shown(self) -> str | None:
        return self._selected or self._controller.who

    def _send(self, command: Command) -> bool:
        self._advice.stop()
        return send(self._page, self._gm.session, command)

    def _gm_took_over(self) -> None:
        """Stops the bot and draws the screen, after the GM has chosen, set or done something."""
        self._advice.stop()
        self._draw()

    # Showing

    def refresh(self) -> None:
        """Catches up with the game."""
        table, fight = self._gm.table, self._gm.fight
        if (revision := table.revision(GM)) != self._revision:
            self._revision, self._out_of_turn = revision, None
            self._advice.suggestion = None
            withdraw_refusal()
            self._pointer.lift_finger()
        if fight.turn != self._turn:
            self._turn, self._selected = fight.turn, None
            self._side.begin_turn()
        self._header.refresh()
        self._latecomers.refresh()
        self._question.refresh()
        self._draw()

    def _draw(self) -> None:
        fight, controller, display = self._gm.fight, self._controller, self._display
        if self._selected not in fight.creatures:
            self._selected = None
        if not fight.round and self._selected is None:
            self._selected = min(fight.creatures, key=lambda id: not fight.creatures[id].hero, default=None)
        controller.take((self._out_of_turn or fight.turn) if fight.round else self._selected)
        display.selected = self._selected
        display.refresh()
        self._board.visible, self._cards.visible = display.has_map, not display.has_map
        if display.has_map:
            self._board.follow(controller.who)
            self._board.show_shades({} if self._question.open else controller.shades())
            self._watched.show(self.shown)
            self._show_pointing()
        else:
            self._cards.refresh()
        self._banners.show(display.eyes)
        self._bar.visible = not self._question.open
        self._bar.show(self._finish(), self._hint())
        self._via.visible = self._pointer.square_to_pass is not None
        self._via.text = self._page.say(
            NOT_VIA_HERE if self._pointer.square_to_pass in controller.waypoints else VIA_HERE
        )
        self._advice.refresh()
        self._side.refresh()
        self._keys.show_turn(controller.who)

    def _hint(self) -> Text | str:
        if self._advice.suggestion is not None:
            return Text("Suggestion: {action}", "Vorschlag: {action}").fill(action=self._advice.suggestion.title)
        return _TAP_AGAIN if self._pointer.tapped else hint_for(self._controller)

    def _finish(self) -> Finish:
        gm, controller, fight = self._gm, self._controller, self._gm.fight
        if (ready := controller.ready) is not None:
            return Finish(Text("Do it", "Los"), "check", partial(self._confirm, ready), not ready.preview.refused)
        if not fight.round:
            return Finish(initiative.START, "flag", partial(initiative.start_fight, gm))
        if self._out_of_turn or controller.who is None:
            return Finish(Text("Back to the turn", "Zurück zum Zug"), "keyboard_return", self._cancel)
        return Finish(Text("End turn", "Zug beenden"), "skip_next", self._end_turn, not controller.planner.me.actions)

    def _confirm(self, ready: Intent) -> None:
        ability = self._controller.ability
        if ready.preview.refused and ability is not None and ability.ticking and not ability.ticked:
            ui.notify(ready.preview.refused.reason, position="top")
        else:
            self._controller.perform(ready)

    def _show_pointing(self) -> None:
        """Shows the preview at the pointer, or marks whom an open question asks."""
        controller, asked = self._controller, self._gm.table.question(GM)
        if asked is None:
            waiting = controller.ready or self._advice.suggestion
            overlay = self._pointer.overlay() or overlay_of(self._page, controller, waiting)
        else:
            overlay = None if asked.who == controller.who else Overlay(highlighted=(asked.who,))
        self._board.show_overlay(overlay)

    # The map, the order and the cards

    def _point_at(self, spot: Spot | None) -> None:
        if self._map_tool.in_hand:
            self._map_tool.hover(spot.square if spot else None)
            spot = None
        self._pointer.move_to(spot)
        self._watched.point_at(spot.square if spot else None)
        if spot and spot.token not in (None, self._controller.last_target) and self._side.tab == "options":
            self._controller.last_target = spot.token
            self._draw()
        else:
            self._show_pointing()

    def _clicked(self, spot: Spot) -> None:
        if self._map_tool.in_hand:
            self._map_tool.click(spot.square)
            return
        if self._controller.ticking and spot.token:
            self._controller.tick(spot.token)
            return
        if spot.shift and not spot.token and not self._question.open:
            self._controller.toggle_waypoint(spot.square)
            return
        intent = None if self._question.open else self._pointer.intent_at(spot)
        if intent is None:
            self._pointer.lift_finger()
            self._select(spot.token or self._selected)
        elif self._pointer.confirms(spot):
            self._controller.perform(intent)
        else:
            self._draw()

    def _pass_tapped_square(self) -> None:
        if square := self._pointer.square_to_pass:
            self._pointer.lift_finger()
            self._controller.toggle_waypoint(square)

    def _picked(self, id: str) -> None:
        """Handles a click in the turn order: it aims what has been chosen, and otherwise selects."""
        if self._controller.chosen is None:
            self._select(id)
        else:
            self._card_chosen(id)

    def _card_chosen(self, id: str) -> None:
        if self._controller.ticking:
            self._controller.tick(id)
            return
        intent = None if self._question.open else self._controller.intent_on(id)
        if intent is None:
            self._select(id)
        else:
            self._controller.perform(intent)

    def _select(self, id: str | None) -> None:
        withdraw_refusal()
        self._selected, self._out_of_turn = id, None
        if self._display.eyes and id:
            self._display.eyes = id
        self._side.open("creature")
        self._draw()

    def _open_menu(self, spot: Spot) -> None:
        if spot.token is not None:
            self._open_creature_menu(spot.token, spot.window)
            return
        with self._menu_at(spot.window):
            if spot.door is not None:
                context_menus.fill_door_menu(self._gm, spot.door)
            else:
                context_menus.fill_square_menu(self._gm, spot.square, self.shown)
            self._map_tool.fill_menu(spot.square)

    def _open_creature_menu(self, id: str, window: Point) -> None:
        if id in self._gm.fight.creatures:
            with self._menu_at(window):
                context_menus.fill_creature_menu(self._gm, id)

    @contextmanager
    def _menu_at(self, window: Point) -> Iterator[None]:
        withdraw_refusal()
        self._board.show_overlay(None)
        with menu_at(window) as menu:
            with_arrow_keys(menu.classes("kr-map-menu").style(f"--top: {window[1]}px"))
            yield

    def look_through(self, id: str | None) -> None:
        """Shows what this creature knows. The same one again, or None, goes back to the GM's view."""
        self._display.eyes = None if id == self._display.eyes else id
        self._draw()

    def act_out_of_turn(self, id: str, kind: type[Command] | None = None) -> None:
        """Lends the bar to this creature for one action, perhaps with a kind of action chosen already."""
        self._selected = self._out_of_turn = id
        self._draw()
        if offer := next((one for one in self._controller.offers if type(one.choice.command) is kind), None):
            self._choose(offer)

    # The bar and the keys

    def _choose(self, offer: Offer) -> None:
        withdraw_refusal()
        command = offer.choice.command
        if not (waits := self._controller.waits(offer)):
            self._controller.chosen = None
        if isinstance(command, AnyCheck):
            self._draw()
            checks.free_check(self._gm, command.who or "")
        elif isinstance(command, Divert) and not offer.refused:
            diversion.preview_diversion(self._gm, offer)
        elif isinstance(command, Other):
            improvising.improvise(self._gm, self._controller.options.applied(self._controller.planner, command))
            self._controller.cancel()
        else:
            if waits and isinstance(command, AnyAttack | UseAbility) and offer != self._controller.chosen:
                self._side.open("options")
            self._controller.choose(offer)

    def _end_turn(self) -> None:
        controller = self._controller
        controller.chosen = None
        controller.send(EndTurn(who=controller.who, note=controller.options.note))
        controller.cancel()

    def _toggle_options(self) -> None:
        closing = self._side.tab == "options"
        self._side.open("creature" if closing else "options", focus=not closing)

    def _cancel(self) -> None:
        """Drops the first there is of: the map's tool, a refusal, the chosen action, the selection."""
        if self._map_tool.in_hand:
            self._map_tool.put_down()
            return
        if open_refusal():
            withdraw_refusal()
            return
        if (self._controller.chosen is None and not self._controller.waypoints) or self._out_of_turn:
            self._out_of_turn = self._display.eyes = None
            self._selected = None if self._gm.fight.round else self._selected
        self._pointer.lift_finger()
        self._controller.cancel()

    def _select_next(self, step: int) -> None:
        view = self._gm.table.view(GM)
        ids, now = list(dict.fromkeys([*view.order, *view.creatures])), self.shown
        if ids:
            self._select(ids[(ids.index(now) + step) % len(ids)] if now in ids else ids[0])

    def _point_at_next_enemy(self) -> None:
        if self._display.has_map and (square := self._pointer.next_enemy()):
            self._board.point_at(square)

    def _key_handlers(self) -> dict[str, Callable[[], object]]:
        gm, header = self._gm, self._header

        return {
            **dict.fromkeys(("z", "Control+z"), header.undo),
            **dict.fromkeys(("y", "Control+y", "Control+Shift+z"), header.redo),
            "e": lambda: self._bar.finish() if gm.fight.round and not self._question.open else None,
            "a": lambda: None if self._question.open else self._bar.menu.pop_up(),
            "o": partial(self._side.open, "options", focus=True),
            "b": lambda: (aftermath.end_fight if gm.fight.round else initiative.start_fight)(gm),
            "x": self._point_at_next_enemy,
            "j": partial(self._select_next, 1),
            "k": partial(self._select_next, -1),
            "v": lambda: self.look_through(self.shown),
            "s": self._advice.suggest,
            "p": self._advice.play_turn,
            "c": self._side.open_creature_menu,
            "t": header.menu.pop_up,
            "!": lambda: notice.overrule() if (notice := open_refusal()) else None,
            "?": partial(show_help, self._page),
            "Escape": self._cancel,
        }

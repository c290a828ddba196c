"""A player's screen. All of it is made from that seat's view, and every action goes through the table."""

from functools import partial
from typing import NamedTuple

from msgspec import structs
from nicegui import ui

from krallen.engine.terms import FIGHTING
from krallen.table.seats import Seat
from krallen.views import View
from krallen.web import leaving
from krallen.web.components import BattleMap, Overlay, Spot, TurnOrder
from krallen.web.play.controller import Controller
from krallen.web.play.display import GameDisplay
from krallen.web.play.figures import Figures
from krallen.web.play.furnishings import MarkerReader
from krallen.web.play.parts import Redrawn, attempt, box, flag, pips, pressable
from krallen.web.play.pointing import Pointing
from krallen.web.play.preview import overlay_of
from krallen.web.play.targets import TargetCards
from krallen.web.play.watched import WatchedSquares
from krallen.web.players.absent import is_absent
from krallen.web.players.aiming import Aiming
from krallen.web.players.dock import Dock
from krallen.web.players.extensions import Part, PhoneContext, PhoneTab, phone_parts
from krallen.web.players.handouts import PhoneHandouts
from krallen.web.players.headlines import round_of, whose_turn
from krallen.web.players.offline import offline_note
from krallen.web.players.pause_screen import PauseScreen
from krallen.web.players.tabs.for_me import PAUSE
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.web.widgets import heading
from krallen.words import Text

_FINGER = 44
_MOST_PIPS = 6
_ACTIONS_LEFT = Text("Actions left: {n}", "Aktionen übrig: {n}")
_YOUR_TURN = Text("Your turn", "Du bist dran")
_FOR_YOU = Text("A question for you", "Eine Frage an dich")
_NEWS = Text("Something new", "Etwas Neues")
_AWAY = Text("You are watching", "Du schaust zu")


class _Banner(NamedTuple):
    headline: str
    line: str
    mine: bool
    actions: tuple[int, int] | None


class Phone:
    def __init__(self, page: Page, session: PageSession) -> None:
        self._page, self._session = page, session
        self._controller = Controller(page, session, self.refresh)
        self._aiming = Aiming(self._controller)
        self._markers = MarkerReader()
        self._tab = "play"
        self._called_for: tuple[str | None, str | None] | None = None
        tabs = self._more_tabs = phone_parts(PhoneTab, session.game.rules)
        with box("kr-phone") as screen:
            with box("kr-banner") as self._header:
                self._banner = Redrawn(self._draw_banner).props("role=status")
                self._handouts = PhoneHandouts(page, session)
                with pressable("kr-pause", lambda: attempt(page, lambda: session.game.pause())) as pause:
                    pause.props["aria-label"] = page.say(PAUSE)
                    ui.icon("spa")
                    ui.label(page.say(Text("Pause", "Pause")))
            with box("kr-panes"):
                self._panes = {id: box(f"kr-pane kr-pane-{id}") for id in ("play", *(tab.id for tab in tabs))}
            self._fill_panes(tabs)
            self._switcher = Redrawn(self._draw_switcher).classes("kr-switcher")
            with box("kr-tabs", "nav"):
                self._tabs = {"play": self._tab_button("play", "pets", Text("Play", "Spiel"))}
                self._tabs |= {tab.id: self._tab_button(tab.id, tab.icon, tab.label) for tab in tabs}
        self._pause = PauseScreen(page, screen)
        offline_note(page)

    def _fill_panes(self, tabs: list[PhoneTab]) -> None:
        page, session = self._page, self._session
        with self._panes["play"]:
            self._order = TurnOrder(page, layout="strip", on_click=self._tap_creature)
            with box("kr-field"):
                self._board = BattleMap(page, smallest_square=_FINGER, on_click=self._tap_map, on_menu=self._hold_map)
                self._map_tool = Pointing(page, session, self._board)
                self._watched = WatchedSquares(page, session, self._board)
                self._cards = TargetCards(page, self._controller, self._tap_creature)
            with box("kr-dock-holder"):
                self._dock = Dock(page, self._aiming)
        context = PhoneContext(page, session, self._controller, self._aiming, self._show_tab)
        self._parts: dict[str, Part] = {}
        for tab in tabs:
            with self._panes[tab.id]:
                self._parts[tab.id] = tab.build(context)
        self._display = GameDisplay(page, session, board=self._board, order=self._order)

    def refresh(self) -> None:
        """Catches up with the game. Of the tabs after “Play”, only the open one is refreshed."""
        session = self._session
        if not session.valid:
            return
        if is_absent(session):
            leaving.reload()
            return
        view = session.game.view
        who = self._follow_the_turn(view)
        seat = self._session.game.seat_of(who)
        self._pause.show(session.game.paused)
        self._handouts.refresh()
        self._banner.show(banner := self._banner_for(view, who, seat))
        flag(self._header, "data-mine", banner.mine)
        self._switcher.show(([(id, view.creatures[id].name) for id in session.game.perspective.own], who))
        self._display.selected = None if view.turn == who else who
        self._display.refresh()
        self._show_play(who, seat)
        if self._tab in self._parts:
            self._parts[self._tab].refresh()
        for tab, pane in self._panes.items():
            flag(pane, "data-shown", tab == self._tab)
            flag(self._tabs[tab], "aria-current", tab == self._tab)
        for one in self._more_tabs:
            self._mark_news(self._tabs[one.id], one.has_news(session))

    def _mark_news(self, button: ui.element, news: bool) -> None:
        flag(button, "data-news", news)
        if button.props.get("aria-description") != (words := self._page.say(_NEWS) if news else " "):
            button.props["aria-description"] = words

    def _show_play(self, who: str, seat: Seat) -> None:
        controller, intent, has_map = self._controller, self._aiming.intent, self._display.has_map
        self._board.visible = self._order.visible = has_map
        self._cards.visible = not has_map
        if has_map:
            proposal = self._aiming.proposal
            drawn = intent or (controller.intent_for(proposal.command) if proposal else None)
            self._watched.show(who)
            self._board.follow(self._aiming.focus or who)
            self._board.show_shades(self._aiming.shades(intent) if self._may_act() else {})
            overlay = overlay_of(self._page, controller, drawn, card=False)
            if card := self._markers.card(self._session.game.view, self._session.game.revision):
                overlay = structs.replace(overlay or Overlay(), card=card)
            self._board.show_overlay(overlay)
        else:
            self._cards.refresh()
        self._dock.refresh(seat, intent)

    def _follow_the_turn(self, view: View) -> str:
        """Takes up whichever of the player's creatures is called for. A new turn drops any plan but to speak."""
        own, question = self._session.game.perspective.own, self._session.game.question
        first = next((id for id in self._session.viewer.creatures if id in own), own[0])
        who = self._controller.who if self._controller.who in own else first
        called_for = view.turn if view.turn in own else None, question.id if question else None
        if called_for != self._called_for or who != self._controller.who:
            self._called_for = called_for
            who = question.who if question else called_for[0] or who
            if who != self._controller.who or not self._aiming.speaking:
                self._aiming.forget()
            if question and not self._session.game.seat_of(who).away:
                self._tab = "play"
            if any(called_for) and self._display.has_map:
                self._board.reveal()
        self._controller.take(who)
        return str(who)

    def _banner_for(self, view: View, who: str, seat: Seat) -> _Banner:
        say, me, game = self._page.say, view.creatures[who], self._session.game
        mine, asked = view.turn == who and not seat.away, game.question is not None
        headline = _AWAY if seat.away else _YOUR_TURN if mine else _FOR_YOU if asked else whose_turn(game)
        health = say(Text("{hp}/{max} HP", "{hp}/{max} TP"), hp=me.hp, max=me.max_hp)
        if me.status != FIGHTING:
            state = [Figures(self._page, self._session).status_of(me)]
        elif marks := Figures(self._page, self._session).marks(who):
            state = [health, "".join(mark.sign for mark in marks) + " " + ", ".join(mark.title for mark in marks)]
        else:
            state = [health, say(round_of(view))]
        line = " · ".join(filter(None, (me.name, *state)))
        actions = (me.actions or 0, me.actions_a_turn or 0) if mine else None
        return _Banner(say(headline), line, mine or (asked and not seat.away), actions)

    def _draw_banner(self, banner: _Banner) -> None:
        with box("kr-banner-headline"):
            heading(banner.headline, 1)
            if banner.actions is not None:
                pips(self._page, *banner.actions, _ACTIONS_LEFT, _MOST_PIPS)
        ui.label(banner.line).classes("kr-banner-line")

    def _draw_switcher(self, shown: tuple[list[tuple[str, str]], str]) -> None:
        own, who = shown
        for id, name in own if len(own) > 1 else ():
            with pressable("", partial(self._take, id)) as button:
                flag(button, "aria-pressed", id == who)
                ui.label(name)

    def _tab_button(self, tab: str, icon: str, label: Text) -> ui.element:
        with pressable("", partial(self._show_tab, tab)).props(f"data-tab={tab}") as button:
            ui.icon(icon)
            ui.label(self._page.say(label))
        return button

    def _show_tab(self, tab: str) -> None:
        self._tab = tab
        self.refresh()

    def _take(self, id: str) -> None:
        self._aiming.forget()
        self._controller.take(id)
        self.refresh()

    def _may_act(self) -> bool:
        """Returns whether a tap may aim: not while the dock shows something else, and so no preview."""
        session = self._session
        if not session.valid or self._session.game.seat_of(self._controller.who or "").away:
            return False
        return not (session.game.question or session.game.under_way)

    def _hold_map(self, spot: Spot) -> None:
        self._map_tool.point_at(spot.square)

    def _tap_map(self, spot: Spot) -> None:
        if self._map_tool.in_hand:
            self._map_tool.click(spot.square)
            return
        self._watched.point_at(spot.square)
        if self._markers.tap(spot.square):
            self.refresh()
        if not (self._may_act() and self._aiming.tap_map(spot)) and spot.token is not None:
            self._dock.look_at(spot.token)

    def _tap_creature(self, id: str) -> None:
        if not (self._may_act() and self._aiming.tap_creature(id)):
            self._dock.look_at(id)

"""The bottom of the phone's screen, where the thumb is. It shows one thing at a time: what to do next."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from nicegui import ui

from krallen.rules.actions.basic import EndTurn
from krallen.rules.checks import AnyCheck
from krallen.table.seats import Seat
from krallen.views.offers import Offer
from krallen.views.state import CreatureView
from krallen.web.play.ability_fields import AbilityFields
from krallen.web.play.controller import Intent
from krallen.web.play.game_screens import CheckButton
from krallen.web.play.offers import ABILITIES, GROUPS, NOBODY_IN_REACH, icon_of, own_abilities, shortlist
from krallen.web.play.options_panel import OptionsPanel
from krallen.web.play.parts import Redrawn, attempt, box, drawer
from krallen.web.play.preview import odds_in_brief
from krallen.web.play.questions import QuestionPanel
from krallen.web.play.resources import Resources
from krallen.web.play.sheet_card import SheetCard
from krallen.web.play.wording import action_in_words
from krallen.web.players.action_list import ActionList
from krallen.web.players.aiming import Aiming
from krallen.web.players.check_list import CheckList
from krallen.web.players.confirming import Confirmation
from krallen.web.players.dice_drawer import dice_box_button
from krallen.web.players.latest import Latest
from krallen.web.players.tabs.for_me import TAKE_OVER
from krallen.web.shell import Page
from krallen.web.widgets import Button
from krallen.words import Text

_BACK = Text("Back", "Zurück")
_ACTIONS = Text("All actions", "Alle Aktionen")
_OPTIONS = Text("Options", "Optionen")
_WHOM = Text("On whom?", "Auf wen?")
_WHERE = Text("Tap a square on the map.", "Tippe auf ein Feld der Karte.")
_WHICH_WAY = Text("Tap the map where it is to point.", "Tippe auf der Karte dorthin, wohin es zeigen soll.")
_SAFE = Text(
    "{who} is safe until the fight is over. You can still speak.",
    "{who} ist bis zum Ende des Kampfes sicher. Sprechen kannst du weiterhin.",
)
_DECLINED = Text("Not just now, says the GM.", "Gerade nicht, sagt die Spielleitung.")
SUGGESTED = Text("Your suggestion is with the GM:", "Dein Vorschlag liegt bei der Spielleitung:")
_UNDER_WAY = Text("Your move is under way:", "Dein Zug läuft:")


class _Idle(NamedTuple):
    offers: list[Offer]
    end_turn: Offer | None
    spent: bool
    note: str = ""
    has_abilities: bool = False


class _Aim(NamedTuple):
    offer: Offer
    targets: list[tuple[str, str, str]]
    """Id, name and odds."""
    at_square: bool


class _Proposed(NamedTuple):
    id: str
    words: str


class _UnderWay(NamedTuple):
    words: str


class Dock(ui.element):
    def __init__(self, page: Page, aiming: Aiming) -> None:
        super().__init__()
        self._page, self._aiming, self._controller, self._session = (
            page,
            aiming,
            aiming.controller,
            aiming.controller.session,
        )
        self._drawer: tuple[ui.dialog, Callable[[], object]] | None = None
        self._layout: object = None
        self._interruption: object = None
        """A new question, a pause or handing the character over closes the drawer."""
        with self.classes("kr-dock"):
            self._latest = Latest(page, self._session)
            self._buttons = Redrawn(self._draw).classes("kr-dock-buttons")
            self._confirmation = Confirmation(page, aiming, self._open_options)
            self._question = QuestionPanel(page, self._session, keys=False)

    def refresh(self, seat: Seat, intent: Intent | None) -> None:
        game = self._session.game
        question = None if seat.away else game.question
        self._question.refresh()
        self._question.visible = question is not None
        intent = None if question or seat.away or game.under_way else intent
        self._confirmation.offer(intent)
        state = None if question or intent else seat if seat.away else self._state()
        self._buttons.show(state)
        self._latest.visible = intent is None and not isinstance(state, _Aim)
        view = game.view
        me = view.creatures[self._controller.who or ""]
        mine = view.turn == self._controller.who
        self._latest.refresh(first_move=mine and view.round == 1 and me.actions == me.actions_a_turn and not question)
        self._settle((type(state), question and question.id, mine))
        interruption = question and question.id, game.paused, seat.away
        before, self._interruption = self._interruption, interruption
        if any(interruption) and interruption != before:
            self._close_drawer()
        elif self._drawer is not None and not self._drawer[0].is_deleted:
            self._drawer[1]()

    def _settle(self, layout: object) -> None:
        """Has new buttons ignore taps for a moment, so that a double tap does not land on one."""
        if layout != self._layout:
            self._layout = layout
            self.props["data-beat"] = "tock" if self.props.get("data-beat") == "tick" else "tick"

    def _state(self) -> _Idle | _Aim | _Proposed | _UnderWay:
        controller, game = self._controller, self._session.game
        if (command := game.under_way) is not None:
            return _UnderWay(action_in_words(game.planner(command.who or ""), command))
        if (offer := controller.chosen) is not None:
            return _Aim(offer, [self._target(id) for id in self._aiming.targets], controller.options.at_square)
        planner = controller.planner
        if (proposal := self._aiming.proposal) is not None:
            return _Proposed(proposal.id, action_in_words(planner, proposal.command))
        if planner.round and not planner.my_turn:
            note = self._page.say(_SAFE, who=planner.me.name) * (planner.me.status == "down")
            return _Idle(shortlist(controller), None, False, note)
        end_turn = next((one for one in controller.offers if isinstance(one.choice.command, EndTurn)), None)
        spent = planner.my_turn and not planner.me.actions
        declined = game.was_declined(planner.me.id)
        note = self._page.say(_DECLINED) * declined
        if spent:
            return _Idle([], end_turn, True, note, any(not one.refused for one in own_abilities(controller)))
        return _Idle(shortlist(controller), end_turn, False, note, bool(own_abilities(controller)))

    def _target(self, id: str) -> tuple[str, str, str]:
        intent, seen = self._controller.intent_on(id), self._session.game.view.creatures[id]
        odds = odds_in_brief(self._page, intent.preview) if intent else ""
        return id, seen.name, " · ".join(filter(None, (seen.at or "", odds, *(intent.preview.gains if intent else ()))))

    def _draw(self, state: _Idle | _Aim | _Proposed | _UnderWay | Seat | None) -> None:
        say, session = self._page.say, self._session
        if isinstance(state, _Idle):
            self._draw_idle(state)
        elif isinstance(state, _Aim):
            self._draw_aim(state)
        elif isinstance(state, _Proposed):
            ui.label(f"{say(SUGGESTED)} {state.words}").classes("kr-note kr-good")
            Button(say(Text("Withdraw it", "Zurückziehen")), partial(self._withdraw, state.id)).props("outline")
        elif isinstance(state, _UnderWay):
            ui.label(f"{say(_UNDER_WAY)} {state.words}").classes("kr-note kr-good").props("role=status")
        elif state is not None:
            take_over = partial(attempt, self._page, lambda: session.game.hand_to_gm(state.id, False))
            Button(say(TAKE_OVER, who=state.name), take_over, icon="pets")

    def _withdraw(self, proposal: str) -> None:
        attempt(self._page, lambda: self._session.game.answer(proposal, False))

    def _draw_idle(self, idle: _Idle) -> None:
        if idle.note:
            ui.label(idle.note).classes("kr-note kr-good kr-small")
        if idle.offers or idle.has_abilities:
            with box("kr-at-hand"):
                for offer in idle.offers:
                    why_not = offer.refused.reason if offer.refused else None
                    icon = icon_of(self._controller, offer)
                    button = Button(offer.caption, partial(self._pick, offer), icon=icon, why_not=why_not)
                    button.props("outline stack").props["data-do"] = offer.choice.command.do
                if idle.has_abilities:
                    label, icon = self._page.say(ABILITIES), GROUPS["ability"][0]
                    Button(label, self._open_abilities, icon=icon).props("outline stack")
        with box("kr-dock-row"):
            Button(self._page.say(_ACTIONS), self._open_actions, icon="apps").props("outline")
            if idle.end_turn is not None:
                end = partial(self._controller.choose if idle.spent else self._pick, idle.end_turn)
                Button(idle.end_turn.label, end).props("data-do=end_turn" + " outline" * (not idle.spent))

    def _draw_aim(self, aim: _Aim) -> None:
        say, at_creature = self._page.say, aim.offer.choice.aim == "target" and not aim.at_square
        if at_creature and aim.targets:
            ui.label(f"{aim.offer.label}: {say(_WHOM)}").classes("kr-title")
        else:
            ui.label(aim.offer.label).classes("kr-title")
            where = _WHICH_WAY if aim.offer.choice.aim == "direction" else _WHERE
            ui.label(say(NOBODY_IN_REACH if at_creature else where))
            ui.label(aim.offer.explains).classes("kr-muted kr-small kr-explains")
        AbilityFields(self._controller).refresh()
        with box("kr-aims"):
            for id, name, odds in aim.targets:
                with Button(name, partial(self._aiming.tap_creature, id)).props("outline"):
                    ui.label(odds).classes("kr-odds")
        with box("kr-dock-row"):
            Button(say(_BACK), self._aiming.cancel, icon="arrow_back").props("outline")
            if aim.offer.group == "attack":
                Button(say(_OPTIONS), self._open_options, icon="tune").props("outline")

    def _pick(self, offer: Offer) -> None:
        self._close_drawer()
        controller = self._controller
        if isinstance(offer.choice.command, AnyCheck) and controller.screens.check_buttons(controller.planner.me):
            with drawer(self._page, offer.label, _BACK) as opened:
                dice_box_button(controller, self._close_drawer)
                checks = CheckList(controller, self._pick_check)
            self._keep(opened, checks.refresh)
        else:
            self._aiming.pick(offer)

    def _pick_check(self, check: CheckButton) -> None:
        self._close_drawer()
        self._aiming.pick_check(check)

    def look_at(self, id: str) -> None:
        """Tells what is known of a creature, for as long as it is known."""

        def seen() -> CreatureView | None:
            return self._session.game.view.creatures.get(id)

        if self._session.valid and (creature := seen()) is not None:
            with drawer(self._page, creature.name, _BACK) as opened:
                card = SheetCard(self._page, self._session)
            self._keep(opened, lambda: card.show(id) if seen() else self._close_drawer())

    def _open_actions(self) -> None:
        with drawer(self._page, _ACTIONS, _BACK) as opened:
            offers = ActionList(self._page, self._pick)
        self._keep(opened, lambda: offers.show((self._controller.offers, bool(self._controller.planner.round))))

    def _open_abilities(self) -> None:
        controller = self._controller
        with drawer(self._page, ABILITIES, _BACK) as opened:
            resources, offers = Resources(self._page, self._session), ActionList(self._page, self._pick, in_full=True)

        def refresh() -> None:
            resources.show_of(controller.who)
            offers.show((own_abilities(controller), bool(controller.planner.round)))

        self._keep(opened, refresh)

    def _open_options(self) -> None:
        self._aiming.settle_choice()
        with drawer(self._page, _OPTIONS, Text("Done", "Fertig")) as opened:
            options = OptionsPanel(self._page, self._controller)
        self._keep(opened, options.refresh)

    def _keep(self, opened: ui.dialog, refresh: Callable[[], object]) -> None:
        """Makes this the one open drawer, and keeps it up to date."""
        self._close_drawer()
        self._drawer = opened, refresh
        refresh()

    def _close_drawer(self) -> None:
        if self._drawer is not None and not self._drawer[0].is_deleted:
            self._drawer[0].close()
        self._drawer = None

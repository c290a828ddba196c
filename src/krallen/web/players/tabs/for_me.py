"""The phone's last tab: a pause, requests to the GM, and how this player likes to be asked."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from nicegui import ui

from krallen.table.preferences import Standing
from krallen.table.seats import Seat
from krallen.table.session import ViewerSession
from krallen.web.play.parts import Redrawn, attempt, box, pressable
from krallen.web.players.extensions import PhoneContext, PhoneTab
from krallen.web.widgets import choice, heading
from krallen.words import Text

PAUSE = Text("Pause the game", "Pause machen")
TAKE_OVER = Text("Play {who} myself again", "{who} wieder selbst spielen")

_NOBODY_LEARNS = Text("Nobody learns that it was you.", "Niemand erfährt, dass du es warst.")
_ANSWERS: dict[Standing, Text] = {
    "ask": Text("Ask me", "Frag mich"),
    "always": Text("Always", "Immer"),
    "never": Text("Never", "Nie"),
}
_DICE = {False: Text("On the phone", "Am Handy"), True: Text("Real dice", "Echte Würfel")}
_NO_REAL_DICE = Text(
    "The phone rolls for you. If you prefer real dice, tell the GM.",
    "Das Handy würfelt für dich. Magst du lieber echte Würfel, sag es der Spielleitung.",
)


class _Settings(NamedTuple):
    seat: Seat
    creature: str
    name: str
    real_dice: bool
    may_choose_dice: bool
    standing: dict[str, Standing]


class ForMeTab(ui.element):
    def __init__(self, phone: PhoneContext) -> None:
        super().__init__()
        page, self._page, self._session, self._controller = phone.page, phone.page, phone.session, phone.controller
        with self.classes("kr-for-me"):
            with box("kr-for-me-row"):
                ui.label(page.say(Text("Language, light or dark", "Sprache, hell oder dunkel")))
                page.preferences()
            self._settings = Redrawn(self._draw).classes("kr-for-me")
            self._request("spa", page.say(PAUSE), page.say(_NOBODY_LEARNS), ViewerSession.pause)

    def refresh(self) -> None:
        game, me, decisions = self._session.game, self._controller.planner.me, self._controller.screens.decisions
        seat = game.seat_of(me.id)
        real = game.rolls_real_dice(seat.id)
        standing = {id: answer for id, answer in game.standing_answers(me.id).items() if id in decisions}
        standing = {id: answer for id, answer in standing.items() if self._controller.screens.is_asked(me, id)}
        self._settings.show(_Settings(seat, me.id, me.name, real, real or game.may_choose_real_dice, standing))

    def _draw(self, settings: _Settings) -> None:
        say, seat = self._page.say, settings.seat
        with box("kr-panel kr-play-settings"):
            heading(say(Text("How I play {who}", "So spiele ich {who}"), who=settings.name))
            if settings.may_choose_dice:
                keep_dice = partial(self._set_dice, seat.id)
                choice(self._page, Text("Dice", "Würfeln"), _DICE, settings.real_dice, keep_dice).props("spread")
            else:
                ui.label(say(_NO_REAL_DICE)).classes("kr-muted")
            for decision, answer in settings.standing.items():
                keep = partial(self._set_standing, settings.creature, decision)
                label = self._controller.screens.decisions[decision].for_player
                choice(self._page, label, _ANSWERS, answer, keep).props("spread")
        self._draw_requests(seat)

    def _draw_requests(self, seat: Seat) -> None:
        say = self._page.say
        handing = TAKE_OVER if seat.away else Text("Hand {who} to the GM", "{who} an die Spielleitung geben")
        self._request(
            "volunteer_activism",
            say(handing, who=seat.name),
            say(
                Text("The GM is playing for you.", "Die Spielleitung spielt gerade für dich.")
                if seat.away
                else Text("For as long as you like.", "So lange du möchtest.")
            ),
            lambda game: game.hand_to_gm(seat.id, not seat.away),
        )
        asked = Text("The GM has your request.", "Die Spielleitung hat deine Bitte.")
        self._request(
            "undo",
            say(
                Text("Leave the move as it is", "Den Zug doch lassen")
                if seat.taking_back
                else Text("Take a move back", "Einen Zug zurücknehmen")
            ),
            say(asked if seat.taking_back else Text("This asks the GM.", "Die Spielleitung wird gefragt.")),
            lambda game: game.request_undo(seat.id, not seat.taking_back),
        )

    def _request(self, icon: str, label: str, aside: str, call: Callable[[ViewerSession], object]) -> None:
        with pressable("kr-row-button kr-settling", lambda: self._do(call)):
            ui.icon(icon)
            with box():
                ui.label(label).classes("font-bold")
                ui.label(aside).classes("kr-muted")

    def _set_dice(self, hero: str, real: bool) -> None:
        self._do(lambda game: game.set_real_dice(hero, real))

    def _set_standing(self, creature: str, decision: str, answer: Standing) -> None:
        self._do(lambda game: game.set_standing_answer(creature, decision, answer))

    def _do(self, call: Callable[[ViewerSession], object]) -> None:
        attempt(self._page, lambda: call(self._session.game))


TAB = PhoneTab("more", "favorite_border", Text("For me", "Für mich"), ForMeTab, rank=90)

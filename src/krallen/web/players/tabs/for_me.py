"""The phone's last tab: a pause, wishes to the GM, and how this player likes to be asked."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from krallen.web.session import Session
from nicegui import ui

from krallen.table import Seat, Table
from krallen.table.preferences import Decision, Standing
from krallen.web.play.parts import Redrawn, attempt, box, pressable
from krallen.web.shell import Page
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
_DECISIONS: dict[Decision, Text] = {
    "opportunity": Text("Take opportunity attacks", "Gelegenheitsangriffe nutzen"),
    "go_down": Text("When wounded, go down before more harm", "Verletzt zu Boden gehen, bevor mehr passiert"),
}
_DICE = {False: Text("On the phone", "Am Handy"), True: Text("Real dice", "Echte Würfel")}
_NO_REAL_DICE = Text(
    "The phone rolls for you. If you prefer real dice, tell the GM.",
    "Das Handy würfelt für dich. Magst du lieber echte Würfel, sag es der Spielleitung.",
)


class _Habits(NamedTuple):
    seat: Seat
    creature: str
    name: str
    real_dice: bool
    may_choose_dice: bool
    standing: dict[Decision, Standing]


class Wishes(ui.element):
    def __init__(self, page: Page, session: Session) -> None:
        super().__init__()
        self._page, self._session = page, session
        with self.classes("kr-wishes"):
            with box("kr-wish-row"):
                ui.label(page.say(Text("Language, light or dark", "Sprache, hell oder dunkel")))
                page.preferences()
            self._habits = Redrawn(self._draw).classes("kr-wishes")
            self._wish("spa", page.say(PAUSE), page.say(_NOBODY_LEARNS), Table.pause)

    def show(self, creature: str, seat: Seat) -> None:
        """For one of the viewer's creatures, and the seat from which it is played."""
        table = self._session.table
        fight, preferences = table.fight(self._session.viewer), table.preferences
        real = preferences.rolls_real_dice(fight, seat.id)
        decisions = _DECISIONS if fight.scene.rules == "kuk" else {}
        standing = {decision: preferences.standing_answer(fight, creature, decision) for decision in decisions}
        name = fight.creatures[creature].name
        self._habits.show(_Habits(seat, creature, name, real, real or preferences.seats_give_dice, standing))

    def _draw(self, habits: _Habits) -> None:
        say, seat = self._page.say, habits.seat
        with box("kr-panel kr-habits"):
            heading(say(Text("How I play {who}", "So spiele ich {who}"), who=habits.name))
            if habits.may_choose_dice:
                keep_dice = partial(self._set_dice, seat.id)
                choice(self._page, Text("Dice", "Würfeln"), _DICE, habits.real_dice, keep_dice).props("spread")
            else:
                ui.label(say(_NO_REAL_DICE)).classes("kr-muted")
            for decision, answer in habits.standing.items():
                keep = partial(self._set_standing, habits.creature, decision)
                choice(self._page, _DECISIONS[decision], _ANSWERS, answer, keep).props("spread")
        self._draw_wishes(seat)

    def _draw_wishes(self, seat: Seat) -> None:
        say, viewer = self._page.say, self._session.viewer
        handing = TAKE_OVER if seat.away else Text("Hand {who} to the GM", "{who} an die Spielleitung geben")
        self._wish(
            "volunteer_activism",
            say(handing, who=seat.name),
            say(
                Text("The GM is playing for you.", "Die Spielleitung spielt gerade für dich.")
                if seat.away
                else Text("For as long as you like.", "So lange du möchtest.")
            ),
            lambda table: table.seats.hand_to_gm(viewer, seat.id, not seat.away),
        )
        asked = Text("The GM has your wish.", "Die Spielleitung hat deinen Wunsch.")
        self._wish(
            "undo",
            say(
                Text("Leave the move as it is", "Den Zug doch lassen")
                if seat.taking_back
                else Text("Take a move back", "Einen Zug zurücknehmen")
            ),
            say(asked if seat.taking_back else Text("This asks the GM.", "Die Spielleitung wird gefragt.")),
            lambda table: table.seats.ask_to_take_back(viewer, seat.id, not seat.taking_back),
        )

    def _wish(self, icon: str, label: str, aside: str, work: Callable[[Table], object]) -> None:
        with pressable("kr-row-button kr-settling", lambda: self._do(work)):
            ui.icon(icon)
            with box():
                ui.label(label).classes("font-bold")
                ui.label(aside).classes("kr-muted")

    def _set_dice(self, hero: str, real: bool) -> None:
        self._do(lambda table: table.set_real_dice(self._session.viewer, hero, real))

    def _set_standing(self, creature: str, decision: Decision, answer: Standing) -> None:
        self._do(lambda table: table.set_standing_answer(self._session.viewer, creature, decision, answer))

    def _do(self, work: Callable[[Table], object]) -> None:
        attempt(self._page, lambda: work(self._session.table))

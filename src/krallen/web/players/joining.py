"""A guest's way to a seat: choose characters, wait for the GM's nod, and go on to the phone's screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from nicegui import ui

from krallen.files.pictures import is_hash
from krallen.table.errors import Forbidden
from krallen.table.lobby import Lobby, OfferedHero
from krallen.web import leaving
from krallen.web.play.parts import Redrawn, attempt, box, flag, pressable
from krallen.web.players.offline import offline_note
from krallen.web.shell import Page
from krallen.web.widgets import Button, heading
from krallen.words import Text

_WHO = Text("Who would you like to play?", "Wen möchtest du spielen?")
_SEVERAL = Text("You can choose more than one.", "Du kannst auch mehrere wählen.")
_NO_HEROES = Text(
    "There are no characters yet. They appear here as soon as the GM adds them.",
    "Es gibt noch keine Figuren. Sie erscheinen hier, sobald die Spielleitung sie anlegt.",
)
_ASKED = Text("Nearly there", "Gleich geht es los")
_THEN = Text("As soon as the GM says yes, you are in.", "Sobald die Spielleitung zustimmt, bist du dabei.")
_NOT_THIS_TIME = Text(
    "That did not work out. Have a word with the GM, then choose again.",
    "Das hat nicht geklappt. Sprich kurz mit der Spielleitung und wähle dann noch einmal.",
)


class EarlierSeat(NamedTuple):
    """The seat that this browser had before."""

    token: str
    heroes: tuple[str, ...]


class Joining:
    """The ticket is kept in the page's address, so a phone that reloads keeps its place in the queue."""

    def __init__(
        self, page: Page, lobby: Callable[[], Lobby | None], code: str, ticket: str | None, earlier: EarlierSeat | None
    ) -> None:
        """`lobby` returns None once the invitation has ended."""
        self._page, self._lobby, self._code, self._ticket = page, lobby, code, ticket
        self._chosen: list[str] = []
        with box("kr-join") as self._choosing:
            heading(page.say(_WHO), 1)
            self._turned_away = ui.label(page.say(_NOT_THIS_TIME)).classes("kr-note").props("role=alert")
            self._turned_away.visible = False
            self._offer_return(earlier)
            self._heroes = Redrawn(self._draw_heroes).classes("kr-join-heroes")
            with box("kr-join-foot"):
                self._name = ui.input(page.say(Text("Your name, if you like", "Dein Name, wenn du magst")))
                self._name.props("maxlength=40 autocomplete=off")
                self._ask_button = Button(page.say(Text("Join", "Mitspielen")), self._ask, icon="pets")
        with box("kr-join kr-join-waiting").props("role=status") as self._waiting:
            box("kr-paw", "span")
            heading(page.say(_ASKED), 1)
            ui.label(page.say(_THEN))
            ui.button(page.say(Text("Choose again", "Anders wählen")), on_click=self._withdraw).props("outline")
        offline_note(page)
        self.refresh()

    def refresh(self) -> None:
        if (lobby := self._lobby()) is None:
            leaving.reload()
            return
        try:
            token = None if self._ticket is None else lobby.token_for(self._ticket)
        except Forbidden:
            self._turned_away.visible, token = True, None
            self._hold(None)
        if token is not None:
            leaving.replace_with(f"/play?t={token}")
        heroes = lobby.heroes()
        self._chosen = [id for id in self._chosen if any(hero.id == id for hero in heroes)]
        self._heroes.show((heroes, tuple(self._chosen)))
        self._ask_button.grey(
            None if self._chosen else self._page.say(Text("Choose first.", "Wähle zuerst eine Figur."))
        )
        self._choosing.visible, self._waiting.visible = self._ticket is None, self._ticket is not None

    def _offer_return(self, earlier: EarlierSeat | None) -> None:
        """Builds a button back to the browser's earlier seat, if it had one."""
        if earlier is not None and (lobby := self._lobby()) is not None:
            names = " & ".join(hero.name for hero in lobby.heroes() if hero.id in earlier.heroes)
            label = self._page.say(Text("Go on as {who}", "Weiter als {who}"), who=names)
            ui.button(label, icon="login").props["href"] = f"/play?t={earlier.token}"

    def _draw_heroes(self, shown: tuple[list[OfferedHero], tuple[str, ...]]) -> None:
        heroes, chosen = shown
        ui.label(self._page.say(_SEVERAL if heroes else _NO_HEROES)).classes("kr-muted")
        for hero in heroes:
            with pressable("kr-hero", partial(self._toggle, hero.id)) as card:
                flag(card, "aria-pressed", hero.id in chosen)
                sign = hero.portrait if hero.portrait and not is_hash(hero.portrait) else hero.name[0].upper()
                ui.label(sign).classes("kr-hero-sign").props("aria-hidden=true")
                ui.label(hero.name).classes("kr-title")
                if hero.taken:
                    ui.label(self._page.say(Text("taken", "vergeben"))).classes("kr-tag")
                ui.icon("check_circle" if hero.id in chosen else "radio_button_unchecked")

    def _toggle(self, id: str) -> None:
        self._chosen = [one for one in self._chosen if one != id] if id in self._chosen else [*self._chosen, id]
        self.refresh()

    def _ask(self) -> None:
        lobby = self._lobby()
        if lobby is not None and self._ticket is None and self._chosen:
            (hero, *also), name = self._chosen, str(self._name.value or "").strip()
            attempt(self._page, lambda: self._hold(lobby.ask_for(hero, name, also=tuple(also))))
            self._turned_away.visible = False
        self.refresh()

    def _withdraw(self) -> None:
        lobby, ticket = self._lobby(), self._ticket
        if lobby is None or ticket is None or attempt(self._page, lambda: lobby.withdraw(ticket)):
            self._hold(None)
        self.refresh()

    def _hold(self, ticket: str | None) -> None:
        self._ticket = ticket
        ui.navigate.history.replace(f"/join?t={self._code}" + (f"&ticket={ticket}" if ticket else ""))

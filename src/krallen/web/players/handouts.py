"""What the GM shows, on the TV and on a phone."""

from nicegui import ui

from krallen.engine.handouts import Handout
from krallen.web.components.pages import Pages
from krallen.web.illustrations import illustration
from krallen.web.play.handouts import LAST_TIME, title_of
from krallen.web.play.parts import Redrawn, box, drawer, flag, pressable
from krallen.web.players import last_time
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.web.widgets import heading
from krallen.words import Text

BACK = Text("Back to the game", "Zurück zum Spiel")

_FROM_THE_GM = Text("From the GM", "Von der Spielleitung")
_LOOK = Text("View", "Ansehen")
_SHORT_TEXT = 160


class TvHandout(Redrawn[tuple[list[Handout | None], int]]):
    """Covers the map, and leaves the order and the rolls in view."""

    def __init__(self, page: Page, session: PageSession) -> None:
        super().__init__(lambda shown: self._draw_one(*shown[0]) if shown[0] else None)
        self._page, self._session = page, session
        self.classes("kr-tv-handout")

    def refresh(self) -> None:
        game = self._session.game
        handouts = game.handouts[-1:]
        evening = game.previous_evening if None in handouts else None
        self.show((handouts, evening.number if evening else 0))
        self.visible = bool(handouts)

    def _draw_one(self, handout: Handout | None) -> None:
        page = self._page
        if handout is None:
            with box("kr-tv-words"):
                heading(page.say(LAST_TIME))
                with Pages():
                    last_time.draw_story(page, self._session.game)
            return
        if handout.picture:
            illustration(handout.picture, self._session.token, page.say(title_of(handout)))
        if handout.name or handout.text:
            with box("kr-tv-words") as words:
                flag(words, "data-short", short := len(handout.text) <= _SHORT_TEXT and handout.text.count("\n") < 3)
                if handout.name:
                    heading(handout.name)
                with box() if short else Pages():
                    ui.label(handout.text).classes("kr-handout-text")


class PhoneHandouts:
    """Opens what is newly shown. A button in the banner opens it again, for as long as the GM shows it."""

    def __init__(self, page: Page, session: PageSession) -> None:
        self._page, self._session = page, session
        self._shown: list[Handout | None] = []
        self._drawer: ui.dialog | None = None
        with pressable("kr-pause kr-look", self._open) as self._button:
            ui.icon("image")
            ui.label(page.say(_LOOK))

    def refresh(self) -> None:
        before, now = self._shown, self._session.game.handouts
        self._button.visible = bool(now)
        if set(before) == set(now):
            return
        new = [one for one in now if one not in before]
        self._shown = [*reversed(new), *(one for one in before if one in now)]
        if self._close() or new:
            self._open()

    def _close(self) -> bool:
        """Returns whether it was open."""
        if self._drawer is None or self._drawer.is_deleted or not self._drawer.value:
            return False
        self._drawer.close()
        return True

    def _open(self) -> None:
        self._close()
        if self._shown:
            with drawer(self._page, _FROM_THE_GM, BACK) as self._drawer:
                for handout in self._shown:
                    with box("kr-handout", "section"):
                        self._draw(handout)

    def _draw(self, handout: Handout | None) -> None:
        page = self._page
        if handout is None:
            heading(page.say(LAST_TIME), 3)
            last_time.draw_story_with_switch(page, self._session)
            return
        if handout.name:
            heading(handout.name, 3)
        if handout.picture:
            illustration(handout.picture, self._session.token, page.say(title_of(handout)))
        if handout.text:
            ui.label(handout.text).classes("kr-handout-text")

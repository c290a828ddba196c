"""The coach's card above the map."""

from msgspec import structs
from nicegui import ui

from krallen.board import column, parse_square, row
from krallen.games.kuk.screens.lesson import tips
from krallen.games.kuk.screens.lesson.advice import advice_for, followed
from krallen.games.kuk.screens.lesson.progress import Progress, progress_of, save_progress
from krallen.games.kuk.screens.lesson.scene import HERO
from krallen.games.kuk.screens.lesson.tips import Topic
from krallen.views import GM
from krallen.web.access import GmSession
from krallen.web.errors import showing_errors
from krallen.web.shell import Page
from krallen.web.widgets import heading
from krallen.words import Text


def add_coach(page: Page, session: GmSession) -> None:
    """Builds the card here, if the game on the table is the lesson. It is hidden while the party is elsewhere."""
    progress = progress_of(session.host)
    if progress.game is not None and progress.game == session.host.game_id:
        _Coach(page, session, progress)


class _Coach(ui.element):
    def __init__(self, page: Page, session: GmSession, progress: Progress) -> None:
        super().__init__("section")
        self._page, self._session, self._progress = page, session, progress
        self._revision = session.table.revision(GM)
        say = page.say
        page.use_stylesheet("lesson.css")
        self.classes("kr-coach").props["aria-label"] = say(Text("The lesson", "Die Einführung"))
        with self:
            ui.label("🦉").classes("kr-coach-face").props("aria-hidden=true")
            with ui.element().classes("kr-coach-words").props("aria-live=polite aria-atomic=true"):
                self._title = heading("")
                self._keys = ui.label().classes("kr-coach-keys")
                self._words = ui.label().classes("kr-coach-text")
            with ui.element().classes("kr-coach-buttons"):
                self._next = ui.button(say(Text("Next", "Weiter")), on_click=self._read)
                self._finish = ui.button(say(Text("To the Start screen", "Zur Startseite")), on_click=self._leave)
                skip = Text("Skip the lesson", "Einführung beenden")
                self._skip = ui.button(say(skip), on_click=self._leave).props("flat")
            self._bar = ui.element().classes("kr-coach-bar").props("role=progressbar")
            self._bar.props.update({"aria-label": say(Text("Progress", "Fortschritt")), "aria-valuemax": len(Topic)})
        self._show()
        session.follow(self._catch_up)

    def _catch_up(self) -> None:
        table = self._session.table
        if (revision := table.revision(GM)) != self._revision:
            self._revision = revision
            if self.visible and not self._moved_on and followed(self._tip, table):
                self._learn()
            self._show()

    @property
    def _moved_on(self) -> bool:
        return self._session.table.places[0].number > 0

    def _read(self) -> None:
        if self._tip.to_read and self._session.valid:
            self._learn()
            self._show()

    def _learn(self) -> None:
        if self._tip.topic is not None:
            self._progress = structs.replace(self._progress, learned=self._progress.learned | {self._tip.topic.value})
            with showing_errors(self._page):
                save_progress(self._session.host, self._progress)

    def _leave(self) -> None:
        with showing_errors(self._page):
            save_progress(self._session.host, Progress())
            ui.navigate.to("/")

    def _show(self) -> None:
        self.visible = not self._moved_on
        if self._moved_on:
            self.props.update({"data-points": "", "data-square": ""})
            return
        table, say = self._session.table, self._page.say
        self._tip, square, gaps = advice_for(table, self._progress.learned)
        tip, hero = self._tip, table.fight(GM).creatures.get(HERO)
        over = tip is tips.ONWARDS
        self._title.text = say(tip.title)
        self._words.text = say(tip.words, hero=hero.name if hero else "", square=square, **gaps)
        self._keys.text = say(Text("Keys: {keys}", "Tasten: {keys}"), keys=tip.keys) if tip.keys else ""
        self._next.visible, self._finish.visible, self._skip.visible = tip.to_read, over, not over
        done = len(Topic) if over else len(self._progress.learned)
        self._bar.style(f"width: {done / len(Topic):.0%}").props["aria-valuenow"] = done
        self.props.update({"data-points": tip.points_at or "", "data-square": square or ""})
        if (at := parse_square(square or "")) is not None:
            self.client.content.style(f"--coach-column: {column(at)}; --coach-row: {row(at)}")
        if tip.to_read:
            self.client.run_javascript(f"getHtmlElement({self._next.id})?.focus()")

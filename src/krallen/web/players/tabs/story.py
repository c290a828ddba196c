"""The phone's tab with the story, and the way to that of last time."""

from nicegui import ui

from krallen.web.components import StoryLog
from krallen.web.play.display import GameDisplay
from krallen.web.play.handouts import LAST_TIME
from krallen.web.play.parts import drawer
from krallen.web.players.extensions import PhoneContext, PhoneTab
from krallen.web.players.handouts import BACK
from krallen.web.players.last_time import draw_story_with_switch
from krallen.words import Text


class StoryTab:
    def __init__(self, phone: PhoneContext) -> None:
        page, session = self._page, self._session = phone.page, phone.session
        self._last_time = ui.button(page.say(LAST_TIME), icon="history", on_click=self._open_last_time)
        self._last_time.props("flat").classes("kr-last-time")
        self._display = GameDisplay(page, session, log=StoryLog(page))

    def refresh(self) -> None:
        self._last_time.visible = self._session.game.previous_evening is not None
        self._display.refresh()

    def _open_last_time(self) -> None:
        with drawer(self._page, LAST_TIME, BACK):
            draw_story_with_switch(self._page, self._session)


TAB = PhoneTab("story", "menu_book", Text("Story", "Geschichte"), StoryTab, rank=80)

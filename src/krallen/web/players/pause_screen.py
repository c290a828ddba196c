"""The pause: anyone may ask for it, nobody is named, and every screen shows a quiet pond."""

from nicegui import ui

from krallen.web.pause import A_PAUSE, pause_picture
from krallen.web.play.parts import Redrawn, box
from krallen.web.shell import Page
from krallen.web.widgets import heading
from krallen.words import Text

_TAKE_YOUR_TIME = Text("Take your time. The story will wait.", "Lasst euch Zeit. Die Geschichte wartet.")


class PauseScreen(Redrawn[bool]):
    """Takes the place of a players' screen while the game is paused. It looks the same to whoever asked for that."""

    def __init__(self, page: Page, screen: ui.element) -> None:
        super().__init__(self._draw_pause)
        self.classes("kr-pause-screen").props("role=status")
        self._page, self._screen = page, screen

    def _draw_pause(self, paused: bool) -> None:
        # The screen keeps its size underneath, so the map comes back as it was left.
        self._screen.classes("invisible" if paused else None, remove=None if paused else "invisible")
        if paused:
            pause_picture(self._page)
            with box("kr-pause-screen-words"):
                heading(self._page.say(A_PAUSE), 1)
                ui.label(self._page.say(_TAKE_YOUR_TIME))

"""“Last time”: the viewer's own story of the previous evening."""

from nicegui import ui

from krallen.table.session import ViewerSession
from krallen.web.play.parts import Redrawn
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.words import Text

_IN_FULL = Text("Every move and roll", "Jeder Zug und jeder Wurf")
_NOTHING = Text("There is nothing to tell of it.", "Davon gibt es nichts zu erzählen.")


def draw_story(page: Page, game: ViewerSession, *, in_full: bool = False) -> None:
    """Draws the evening, by default in brief. Its lines are one element, however many they are."""
    if (evening := game.previous_evening) is not None:
        ui.label(page.say(evening.title)).classes("kr-eyebrow")
    lines = (
        [line for step in game.story_of_last_time() for line in step.lines] if in_full else game.recap_of_last_time()
    )
    ui.label("\n".join(line.text for line in lines if line.kind != "turn") or page.say(_NOTHING)).classes("kr-recap")


def draw_story_with_switch(page: Page, session: PageSession) -> None:
    ui.switch(page.say(_IN_FULL), on_change=lambda event: story.show(event.value))
    story: Redrawn[bool] = Redrawn(lambda in_full: draw_story(page, session.game, in_full=in_full))
    story.show(False)

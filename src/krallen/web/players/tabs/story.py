"""The phone's tab with the story."""

from krallen.web.components import StoryLog
from krallen.web.play.display import GameDisplay
from krallen.web.players.extensions import PhoneContext, PhoneTab
from krallen.words import Text


def _build(phone: PhoneContext) -> GameDisplay:
    return GameDisplay(phone.page, phone.session, log=StoryLog(phone.page))


TAB = PhoneTab("story", "menu_book", Text("Story", "Geschichte"), _build, rank=80)

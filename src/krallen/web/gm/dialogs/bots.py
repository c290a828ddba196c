"""Which bot advises and plays for each side."""

from functools import partial

from krallen.bots import BOTS
from krallen.engine.scene import NEUTRAL
from krallen.engine.terms import side_name
from krallen.views import GM
from krallen.web.errors import showing_errors
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.gm.extensions import GameMenuItem
from krallen.web.widgets import dialog
from krallen.words import Text

TITLE = Text("How the bot plays", "Wie der Bot spielt")

_USUAL = "careful"


def bot_of(gm: GmContext, side: str) -> str:
    bot = gm.table.preferences.bots.get(side, _USUAL)
    return bot if bot in BOTS else _USUAL


def choose_bots(gm: GmContext) -> None:
    page, names = gm.page, {id: bot.name for id, bot in BOTS.items()}

    def prefer(side: str, bot: str) -> None:
        with showing_errors(page):
            gm.table.prefer(GM, bots=gm.table.preferences.bots | {side: bot})

    with dialog(page, TITLE) as box:
        for side in parts.sides_of(gm.fight):
            if side != NEUTRAL:
                parts.live_choice(gm, side_name(side), names, partial(bot_of, gm, side), partial(prefer, side))
        for bot in BOTS.values():
            parts.hint(page, f"{page.say(bot.name)}: {page.say(bot.explains)}")
        parts.done_button(page, box)


ITEM = GameMenuItem("smart_toy", TITLE, choose_bots, 310)

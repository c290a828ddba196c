"""On the action bar while exploring: things, calling for a check, and the dice box."""

from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs.called_checks import CALL, call_for_check, can_call
from krallen.web.gm.dialogs.dice_box import open_dice_box
from krallen.web.gm.dialogs.things import show_things
from krallen.web.gm.extensions import BarTool
from krallen.web.play.dice_box import DICE_BOX
from krallen.web.play.inventory import THINGS
from krallen.web.play.parts import box
from krallen.web.widgets import icon_button


class ExploringButtons:
    def __init__(self, gm: GmContext) -> None:
        self._gm, say = gm, gm.page.say
        with box("kr-bar-tools kr-desktop-only") as self._row:
            icon_button("backpack", say(THINGS), lambda: show_things(gm, gm.controller.who or ""))
            self._call = icon_button("groups", say(CALL), lambda: call_for_check(gm))
            icon_button("casino", say(DICE_BOX), lambda: open_dice_box(gm))

    def refresh(self) -> None:
        self._row.visible = not self._gm.fight.round and self._gm.controller.who is not None
        self._call.visible = can_call(self._gm)


TOOL = BarTool(ExploringButtons, rank=30)

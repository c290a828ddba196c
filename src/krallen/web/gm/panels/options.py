"""The tab with the options of the next action."""

from krallen.web.gm.extensions import SidePanel
from krallen.web.play.options_panel import OptionsPanel
from krallen.words import Text

PANEL = SidePanel("options", Text("Options", "Optionen"), lambda gm: OptionsPanel(gm.page, gm.controller), rank=20)

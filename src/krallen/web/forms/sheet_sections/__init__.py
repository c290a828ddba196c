"""The sections of the sheet form that every game has. A game adds or replaces some in `screens/sheet_sections`."""

from krallen.web.forms.sections import Tab
from krallen.words import Text

OVERVIEW = Tab(10, Text("Overview", "Überblick"))
MORE = Tab(90, Text("More", "Mehr"))

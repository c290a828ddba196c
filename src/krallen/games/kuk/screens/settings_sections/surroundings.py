"""The weather, the earshot, and whether everyone is ready."""

from krallen.web.forms.fields import Options, row
from krallen.web.forms.sections import section
from krallen.web.prepare.settings import SettingsEditor
from krallen.web.prepare.settings_sections import EARSHOT, STORY
from krallen.words import Text

_WEATHER: Options = {
    0: Text("0: calm", "0: ruhig"),
    1: Text("1: a breeze", "1: leichter Wind"),
    2: Text("2: wind and rain", "2: Wind und Regen"),
    3: Text("3: a gale", "3: Sturm"),
    4: Text("4: a tempest", "4: Unwetter"),
}


@section(STORY, 20)
def surroundings(settings: SettingsEditor) -> None:
    with row():
        settings.choice("weather", Text("Weather, for shots", "Wetter beim Schießen"), _WEATHER)
        settings.stepper("earshot", EARSHOT)
    ready = Text(
        "Everyone is ready, and defends until their first turn",
        "Alle sind kampfbereit und verteidigen sich bis zu ihrem ersten Zug",
    )
    settings.switch("ready", ready)

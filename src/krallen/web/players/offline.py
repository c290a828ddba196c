"""What a players' screen says while it cannot reach the table."""

from nicegui import ui

from krallen.web.play.parts import box
from krallen.web.shell import Page
from krallen.words import Text

_OFFLINE = Text("No connection to the table", "Keine Verbindung zum Spieltisch")
_ADVICE = Text(
    "Nothing is lost, and it goes on by itself. If this stays, check the Wi-Fi or ask the GM for the code.",
    "Nichts geht verloren, und es geht von selbst weiter. Bleibt das so, prüfe das WLAN oder lass dir von der "
    "Spielleitung den Code zeigen.",
)


def offline_note(page: Page) -> None:
    """Builds the note, which the stylesheet shows in place of NiceGUI's warning."""
    with box("kr-offline").props("role=status"):
        ui.icon("wifi_off")
        with box():
            ui.label(page.say(_OFFLINE)).classes("font-bold")
            ui.label(page.say(_ADVICE))

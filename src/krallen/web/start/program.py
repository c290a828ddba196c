"""The Start screen's row about the program itself: its version, its data folder, and quitting it."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from importlib.metadata import version
from ipaddress import ip_address
from pathlib import Path

from nicegui import run, ui

from krallen.plain_page import plain_page
from krallen.views import GM
from krallen.web.host import Host
from krallen.web.shell import Page
from krallen.web.widgets import dialog, dialog_actions
from krallen.words import Text

_QUIT = Text("Quit", "Beenden")
_OPEN_FOLDER = Text("Open the data folder", "Datenordner öffnen")
_FOLDER_IS = Text("The data folder is {folder}", "Der Datenordner ist {folder}")
_STILL_CONNECTED = Text(
    "Players or the TV are still connected. Everything is saved, and they can go on when you start Krallen again.",
    "Mitspielende oder der Fernseher sind noch verbunden. Alles ist gespeichert, und es geht weiter, "
    "wenn du Krallen wieder startest.",
)
_GOODBYE = (
    Text("Krallen has ended", "Krallen ist beendet"),
    Text("Everything is saved. You can close this page.", "Alles ist gespeichert. Du kannst diese Seite schließen."),
)


def program_row(page: Page, host: Host) -> None:
    with ui.element().classes("flex items-center gap-1 w-full"):
        ui.label(f"Krallen {version('krallen')}").classes("grow max-sm:w-full")
        if _is_on_this_machine():
            folder = ui.button(page.say(_OPEN_FOLDER), icon="folder").props("flat")
            folder.on_click(lambda: _open_folder(page, host.store.folder.resolve()))
        ui.button(page.say(_QUIT), icon="power_settings_new", on_click=lambda: _ask_to_quit(page, host)).props("flat")


def _is_on_this_machine() -> bool:
    client = ui.context.client
    return ip_address(client.ip).is_loopback or client.ip == client.request.scope["server"][0]


async def _open_folder(page: Page, folder: Path) -> None:
    """Also names the folder, for a system without a file manager."""
    ui.notify(page.say(_FOLDER_IS, folder=folder), multi_line=True, classes="wrap-anywhere")
    with suppress(OSError):
        await run.io_bound(_show_in_file_manager, folder)


def _show_in_file_manager(folder: Path) -> None:
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        program = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([program, folder], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


async def _ask_to_quit(page: Page, host: Host) -> None:
    if all(one.viewer == GM for one in host.connected()):
        await _quit(page, host)
        return
    with dialog(page, Text("Quit Krallen?", "Krallen beenden?")) as box:
        ui.label(page.say(_STILL_CONNECTED))
        with dialog_actions():
            ui.button(page.say(Text("Cancel", "Abbrechen")), on_click=box.close).props("flat data-autofocus")
            ui.button(page.say(_QUIT), on_click=lambda: _quit(page, host))


async def _quit(page: Page, host: Host) -> None:
    """Replaces the page with one that does not miss the server, then ends the server."""
    html = json.dumps(plain_page({page.language: [page.say(text) for text in _GOODBYE]}))
    leave = f"location.replace(URL.createObjectURL(new Blob([{html}], {{type: 'text/html'}})))"
    try:
        with suppress(TimeoutError):
            await ui.run_javascript(f"setTimeout(() => {leave}, 50)", timeout=2)
    finally:
        host.network.stop()

"""Offering the GM the newest whole state of a damaged game."""

from collections.abc import Callable
from pathlib import Path

from nicegui import run, ui

from krallen.table.journal import Journal
from krallen.table.recovery import Recovery, recover
from krallen.web.errors import showing_errors
from krallen.web.host import Host
from krallen.web.shell import Page
from krallen.web.widgets import dialog, dialog_actions
from krallen.words import Text

RECOVER = Text("Recover", "Retten")
_TITLE = Text("This game is damaged", "Dieses Spiel ist beschädigt")


async def find_recovery(host: Host, path: Path) -> Recovery | None:
    """Raises `StorageError` if nothing is whole. Gives None while the server is ending."""
    return await run.io_bound(recover, path, host.store.folder)


def offer_recovery(page: Page, recovery: Recovery, afterwards: Text, accept: Callable[[Journal], object]) -> None:
    """Opens a dialog that says what is lost, and what happens `afterwards` to the damaged file."""

    def go_on() -> None:
        if box.value:
            box.close()
            with showing_errors(page):
                accept(recovery.journal)

    origin, *losses = recovery.account
    with dialog(page, _TITLE) as box:
        if recovery.title:
            ui.label(recovery.title).classes("font-semibold wrap-anywhere")
        ui.label(page.say(origin))
        ui.label(" ".join(map(page.say, losses))).classes("kr-note kr-warn")
        ui.label(page.say(afterwards)).classes("kr-muted")
        with dialog_actions():
            ui.button(page.say(Text("Not now", "Nicht jetzt")), on_click=box.close).props("flat")
            ui.button(page.say(Text("Go on from there", "Dort weitermachen")), on_click=go_on).props("data-autofocus")

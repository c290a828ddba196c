"""A game, or its story, as a file to take away."""

from contextlib import closing
from pathlib import Path

from nicegui import ui

from krallen.table.game_store import SUFFIX
from krallen.views import GM, Viewer
from krallen.web.downloads import download, download_text, file_name
from krallen.web.host import Host
from krallen.web.shell import Page
from krallen.words import Text

STORY_FOR_PLAYERS = Text("Story for the players", "Geschichte für die Gruppe")
STORY_FOR_THE_GM = Text("Story with all secrets", "Geschichte mit allen Geheimnissen")


async def export_game(page: Page, host: Host, id: str, title: str) -> None:
    client, missing = ui.context.client, None

    def write(path: Path) -> None:
        nonlocal missing
        missing = host.store.export(id, path)

    await download(page, host, file_name(title, SUFFIX), write)
    if missing is not None:
        with client:
            ui.notify(page.say(missing), type="warning", multi_line=True, timeout=0, close_button="OK")


async def export_story(page: Page, host: Host, id: str, title: str, viewer: Viewer) -> None:
    def story() -> str:
        with closing(host.store.open(id, playing=False)) as table:
            return table.markdown(viewer, page.language)

    version = page.say(Text(" (GM)", " (SL)")) if viewer == GM else ""
    await download_text(page, host, file_name(title, f"{version}.md"), story)

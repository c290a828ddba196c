"""A game, or its story, as a file to take away."""

import re
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from nicegui import run, ui

from krallen.table.shelf import SUFFIX
from krallen.views import GM, Viewer
from krallen.web.faults import telling_faults
from krallen.web.host import Host
from krallen.web.shell import Page
from krallen.words import Text

STORY_FOR_PLAYERS = Text("Story for the players", "Geschichte für die Gruppe")
STORY_FOR_THE_GM = Text("Story with all secrets", "Geschichte mit allen Geheimnissen")


async def export_game(page: Page, host: Host, id: str, title: str) -> None:
    def packed() -> bytes:
        with TemporaryDirectory() as folder:
            host.shelf.export(id, Path(folder, "game"))
            return Path(folder, "game").read_bytes()

    with ui.context.client, telling_faults(page):
        if data := await run.io_bound(packed):
            ui.download.content(data, file_name(title, SUFFIX), "application/octet-stream")


async def export_story(page: Page, host: Host, id: str, title: str, viewer: Viewer) -> None:
    def written() -> str:
        with closing(host.shelf.open(id, playing=False)) as table:
            return table.markdown(viewer, page.language)

    version = page.say(Text(" (GM)", " (SL)")) if viewer == GM else ""
    with ui.context.client, telling_faults(page):
        if story := await run.io_bound(written):
            ui.download.content(story.encode(), file_name(title, f"{version}.md"), "text/markdown")


def file_name(title: str, ending: str) -> str:
    """A name that every file system takes."""
    return (" ".join(re.findall(r"[\w-]+", title))[:60].strip() or "krallen") + ending

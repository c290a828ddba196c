"""Saying what went wrong with the disk or a file."""

from collections.abc import Iterator
from contextlib import contextmanager

from nicegui import ui

from krallen.engine.refusal import Refusal
from krallen.files.errors import FileError
from krallen.table import TableError
from krallen.web.shell import Page
from krallen.words import Text

_PAGES_OF_THE_GM = ("/", "/gm", "/prepare", "/lab")


def reason_to_show(fault: Refusal | TableError) -> Text:
    """The reason as the present page may show it. Only the GM's pages name files."""
    if isinstance(fault, Refusal) or ui.context.client.request.url.path in _PAGES_OF_THE_GM:
        return fault.reason
    return fault.reason_for_players


@contextmanager
def telling_faults(page: Page) -> Iterator[None]:
    """A fault ends the block, and its reason stays on screen until it has been read."""
    try:
        yield
    except (TableError, FileError) as fault:
        words = fault.say(page.language) if isinstance(fault, FileError) else page.say(reason_to_show(fault))
        ui.notify(words, type="negative", multi_line=True, timeout=0, close_button="OK")

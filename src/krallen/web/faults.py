"""Telling the GM what went wrong with the disk or a file."""

from collections.abc import Iterator
from contextlib import contextmanager

from nicegui import ui

from krallen.files.errors import FileFault
from krallen.table import TableFault
from krallen.web.shell import Page


@contextmanager
def telling_faults(page: Page) -> Iterator[None]:
    """A fault ends the block, and its reason stays on screen until it has been read."""
    try:
        yield
    except (TableFault, FileFault) as fault:
        words = fault.say(page.language) if isinstance(fault, FileFault) else page.say(fault.reason)
        ui.notify(words, type="negative", multi_line=True, timeout=0, close_button="OK")

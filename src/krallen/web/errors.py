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


def reason_to_show(error: Refusal | TableError) -> Text:
    """Returns the reason as the present page may show it. Only the GM's pages name files."""
    if isinstance(error, Refusal) or ui.context.client.request.url.path in _PAGES_OF_THE_GM:
        return error.reason
    return error.reason_for_players


@contextmanager
def showing_errors(page: Page) -> Iterator[None]:
    """Ends the block at an error, whose reason stays on screen until it has been read."""
    try:
        yield
    except (Refusal, TableError, FileError) as error:
        words = error.say(page.language) if isinstance(error, FileError) else page.say(reason_to_show(error))
        ui.notify(words, type="negative", multi_line=True, timeout=0, close_button="OK")

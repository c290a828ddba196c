"""What the commands share: their options, and how they end on an error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, NoReturn

import typer

from krallen.words import Language

Lang = Annotated[Language, typer.Option(case_sensitive=False, help="The language of the words.")]


def fail(message: str) -> NoReturn:
    """Ends with exit status 2 and the message, with its control characters spelt out."""
    from krallen.engine.spelling import printable

    print(*map(printable, message.split("\n")), sep="\n", file=sys.stderr)
    raise typer.Exit(2)


@contextmanager
def exit_on_error(language: Language) -> Iterator[None]:
    """Ends with a message and exit status 2 if a file or a game cannot be used."""
    from krallen.files.errors import FileError
    from krallen.table.errors import TableError

    try:
        yield
    except FileError as error:
        fail(error.say(language))
    except TableError as error:
        fail(error.reason.say(language))

"""`krallen backup` and `krallen restore`: a data folder to and from one file."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from krallen.cli.terminal import Lang, exit_on_error

Data = Annotated[Path | None, typer.Option(help="The data folder (default: your user's).")]


def backup(
    file: Annotated[Path, typer.Argument(help="The zip file to write.")], data: Data = None, lang: Lang = "en"
) -> None:
    """Write all games, the library, pictures and house rules to one file."""
    from krallen.table.archive import back_up_everything
    from krallen.table.game_store import default_folder

    with exit_on_error(lang):
        result = back_up_everything(data or default_folder(), file)
    for line in result.lines:
        print(line.say(lang))
    for warning in result.warnings:
        print(warning.say(lang), file=sys.stderr)


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `backup` wrote.")], data: Data = None, lang: Lang = "en"
) -> None:
    """Add what a backup holds to the data folder. Nothing there is replaced."""
    from krallen.table.archive import restore_everything
    from krallen.table.game_store import default_folder

    with exit_on_error(lang):
        result = restore_everything(file, data or default_folder(), lang)
    for line in result.lines:
        print(line.say(lang))

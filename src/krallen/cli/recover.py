"""`krallen recover`: the newest whole state of a damaged game, as a new file."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from krallen.cli.terminal import Lang, exit_on_error, fail
from krallen.words import Text

_SAME_FILE = Text(
    "The damaged file is never changed. Give --save another name.",
    "Die beschädigte Datei wird nie verändert. Gib bei --save einen anderen Namen an.",
)
_SAVED = Text("It is saved in {file}.", "Er ist in {file} gespeichert.")


def recover(
    game: Annotated[Path, typer.Argument(help="A damaged game.")],
    save: Annotated[Path, typer.Option(metavar="NEW", help="Save the recovered game in this file.")],
    data: Annotated[
        Path | None, typer.Option(help="The data folder with its backups (default: the game's, or your user's).")
    ] = None,
    lang: Lang = "en",
) -> None:
    """Save the newest whole state of a damaged game, from its file or its backups, and say what is lost."""
    from krallen.engine.spelling import printable
    from krallen.table import recovery
    from krallen.table.game_store import check_not_served, data_folder_of, default_folder

    with exit_on_error(lang):
        if save.exists() and game.exists() and save.samefile(game):
            fail(_SAME_FILE.say(lang))
        check_not_served(save)
        found = recovery.recover(game, data or data_folder_of(game) or default_folder())
        with closing(found.journal):
            found.journal.save_as(save)
    origin, *losses = (sentence.say(lang) for sentence in found.account)
    print(origin, _SAVED.say(lang, file=printable(str(save))))
    print(*losses, sep="\n")

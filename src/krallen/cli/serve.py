"""`krallen serve`: the table in the browser."""

import json
import sys
import threading
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from krallen.cli.terminal import Lang, exit_on_error
from krallen.words import Language, Text

if TYPE_CHECKING:
    from krallen.web.host import Host

_READY = Text(
    "Krallen is ready. This link is the GM's alone:\n\n    {link}\n\nEverything is saved as you play. Ctrl+C ends it.",
    "Krallen ist bereit. Dieser Link ist nur für die Spielleitung:\n\n    {link}\n\n"
    "Alles wird beim Spielen gespeichert. Strg+C beendet es.",
)
_RUNNING = Text(
    "Krallen is already running. This link is the GM's alone:\n\n    {link}",
    "Krallen läuft schon. Dieser Link ist nur für die Spielleitung:\n\n    {link}",
)
_STILL_OPEN = Text("Players can still reach the table at {url}.", "Die Runde erreicht den Tisch weiter unter {url}.")


def serve(
    file: Annotated[Path | None, typer.Argument(help="An encounter to begin, or a saved game to go on with.")] = None,
    data: Annotated[Path | None, typer.Option(help="The data folder (default: your user's).")] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Default: 8750, or else a free one.")] = None,
    address: Annotated[str, typer.Option("--host", help="The address to listen on.")] = "127.0.0.1",
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the address and the tokens as JSON.")] = False,
    lang: Lang = "en",
) -> None:
    """Open the table. Without a file, the latest game goes on."""
    with exit_on_error(lang):
        open_table(file, data=data, port=port, address=address, browser=not no_browser, as_json=as_json, language=lang)


def open_table(
    file: Path | None = None,
    *,
    data: Path | None,
    port: int | None,
    browser: bool,
    address: str = "127.0.0.1",
    as_json: bool = False,
    language: Language = "en",
) -> None:
    """Serves until told to end, or shows the table that is running on this data. Raises `FileError` or `TableError`."""
    from krallen.files.reader import read_encounter
    from krallen.table import GameStore, Preferences, StorageError
    from krallen.table.database import is_game
    from krallen.table.game_store import default_folder
    from krallen.web.host import Host
    from krallen.web.launching.usual_rules import with_table_rules
    from krallen.web.network import Network
    from krallen.web.running import noting_url, running_url

    encounter = None if file is None or is_game(file) else read_encounter(file)
    store = GameStore(data or default_folder())
    try:
        store.claim()
    except StorageError:
        only_to_look = file is None and browser and not as_json
        if not only_to_look or (url := running_url(store.folder)) is None:
            raise
        link = f"{url}/?t={store.gm_token()}"
        print(_RUNNING.say(language, link=link), file=sys.stderr)
        _browse(link)
        return

    network = Network(address, port, store.folder)
    with noting_url(store.folder, network.url), closing(Host(store, network)) as host:
        if encounter is not None:
            host.start(with_table_rules(host, encounter), Preferences(free_movement=True))
        elif file is not None:
            host.open(store.bring_in(file))
        elif (error := host.resume()) is not None:
            print(error.say(language), file=sys.stderr)

        from krallen.web.server import run

        run(host, lambda: _announce(host, "/" if file is None else "/gm", as_json, browser, language))


def _announce(host: "Host", page: str, as_json: bool, browser: bool, language: Language) -> None:
    link = host.link(page, host.gm_token)
    if as_json or not sys.stdout.isatty():
        print(json.dumps({"url": host.network.url, "tokens": host.tokens()}), flush=True)
    if not as_json:
        print(_READY.say(language, link=link), file=sys.stderr)
        if host.network.public_url is not None:
            print(_STILL_OPEN.say(language, url=host.network.public_url), file=sys.stderr)
    if browser:
        threading.Thread(target=_browse, args=(link,), daemon=True).start()


def _browse(link: str) -> None:
    import webbrowser

    webbrowser.open(link)

"""Starts the table, and shows a page in the browser if that fails."""

import argparse
import os
import platform
import sys
import webbrowser
from importlib.metadata import version
from pathlib import Path
from tempfile import mkdtemp

from krallen.desktop.log_file import log, log_to
from krallen.plain_page import plain_page
from krallen.words import Language, Text

_FAILED = Text("Krallen could not start", "Krallen konnte nicht starten")
_BROKEN = Text(
    "A part of the program is missing or damaged. Please install Krallen again; your games stay.",
    "Ein Teil des Programms fehlt oder ist beschädigt. Bitte installiere Krallen noch einmal; deine Spiele bleiben.",
)
_UNEXPECTED = Text(
    "Something unexpected went wrong ({kind}). Please try again.",
    "Etwas Unerwartetes ist schiefgegangen ({kind}). Bitte versuche es noch einmal.",
)
_SEND = Text(
    "If you need help, send this file to whoever gave you Krallen. It holds nothing from your games:",
    "Wenn du Hilfe brauchst, schicke diese Datei an die Person, von der du Krallen hast. "
    "Sie enthält nichts aus deinen Spielen:",
)


def main() -> int:
    """Serves until the GM quits, and returns the exit status."""
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:  # As under pythonw, where libraries still expect both.
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    parser = argparse.ArgumentParser(prog="python -m krallen.desktop", description="Open the table.")
    parser.add_argument("--data", type=Path, help="the data folder (default: your user's)")
    parser.add_argument("--port", type=int, help="default: 8750, or else a free one")
    parser.add_argument("--no-browser", action="store_true", help="do not open the browser")
    options = parser.parse_args()

    log_file = None
    try:
        from krallen.table.game_store import GameStore, default_folder

        folder = GameStore(options.data or default_folder()).folder
        log_file = log_to(folder)
        log.info("Krallen %s, Python %s, %s", version("krallen"), platform.python_version(), sys.platform)

        from krallen.cli.serve import open_table

        open_table(data=folder, port=options.port, browser=not options.no_browser, language=_system_language())
    except (Exception, SystemExit) as error:  # The web server exits when it cannot start.
        _report(error, log_file, browser=not options.no_browser)
        return 1
    return 0


def _system_language() -> Language:
    """Returns the language for the starter's window on macOS and Linux. Each browser chooses its own."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return "de" if name.startswith("de") else "en"


def _report(error: BaseException, log_file: Path | None, *, browser: bool) -> None:
    """Logs the failure and tells the GM. It writes to a temporary folder, since the data folder may be the cause."""
    folder = Path(mkdtemp(prefix="krallen-"))
    log_file = log_file or log_to(folder)
    log.error("Could not start", exc_info=error)
    words = (_FAILED, _reason(error), _SEND)
    german, english = ([*(text.say(language) for text in words), str(log_file)] for language in ("de", "en"))
    page = folder / "krallen.html"
    page.write_text(plain_page({"de": german, "en": english}), "utf-8", "replace")
    print(*german, "", *english, sep="\n", file=sys.stderr)
    if browser:
        webbrowser.open(page.as_uri())


def _reason(error: BaseException) -> Text:
    # A `TableError` is known by its `reason`, because importing its class may be what failed.
    if isinstance(reason := getattr(error, "reason", None), Text):
        return reason
    return _BROKEN if isinstance(error, ImportError | SyntaxError) else _UNEXPECTED.fill(kind=type(error).__name__)

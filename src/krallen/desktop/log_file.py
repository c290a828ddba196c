"""The log file that a GM can send to someone. It says where the program failed, and nothing about a game."""

import logging
import traceback
from logging.handlers import RotatingFileHandler
from pathlib import Path

LARGEST_LOG = 500_000
"""In bytes. One full file is kept beside the present one."""

log = logging.getLogger("krallen.desktop")
"""The only logger whose messages are written out."""


def log_to(folder: Path) -> Path:
    """Sends all logging to a file in this folder, and returns its path. Raises `OSError` if it cannot be written."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / "krallen.log"
    handler = RotatingFileHandler(path, maxBytes=LARGEST_LOG, backupCount=1, encoding="utf-8", errors="replace")
    handler.setFormatter(_WithoutData())
    logging.basicConfig(handlers=[handler], force=True)
    log.setLevel(logging.INFO)
    return path


class _WithoutData(logging.Formatter):
    """Leaves out the messages of libraries and exceptions, since any of them may quote a link, a name or a note."""

    def format(self, record: logging.LogRecord) -> str:
        what = record.getMessage() if record.name == log.name else f"{record.name}, {record.filename}:{record.lineno}"
        error = record.exc_info[1] if record.exc_info else None
        trace = _trace(traceback.TracebackException.from_exception(error), error) if error else ""
        return f"{self.formatTime(record)} {record.levelname} {what}{trace}"


def _trace(summary: traceback.TracebackException, error: BaseException | None = None) -> str:
    """Returns the lines of code that led to an exception and to its causes, with their types."""
    cause = summary.__cause__ or summary.__context__
    earlier = [one for one in (cause, *(summary.exceptions or ())) if one is not None]
    detail = error.msg if isinstance(error, ImportError) else error.strerror if isinstance(error, OSError) else None
    name = ": ".join(filter(None, (summary.exc_type.__name__, detail)))
    return "".join(map(_trace, earlier)) + f"\nTraceback:\n{''.join(summary.stack.format())}{name}"

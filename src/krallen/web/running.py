"""How a second start finds the server that is already running on a data folder."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

_FILE = "running"


@contextmanager
def noting_url(folder: Path, url: str) -> Iterator[None]:
    """Keeps the server's address in the data folder during the block. A full disk does not keep it from starting."""
    with suppress(OSError):
        (folder / _FILE).write_text(url, "utf-8")
    try:
        yield
    finally:
        with suppress(OSError):
            (folder / _FILE).unlink()


def running_url(folder: Path) -> str | None:
    """Returns the address noted in this folder, unless nothing listens there, as after a crash."""
    try:
        url = (folder / _FILE).read_text("utf-8")
        parts = urlsplit(url)
        socket.create_connection((parts.hostname, parts.port or 0), timeout=2).close()
    except (OSError, ValueError):
        return None
    return url

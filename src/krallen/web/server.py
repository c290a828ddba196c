"""The server: the API and the pages, behind one gate."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

from fastapi import FastAPI
from nicegui import app, ui

from krallen.web.api import Api
from krallen.web.awake import awake_for_players
from krallen.web.gate import Gate
from krallen.web.host import Host
from krallen.web.logs import log_to_terminal

PAGES: list[str] = [
    # The modules of `pages/`.
    "start",
    "gm",
    "join",
    "phone",
    "tv",
    "prepare",
    "lab",
]

_RECONNECT_SECONDS = 15.0
"""For so long a phone that lost the signal catches up on what it missed. After that it loads the page again."""


def run(host: Host, ready: Callable[[], None]) -> None:
    """Serves until the process is told to end. NiceGUI has one app per process, so this runs once."""
    log_to_terminal()
    for name in PAGES:
        import_module(f"krallen.web.pages.{name}").register(host)
    site = FastAPI(openapi_url=None)
    site.mount("/api", Api(host).app())
    app.on_shutdown(host.close)
    ui.run_with(site, title="Krallen", dark=None, reconnect_timeout=_RECONNECT_SECONDS, show_welcome_message=False)
    _stop_on_signals(host)
    # Windows' default loop closes the listening socket when one connection is aborted while it is being accepted.
    runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
    with suppress(KeyboardInterrupt), awake_for_players(host), runner:
        runner.run(host.network.serve(Gate(site, host), ready))


def _stop_on_signals(host: Host) -> None:
    """Has a closed terminal or a logout end the server as Quit does. Under `nohup`, it goes on."""
    for number in signal.Signals:
        if number.name in ("SIGHUP", "SIGTERM", "SIGBREAK") and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: host.network.stop())

"""The server: the API and the pages, behind one request guard."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pkgutil import iter_modules

from fastapi import FastAPI
from nicegui import app, ui

from krallen.web import pages
from krallen.web.api import Api
from krallen.web.awake import awake_for_players
from krallen.web.host import Host
from krallen.web.logs import log_to_terminal
from krallen.web.request_guard import RequestGuard

_RECONNECT_SECONDS = 15.0
"""For so long a phone that lost the signal catches up on what it missed. After that it loads the page again."""


def run(host: Host, ready: Callable[[], None]) -> None:
    """Serves until the process is told to end. NiceGUI has one app per process, so this runs once."""
    log_to_terminal()
    for module in iter_modules(pages.__path__):
        import_module(f"{pages.__name__}.{module.name}").register(host)
    site = FastAPI(openapi_url=None)
    site.mount("/api", Api(host).app())
    app.on_shutdown(host.close)
    ui.run_with(site, title="Krallen", dark=None, reconnect_timeout=_RECONNECT_SECONDS, show_welcome_message=False)
    _stop_on_signals(host)
    # Windows' default loop closes the listening socket when one connection is aborted while it is being accepted.
    runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
    with suppress(KeyboardInterrupt), awake_for_players(host), runner:
        runner.run(host.network.serve(RequestGuard(site, host), ready))


def _stop_on_signals(host: Host) -> None:
    """Has a closed terminal or a logout end the server as Quit does. Under `nohup`, it goes on."""
    for number in signal.Signals:
        if number.name in ("SIGHUP", "SIGTERM", "SIGBREAK") and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: host.network.stop())

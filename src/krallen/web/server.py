"""The server: the API and the pages, behind one gate."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

from fastapi import FastAPI
from nicegui import app, ui

from krallen.web.api import Api
from krallen.web.gate import Gate
from krallen.web.host import Host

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
    for name in PAGES:
        import_module(f"krallen.web.pages.{name}").register(host)
    site = FastAPI(openapi_url=None)
    site.mount("/api", Api(host).app())
    app.on_shutdown(host.close)
    ui.run_with(site, title="Krallen", dark=None, reconnect_timeout=_RECONNECT_SECONDS, show_welcome_message=False)
    with suppress(KeyboardInterrupt):
        asyncio.run(host.network.serve(Gate(site, host), ready))

"""Keeping a page up to date with something that all pages share, such as the library or the draft."""

import asyncio
from collections.abc import Callable

from nicegui import ui

from krallen.views import Viewer
from krallen.web.host import Host

Listen = Callable[[Callable[[], None]], Callable[[], None]]
"""Registers a listener, and gives the call that removes it."""


def follow(listen: Listen, refresh: Callable[[], object]) -> None:
    """Calls `refresh` within the present page soon after a change, which may come from any thread."""
    client, loop = ui.context.client, asyncio.get_running_loop()
    due = False

    def catch_up() -> None:
        nonlocal due
        due = False
        if not client.is_deleted:
            client.safe_invoke(lambda: refresh())

    def hear() -> None:
        nonlocal due
        if not due and not loop.is_closed():
            due = True
            loop.call_soon_threadsafe(catch_up)

    stop = listen(hear)
    client.on_delete(lambda: stop())


def follow_host(
    host: Host, refresh: Callable[[], object], concerned: Callable[[frozenset[Viewer]], bool] = lambda _: True
) -> None:
    """Calls `refresh` within the present page after news, once for all that comes at a time, while the page lives."""
    follow(lambda hear: host.listen(lambda viewers: hear() if concerned(viewers) else None), refresh)

"""Keeps a page's screen on while it is connected. `static/connection.js` makes every page wait for its server."""

from nicegui import ui


def keep_screen_on() -> None:
    """Takes the browser's wake lock for the page that is being built, where that is offered."""
    ui.add_head_html('<script src="/static/wake_lock.js"></script>')

"""`/`: the Start screen."""

from nicegui import ui

from krallen.web import access
from krallen.web.host import Host
from krallen.web.shell import open_page
from krallen.web.start.screen import build


def register(host: Host) -> None:
    @ui.page("/")
    def start() -> None:
        if access.admit(host, "gm") is not None:
            build(open_page(css="start.css"), host)

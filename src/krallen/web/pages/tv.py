"""/tv: the shared screen."""

from nicegui import ui

from krallen.web import access
from krallen.web.connection import keep_screen_on
from krallen.web.host import Host
from krallen.web.players.tv import Tv
from krallen.web.shell import open_page
from krallen.words import Text


def register(host: Host) -> None:
    @ui.page("/tv")
    def tv() -> None:
        if (session := access.admit(host, "table")) is None:
            return
        screen = Tv(open_page(Text("TV", "Fernseher"), header=False, fill=True, css="players.css"), session)
        screen.refresh()
        session.follow(screen.refresh)
        keep_screen_on()

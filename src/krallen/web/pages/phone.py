"""/play: a player's phone."""

from nicegui import ui

from krallen.web import access
from krallen.web.connection import keep_screen_on
from krallen.web.host import Host
from krallen.web.players.absent import is_absent, show_absence
from krallen.web.players.phone import Phone
from krallen.web.shell import open_page


def register(host: Host) -> None:
    @ui.page("/play")
    def play() -> None:
        if (session := access.admit(host, "seat")) is None:
            return
        name = session.game.seat_of(session.viewer.creatures[0]).name
        if is_absent(session):
            show_absence(open_page(name, header=False), session)
            return
        phone = Phone(open_page(name, header=False, fill=True, css="players.css"), session)
        phone.refresh()
        session.follow(phone.refresh)
        keep_screen_on()

"""/join: where the invitation's code leads."""

from nicegui import ui

from krallen.web import access
from krallen.web.cookies import SEAT_COOKIE
from krallen.web.host import Host
from krallen.web.players.joining import Joining, invited_to
from krallen.web.shell import open_page
from krallen.words import Text


def register(host: Host) -> None:
    @ui.page("/join")
    def join(t: str = "", ticket: str | None = None) -> None:
        if invited_to(host, t) is None:
            access.bad_link()
            return
        page = open_page(Text("Join", "Mitspielen"), home=None, fill=True, css="players.css")
        remembered = ui.context.client.request.cookies.get(SEAT_COOKIE, "")
        access.follow_host(host, Joining(page, host, t, ticket, remembered).refresh)

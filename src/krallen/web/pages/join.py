"""/join: where the invitation's code leads."""

from nicegui import ui

from krallen.table import Forbidden, Lobby
from krallen.web import access
from krallen.web.cookies import SEAT_COOKIE
from krallen.web.following import follow_host
from krallen.web.host import Host
from krallen.web.players.joining import EarlierSeat, Joining
from krallen.web.shell import open_page
from krallen.words import Text


def register(host: Host) -> None:
    @ui.page("/join")
    def join(t: str = "", ticket: str | None = None) -> None:
        if _lobby(host, t) is None:
            access.bad_link()
            return
        page = open_page(Text("Join", "Mitspielen"), home=None, fill=True, css="players.css")
        remembered = ui.context.client.request.cookies.get(SEAT_COOKIE, "")
        viewer = host.viewer_for(remembered)
        earlier = EarlierSeat(remembered, viewer.creatures) if viewer is not None and viewer.kind == "seat" else None
        follow_host(host, Joining(page, lambda: _lobby(host, t), t, ticket, earlier).refresh)


def _lobby(host: Host, code: str) -> Lobby | None:
    """Returns the lobby of the game on the table, if this is its invitation."""
    try:
        return None if host.table is None else Lobby(host.table, code)
    except Forbidden:
        return None

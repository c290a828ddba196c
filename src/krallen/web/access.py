"""How a page learns who is looking at it.

A player's and the shared screen's token stay in the link (`?t=`). The GM's is kept in a cookie, which only the GM's
pages read, so a window for the TV in the GM's browser shows no more than any other.
"""

from typing import Literal, overload

from nicegui import ui

from krallen.table import Forbidden, Table
from krallen.web import leaving
from krallen.web.cookies import LANGUAGE_COOKIE
from krallen.web.following import follow_host
from krallen.web.host import Host
from krallen.web.request_guard import gm_cookie
from krallen.web.session import PAGE_OUTDATED, PageSession
from krallen.web.shell import open_page, preferred_language
from krallen.web.widgets import heading
from krallen.words import Text

Role = Literal["gm", "table", "seat"]

_BAD_LINK = Text("This link does not work", "Dieser Link führt nicht weiter")
_FOR_PLAYERS = Text(
    "Perhaps another game is on the table now, or the link was replaced. Nothing is lost: "
    "ask your GM to show the code again.",
    "Vielleicht liegt jetzt ein anderes Spiel auf dem Tisch, oder der Link wurde ersetzt. Nichts ist verloren: "
    "Bitte deine Spielleitung, den Code noch einmal zu zeigen.",
)
_FOR_THE_GM = Text(
    "If you are the GM, open the link that Krallen printed when it started.",
    "Wenn du die Spielleitung bist, öffne den Link, den Krallen beim Start ausgegeben hat.",
)


class GmSession(PageSession):
    """The session of one of the GM's pages, which alone leads to the host and the whole table."""

    @property
    def host(self) -> Host:
        return self._host

    @property
    def table(self) -> Table:
        """Ask for it at each use: it raises `Forbidden` once another game is on the table."""
        if self._table is None or not self.valid:
            raise Forbidden(PAGE_OUTDATED)
        return self._table


@overload
def admit(host: Host, role: Literal["gm"]) -> GmSession | None: ...
@overload
def admit(host: Host, role: Literal["table", "seat"]) -> PageSession | None: ...
def admit(host: Host, role: Role) -> PageSession | None:
    """Admits a page's visitor. Without a token of this role it builds the page for a bad link, and returns None."""
    request = ui.context.client.request
    remembered = request.cookies.get(gm_cookie(host), "") if role == "gm" else ""
    token = request.query_params.get("t", remembered)
    viewer = host.viewer_for(token)
    if viewer is None or viewer.kind != role:
        bad_link(for_gm=role == "gm")
        # A hero who sits out one encounter is back by themselves in the next.
        follow_host(host, leaving.reload, lambda _: viewer is None and host.viewer_for(token) is not None)
        return None
    host.welcome(token)
    language = preferred_language(request.cookies.get(LANGUAGE_COOKIE), request.headers.get("accept-language", ""))
    return (GmSession if role == "gm" else PageSession)(host, token, viewer, language)


def bad_link(*, for_gm: bool = False) -> None:
    """Builds the page for a link that does not, or does no longer, lead anywhere."""
    ui.context.client.status_code = 401
    page = open_page(_BAD_LINK, home=None)
    with ui.element().classes("kr-panel flex flex-col gap-3"):
        heading(page.say(_BAD_LINK), 1)
        for hint in (_FOR_PLAYERS, _FOR_THE_GM) if for_gm else (_FOR_PLAYERS,):
            ui.label(page.say(hint))

"""/print: a hero's sheet or, without one, the aid to the rules."""

from nicegui import ui

from krallen.views import GM
from krallen.web.access import admit
from krallen.web.gm.paper import show_aid, show_sheet
from krallen.web.host import Host


def register(host: Host) -> None:
    @ui.page("/print")
    def paper(hero: str | None = None) -> None:
        if (session := admit(host, "gm")) is None:
            return
        if host.table is None or hero not in (None, *host.table.fight(GM).everyone):
            ui.navigate.to("/gm")
        elif hero is None:
            show_aid(session)
        else:
            show_sheet(session, hero)

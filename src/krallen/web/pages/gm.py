"""/gm: the GM's table."""

from nicegui import ui

from krallen.web.access import admit
from krallen.web.connection import keep_screen_on
from krallen.web.forms import reopen_forms
from krallen.web.gm.screen import GmScreen
from krallen.web.host import Host
from krallen.web.navigation import navigation
from krallen.web.shell import open_page


def register(host: Host) -> None:
    @ui.page("/gm")
    def gm() -> None:
        if (session := admit(host, "gm")) is None:
            return
        if host.table is None:
            ui.navigate.to("/")
            return
        page = open_page(host.table.title, fill=True, css="gm.css")
        navigation(page, host)
        GmScreen(page, session)
        reopen_forms(page, session)
        keep_screen_on()

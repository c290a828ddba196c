"""`/lab`: the Lab screen. `?draft=1`, `?game=1`, `?example=ID` and `?encounter=ID` choose what it looks at."""

from nicegui import ui

from krallen.web import access
from krallen.web.host import Host
from krallen.web.lab.screen import Screen
from krallen.web.shell import open_page
from krallen.words import Text


def register(host: Host) -> None:
    @ui.page("/lab")
    def lab() -> None:
        if (session := access.admit(host, "gm")) is not None:
            Screen(open_page(Text("Lab", "Labor"), css="lab.css"), session, ui.context.client.request.query_params)

"""The way between the GM's four screens, and what all of them show."""

from nicegui import ui

from krallen.web.following import follow_host
from krallen.web.host import Host
from krallen.web.pause import PauseNotice
from krallen.web.shell import Page
from krallen.words import Text

_SCREENS = {
    "/": ("home", Text("Start", "Start")),
    "/gm": ("table_restaurant", Text("Table", "Spieltisch")),
    "/prepare": ("draw", Text("Prepare", "Vorbereiten")),
    "/lab": ("science", Text("Lab", "Labor")),
}
_GO_TO = Text("Go to another screen", "Zu einer anderen Seite")


def navigation(page: Page, host: Host) -> None:
    """Links beside the product's name, or a menu where the header has no room for them, and the notice of a pause."""
    here = ui.context.client.request.url.path
    to_the_table: list[ui.link] = []

    def links(role: str) -> None:
        for path, (icon, name) in _SCREENS.items():
            with ui.link(target=path).props(f"role={role}" + " aria-current=page" * (path == here)) as link:
                ui.icon(icon)
                ui.label(page.say(name))
            if path == "/gm":
                to_the_table.append(link)

    def refresh() -> None:
        for link in to_the_table:
            link.visible = host.table is not None

    with page.masthead or ui.element():
        with ui.element("nav").classes("kr-nav"):
            links("link")
        with ui.button(icon="expand_more").props("flat round").classes("kr-nav-opener") as opener:
            opener.props["aria-label"] = page.say(_GO_TO)
            with ui.menu().props("role=menu").classes("kr-nav"):
                links("menuitem")
        PauseNotice(page, host)
    refresh()
    follow_host(host, refresh)

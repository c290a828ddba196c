"""The way between the GM's four screens."""

from nicegui import ui

from krallen.web.host import Host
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
    """Links beside the product's name. Where the header has no room for them, the theme shows a menu instead."""
    here = ui.context.client.request.url.path

    def links(role: str) -> None:
        for path, (icon, name) in _SCREENS.items():
            if path != "/gm" or host.table is not None:
                with ui.link(target=path).props(f"role={role}" + " aria-current=page" * (path == here)):
                    ui.icon(icon)
                    ui.label(page.say(name))

    with page.masthead or ui.element():
        with ui.element("nav").classes("kr-nav"):
            links("link")
        with ui.button(icon="expand_more").props("flat round").classes("kr-nav-opener") as opener:
            opener.props["aria-label"] = page.say(_GO_TO)
            with ui.menu().props("role=menu").classes("kr-nav"):
                links("menuitem")

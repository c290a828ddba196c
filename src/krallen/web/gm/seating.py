"""The Invite dialog's list of seats: who is connected, each seat's own code, and revoking it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from nicegui import ui

from krallen.views import GM, TABLE, Viewer, seat
from krallen.web.access import GmSession
from krallen.web.play.parts import attempt, box
from krallen.web.shell import Page
from krallen.web.widgets import dialog, dialog_actions, icon_button
from krallen.words import Text

_REVOKING = Text(
    "Every device that has this seat loses it at once, and its old link stops working. The game stays as it is.",
    "Jedes Gerät mit diesem Platz verliert ihn sofort, und der alte Link gilt nicht mehr. Am Spiel ändert das nichts.",
)


class SeatRow(NamedTuple):
    """A character's seat, or the shared screen."""

    key: str
    viewer: Viewer
    name: str
    state: str
    connected: bool
    revocable: bool


def places_of(page: Page, session: GmSession) -> list[SeatRow]:
    seats, connections = session.table.seats.all(), session.host.connected()
    names = {one.id: one.name for one in seats}

    def devices(viewers: Iterable[Viewer]) -> str:
        wanted = set(viewers)
        ips = ", ".join(sorted({one.ip for one in connections if one.viewer in wanted}))
        return ips and page.say(Text("connected · {ips}", "verbunden · {ips}"), ips=ips)

    places = []
    for one in seats:
        connected = devices(viewer for viewer, _ in connections if one.id in viewer.creatures)
        state = connected or page.say(Text("not connected", "nicht verbunden") if one.taken else Text("free", "frei"))
        if one.holder in names:
            state += page.say(Text(" · with {who}", " · zusammen mit {who}"), who=names[one.holder])
        places.append(SeatRow(f"seat:{one.id}", seat(one.id), one.name, state, bool(connected), one.taken))
    watching = devices([TABLE])
    state = watching or page.say(Text("not connected", "nicht verbunden"))
    return [*places, SeatRow("table", TABLE, page.say(Text("TV", "Fernseher")), state, bool(watching), True)]


def place_row(page: Page, session: GmSession, place: SeatRow, show_code: Callable[[str], object]) -> None:
    with box("kr-place") as row:
        row.props["data-place"] = place.key
        ui.icon("tv" if place.viewer == TABLE else "smartphone" if place.connected else "chair").classes(
            "kr-good" * place.connected
        )
        with box("kr-place-words"):
            ui.label(place.name).classes("font-bold")
            ui.label(place.state).classes("kr-muted")
        if place.viewer == TABLE:
            _second_window(page, session)
        own_code = page.say(Text("Own code: {who}", "Eigener Code: {who}"), who=place.name)
        icon_button("qr_code_2", own_code, lambda: show_code(place.key))
        icon_button(
            "link_off",
            page.say(Text("Revoke: {who}", "Zugang entziehen: {who}"), who=place.name),
            lambda: _confirm_revoking(page, session, place),
            why_not=None if place.revocable else page.say(Text("Nobody has this seat.", "Niemand hat diesen Platz.")),
        )


def _second_window(page: Page, session: GmSession) -> None:
    """Builds the button that opens the TV's window, in the click itself so that it is not blocked."""
    address = f"/tv?t={session.table.seats.token(TABLE)}"
    button = ui.button(page.say(Text("Open a window", "Fenster öffnen")), icon="open_in_new").props("flat no-wrap")
    button.on("click", js_handler=f"() => window.open('{address}', '_blank', 'popup,noopener,width=1280,height=720')")


def _confirm_revoking(page: Page, session: GmSession, place: SeatRow) -> None:
    def revoke() -> None:
        attempt(page, lambda: session.table.seats.revoke(GM, place.viewer))
        asking.close()

    with dialog(page, page.say(Text("Revoke: {who}", "Zugang entziehen: {who}"), who=place.name)) as asking:
        ui.label(page.say(_REVOKING))
        with dialog_actions():
            ui.button(page.say(Text("Revoke", "Entziehen")), color="negative", on_click=revoke)

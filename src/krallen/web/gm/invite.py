"""The GM's Invite dialog: the code to scan, the network, and who sits where."""

from ipaddress import ip_address
from typing import NamedTuple

import segno
from nicegui import ui

from krallen.table import TableError
from krallen.views import GM, TABLE
from krallen.web.access import GmSession
from krallen.web.addresses import Address
from krallen.web.following import follow_host
from krallen.web.gm.requests import RequestList, seat_requests
from krallen.web.gm.seating import SeatRow, place_row, places_of
from krallen.web.play.parts import Redrawn, attempt, box
from krallen.web.shell import Page
from krallen.web.widgets import dialog, heading
from krallen.words import Text

_INVITE = Text("Invite", "Einladen")
_TITLE = Text("Invite players", "Zum Mitspielen einladen")
_SCAN = Text("Scan, choose a character, play", "Scannen, Figur wählen, mitspielen")
_SAME_NETWORK = Text(
    "Phones must be on the same Wi-Fi as this computer.", "Die Handys müssen im selben WLAN sein wie dieser Computer."
)
_ONLY_FOR = Text("Only for {who}", "Nur für {who}")
_FOR_THE_TV = Text("Only for the TV", "Nur für den Fernseher")
_ONLY_WATCHES = Text(
    "Open this address on a TV or a tablet. It shows what the heroes know, and has nothing to press.",
    "Öffne diese Adresse auf einem Fernseher oder Tablet. Dort ist zu sehen, was die Helden wissen; "
    "bedienen lässt sich nichts.",
)
_NO_CONFIRMING = Text(
    "Whoever scans this code takes the seat without asking. It also brings a seat back after the address has changed.",
    "Wer diesen Code scannt, bekommt den Platz ohne Nachfrage. So kehrt man auch zurück, wenn die Adresse neu ist.",
)
_CLOSED = Text(
    "The table is closed to the network. Only this computer can reach it.",
    "Der Tisch ist für das Netzwerk geschlossen. Nur dieser Computer erreicht ihn.",
)
_NO_NETWORK = Text(
    "This computer is on no network. Join a Wi-Fi or a phone's hotspot, then try again.",
    "Dieser Computer ist in keinem Netzwerk. Verbinde ihn mit einem WLAN oder Handy-Hotspot und versuche es noch mal.",
)
_MOVED = Text(
    "This computer has a new address. Each seat's own code brings its player back.",
    "Dieser Computer hat eine neue Adresse. Mit dem eigenen Code des Platzes kommen alle zurück.",
)
_LIBERTIES = {
    "free_movement": Text("Free movement while exploring", "Freie Bewegung beim Erkunden"),
    "seats_give_dice": Text("Players may choose real dice", "Die Runde darf echte Würfel wählen"),
}
_HELP = (
    (
        Text("Another network", "Anderes Netzwerk"),
        Text(
            "The phone may be on mobile data, a VPN or another Wi-Fi. If this computer has several networks, try each.",
            "Vielleicht nutzt das Handy mobile Daten, ein VPN oder ein anderes WLAN. "
            "Hat dieser Computer mehrere Netzwerke, probiere jedes aus.",
        ),
    ),
    (
        Text("A guest network", "Gastnetz"),
        Text(
            "Guest Wi-Fi, and that of clinics, schools and hotels, often keeps devices from seeing each other.",
            "Im Gäste-WLAN und in Kliniken, Schulen oder Hotels dürfen sich Geräte oft nicht gegenseitig sehen.",
        ),
    ),
    (
        Text("A firewall", "Firewall"),
        Text(
            "Allow incoming connections for Python, or to port {port}. On Windows, mark the network as private.",
            "Erlaube eingehende Verbindungen für Python oder auf Port {port}. "
            "Stelle das Netzwerk unter Windows auf „privat“.",
        ),
    ),
    (
        Text("The way round: a hotspot", "Der Ausweg: ein Hotspot"),
        Text(
            "Turn on one phone's hotspot, join it with this computer and all other phones, and press Invite again. "
            "The game uses no mobile data.",
            "Schalte auf einem Handy den Hotspot ein, verbinde diesen Computer und alle anderen Handys damit und "
            "drücke noch einmal auf Einladen. Das Spiel verbraucht keine mobilen Daten.",
        ),
    ),
)


def invite_button(page: Page, session: GmSession) -> ui.button:
    """Builds the header's button, which counts the players' screens that are connected."""
    page.use_stylesheet("invite.css")
    with ui.button(page.say(_INVITE), icon="qr_code_2", on_click=lambda: open_invite(page, session)) as button:
        count = ui.label().classes("kr-tag kr-good kr-connected")

    def refresh() -> None:
        connected = len({one.viewer for one in session.host.connected()} - {GM})
        count.text, count.visible = str(connected), connected > 0

    refresh()
    session.follow(refresh)
    return button.props("outline no-wrap").classes("kr-invite-button")


async def open_invite(page: Page, session: GmSession) -> None:
    """Shows the dialog, and opens the table to the likeliest local network unless it is open already."""
    await _Invite(page, session).open_likeliest(private_only=True)


class _Code(NamedTuple):
    """What the left half shows. Without a `link` the network is closed, and `hint` says so."""

    link: str | None
    title: str
    hint: str
    own: bool = False


class _Invite:
    def __init__(self, page: Page, session: GmSession) -> None:
        self._page, self._session, self._host = page, session, session.host
        self._client = ui.context.client
        self._addresses = self._host.addresses()
        self._own: str | None = None
        """The place whose own code is shown in place of the invitation."""
        with dialog(page, _TITLE, wide=True) as self._dialog, box("kr-invite"):
            self._code = Redrawn(self._draw_code).classes("kr-invite-code")
            with box("kr-invite-people"):
                self._requests = RequestList(page, session)
                self._places = Redrawn(self._draw_places)
                with box("flex flex-col"):
                    self._switches = {field: self._switch(field, label) for field, label in _LIBERTIES.items()}
                self._network = Redrawn(self._draw_network).classes("kr-invite-network")
                self._draw_help()
        follow_host(self._host, self._refresh, lambda _: not self._dialog.is_deleted)

    async def open_likeliest(self, *, private_only: bool = False) -> None:
        """An address that the whole internet might reach is opened only on purpose."""
        self._addresses = self._host.addresses()
        ips, before = [one.ip for one in self._addresses], self._host.network.open_on
        bound = self._host.network.address
        wanted = next((ip for ip in (before, bound, *ips) if ip in ips), None)
        if wanted is None or (private_only and wanted != before and not ip_address(wanted).is_private):
            self._refresh()
            return
        await self._open(wanted)
        if before not in (None, wanted):
            with self._client:
                ui.notify(self._page.say(_MOVED), position="top")

    async def _open(self, ip: str) -> None:
        try:
            self._session.table.seats.invite(GM)
            await self._host.open_to_network(ip)
        except TableError as error:
            with self._client:
                ui.notify(self._page.say(error.reason), position="top")
        self._refresh()

    async def _close(self) -> None:
        attempt(self._page, lambda: self._session.table.seats.end_invitation(GM))
        await self._host.close_to_network()

    def _switch(self, field: str, label: Text) -> ui.switch:
        switch = ui.switch(self._page.say(label), value=getattr(self._session.table.preferences, field))
        return switch.on_value_change(
            lambda: attempt(self._page, lambda: self._session.table.prefer(GM, **{field: switch.value}))
        )

    def _show_own(self, key: str | None) -> None:
        self._own = key
        self._refresh()

    def _refresh(self) -> None:
        if self._dialog.is_deleted or not self._session.valid:
            return
        places = places_of(self._page, self._session)
        self._code.show(self._code_for(next((one for one in places if one.key == self._own), None)))
        self._requests.show(seat_requests(self._page, self._session.table))
        self._places.show(places)
        self._network.show((self._host.network.open_on, self._addresses))
        for field, switch in self._switches.items():
            switch.value = getattr(self._session.table.preferences, field)

    def _code_for(self, place: SeatRow | None) -> _Code:
        page, seats = self._page, self._session.table.seats
        if self._host.network.open_on is None or seats.invitation(GM) is None:
            return _Code(None, "", page.say(_CLOSED if self._addresses else _NO_NETWORK))
        if place is None:
            link = self._host.link("/join", str(seats.invitation(GM)), public=True)
            return _Code(link, page.say(_SCAN), page.say(_SAME_NETWORK))
        if place.viewer == TABLE:
            link = self._host.link("/tv", seats.token(TABLE), public=True)
            return _Code(link, page.say(_FOR_THE_TV), page.say(_ONLY_WATCHES), own=True)
        link = self._host.link("/play", seats.token(place.viewer), public=True)
        return _Code(link, page.say(_ONLY_FOR, who=place.name), page.say(_NO_CONFIRMING), own=True)

    def _draw_code(self, code: _Code) -> None:
        say = self._page.say
        if code.link is None:
            ui.icon("wifi_off").classes("kr-invite-closed")
            ui.label(code.hint)
            ui.button(
                say(Text("Open to the network", "Für das Netzwerk öffnen")), on_click=lambda: self.open_likeliest()
            )
            return
        heading(code.title, 3)
        picture = box("kr-qr", "img")
        picture.props["src"] = segno.make_qr(code.link, error="m").svg_data_uri(dark="#221a10", light="#fff")
        picture.props["alt"] = say(Text("QR code of the address below", "QR-Code der Adresse darunter"))
        ui.label(code.link).classes("kr-invite-link")
        ui.label(code.hint).classes("kr-note kr-warn" if code.own else "kr-muted")
        if code.own:
            back = say(Text("Back to the code for everyone", "Zurück zum Code für alle"))
            ui.button(back, icon="arrow_back", on_click=lambda: self._show_own(None)).props("flat")

    def _draw_places(self, places: list[SeatRow]) -> None:
        for place in places:
            place_row(self._page, self._session, place, self._show_own)

    def _draw_network(self, network: tuple[str | None, list[Address]]) -> None:
        say, (open_on, addresses) = self._page.say, network
        options = {one.ip: f"{one.ip} · {one.adapter}" for one in addresses}
        if options:
            ui.select(
                options,
                value=open_on if open_on in options else None,
                label=say(Text("Network", "Netzwerk")),
                on_change=lambda event: self._open(event.value),
            )
        if open_on is not None:
            close = say(Text("Close the network", "Netzwerk schließen"))
            ui.button(close, icon="wifi_off", on_click=self._close).props("outline")

    def _draw_help(self) -> None:
        say = self._page.say
        with ui.expansion(
            say(Text("A phone cannot get through?", "Ein Handy kommt nicht durch?")), icon="help_outline"
        ):
            for cause, remedy in _HELP:
                with box():
                    ui.label(say(cause)).classes("font-bold")
                    ui.label(say(remedy, port=self._host.network.port))

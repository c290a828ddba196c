"""A quiet bar on the GM's screen for all that players ask. While nobody asks anything, it takes no room."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from nicegui import ui

from krallen.engine.commands import Undo
from krallen.table import Guest, Table
from krallen.views import GM
from krallen.web.access import Visit
from krallen.web.players.calm import A_PAUSE, calm_picture
from krallen.web.players.deeds import deed_in_words
from krallen.web.players.parts import Redrawn, attempt, box
from krallen.web.shell import Page
from krallen.web.widgets import dialog, dialog_actions
from krallen.words import Text

_GO_ON = Text("Go on playing", "Weiterspielen")
_PAUSED = Text(
    "The game is paused. The players see a calm picture; you can still change things.",
    "Das Spiel macht Pause. Die Runde sieht ein ruhiges Bild; du kannst weiter Dinge ändern.",
)
_NOBODY_NAMED = Text(
    "Someone would like a pause. Who it was is not recorded.",
    "Jemand wünscht sich eine Pause. Wer, wird nirgends festgehalten.",
)
_NOT_NOW = Text("Not now", "Jetzt nicht")

Reply = tuple[Text, Callable[[Table], object]]


class Request(NamedTuple):
    """One line of the bar. The `key` says what it is about, so that its replies can be found."""

    kind: str
    key: str
    words: str
    aside: str = ""


class RequestList(Redrawn[list[Request]]):
    def __init__(self, page: Page, visit: Visit) -> None:
        super().__init__(self._draw_rows)
        self.classes("kr-requests").props("role=status")
        self._page, self._visit = page, visit

    def _draw_rows(self, requests: list[Request]) -> None:
        for request in requests:
            icon, replies = _replies(request)
            with box("kr-request").props(f"data-request={request.kind}"):
                ui.icon(icon)
                with box("kr-request-words"):
                    ui.label(request.words)
                    if request.aside:
                        ui.label(request.aside).classes("kr-muted")
                with box("kr-request-replies"):
                    for place, (label, work) in enumerate(replies):
                        main = place == 0 and request.kind != "away"
                        button = ui.button(self._page.say(label), on_click=partial(self._reply, work))
                        button.props("" if main else "flat")

    def _reply(self, work: Callable[[Table], object]) -> None:
        attempt(self._page, lambda: work(self._visit.table))


class RequestBar(RequestList):
    """All requests, and the pause. It follows the table by itself."""

    def __init__(self, page: Page, visit: Visit) -> None:
        super().__init__(page, visit)
        self._was_paused = visit.table.paused
        self._calm: ui.dialog | None = None
        page.use_stylesheet("invite.css")
        self.refresh()
        visit.follow(self.refresh)

    def refresh(self) -> None:
        table = self._visit.table
        self.show(_requests(self._page, table))
        if table.paused and not self._was_paused:
            self._show_calm()
        elif not table.paused and self._calm is not None and not self._calm.is_deleted:
            self._calm.close()
        self._was_paused = table.paused

    def _show_calm(self) -> None:
        page = self._page
        with dialog(page, A_PAUSE) as self._calm:
            calm_picture(page)
            ui.label(page.say(_NOBODY_NAMED))
            with dialog_actions():
                ui.button(page.say(_GO_ON), on_click=lambda: self._reply(lambda table: table.go_on(GM)))


def seat_requests(page: Page, table: Table) -> list[Request]:
    return [_seat_request(page, table, guest) for guest in table.seats.waiting(GM)]


def _requests(page: Page, table: Table) -> list[Request]:
    requests = [Request("pause", "", page.say(_PAUSED))] if table.paused else []
    requests += seat_requests(page, table)
    for proposal in table.proposals(GM):
        known = table.known(GM, proposal.who)
        deed = deed_in_words(known, proposal.command, page.language)
        words = page.say(Text("{who} suggests: {deed}", "{who} schlägt vor: {deed}"), who=known.me.name, deed=deed)
        requests.append(Request("proposal", proposal.id, words, proposal.command.note))
    for seat in table.seats.all():
        if seat.taking_back:
            wish = Text("{who} would like to take a move back.", "{who} möchte einen Zug zurücknehmen.")
            requests.append(Request("take_back", seat.id, page.say(wish, who=seat.name), _last_step(page, table)))
        if seat.away:
            words = page.say(Text("You are playing {who} for now.", "Du spielst vorerst {who}."), who=seat.name)
            requests.append(Request("away", seat.id, words))
    return requests


def _seat_request(page: Page, table: Table, guest: Guest) -> Request:
    seats = {seat.id: seat for seat in table.seats.all()}
    wanted = [seats[id] for id in (guest.hero, *guest.also) if id in seats]
    words = page.say(
        Text("{guest} would like to play {heroes}.", "{guest} möchte {heroes} spielen."),
        guest=guest.name or Text("Someone", "Jemand"),
        heroes=" & ".join(seat.name for seat in wanted),
    )
    taken = " & ".join(seat.name for seat in wanted if seat.taken)
    warning = Text("Another device already has {heroes}.", "{heroes} ist schon auf einem anderen Gerät.")
    return Request("seat", guest.ticket, words, page.say(warning, heroes=taken) if taken else "")


def _last_step(page: Page, table: Table) -> str:
    lines = [line.text for passage in table.story(GM, page.language, 1) for line in passage.lines]
    return page.say(Text("The last step: {step}", "Der letzte Schritt: {step}"), step=lines[0]) if lines else ""


def _replies(request: Request) -> tuple[str, list[Reply]]:
    """An icon, and what the GM can say, the likeliest first."""
    key = request.key
    match request.kind:
        case "seat":
            return "waving_hand", [
                (Text("Let in", "Hereinlassen"), lambda table: table.seats.admit(GM, key)),
                (_NOT_NOW, lambda table: table.seats.admit(GM, key, False)),
            ]
        case "proposal":
            return "explore", [
                (Text("Allow", "Erlauben"), lambda table: table.answer(GM, key, True)),
                (_NOT_NOW, lambda table: table.answer(GM, key, False)),
                (Text("Allow free movement", "Freie Bewegung erlauben"), lambda table: _set_free(table, key)),
            ]
        case "take_back":
            return "undo", [
                (Text("Take it back", "Zurücknehmen"), lambda table: _take_back(table, key)),
                (_NOT_NOW, lambda table: table.seats.ask_to_take_back(GM, key, False)),
            ]
        case "away":
            return "volunteer_activism", [
                (Text("Give back", "Zurückgeben"), lambda table: table.seats.hand_to_gm(GM, key, False))
            ]
    return "spa", [(_GO_ON, lambda table: table.go_on(GM))]


def _set_free(table: Table, proposal: str) -> None:
    table.prefer(GM, free_movement=True)
    table.answer(GM, proposal, True)


def _take_back(table: Table, hero: str) -> None:
    """An undo ends the wish, so a double click takes back one step."""
    if any(seat.id == hero and seat.taking_back for seat in table.seats.all()):
        table.do(GM, Undo())

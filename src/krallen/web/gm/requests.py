"""A quiet bar on the GM's screen for all that players ask. While nobody asks anything, it takes no room."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from nicegui import ui

from krallen.engine.command import Undo
from krallen.table import Guest, Seat, Table
from krallen.views import GM, story_of
from krallen.views.planner import planner_for
from krallen.views.recap import without_costs
from krallen.web.access import GmSession
from krallen.web.play.parts import Redrawn, attempt, box
from krallen.web.play.wording import action_in_words
from krallen.web.shell import Page
from krallen.words import Text

_NOT_NOW = Text("Not now", "Jetzt nicht")
_TAKE_BACK = Text("{who} would like to take a move back.", "{who} möchte einen Zug zurücknehmen.")
_LAST_STEP = Text("The last step: {step}", "Der letzte Schritt: {step}")
_ANOTHERS_STEP = Text(
    "The last step was {other}'s, not {who}'s. {step}", "Der letzte Schritt war von {other}, nicht von {who}. {step}"
)
_GMS_STEP = Text(
    "The last step was yours, not {who}'s. {step}", "Der letzte Schritt war von dir, nicht von {who}. {step}"
)

Reply = tuple[Text, Callable[[Table], object]]


class Request(NamedTuple):
    """One line of the bar. The `key` says what it is about, so that its replies can be found."""

    kind: str
    key: str
    words: str
    aside: str = ""
    undo: Text | None = None
    """For a request to take a move back: what an undo would do, if there is anything to undo."""
    revision: int | None = None
    """The GM's, at which that was so."""


class RequestList(Redrawn[list[Request]]):
    def __init__(self, page: Page, session: GmSession) -> None:
        super().__init__(self._draw_rows)
        self.classes("kr-requests").props("role=status")
        self._page, self._session = page, session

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
                    for place, (label, call) in enumerate(replies):
                        main = place == 0 and request.kind != "away"
                        button = ui.button(self._page.say(label), on_click=partial(self._reply, call))
                        button.props("" if main else "flat")

    def _reply(self, call: Callable[[Table], object]) -> None:
        attempt(self._page, lambda: call(self._session.table))


class RequestBar(RequestList):
    """All requests. It follows the table by itself."""

    def __init__(self, page: Page, session: GmSession) -> None:
        super().__init__(page, session)
        page.use_stylesheet("invite.css")
        self.refresh()
        session.follow(self.refresh)

    def refresh(self) -> None:
        self.show(_requests(self._page, self._session.table))


def seat_requests(page: Page, table: Table) -> list[Request]:
    return [_seat_request(page, table, guest) for guest in table.seats.waiting(GM)]


def _requests(page: Page, table: Table) -> list[Request]:
    requests = seat_requests(page, table)
    for proposal in table.proposals(GM):
        planner = planner_for(table.known(GM, proposal.who), page.language)
        action = action_in_words(planner, proposal.command)
        words = page.say(
            Text("{who} suggests: {action}", "{who} schlägt vor: {action}"), who=planner.me.name, action=action
        )
        requests.append(Request("proposal", proposal.id, words, proposal.command.note))
    for seat in table.seats.all():
        if seat.taking_back:
            requests.append(_take_back_request(page, table, seat))
        if seat.away:
            words = page.say(Text("You are playing {who} for now.", "Du spielst vorerst {who}."), who=seat.name)
            requests.append(Request("away", seat.id, words))
    return requests


def _seat_request(page: Page, table: Table, guest: Guest) -> Request:
    seats = {seat.id: seat for seat in table.seats.all()}
    wanted = [seats[id] for id in (guest.hero, *guest.also) if id in seats]
    words = page.say(
        Text("{guest} would like to play {heroes}.", "{guest} möchte {heroes} spielen."),
        guest=table.seats.guest_name(guest.ticket) or Text("Someone", "Jemand"),
        heroes=" & ".join(seat.name for seat in wanted),
    )
    taken = " & ".join(seat.name for seat in wanted if seat.taken)
    warning = Text("Another device already has {heroes}.", "{heroes} ist schon auf einem anderen Gerät.")
    return Request("seat", guest.ticket, words, page.say(warning, heroes=taken) if taken else "")


def _take_back_request(page: Page, table: Table, seat: Seat) -> Request:
    """Steps are undone from the end. So if the last is another's, the GM is told whose, and the request outlasts it."""
    request = Request("take_back", seat.id, page.say(_TAKE_BACK, who=seat.name))
    if not table.can_undo:
        return request._replace(aside=page.say(Text("There is nothing to undo.", "Es gibt nichts zurückzunehmen.")))
    other = table.view(GM).creatures.get(table.last_actor or "")
    own = table.took_last_step(seat.id)
    aside = _LAST_STEP if own else _ANOTHERS_STEP if other else _GMS_STEP if table.last_actor == "" else _LAST_STEP
    undo = Text("Take it back", "Zurücknehmen") if own else Text("Undo that step", "Diesen zurücknehmen")
    lines = story_of(without_costs(table.last_report(GM)), table.fight(GM), GM, page.language)
    step = lines[0].text if lines else ""
    words = page.say(aside, who=seat.name, other=other and other.name, step=step)
    return request._replace(aside=words, undo=undo, revision=table.revision(GM))


def _replies(request: Request) -> tuple[str, list[Reply]]:
    """Returns an icon, and what the GM can say, the likeliest first."""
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
            refuse: Reply = (_NOT_NOW, lambda table: table.seats.request_undo(GM, key, False))
            if request.undo is None:
                return "undo", [refuse]
            return "undo", [(request.undo, lambda table: table.do(GM, Undo(), request.revision)), refuse]
    return "volunteer_activism", [
        (Text("Give back", "Zurückgeben"), lambda table: table.seats.hand_to_gm(GM, key, False))
    ]


def _set_free(table: Table, proposal: str) -> None:
    table.prefer(GM, free_movement=True)
    table.answer(GM, proposal, True)

"""`/prepare`: the Prepare screen, for the draft or, with `live`, for the game on the table."""

from collections.abc import Mapping

from nicegui import ui

from krallen.files.editing.cast import with_party
from krallen.files.editing.draft import blank_encounter
from krallen.files.errors import FileFault
from krallen.files.examples import open_example
from krallen.web import access
from krallen.web.host import Host
from krallen.web.navigation import navigation
from krallen.web.prepare.bench import Bench
from krallen.web.prepare.opening import turn_to
from krallen.web.prepare.party import last_party
from krallen.web.prepare.screen import Screen
from krallen.web.prepare.shelves import open_library
from krallen.web.prepare.work import DraftWork, LiveWork
from krallen.web.shell import open_page
from krallen.words import Text


def register(host: Host) -> None:
    draft = host.draft

    @ui.page("/prepare")
    def prepare() -> None:
        visit = access.admit(host, "gm")
        if visit is None:
            return
        asked = ui.context.client.request.query_params
        page = open_page(Text("Prepare", "Vorbereiten"), fill=True, css="prepare.css")
        navigation(page, host)
        bench = Bench(page, host, LiveWork(visit) if "live" in asked and host.table else DraftWork(draft))
        if not bench.live:
            if draft.damage is not None:
                bench.went_well(draft.damage.reason)
            bench.work.in_one_step(lambda: _open_as_asked(bench, asked))
            # Loading the page again must not begin anew.
            ui.navigate.history.replace("/prepare")
        screen = Screen(bench)
        if "library" in asked:
            open_library(bench)
        elif "import" in asked:
            screen.importer.open()


def _open_as_asked(bench: Bench, asked: Mapping[str, str]) -> None:
    language = bench.page.language
    try:
        if "new" in asked:
            turn_to(bench, blank_encounter("pf2e" if asked["new"] == "pf2e" else "kuk"))
        elif "example" in asked:
            turn_to(bench, open_example(asked["example"], language))
        elif "encounter" in asked:
            item = bench.host.library.encounters.get(asked["encounter"], language)
            turn_to(bench, item.content, item.id)
    except KeyError:
        bench.went_well(Text("That encounter is no longer there.", "Diese Begegnung gibt es nicht mehr."))
    except FileFault as fault:
        bench.went_well(fault.reason)
    if "party" in asked and (party := last_party(bench)):
        bench.change(with_party(bench.scene, party))

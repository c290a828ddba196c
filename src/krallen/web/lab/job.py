"""Work for the Lab, in processes of its own, so that the table stays as quick as ever."""

import threading
from collections.abc import Callable
from typing import TypeVar

from nicegui import app, run, ui

from krallen.lab.simulation import LabError
from krallen.lab.workers import Cancelled, Workers, all_cores, processes
from krallen.web.shell import Page
from krallen.words import Text, decimal

T = TypeVar("T")

_PROGRESS = Text("{done} of {planned} fights", "{done} von {planned} Kämpfen")
_WARMING_UP = Text("The bots are getting ready …", "Die Bots machen sich bereit …")
_CANCELLED = Text("Cancelled.", "Abgebrochen.")
_OVERTAKEN = Text("Cancelled, since something has changed.", "Abgebrochen, weil sich etwas geändert hat.")
_OUTDATED = Text(
    "Something has changed, so the earlier result no longer holds.",
    "Etwas hat sich geändert, darum gilt das frühere Ergebnis nicht mehr.",
)

_under_way: set[threading.Event] = set()


@app.on_shutdown
def _stop_all() -> None:
    for stop in list(_under_way):
        stop.set()


class Job:
    """A button that starts the work, and in its place progress and a way to cancel. Leaving the page cancels too."""

    def __init__(self, page: Page, label: Text, start: Callable[[], object]) -> None:
        self._page = page
        self._stop: threading.Event | None = None
        self._why_stopped = _CANCELLED
        self._has_result = False
        self._progress = (0, 0)
        with ui.element().classes("kr-lab-job") as self._row:
            self._button = ui.button(page.say(label), icon="play_arrow", on_click=lambda: self._pressed(start))
            with ui.element().classes("kr-lab-progress") as self._busy:
                self._bar = ui.linear_progress(0, show_value=False, size="10px").props("rounded instant-feedback")
                self._bar.props["aria-label"] = page.say(Text("Progress", "Fortschritt"))
                self._count = ui.label().classes("kr-muted")
            self._said = ui.label().props("role=status")
        self._label = label
        self._busy.visible = False
        self._timer = ui.timer(0.2, self._show_progress, active=False)
        ui.context.client.on_delete(self.cancel)

    def cancel(self) -> None:
        if self._stop is not None:
            self._stop.set()

    def outdate(self) -> None:
        """Stops the work under way after an input has changed, and says why it or its result is gone."""
        self._why_stopped = _OVERTAKEN
        self.cancel()
        if self._has_result:
            self.say(_OUTDATED)
        self._has_result = False

    def say(self, words: Text | str = "", bad: bool = False) -> None:
        self._said.text = self._page.say(words)
        self._said.classes(replace="kr-note kr-bad" if bad else "kr-muted")

    def done(self) -> None:
        """Brings the results, which stand below, into view."""
        self._has_result = True
        self.say(Text("Done.", "Fertig."))
        self._row.client.run_javascript(f"setTimeout(() => getHtmlElement({self._row.id})?.scrollIntoView())")

    async def do(self, work: Callable[[Workers], T]) -> T | None:
        """Gives None if the work was cancelled or has failed, and says which."""
        stop = self._stop = threading.Event()
        self._why_stopped = _CANCELLED

        def note(done: int, planned: int) -> None:
            self._progress = done, planned

        def in_processes() -> T:
            with processes(all_cores(), modest=True) as workers:
                workers.stop, workers.on_progress = stop, note
                return work(workers)

        _under_way.add(stop)
        self._set_busy(True)
        try:
            result = await run.io_bound(in_processes)
            if not stop.is_set():
                return result
            self.say(self._why_stopped)
        except Cancelled:
            self.say(self._why_stopped)
        except LabError as error:
            self.say(error.reason, bad=True)
        finally:
            _under_way.discard(stop)
            self._stop = None
            self._set_busy(False)
        return None

    def _pressed(self, start: Callable[[], object]) -> object:
        if self._stop is None:
            self.say()
            return start()
        self.cancel()
        return None

    def _set_busy(self, busy: bool) -> None:
        self._progress = (0, 0)
        self._busy.visible = self._timer.active = busy
        self._button.text = self._page.say(Text("Cancel", "Abbrechen") if busy else self._label)
        self._button.props.update({"outline": busy, "icon": "stop" if busy else "play_arrow"})
        self._show_progress()

    def _show_progress(self) -> None:
        done, planned = self._progress
        self._bar.value = done / planned if planned else 0
        counted = _PROGRESS.fill(done=decimal(done, 0), planned=decimal(planned, 0))
        self._count.text = self._page.say(counted if planned else _WARMING_UP)

"""Verdicts for a scene that is being edited."""

import threading
from collections.abc import Callable
from contextlib import ExitStack

from krallen.engine.scene import Scene
from krallen.lab.simulation import LabError, simulation_of
from krallen.lab.verdict import Verdict, judge_gradually
from krallen.lab.workers import Cancelled, Workers, all_cores, processes

_MOST_PROCESSES = 4


class LiveVerdict:
    """Keeps processes of low priority ready from the first `judge` until `close`. It may be called from any thread."""

    def __init__(self) -> None:
        self._busy = threading.Lock()
        self._latest = threading.Event()
        self._processes = ExitStack()
        self._workers: Workers | None = None

    def judge(self, scene: Scene, so_far: Callable[[Verdict], object] = lambda _: None) -> Verdict | None:
        """Blocks until the verdict on a valid scene is settled. Returns None if a later call has overtaken it.

        `so_far` gets the rougher verdicts on the way. Raises `LabError`, for example if the scene has only one side.
        """
        stop = self._overtake()
        simulation = simulation_of(scene).with_fitting_bots()
        with self._busy:
            if stop.is_set():
                return None
            if self._workers is None:
                self._workers = self._processes.enter_context(processes(min(all_cores(), _MOST_PROCESSES), modest=True))
            self._workers.stop = stop
            try:
                return judge_gradually(self._workers, simulation, so_far)
            except Cancelled:
                return None
            except LabError:
                self._end_processes()
                raise

    def cancel(self) -> None:
        """Ends the verdict under way, without waiting for that."""
        self._overtake()

    def close(self) -> None:
        """Cancels the verdict under way and ends the processes. A later `judge` starts new ones."""
        self._overtake()
        with self._busy:
            self._end_processes()

    def _overtake(self) -> threading.Event:
        earlier, self._latest = self._latest, (stop := threading.Event())
        earlier.set()
        return stop

    def _end_processes(self) -> None:
        self._workers = None
        self._processes.close()

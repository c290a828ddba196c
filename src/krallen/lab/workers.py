"""Sharing fights out among workers: in this process, on all cores, or on a Dask cluster."""

import multiprocessing
import os
import pickle
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache

from krallen.lab.simulation import LabError, Simulation
from krallen.lab.simulator import Simulator
from krallen.lab.tally import Tally
from krallen.words import Text

MAX_FIGHTS = 1_000_000
MAX_JOBS = 61
"""The most that a process pool takes on every system."""

_BATCH_SECONDS = 0.25
"""A worker reports this often, which keeps progress lively and cancelling quick."""
_LARGEST_BATCH = 1000

_NO_DASK = Text(
    "A cluster needs Dask. In Krallen's folder, run `uv sync --extra cluster` or `pip install '.[cluster]'`.",
    "Ein Cluster braucht Dask. Starte in Krallens Ordner `uv sync --extra cluster` oder `pip install '.[cluster]'`.",
)
_NO_ADDRESS = Text("{address} is not of the form HOST:PORT.", "{address} hat nicht die Form HOST:PORT.")
_NO_CLUSTER = Text("No Dask scheduler answers at {address}.", "Unter {address} antwortet kein Dask-Scheduler.")
_IDLE_CLUSTER = Text("The cluster at {address} has no workers.", "Der Cluster unter {address} hat keine Worker.")
_CLUSTER_LOST = Text(
    "The cluster at {address} gave up: {why}. Is it running, with this version of Krallen on each worker?",
    "Der Cluster unter {address} hat aufgegeben: {why}. Läuft er, mit dieser Version von Krallen auf jedem Worker?",
)
_WORKER_LOST = Text(
    "A worker ended unexpectedly, perhaps for lack of memory.",
    "Ein Rechenprozess wurde unerwartet beendet, vielleicht aus Speichermangel.",
)


class Cancelled(Exception):
    """Somebody has set `Workers.stop`."""


@dataclass
class Workers:
    """Without an executor, the fights are played in this process."""

    executor: Executor | None = None
    count: int = 1
    stop: threading.Event = field(default_factory=threading.Event)
    on_progress: Callable[[int, int], object] = lambda done, planned: None
    """Gets the fights played and those planned, over all runs so far."""
    _done: int = 0

    def run(self, simulations: Sequence[Simulation], fights: int, after: int = 0) -> list[Tally]:
        """Plays so many fights of each simulation, numbered on from `after`. Raises `Cancelled` or `LabError`."""
        packed, tallies = [pickle.dumps(simulation) for simulation in simulations], [Tally() for _ in simulations]
        waiting = deque((index, range(after + 1, after + fights + 1)) for index in range(len(simulations)))
        running: dict[Future[Tally], tuple[int, range]] = {}
        planned = self._done + fights * len(simulations)
        try:
            while waiting or running:
                if self.stop.is_set():
                    raise Cancelled
                while waiting and len(running) < (2 * self.count if self.executor else 1):
                    index, numbers = waiting.popleft()
                    size = max(1, min(_LARGEST_BATCH, (planned - self._done) // (4 * self.count)))
                    if numbers[size:]:
                        waiting.appendleft((index, numbers[size:]))
                    running[self._submit(packed[index], numbers[:size])] = index, numbers[:size]
                for future in wait(running, _BATCH_SECONDS, FIRST_COMPLETED).done:
                    (index, numbers), tally = running.pop(future), future.result()
                    tallies[index].add(tally)
                    if numbers[tally.fights :]:
                        waiting.appendleft((index, numbers[tally.fights :]))
                    self._done += tally.fights
                    self.on_progress(self._done, planned)
        except BrokenExecutor as error:
            raise LabError(_WORKER_LOST) from error
        finally:
            for future in running:
                future.cancel()
        return tallies

    def _submit(self, simulation: bytes, numbers: range) -> "Future[Tally]":
        if self.executor is not None:
            return self.executor.submit(play_batch, simulation, numbers)
        future = Future[Tally]()
        future.set_result(play_batch(simulation, numbers))
        return future


def play_batch(simulation: bytes, numbers: range) -> Tally:
    """Plays these fights in their order until its time is up, and at least one."""
    simulator, tally, until = _simulator(simulation), Tally(), time.monotonic() + _BATCH_SECONDS
    for number in numbers:
        tally.count(simulator, number, *simulator.play(number))
        if time.monotonic() > until:
            break
    return tally


@lru_cache(maxsize=4)
def _simulator(simulation: bytes) -> Simulator:
    return Simulator(pickle.loads(simulation))


def all_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_JOBS)


@contextmanager
def processes(count: int, modest: bool = False) -> Iterator[Workers]:
    """Yields workers in processes of their own. `modest` ones give way to everything else, such as a running table."""
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _set_up_worker, (modest,))
    workers = Workers(pool, count)
    try:
        yield workers
    finally:
        pool.shutdown(wait=not workers.stop.is_set(), cancel_futures=True)


def _set_up_worker(modest: bool) -> None:
    """Makes a worker leave Ctrl+C to its parent, and end with it however that ends."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
    if modest and hasattr(os, "nice"):
        os.nice(5)


@contextmanager
def cluster(address: str, timeout: float = 10) -> Iterator[Workers]:
    """Yields the workers of a Dask scheduler. They need the same version of Krallen."""
    try:
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
        from distributed.comm.addressing import get_address_host_port
    except ImportError as error:
        raise LabError(_NO_DASK) from error
    try:
        get_address_host_port(address)
    except (ValueError, NotImplementedError) as error:
        raise LabError(_NO_ADDRESS.fill(address=ascii(address))) from error
    try:
        client = Client(address, timeout=timeout, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise LabError(_NO_CLUSTER.fill(address=ascii(address))) from error
    with client:
        threads = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        if not threads:
            raise LabError(_IDLE_CLUSTER.fill(address=ascii(address)))
        try:
            yield Workers(client.get_executor(pure=False), threads)  # type: ignore[no-untyped-call]
        except (CancelledError, ClosedClientError, KilledWorker, ImportError) as error:
            raise LabError(_CLUSTER_LOST.fill(address=ascii(address), why=ascii(error))) from error

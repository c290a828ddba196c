"""Keeps the computer and its screens awake while a phone or the TV is connected."""

import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from krallen.views import GM
from krallen.web.host import Host


@contextmanager
def awake_for_players(host: Host) -> Iterator[None]:
    """Follows the host's connections during the block.

    The system may answer slowly, and wants to be released by the thread that asked, so one thread does both.
    """
    awake = False
    lock = ExitStack()

    def follow(_: object) -> None:
        nonlocal awake
        if awake != any(one.viewer != GM for one in host.connected()):
            awake = not awake
            thread.submit((lambda: _stay_awake(lock)) if awake else lock.close)

    with ThreadPoolExecutor(1, "awake") as thread:
        stop_listening = host.listen(follow)
        try:
            yield
        finally:
            stop_listening()
            thread.submit(lock.close)


def _stay_awake(lock: ExitStack) -> None:
    from wakepy import keep

    # A system that offers no way to stay awake is no reason to trouble the GM.
    logging.getLogger("wakepy").setLevel(logging.ERROR)
    lock.enter_context(keep.presenting(on_fail="pass"))

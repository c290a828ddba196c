"""Where the server listens: on this machine and, once the GM invites players, on one address of the local network."""

import asyncio
import errno
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from krallen.engine.spelling import printable
from krallen.table import TableError
from krallen.web.addresses import Address as Address
from krallen.web.addresses import local_addresses as local_addresses
from krallen.words import Text

DEFAULT_PORT = 8750
_AN_EVENING = 12 * 60 * 60
_LARGEST_MESSAGE = 2_000_000

_BUSY = Text(
    "Port {port} of {address} is in use. Close the program that has it, or choose another with --port.",
    "Port {port} auf {address} ist belegt. Beende das Programm, das ihn nutzt, oder wähle mit --port einen anderen.",
)
_NOT_OURS = Text(
    "Krallen cannot listen on {address}, port {port} ({cause}).",
    "Krallen kann nicht auf {address}, Port {port} lauschen ({cause}).",
)
_NO_ADDRESS = Text("{address} is no address of this computer.", "{address} ist keine Adresse dieses Computers.")


class NetworkError(TableError):
    """An address or a port cannot be used."""


class Network:
    """It takes its port at once, and answers from `serve` on."""

    def __init__(self, address: str, port: int | None, folder: Path) -> None:
        self.address = address
        self.open_on: str | None = None
        """The address that has been opened for players."""
        self._memo = folder / "network"
        self._app: ASGIApp | None = None
        self._first: uvicorn.Server | None = None
        self._second: tuple[uvicorn.Server, asyncio.Task[None]] | None = None
        self._changing = asyncio.Lock()
        try:
            self._socket = _listen(address, DEFAULT_PORT if port is None else port)
        except NetworkError:
            if port is not None:
                raise
            self._socket = _listen(address, 0)
        self.port: int = self._socket.getsockname()[1]

    @property
    def url(self) -> str:
        """Where a browser on this machine finds the server."""
        return self._url({"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(self.address, self.address))

    @property
    def public_url(self) -> str | None:
        return None if self.open_on is None else self._url(self.open_on)

    async def serve(self, app: ASGIApp, ready: Callable[[], None]) -> None:
        """Answers until `stop` or Ctrl+C. An address that was open earlier this evening opens again."""
        self._app = app
        server = self._first = uvicorn.Server(self._config(lifespan=True))
        serving = asyncio.create_task(server.serve([self._socket]))
        while not (server.started or serving.done()):
            await asyncio.sleep(0.01)
        if server.started:
            with suppress(OSError, ValueError, NetworkError):
                if time.time() - self._memo.stat().st_mtime < _AN_EVENING:
                    await self.open(self._memo.read_text("utf-8-sig"))
            ready()
        try:
            await serving
        finally:
            await self._stop_second()

    def stop(self) -> None:
        """Has `serve` shut the application down and return."""
        if self._first is not None:
            self._first.should_exit = True

    async def open(self, address: str) -> None:
        """Listens on this address too, in place of any that was opened before."""
        if not _names_one_machine(address):
            raise NetworkError(_NO_ADDRESS.fill(address=printable(address)))
        async with self._changing:
            if address != self.open_on:
                listener = None if self.address in (address, "0.0.0.0", "") else _listen(address, self.port)
                await self._stop_second()
                if listener is not None:
                    server = _SecondServer(self._config(lifespan=False))
                    self._second = server, asyncio.create_task(server.serve([listener]))
                self.open_on = address
            with suppress(OSError):
                self._memo.write_text(address, "ascii")

    async def close(self) -> None:
        """Stops listening to the network, and hangs up on everyone who came that way."""
        async with self._changing:
            self.open_on = None
            with suppress(OSError):
                self._memo.unlink()
            await self._stop_second()

    async def _stop_second(self) -> None:
        if self._second is not None:
            (server, serving), self._second = self._second, None
            while not (server.started or serving.done()):
                await asyncio.sleep(0.01)
            server.should_exit = True
            await serving

    def _config(self, *, lifespan: bool) -> uvicorn.Config:
        assert self._app is not None
        return uvicorn.Config(
            self._app,
            lifespan="on" if lifespan else "off",
            ws="wsproto",
            ws_max_size=_LARGEST_MESSAGE,
            log_config=None,
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
            workers=1,
        )

    def _url(self, address: str) -> str:
        return f"http://[{address}]:{self.port}" if ":" in address else f"http://{address}:{self.port}"


class _SecondServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Captures none: the first server handles Ctrl+C."""
        yield


def _names_one_machine(address: str) -> bool:
    try:
        return not (ip_address(address).is_unspecified or ip_address(address).is_multicast)
    except ValueError:
        return False


def _listen(address: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET)
    except (OSError, TypeError, ValueError) as error:
        code = getattr(error, "errno", None)
        phrase = _BUSY if code == errno.EADDRINUSE else _NO_ADDRESS if code == errno.EADDRNOTAVAIL else _NOT_OURS
        raise NetworkError(phrase.fill(address=printable(address), port=port, cause=printable(str(error)))) from None
    # Connections inherit this. Without it, each small answer waits 40 ms for the other side's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener

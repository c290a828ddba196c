"""Handing a file to the GM's browser. It travels over HTTP, since the websocket must stay free for the game."""

import re
from collections.abc import Callable
from pathlib import Path
from secrets import token_urlsafe
from tempfile import TemporaryDirectory
from unicodedata import normalize

from nicegui import app, run, ui
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import FileResponse, Response

from krallen.engine.spelling import one_line
from krallen.table.database import explained
from krallen.table.viewers import same_token
from krallen.web.errors import showing_errors
from krallen.web.host import Host
from krallen.web.request_guard import gm_cookie
from krallen.web.shell import Page

_LONGEST_NAME = 60
_NOT_IN_A_NAME = re.compile(r'[<>:"/\\|?*.]')
_WINDOWS_DEVICE = re.compile(r"CON|CONIN\$|CONOUT\$|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]", re.IGNORECASE)
_UNCOMPRESSED = {"Content-Encoding": "identity"}
"""NiceGUI would otherwise compress the file on the event loop."""


async def download(page: Page, host: Host, name: str, write: Callable[[Path], object]) -> None:
    """Has `write` create a file at a temporary path, in a thread, and has the browser save it as `name`.

    An error is shown on the page. Only the GM can fetch the file, and only once. It is erased then, or with the page.
    """
    client, url = ui.context.client, f"/downloads/{token_urlsafe()}"

    def written() -> TemporaryDirectory[str]:
        with explained(Path(name)):
            folder = TemporaryDirectory(prefix="krallen-", ignore_cleanup_errors=True)
            try:
                write(Path(folder.name, "file"))
            except BaseException:
                folder.cleanup()
                raise
        return folder

    with client, showing_errors(page):
        if (folder := await run.io_bound(written)) is None:
            return

        async def send(request: Request) -> Response:
            if not same_token(request.cookies.get(gm_cookie(host), ""), host.gm_token):
                return Response(status_code=403)
            app.remove_route(url)
            file, erase = Path(folder.name, "file"), BackgroundTask(folder.cleanup)
            return FileResponse(file, filename=name, headers=_UNCOMPRESSED, background=erase)

        def withdraw() -> None:
            app.remove_route(url)
            folder.cleanup()

        if client.is_deleted:
            withdraw()
        else:
            app.add_api_route(url, send)
            client.on_delete(withdraw)
            ui.download.from_url(url, name)


async def download_text(page: Page, host: Host, name: str, text: Callable[[], str], encoding: str = "utf-8") -> None:
    """As `download`, for the text that a function returns."""
    await download(page, host, name, lambda path: path.write_bytes(text().encode(encoding)))


def file_name(title: str, ending: str) -> str:
    """Returns the title and the ending as a name that Windows, macOS and Linux all take."""
    stem = one_line(_NOT_IN_A_NAME.sub(" ", normalize("NFC", title)))[:_LONGEST_NAME].strip() or "krallen"
    return stem + "_" * bool(_WINDOWS_DEVICE.fullmatch(stem)) + ending

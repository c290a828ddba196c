"""The HTTP API. It only translates: the table decides who may do and see what."""

from typing import Any

import msgspec
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from krallen.engine.command import Command
from krallen.engine.refusal import Refusal
from krallen.files.errors import FileError
from krallen.files.reader import read_command
from krallen.rules.data import game_with
from krallen.table import Forbidden, Stale, StorageError, Table
from krallen.table.authority import require_gm
from krallen.views import GM, Viewer
from krallen.web.host import Host
from krallen.web.openapi import description
from krallen.web.pictures import picture_routes
from krallen.web.shell import preferred_language
from krallen.words import Language, Text

MAX_REQUEST = 1_000_000

_NO_JSON = Text("The request must be one JSON object.", "Die Anfrage muss ein JSON-Objekt sein.")
_NO_NUMBER = Text("`{key}` must be a whole number.", "`{key}` muss eine ganze Zahl sein.")
_BY_STATUS = {
    401: Text("There is no such token.", "Dieses Token gibt es nicht."),
    403: Text("Only the GM may see that.", "Das darf nur die Spielleitung sehen."),
    404: Text(
        "There is nothing here, or no game is on the table.", "Hier ist nichts, oder es liegt kein Spiel auf dem Tisch."
    ),
    405: Text("This address takes another method.", "Diese Adresse erwartet eine andere Methode."),
    413: Text("A request may have 1 MB at most.", "Eine Anfrage darf höchstens 1 MB groß sein."),
}


class Api:
    def __init__(self, host: Host) -> None:
        self._host = host

    def app(self) -> Starlette:
        routes = [
            Route("/view", self.view),
            Route("/log", self.log),
            Route("/map", self.map),
            Route("/command", self.command, methods=["POST"]),
            Route("/openapi.json", lambda _: _json(description())),
            *picture_routes(self._host, self._viewer),
        ]
        return Starlette(routes=routes, exception_handlers={HTTPException: _explain, StorageError: self._unsaved})

    async def view(self, request: Request) -> Response:
        viewer, table = self._seat(request)
        return _json(table.json(viewer, _language(request)))

    async def log(self, request: Request) -> Response:
        (viewer, table), language = self._seat(request), _language(request)
        try:
            since = int(request.query_params.get("since", -1))
        except ValueError:
            return _json({"message": _NO_NUMBER.say(language, key="since")}, 422)
        lines = table.story_since(viewer, language, since)
        return _json({"revision": table.revision(viewer), "log": [line.text for line in lines]})

    async def map(self, request: Request) -> Response:
        viewer, table = self._seat(request)
        return _json({"revision": table.revision(viewer), "map": table.map(viewer)})

    async def command(self, request: Request) -> Response:
        self._seat(request)
        body = await _body(request)
        # The token may have been revoked, or the game changed, while the body was on its way.
        (viewer, table), language = self._seat(request), _language(request)
        try:
            table.do(viewer, *_read(body, viewer, table))
        except Forbidden as error:
            return _json({"message": error.reason.say(language)}, 403)
        except Stale as error:
            return _json(table.json(viewer, language, ("stale", error.reason)), 409)
        except Refusal as refusal:
            return _json(table.json(viewer, language, (refusal.code, refusal.reason)), 422)
        except FileError as error:
            return _json(table.json(viewer, language, ("not_possible", Text(error.say("en"), error.say("de")))), 422)
        return _json(table.json(viewer, language))

    async def _unsaved(self, request: Request, error: Exception) -> Response:
        assert isinstance(error, StorageError)
        reason = error.reason if self._host.viewer_for(_token(request)) == GM else error.reason_for_players
        return _json({"message": reason.say(_language(request))}, 507)

    def _viewer(self, request: Request, otherwise: str = "") -> Viewer:
        viewer = self._host.welcome(_token(request, otherwise))
        if viewer is None:
            raise HTTPException(401, headers={"WWW-Authenticate": "Bearer"})
        return viewer

    def _seat(self, request: Request) -> tuple[Viewer, Table]:
        viewer = self._viewer(request)
        if self._host.table is None:
            raise HTTPException(404)
        return viewer, self._host.table


def _token(request: Request, otherwise: str = "") -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else otherwise


async def _body(request: Request) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_REQUEST:
                raise HTTPException(413)
    except ClientDisconnect:
        raise HTTPException(400) from None
    return bytes(body)


def _read(body: bytes, viewer: Viewer, table: Table) -> tuple[Command, int | None]:
    try:
        fields = msgspec.json.decode(body.removeprefix(b"\xef\xbb\xbf"), type=dict[str, Any])
    except (ValueError, RecursionError):
        raise FileError(_NO_JSON) from None
    verb = str(fields.get("do"))
    game = game_with(verb, (), table.fight(GM).rules)
    if game is not None and game.commands[verb].gm_only:
        require_gm(viewer)
    revision = fields.pop("revision", None)
    if revision is not None and type(revision) is not int:
        raise FileError(_NO_NUMBER.fill(key="revision"))
    return read_command(fields, table.fight(GM).rules, table.fight(GM).scene if viewer == GM else None), revision


def _language(request: Request) -> Language:
    return preferred_language(request.query_params.get("lang"), request.headers.get("accept-language", ""))


def _explain(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    message = _BY_STATUS.get(error.status_code, _NO_JSON).say(_language(request))
    return _json({"message": message}, error.status_code, dict(error.headers or {}))


def _json(content: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(content), status, headers, "application/json")

"""What every request passes first. It keeps other websites out, and tokens from travelling on."""

from hashlib import sha256
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from krallen.table.viewers import same_token
from krallen.web.addresses import own_names
from krallen.web.cookies import A_YEAR, seat_cookie
from krallen.web.host import Host

_HEADERS = {"Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff", "X-Frame-Options": "DENY"}
_FOREIGN = "Krallen answers only its own pages, at its own address. Krallen antwortet nur seinen eigenen Seiten."


def gm_cookie(host: Host) -> str:
    """Cookies ignore ports, so each data folder has its own."""
    return f"krallen_gm_{sha256(bytes(host.store.folder.resolve())).hexdigest()[:8]}"


class RequestGuard:
    def __init__(self, app: ASGIApp, host: Host) -> None:
        self.app = app
        self._host = host
        self._names = {*own_names(), host.network.address.lower()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return

        request, hung_up = HTTPConnection(scope), False

        async def receive_noting_hang_up() -> Message:
            nonlocal hung_up
            message = await receive()
            hung_up = hung_up or message["type"] == "http.disconnect"
            return message

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
                if scope["path"] == "/play" and message["status"] == 200:
                    self._remember_seat(request, headers)
            await send(message)

        try:
            await self._answerer(request)(scope, receive_noting_hang_up, send_guarded)
        except RuntimeError as error:
            # Starlette takes it for an error that nobody answered a browser which had already left.
            if not (hung_up and str(error) == "No response returned."):
                raise

    def _answerer(self, request: HTTPConnection) -> ASGIApp:
        is_socket = request.scope["type"] == "websocket"
        authority, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self._is_ours(authority) or origin not in (None, f"http://{authority}"):
            return WebSocketClose() if is_socket else PlainTextResponse(_FOREIGN, 403)
        is_page = not is_socket and not request.scope["path"].startswith("/api/")
        if is_page and same_token(request.query_params.get("t", ""), self._host.gm_token):
            return self._remember_gm(request)
        return self.app

    def _is_ours(self, authority: str) -> bool:
        """Returns whether a host name is this machine's or a bare address. A website would use its own."""
        try:
            name = urlsplit(f"//{authority}").hostname or ""
            return name in self._names or ip_address(name) is not None
        except ValueError:
            return False

    def _remember_seat(self, request: HTTPConnection, headers: MutableHeaders) -> None:
        token = request.query_params.get("t", "")
        if self._host.viewer_for(token) is not None:
            headers.append("Set-Cookie", seat_cookie(token))

    def _remember_gm(self, request: HTTPConnection) -> Response:
        """Moves the GM's token from the address bar, where players could read it, into a cookie."""
        response = RedirectResponse(str(request.url.remove_query_params("t")), 303)
        response.set_cookie(gm_cookie(self._host), self._host.gm_token, max_age=A_YEAR, httponly=True, samesite="lax")
        return response

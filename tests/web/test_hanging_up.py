"""A window that is closed while it loads leaves no traceback in the GM's terminal."""

from types import SimpleNamespace

import pytest

from krallen.web.request_guard import RequestGuard


def answer_nothing_after(heard):
    async def receive():
        return {"type": heard}

    async def app(scope, receive, send):
        await receive()
        raise RuntimeError("No response returned.")

    guard = RequestGuard(app, SimpleNamespace(network=SimpleNamespace(address="127.0.0.1")))
    scope = {"type": "http", "path": "/api/view", "headers": [(b"host", b"127.0.0.1")]}
    return next(guard(scope, receive, None).__await__(), "finished")


def test_a_missing_answer_is_an_error_only_while_the_browser_waits_for_it():
    assert answer_nothing_after("http.disconnect") == "finished"
    with pytest.raises(RuntimeError):
        answer_nothing_after("http.request")

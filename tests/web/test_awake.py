"""The computer stays awake for as long as a player or the TV is connected."""

import threading
from contextlib import contextmanager
from unittest.mock import Mock

import pytest
import wakepy

from krallen.table import GameStore
from krallen.views import GM, TABLE
from krallen.web.awake import awake_for_players
from krallen.web.host import Connection, Host


@pytest.fixture
def host(tmp_path):
    return Host(GameStore(tmp_path), Mock())


def test_one_lock_is_held_from_the_first_player_to_the_last_without_waiting_for_the_system(host, monkeypatch):
    calls, answer = [], threading.Event()

    @contextmanager
    def presenting(**_):
        calls.append(("awake", answer.wait(10)))
        yield
        calls.append("released")

    monkeypatch.setattr(wakepy.keep, "presenting", presenting)
    with awake_for_players(host):
        host.note_connection("gm", Connection(GM, "127.0.0.1"))
        host.tell_gm()
        for connection in (Connection(TABLE, "127.0.0.2"), None, Connection(TABLE, "127.0.0.2")):
            host.note_connection("tv", connection)
            host.note_connection("tablet", connection)
        answer.set()
    assert calls == [("awake", True), "released"] * 2


def test_a_system_that_refuses_does_not_disturb_the_table(host, monkeypatch):
    monkeypatch.setattr(wakepy.keep, "presenting", refusing := Mock(side_effect=OSError))
    with awake_for_players(host):
        host.note_connection("tv", Connection(TABLE, "127.0.0.2"))
    assert refusing.call_count == 1 and len(host.connected()) == 1

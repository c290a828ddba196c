import time

import pytest

from krallen.table.session import ViewerSession
from krallen.views import GM
from tests.table.games import MIRA, add_game, begin, do, with_lurker

DAY = 24 * 3600


@pytest.fixture
def wait(monkeypatch):
    now = [time.time()]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return lambda seconds: now.append(now.pop() + seconds)


def last_time(table, viewer):
    return [line.text for one in ViewerSession(table, viewer, "en").story_of_last_time() for line in one.lines]


def test_last_time_is_the_viewers_own_story_of_the_previous_evening(store, wait):
    id = add_game(store, with_lurker(begin="explore"))
    table = store.open(id)
    do(table, do="give", target="mira", condition="blessed")
    do(table, do="give", target="spider", condition="dazed")
    assert last_time(table, MIRA) == []
    table.close()

    wait(7 * DAY)
    table = store.open(id)
    told = last_time(table, MIRA)
    assert len(told) == 1 and "Blessed" in told[0] and len(last_time(table, GM)) == 2
    do(table, do="damage", target="mira", amount=1)
    assert last_time(table, MIRA) == told
    assert [one.steps for one in table.evenings] == [range(3), range(3, 4)]
    table.close()


def test_neither_a_short_break_nor_preparing_begins_an_evening_and_undo_takes_one_back(wait):
    table = begin(with_lurker(begin="explore"))
    wait(DAY)
    do(table, do="damage", target="mira", amount=1)
    wait(3600)
    do(table, do="damage", target="mira", amount=1)
    wait(3 * DAY)
    do(table, do="set", target="mira", level=2, species="Badger")
    assert len(table.evenings) == 1
    wait(4 * DAY)
    for _ in range(2):
        do(table, do="heal", target="mira", amount=1)
        assert [one.steps for one in table.evenings] == [range(4), range(4, 5)]
        do(table, do="undo")
        assert len(table.evenings) == 1

import time

import pytest

from krallen.files.reader import encounter_of
from krallen.table.session import ViewerSession
from krallen.views import GM, TABLE
from tests.table.games import MIRA, add_game, begin, do, duel, with_lurker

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
        assert [one.steps for one in table.evenings] == [range(3), range(3, 5)]
        do(table, do="undo")
        assert len(table.evenings) == 1


def test_what_is_prepared_after_the_break_is_no_part_of_last_time(store, wait):
    id = add_game(store, with_lurker(begin="explore"))
    table = store.open(id)
    do(table, who="mira", do="speak", note="Good night")
    do(table, do="set", target="mira", level=2)
    wait(7 * DAY)
    told = last_time(table, MIRA)
    assert told[-1] == "mira reaches level 2."
    do(table, do="set", target="bo", away=True)
    table.close()
    table = store.open(id)
    assert last_time(table, MIRA) == told
    do(table, who="mira", do="speak", note="Good evening")
    assert last_time(table, MIRA) == told
    table.close()


def test_the_latest_rolls_are_not_those_of_another_place_or_evening(wait):
    table = begin(with_lurker(begin="explore"))
    do(table, do="roll", formula="1d6")
    table.travel(GM, encounter_of(with_lurker(begin="explore")))
    assert not table.latest_rolls(TABLE, "en")
    do(table, do="roll", formula="1d6")
    assert table.latest_rolls(TABLE, "en")
    wait(DAY)
    assert not table.latest_rolls(TABLE, "en")
    do(table, who="mira", do="speak", note="Good evening")
    assert not table.latest_rolls(TABLE, "en")


def test_the_story_names_a_gift_and_last_time_leaves_out_the_bookkeeping():
    table = begin(duel(begin="explore", creatures={"rat": {"resources": {"coins": {"start": 2, "reset": "never"}}}}))
    coins = {"name": "Coins", "start": 30, "reset": "never"}
    do(table, do="set", target="rat", status="defeated")
    do(table, do="set", target="mira", resources={"coins": coins})
    do(table, do="set", target="mira", resources={"coins": coins | {"left": 4}})
    do(table, who="mira", do="take", target="rat", resource="coins")
    do(table, do="set", target="bo", away=True)
    do(table, do="damage", target="mira", amount=1)
    do(table, do="rest", party=True)
    table.begin_evening(GM)
    told = last_time(table, GM)
    assert told[2:6] == [
        "mira receives: 30 × Coins.",
        "The GM edits mira.",
        "mira takes from rat: coins.",
        "bo is away.",
    ]
    recap = [line.text for line in ViewerSession(table, MIRA, "en").recap_of_last_time()]
    assert recap == ["rat is defeated.", told[2], *told[4:6], "The party rests."]

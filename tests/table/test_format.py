"""Games that were saved by a release must open in every later one.

`python -m tests.table.test_format` writes the present format's fixture. Once that format is released, never again.
"""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from krallen.table import GameStore
from krallen.table.records import FORMAT
from krallen.views import GM
from tests.table.games import BO, MIRA, add_game, answer, asked, creature, do, with_lurker

FIXTURES = Path(__file__).parent / "saved"


def write_fixture(folder):
    store = GameStore(folder)
    with closing(store.open(add_game(store, with_lurker(), real_dice=frozenset({"mira"})))) as table:
        do(table, who="mira", do="attack", target="rat", dice=[4, 3])
        do(table, do="give", target="bo", condition="poisoned", rounds=2, source="rat")
        do(table, do="set", target="rat", name="Rattle")
        do(table, who="mira", do="move", to="A3", dice=[0])
        do(table, who="mira", do="move", to="B2")
        do(table, do="set", target="mira", actions=1)
        do(table, MIRA, who="mira", do="attack", target="rat")
        answer(table, MIRA, 6)
    FIXTURES.mkdir(exist_ok=True)
    (FIXTURES / f"format-{FORMAT}.krallen.gz").write_bytes(gzip.compress(table.path.read_bytes(), mtime=0))


def test_a_game_of_format_1_goes_on_and_can_be_undone_to_its_start(store):
    saved = gzip.decompress((FIXTURES / "format-1.krallen.gz").read_bytes())
    (store.folder / "games" / "old.krallen").write_bytes(saved)
    table = store.open("old")
    assert (asked(table, MIRA), table.revision(BO)) == (("dice", "mira"), 8)
    assert creature(table, "bo")["conditions"] == {"poisoned": 2}
    assert "spider" not in table.view(MIRA).creatures and table.map(MIRA).rows[0] == "........#   "
    answer(table, MIRA, 2)
    assert (creature(table, "rat")["name"], creature(table, "rat")["hp"]) == ("Rattle", 15)
    assert "Rattle" in table.markdown(GM, "de")
    while table.can_undo:
        do(table, do="undo")
    assert (creature(table, "rat")["hp"], creature(table, "mira")["at"]) == (20, "A1")


@pytest.mark.parametrize(
    ("name", "waiting", "value", "told"),
    [
        ("initiative", ("dice", "bo"), "roll", "Round 1"),
        ("opportunity", ("opportunity", "mira"), True, "mira takes an opportunity attack on rat"),
        ("reaction", ("dice", "mira"), 8, "8 successes with 8 dice, needs"),
        ("go_down", ("go_down", "mira"), True, "mira goes down"),
        ("bad_news", ("bad_news", "mira"), "confirm", "mira is dying"),
        ("fall", ("bad_news", "mira"), "confirm", "mira falls into the depths"),
        ("edit_waits", ("dice", "toad"), 0, "toad, Initiative: 0 successes"),
        ("proposal", None, True, "mira tries to hide"),
        ("pf2e_dice", ("dice", "mira"), 20, "20 + 6 = 26"),
        ("pf2e_proposal", None, True, "mira sneaks to A3"),
    ],
)
def test_a_question_or_proposal_left_open_in_format_1_can_be_answered(store, name, waiting, value, told):
    """`saved/waiting-1` holds SQL dumps of games that the first release wrote."""
    with closing(sqlite3.connect(store.file_of(name))) as file:
        file.executescript((FIXTURES / "waiting-1" / f"{name}.sql").read_text())
    with closing(store.open(name)) as table:
        assert asked(table) == waiting
        table.answer(GM, (table.question(GM) or table.proposals(GM)[0]).id, value)
        assert told in " ".join(table.json(GM)["log"]) and table.notice is None
        while table.can_undo:
            do(table, do="undo")
        assert creature(table, "mira")["status"] == "fighting"


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        write_fixture(Path(folder))

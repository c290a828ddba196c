import pickle
import subprocess
import sys

import pytest

from krallen.board import BadLayout, DoorSpec, Layout, LightSpec, board_of, draw
from tests.board.maps import at, board


def test_spaces_blank_lines_and_line_endings_make_no_difference():
    untidy = Layout("\r\n  .#. \r\n  ~+^\t\r\n\r\n", "\r\n 1,0  1, 1.5 \r\n\r\n")
    assert draw(board_of(untidy)) == draw(board(".#. ~+^", "1,0 1,1.5"))


@pytest.mark.parametrize(
    ("layout", "path", "line", "words"),
    [
        (Layout(" \n"), ("map",), None, "no squares"),
        (Layout("\n...\n..\n"), ("map",), 2, "Row 2"),
        (Layout("..\n\n.."), ("map",), 1, "Row 2"),
        (Layout("...\n.{."), ("map",), 1, "'{' on B2"),
        (Layout("." * 201), ("map",), None, "201 × 1"),
        (Layout(".\n" * 201), ("map",), None, "1 × 201"),
        (Layout(".", "0,0 1,1\n0,0"), ("walls",), 1, "two points"),
        (Layout(".", "0,0 1,nan"), ("walls",), 0, "'1,nan'"),
        (Layout(".", "0,0 inf,1"), ("walls",), 0, "'inf,1'"),
        (Layout(".", "0,0 1,2,5"), ("walls",), 0, "'1,2,5'"),
        (Layout(".", "0,0 1,1\n" * 20_001), ("walls",), 20_000, "at most 20000"),
        (Layout(".", doors={"gate": DoorSpec()}), ("doors", "gate"), None, "either"),
        (Layout(".", doors={"gate": DoorSpec("1,1 1,1")}), ("doors", "gate", "line"), None, "two different"),
        (Layout(".", doors={"gate": DoorSpec(square="A1")}), ("doors", "gate", "square"), None, "'A1'"),
        (Layout("+", doors=dict.fromkeys("ab", DoorSpec(square="A1"))), ("doors", "b", "square"), None, "other door"),
        (Layout("+", doors={"A1": DoorSpec("0,0 0,1")}), ("doors", "A1"), None, "already"),
        (Layout(".", lights={"lamp": LightSpec("", 1)}), ("lights", "lamp", "at"), None, "one point"),
        (Layout(".", lights={"lamp": LightSpec("0,0", float("nan"))}), ("lights", "lamp", "range"), None, "range"),
    ],
)
def test_an_error_is_named_with_its_place(layout, path, line, words):
    with pytest.raises(BadLayout) as caught:
        board_of(layout)
    assert (caught.value.path, caught.value.line) == (path, line)
    assert words in caught.value.reason.en


def test_a_door_goes_by_its_square_unless_it_is_named():
    hall = board("+/+", vault=DoorSpec(square="c1", locked=True))
    assert list(hall.doors) == ["vault", "A1", "B1"]
    assert hall.open_doors == {"B1"}
    assert hall.door_at(at("C1")).locked
    assert draw(hall.with_doors(frozenset({"vault", "gone"}))).rows == ("++/",)


def test_equal_layouts_share_a_board_even_through_pickling():
    opened = board(".+.").with_doors(frozenset({"B1"}))
    assert board(".+.").with_doors(frozenset({"B1"})) is opened
    assert pickle.loads(pickle.dumps(opened)) is opened


def test_importing_the_board_does_not_load_numpy():
    check = "import sys, krallen.board; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0

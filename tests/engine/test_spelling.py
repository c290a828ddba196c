import pytest

from krallen.engine.spelling import one_line, printable
from krallen.views import GM
from tests.table.games import begin, do, duel

WRITING = {
    "joined emoji": "🐈\u200d⬛",
    "flag": "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    "new emoji": "\U0001fabf",
    "no-break spaces": "Herr\u00a0Dachs\u202fII",
    "non-joiner": "Auf\u200clage",
    "soft hyphen": "Fluss\u00adratte",
}


@pytest.mark.parametrize("name", WRITING.values(), ids=WRITING)
def test_writing_reaches_the_terminal_and_the_story_unchanged(name):
    assert printable(name) == name
    table = begin(duel(title=name, creatures={"mira": {"name": name}}))
    do(table, do="damage", target="mira", amount=1)
    story = table.markdown(GM, "en")
    assert story.startswith(f"# {name}\n") and f"- {name} takes 1 damage" in story


@pytest.mark.parametrize("control", "\0\a\b\r\n\x1b\x7f\x85\x9b\u2028\u202a\u202d\u202e\u2066\u2069\ud800", ids=ascii)
def test_a_control_character_is_spelt_out_or_becomes_a_space(control):
    assert printable(f"a{control}b") == f"a{ascii(control)[1:-1]}b"
    assert one_line(f"{control}a {control}b") == "a b"

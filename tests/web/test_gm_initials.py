import pytest

from krallen.web.play.initials import distinct_initials


@pytest.mark.parametrize(
    ("names", "initials"),
    [
        (["Rat 1", "Rat 2", "Rat", "Toad"], []),
        (["Mira", "Max", "Tom"], ["Mi", "Ma"]),
        (["Raufbold 1", "Raufbold 12", "Rausschmeißer 1"], ["Rf1", "Rf12", "Rs1"]),
        (["Rat", "Rat king"], ["Ra", "Rk"]),
        (["Anna", "anne", "A"], ["Aa", "Ae", "A"]),
        (["7", "", "🐸 2"], []),
    ],
)
def test_only_names_that_begin_alike_get_a_second_letter(names, initials):
    assert list(distinct_initials(names).values()) == initials

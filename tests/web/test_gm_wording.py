"""What the table and the phones put into few words."""

from types import SimpleNamespace

import pytest

from krallen.views.observers import Observer
from krallen.views.previews import Preview, RollPreview
from krallen.web.play.initials import distinct_initials, shortened
from krallen.web.play.preview import lines_of, odds_in_brief

ENGLISH = SimpleNamespace(say=lambda text, **gaps: text.say("en", **gaps))


@pytest.mark.parametrize(
    ("names", "initials"),
    [
        (["Rat 1", "Rat 2", "Rat", "Toad"], []),
        (["Mira", "Max", "Tom"], ["Mi", "Ma"]),
        (["Raufbold 1", "Raufbold 12", "Rausschmeißer 1"], ["Rf1", "Rf12", "Rs1"]),
        (["Rat 1", "Rat A", "Rook B"], ["Ra1", "RaA", "RoB"]),
        (["Rat", "Rat king"], ["Ra", "Rk"]),
        (["Anna", "anne", "A"], ["Aa", "Ae", "A"]),
        (["7", "", "🐸 2"], []),
    ],
)
def test_only_names_that_begin_alike_get_a_second_letter(names, initials):
    assert list(distinct_initials(tuple(names)).values()) == initials


@pytest.mark.parametrize(("unsure", "chance", "tone"), [(False, "75%", "good"), (True, "up to 75%", "plain")])
def test_a_chance_against_an_unknown_sheet_promises_nothing(unsure, chance, tone):
    preview = Preview(rolls=(RollPreview("attack", "Attack", "2 dice", 2, 1, unsure, (), ("Advantage: high",), 0.75),))
    roll, note = lines_of(ENGLISH, preview)
    assert (odds_in_brief(ENGLISH, preview), roll.value, roll.tone) == (chance, chance, tone)
    assert note.text.strip() == "Advantage: high"


def test_a_sneak_through_dim_light_is_concealed_although_it_has_no_cover():
    watchers = (Observer("owl", "Owl", 0, True, 0.75), Observer("dog", "Dog", 0, False, None))
    assert [line.text for line in lines_of(ENGLISH, Preview(observers=watchers))] == ["Dog: no cover", "Owl: concealed"]


def test_a_copy_keeps_its_number_where_its_name_is_cut():
    names = ["Höhlenfledermaus 12", "Höhlenfledermaus A", "Grauwolf 1", "Wachtmeisterin Gans"]
    assert [shortened(name, 15) for name in names] == ["Höhlenflede… 12", "Höhlenfleder… A", *names[2:]]

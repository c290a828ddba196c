"""A rule's own question, event and view fields reach the table, the story and the saved game from its one file."""

from contextlib import closing

import pytest

from krallen.engine.refusal import Refusal
from krallen.rules import registry
from krallen.table import ViewerSession
from krallen.table.stored_reports import event_types
from krallen.views import GM
from tests.table.games import MIRA, add_game, answer, begin, do
from tests.third_game.actions.hoot import FOG, WITS

OWLS = {
    "format": 1,
    "rules": "owls",
    "fog": 2,
    "creatures": {
        "mira": {"side": "party", "player": True, "hp": 5, "wits": 3, "initiative": 9},
        "crow": {"side": "foes", "hp": 5, "wits": 1, "initiative": 1},
    },
}


@pytest.fixture(autouse=True)
def owls(monkeypatch):
    monkeypatch.setitem(registry._packages, "owls", "tests.third_game")


def test_a_menu_is_asked_and_its_event_told_across_restarts(store):
    with closing(store.open(id := add_game(store, OWLS))) as table:
        do(table, MIRA, who="mira", do="hoot")
    with closing(store.open(id)) as table:
        session = ViewerSession(table, MIRA, "de")
        assert (session.question.text, session.question.labels) == ("Wie ruft mira?", ("leise", "laut"))
        assert session.standing_answers("mira") == {}
        with pytest.raises(Refusal):
            answer(table, MIRA, "shrill")
        assert answer(table, MIRA, "loud")["log"] == ["mira hoots loudly."]
    with closing(store.open(id)) as table:
        assert "mira ruft laut." in table.markdown(MIRA, "de")


def test_view_fields_reach_only_those_who_may_know_them():
    table = begin(OWLS)
    gm, player = table.json(GM), table.json(MIRA)
    assert (gm["fog"], gm["creatures"]["crow"]["wits"], player["creatures"]["mira"]["wits"]) == (2, 1, 3)
    assert "fog" not in player and "wits" not in player["creatures"]["crow"] and "fields" not in gm
    assert (FOG.of(table.view(GM)), WITS.of(table.view(MIRA).creatures["crow"])) == (2, None)


def test_no_two_events_are_stored_under_one_tag():
    for id in registry.ruleset_ids():
        registry.ruleset(id)
    tags = [kind.__struct_config__.tag for kind in event_types()]
    assert len(tags) == len(set(tags)) and {"Afflicted", "Hooted"} < set(tags)

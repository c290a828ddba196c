"""A check that the GM calls for is open on every phone at once (E5)."""

import pytest

from krallen.dice import Degree
from krallen.engine.command import Undo
from krallen.engine.refusal import Refusal
from krallen.files.reader import encounter_of, read_command
from krallen.table.errors import Forbidden
from krallen.table.journal import Journal
from krallen.table.lobby import Lobby
from krallen.table.preferences import Preferences
from krallen.table.table import Table
from krallen.views import GM, TABLE, seat

FOX, OWL = seat("fox"), seat("owl")
HERO = {"side": "party", "player": True, "hp": 5}


def begin(rules="kuk", fox=None, preferences=None, journal=None):
    creatures = {"fox": HERO | (fox or {}), "owl": HERO, "rat": {"side": "foes", "hp": 5}}
    scene = encounter_of({"format": 1, "rules": rules, "begin": "explore", "seed": 1, "creatures": creatures})
    return Table.begin(scene, preferences, journal=journal)


def do(table, viewer=GM, **command):
    table.do(viewer, read_command(command, table.fight(GM).rules))


def call(table, **fields):
    do(table, do="call_check", ids=["fox", "owl", "rat"], skill="lore", difficulty=2, **fields)


def rolled(table):
    return [one.id for one in table.check_results(GM, "en").results if one.total is not None]


def test_players_answer_in_any_order_across_a_restart_and_it_is_one_step(tmp_path):
    table = begin(fox={"attributes": {"intellect": 5}}, journal=Journal.create(tmp_path / "game.krallen"))
    call(table)
    first, second = table.asked(FOX, "en"), table.asked(OWL, "de")
    assert (first.labels, second.text) == (("Roll", "With Intellect (5)"), "Bitte eine Probe: lore, gegen 2.")
    assert (table.all_asked(GM, "en")[0], len(table.json(GM)["questions"]), table.question(TABLE)) == (first, 2, None)
    with pytest.raises(Refusal):
        table.answer(OWL, first.id, "roll")
    table.answer(OWL, second.id, "roll")
    assert (rolled(table), table.question(OWL)) == (["owl", "rat"], None)
    table.close()
    table = Table.open(tmp_path / "game.krallen")
    table.answer(FOX, first.id, "intellect")
    assert [(one["who"], one["dice"]) for one in table.json(FOX)["rolls"]] == [("owl", 4), ("fox", 5)]
    assert rolled(table) == ["fox", "owl", "rat"]
    table.do(GM, Undo())
    assert not table.can_undo
    table.close()


def test_real_dice_hold_up_nobody_and_the_gm_rolls_for_the_slow():
    table = begin(preferences=Preferences(real_dice=frozenset({"fox"})))
    call(table)
    table.answer(FOX, table.question(FOX).id, "roll")
    dice = table.question(FOX)
    table.answer(GM, table.question(OWL).id, "roll")
    with pytest.raises(Refusal):
        table.answer(FOX, dice.id, 9)
    table.answer(FOX, dice.id, 2)
    assert table.check_results(GM, "en").results[0][2:4] == (2, Degree.SUCCESS)


def test_a_hero_point_may_be_spent_while_another_rolls():
    table = begin("pf2e", fox={"resources": {"hero_points": {"start": 1}}, "skills": {"lore": -30}})
    call(table)
    table.answer(FOX, table.question(FOX).id, "roll")
    table.answer(OWL, table.question(OWL).id, "roll")
    table.answer(FOX, table.question(FOX).id, True)
    assert [one["who"] for one in table.json(GM)["rolls"]] == ["rat", "owl", "fox", "fox"]


def test_a_secret_check_asks_nobody_and_its_results_are_the_gms():
    table = begin()
    before = table.json(FOX)
    call(table, secret=True)
    assert (rolled(table), table.json(FOX)) == (["fox", "owl", "rat"], before)
    with pytest.raises(Forbidden):
        table.check_results(FOX, "en")


@pytest.mark.parametrize(
    "command",
    [
        {"do": "check", "skill": "lore", "difficulty": 1},
        {"do": "check", "skill": "lore", "edge": "advantage"},
        {"do": "roll", "formula": "1d6", "secret": True},
    ],
)
def test_a_seat_sets_no_difficulty_edge_or_secret(command):
    with pytest.raises(Forbidden):
        do(begin(), FOX, who="fox", **command)


def test_a_seats_roll_is_its_heros():
    table = begin()
    do(table, FOX, do="roll", formula="1d6")
    assert table.json(OWL)["rolls"][0]["who"] == "fox"


def test_a_seat_survives_its_heros_absence():
    table = begin()
    token = table.seats.token(FOX)
    do(table, do="set", target="fox", away=True)
    assert (table.seats.viewer_for(token), [one.id for one in table.seats.all()]) == (FOX, ["fox", "owl"])
    assert [one.id for one in Lobby(table, table.seats.invite(GM)).heroes()] == ["fox", "owl"]
    with pytest.raises(Refusal):
        do(table, FOX, who="fox", do="hide")


def test_real_dice_for_initiative_are_asked_of_everyone_at_once():
    table = begin(preferences=Preferences(real_dice=frozenset({"fox", "owl"})))
    do(table, do="start_fight")
    first, second = table.question(FOX), table.question(OWL)
    table.answer(OWL, second.id, 2)
    assert table.rolling_initiative and table.question(FOX) == first
    table.answer(FOX, first.id, 1)
    assert [table.fight(GM).creatures[id].initiative for id in ("fox", "owl")] == [1, 2]

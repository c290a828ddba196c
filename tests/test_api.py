import doctest
import json
from fractions import Fraction
from pathlib import Path

import pytest

from krallen import api

PAGE = Path(__file__).parents[1] / "docs/api.md"


def test_the_example_in_the_docs_does_what_it_says():
    result = doctest.testfile(str(PAGE), module_relative=False, optionflags=doctest.ELLIPSIS, encoding="utf-8")
    assert (result.failed, result.attempted) == (0, 10)


def test_the_docs_name_everything_that_is_public():
    assert [name for name in api.__all__ if f"`{name}" not in PAGE.read_text(encoding="utf-8")] == []


def test_a_refused_or_malformed_command_changes_nothing_and_undo_takes_a_good_one_back():
    game = api.Game(api.example("ford"))
    before = game.view()
    with pytest.raises(api.Refusal) as refused:
        game.do("defend", who="pip")
    with pytest.raises(api.FileFault, match="attack"):
        game.do("atack", who="fenna")
    assert (refused.value.code, game.view()) == ("not_your_turn", before)
    assert game.do("end_turn", who="fenna")["turn"] == "snag"
    assert game.do("undo")["creatures"] == before["creatures"]


def test_a_seed_repeats_a_game_in_either_language():
    def attack(**how):
        return api.Game(api.example("ford"), **how).do("attack", who="fenna", target="snag")

    english, german = attack(seed=5), attack(seed=5, language="de")
    assert english["rolls"] == german["rolls"] and english["log"] != german["log"]
    assert any(attack(seed=seed)["rolls"] != english["rolls"] for seed in range(3))


def test_a_view_is_plain_json():
    view = api.Game(api.example("key")).view("table")
    assert view == json.loads(json.dumps(view))


def test_a_malformed_file_is_named_with_its_line(tmp_path):
    (tmp_path / "bad.yaml").write_text("format: 1\nrules: kuk\ntitel: x\n")
    with pytest.raises(api.FileFault, match=r"bad\.yaml, line 3, titel.*title"):
        api.load(tmp_path / "bad.yaml")


def test_the_odds_of_an_attack_add_up():
    odds = api.odds(1, 1, damage=1, edge="advantage")
    assert (odds.success, odds.damage) == (Fraction(2, 3), {0: Fraction(2, 3), 1: Fraction(1, 3)})


def test_more_jobs_give_the_same_result():
    ford = api.example("ford")
    assert api.simulate(ford, 20, seed=3, jobs=2) == api.simulate(ford, 20, seed=3)


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: api.odds(101, 1), "dice"),
        (lambda: api.odds(5, 1, edge="advantge"), "edge"),
        (lambda: api.simulate(api.example("ford"), 0), "fights"),
        (lambda: api.simulate(api.example("ford"), 1, bots="carful"), "careful"),
        (lambda: api.Game(api.example("ford")).view("snag"), "fenna"),
    ],
)
def test_an_impossible_argument_is_named(call, named):
    with pytest.raises(ValueError, match=named):
        call()

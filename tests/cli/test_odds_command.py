import json
from fractions import Fraction

import pytest
import typer
from typer.testing import CliRunner

from krallen.cli.odds import odds
from krallen.dice import PoolRules, attack_odds


def run(arguments):
    app = typer.Typer()
    app.command()(odds)
    return CliRunner().invoke(app, arguments.split())


def test_a_check_has_only_a_chance_of_success():
    assert json.loads(run("--dice 8 --difficulty 2 --json").stdout) == {"success": "247/256"}


def test_an_attack_gives_exact_fractions_under_the_house_rule():
    printed = run(
        "--dice 5 --difficulty 2 --damage 4 --armour 1 --json "
        "--edge Advantage --damage-edge disadvantage --advantage-rule reroll"
    )
    answer = json.loads(printed.stdout)
    damage = {int(amount): Fraction(chance) for amount, chance in answer["damage"].items()}
    expected = attack_odds(5, 2, 4, 1, "advantage", "disadvantage", PoolRules("reroll"))
    assert (Fraction(answer["success"]), damage) == expected


def test_the_table_speaks_german():
    lines = run("--dice 1 --difficulty 1 --damage 1 --lang de").stdout.splitlines()
    assert lines[0] == "Erfolg: 50,0\N{NO-BREAK SPACE}% (1/2)"
    assert lines[-1].split()[:5] == ["1", "25,0", "%", "25,0", "%"]


def test_the_almost_certain_is_not_rounded_to_certain():
    assert run("--dice 30 --difficulty 1").stdout == "Success: >99.9%\n"
    assert run("--dice 30 --difficulty 30").stdout == "Success: <0.1%\n"
    assert run("--dice 30 --difficulty 0").stdout == "Success: 100.0%\n"


@pytest.mark.parametrize(
    "wrong", ["--dice 101", "--dice -1", "--dice x", "--difficulty -1", "--edge luck", "--armour 2", "--damage 101"]
)
def test_bad_values_are_named_and_exit_with_2(wrong):
    result = run(f"--dice 4 --difficulty 1 --json {wrong}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert wrong.split()[0] in result.stderr
